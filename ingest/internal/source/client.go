package source

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

var errTooLarge = fmt.Errorf("the reply is larger than the limit of %d MiB", MaxBytes>>20)

// A Client makes the requests of one run. It honours the proxy settings of the environment.
type Client struct {
	transport *http.Transport

	token        string
	tokenHosts   []string // reached by https, unless one starts with http://
	tokenRefused atomic.Bool

	gates sync.Map // a *gate for each gateKey
}

// NewClient returns a client that shows githubToken only to GitHub's hosts, and to an API that the user
// may have named. It is never sent unencrypted, except within this machine.
func NewClient(githubToken, githubAPI string) *Client {
	c := &Client{
		transport:  http.DefaultTransport.(*http.Transport).Clone(),
		token:      strings.TrimSpace(githubToken), // a secret made from a file ends in a newline
		tokenHosts: []string{"github.com", "api.github.com", githubRawHost},
	}
	switch api, err := parseAddress(githubAPI); {
	case err != nil:
	case api.Scheme == "https":
		c.tokenHosts = append(c.tokenHosts, api.Host)
	case api.Hostname() == "localhost" || net.ParseIP(api.Hostname()).IsLoopback():
		c.tokenHosts = append(c.tokenHosts, "http://"+api.Host)
	}
	return c
}

// Close closes the connections that the client keeps.
func (c *Client) Close() { c.transport.CloseIdleConnections() }

// Fetch gives an input its body. One that has the ETag and the hash of a stored
// copy keeps those, and gets no body, if the server still has that copy.
func (c *Client) Fetch(ctx context.Context, in *Input) error {
	reply, err := c.Get(ctx, Request{Input: in, ETag: in.ETag})
	switch {
	case errors.Is(err, errTooLarge):
		return in.refuseSize()
	case err != nil:
		return fmt.Errorf("fetch %s: %w", in.Location, err)
	case reply.NotModified:
		return nil
	case reply.isWebPage():
		return in.refuseHTML()
	}
	in.ETag = reply.ETag
	in.SetBytes(reply.Body)
	return nil
}

// A Request is a GET of an input.
type Request struct {
	Input  *Input
	Query  string // if set, in place of the input's own
	Accept string // may be empty
	ETag   string // of a stored copy, if there is one
}

// A Reply is the answer to a request that succeeded.
type Reply struct {
	NotModified bool // the stored copy is current, and there is no body
	Header      http.Header
	Body        []byte
	ETag        string // empty if the body may have been cut short, so that it is fetched again
}

func (r *Reply) isWebPage() bool {
	start := bytes.TrimSpace(r.Body[:min(len(r.Body), 512)])
	// Some servers call any file text/html, so that alone proves nothing.
	labelledHTML := strings.HasPrefix(r.Header.Get("Content-Type"), "text/html")
	opensWithTag := bytes.HasPrefix(start, []byte("<")) && !bytes.HasPrefix(start, []byte("<!--"))
	return isHTML(string(start)) || labelledHTML && opensWithTag
}

// Get makes a request, and tries again while that may help and the run has the
// time. Its errors leave out the URL, which may hold a secret.
func (c *Client) Get(ctx context.Context, req Request) (*Reply, error) {
	token := c.token
	if c.tokenRefused.Load() {
		token = ""
	}
	reply, err := c.retry(ctx, req, token)
	status, answered := errors.AsType[*statusError](err)
	if !answered || !status.mayBeStaleToken() {
		return reply, err
	}

	reply, err = c.retry(ctx, req, "")
	if err != nil {
		return nil, fmt.Errorf("%w without the GitHub token, and %v with it", err, status.code)
	}
	if alreadyKnown := c.tokenRefused.Swap(true); !alreadyKnown {
		req.Input.Warnings = append(req.Input.Warnings, "GitHub refused the token, and answered without it; renew GITHUB_TOKEN, or unset it")
	}
	return reply, nil
}

// try makes a request once, and reads the whole reply.
func (c *Client) try(ctx context.Context, req Request, token string) (*Reply, error) {
	address := *req.Input.url
	if req.Query != "" {
		address.RawQuery = req.Query
	}
	get, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return nil, errAddress
	}
	for name, value := range map[string]string{"User-Agent": "changelogdb", "Accept": req.Accept, "If-None-Match": req.ETag} {
		if value != "" {
			get.Header.Set(name, value)
		}
	}
	auth := githubAuth{token: token, hosts: c.tokenHosts, next: c.transport}
	client := http.Client{Transport: auth, Timeout: time.Minute} // the body included
	resp, err := client.Do(get)
	if withURL, ok := errors.AsType[*url.Error](err); ok { // as every error of Do is
		return nil, withURL.Err
	}
	defer resp.Body.Close()

	switch {
	case resp.StatusCode == http.StatusNotModified && req.ETag != "":
		return &Reply{NotModified: true, Header: resp.Header, ETag: req.ETag}, nil
	case resp.StatusCode != http.StatusOK:
		return nil, newStatusError(resp, auth.signs(resp.Request.URL))
	}
	return readReply(resp)
}

func readReply(resp *http.Response) (*Reply, error) {
	if resp.ContentLength > MaxBytes {
		return nil, errTooLarge
	}
	body, err := io.ReadAll(io.LimitReader(resp.Body, MaxBytes+1))
	if err != nil {
		return nil, fmt.Errorf("the reply broke off: %w", err)
	}
	if len(body) > MaxBytes {
		return nil, errTooLarge
	}
	reply := &Reply{Header: resp.Header, Body: body}
	if hasMarkedEnd(resp, body) {
		reply.ETag = strings.ToValidUTF8(resp.Header.Get("ETag"), "")
	}
	return reply, nil
}

// hasMarkedEnd reports whether reading would have failed had the body been cut
// short. Otherwise a lost connection looks just like the end of the file.
func hasMarkedEnd(resp *http.Response, body []byte) bool {
	hasLength := resp.ContentLength >= 0
	isFramed := resp.ProtoMajor >= 2 || slices.Contains(resp.TransferEncoding, "chunked")
	hasChecksum := resp.Uncompressed && len(body) > 0 // gzip's
	return hasLength || isFramed || hasChecksum
}

// githubAuth decides on each request, so that a redirect cannot carry the token elsewhere.
type githubAuth struct {
	token string
	hosts []string
	next  http.RoundTripper
}

func (a githubAuth) signs(u *url.URL) bool {
	host := strings.TrimPrefix(u.Scheme+"://"+u.Host, "https://")
	return a.token != "" && slices.Contains(a.hosts, host)
}

func (a githubAuth) RoundTrip(req *http.Request) (*http.Response, error) {
	if a.signs(req.URL) {
		req = req.Clone(req.Context())
		req.Header.Set("Authorization", "Bearer "+a.token)
	}
	return a.next.RoundTrip(req)
}
