package source

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

// ErrNotFound is the error for a reply of 404.
var ErrNotFound = errors.New("404 Not Found")

// A Client fetches inputs. It honours the proxy settings of the environment.
type Client struct{ http *retryablehttp.Client }

// NewClient returns a client that shows githubToken to GitHub's hosts only.
func NewClient(githubToken string) *Client {
	c := retryablehttp.NewClient()
	c.Logger = nil
	c.RetryMax, c.RetryWaitMin = 3, 500*time.Millisecond
	c.HTTPClient.Timeout = time.Minute // for each attempt, its body included
	c.HTTPClient.Transport = githubAuth{githubToken, c.HTTPClient.Transport}
	c.ErrorHandler = retryablehttp.PassthroughErrorHandler // its own error would show the whole URL
	c.CheckRetry = func(ctx context.Context, resp *http.Response, err error) (bool, error) {
		if netErr, ok := errors.AsType[net.Error](err); ok && netErr.Timeout() {
			return false, nil // a server that stalls has had its minute
		}
		return retryablehttp.DefaultRetryPolicy(ctx, resp, err)
	}
	c.Backoff = func(least, most time.Duration, attempt int, resp *http.Response) time.Duration {
		if resp != nil { // the library reads Retry-After on 429 and 503 only
			resp = &http.Response{StatusCode: http.StatusServiceUnavailable, Header: resp.Header}
		}
		return retryablehttp.DefaultBackoff(least, most, attempt, resp)
	}
	return &Client{c}
}

// Close closes the connections that the client keeps.
func (c *Client) Close() { c.http.HTTPClient.CloseIdleConnections() }

// Fetch gets an input's body. If it is given the ETag and the hash of a stored
// copy, and the server still has that copy, the input gets those and no body.
func (c *Client) Fetch(ctx context.Context, in *Input, etag string, sha256 []byte) error {
	err := c.fetch(ctx, in, etag, sha256)
	if urlErr, ok := errors.AsType[*url.Error](err); ok {
		err = urlErr.Err // without the URL, which may hold a secret
	}
	if _, refused := errors.AsType[Refusal](err); err == nil || refused {
		return err
	}
	return fmt.Errorf("fetch %s: %w", in.Location, err)
}

func (c *Client) fetch(ctx context.Context, in *Input, etag string, sha256 []byte) error {
	req, err := retryablehttp.NewRequestWithContext(ctx, http.MethodGet, in.url, nil)
	if err != nil {
		return err
	}
	req.Header.Set("User-Agent", "changelogdb")
	if etag != "" {
		req.Header.Set("If-None-Match", etag)
	}
	resp, err := c.http.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()

	switch {
	case resp.StatusCode == http.StatusNotModified && etag != "":
		in.ETag, in.SHA256 = etag, sha256
		return nil
	case resp.StatusCode == http.StatusNotFound:
		return ErrNotFound
	case resp.StatusCode != http.StatusOK:
		return fmt.Errorf("%d %s", resp.StatusCode, http.StatusText(resp.StatusCode))
	case resp.ContentLength > MaxBytes:
		return in.refuseSize()
	}
	if err := in.keep(resp.Body); err != nil {
		return err
	}
	// Some servers call any file text/html, so that alone proves nothing.
	start := strings.TrimSpace(string(in.body[:min(len(in.body), 512)]))
	labelledHTML := strings.HasPrefix(resp.Header.Get("Content-Type"), "text/html")
	if isHTML(start) || labelledHTML && strings.HasPrefix(start, "<") && !strings.HasPrefix(start, "<!--") {
		return in.Refuse("%v", errHTML)
	}
	in.ETag = strings.ToValidUTF8(resp.Header.Get("ETag"), "")
	return nil
}

// githubAuth decides on each request, so that a redirect cannot carry the token elsewhere.
type githubAuth struct {
	token string
	next  http.RoundTripper
}

var githubHosts = []string{"github.com", "api.github.com", "raw.githubusercontent.com"}

func (a githubAuth) RoundTrip(req *http.Request) (*http.Response, error) {
	if a.token != "" && req.URL.Scheme == "https" && slices.Contains(githubHosts, req.URL.Host) {
		req = req.Clone(req.Context())
		req.Header.Set("Authorization", "Bearer "+a.token)
	}
	return a.next.RoundTrip(req)
}

func (a githubAuth) CloseIdleConnections() {
	(&http.Client{Transport: a.next}).CloseIdleConnections()
}
