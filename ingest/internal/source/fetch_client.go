package source

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// ErrNotFound is the error for a reply of 404.
var ErrNotFound = errors.New("404 Not Found")

// ErrUnprocessable is the error for a reply of 422.
var ErrUnprocessable = errors.New("422 Unprocessable Entity")

var errTooLarge = fmt.Errorf("the reply is larger than the limit of %d MiB", MaxBytes>>20)

// A Client makes the requests of one run. It honours the proxy settings of the environment.
type Client struct {
	transport *http.Transport

	token        string
	tokenHosts   []string // reached by https, unless one starts with http://
	tokenRefused atomic.Bool

	mu    sync.Mutex
	gates map[gateKey]*gate
}

// NewClient returns a client that shows githubToken to GitHub's hosts only.
func NewClient(githubToken string) *Client {
	return &Client{
		transport:  http.DefaultTransport.(*http.Transport).Clone(),
		token:      strings.TrimSpace(githubToken), // a secret made from a file ends in a newline
		tokenHosts: []string{"github.com", "api.github.com", "raw.githubusercontent.com"},
		gates:      map[gateKey]*gate{},
	}
}

// Trust lets the token go to one more server, an API that the user has named.
// It is never sent unencrypted, except within this machine.
func (c *Client) Trust(address string) {
	u, err := url.Parse(address)
	if err != nil {
		return
	}
	isLocal := u.Hostname() == "localhost" || net.ParseIP(u.Hostname()).IsLoopback()
	if u.Scheme == "https" {
		c.tokenHosts = append(c.tokenHosts, u.Host)
	} else if isLocal {
		c.tokenHosts = append(c.tokenHosts, "http://"+u.Host)
	}
}

// Close closes the connections that the client keeps.
func (c *Client) Close() { c.transport.CloseIdleConnections() }

// A Request is a GET.
type Request struct {
	URL      string
	Header   http.Header // may be nil
	ETag     string      // of a stored copy, if there is one
	Optional bool        // the run can do without it, so its troubles must not hold up the others
}

// A Reply is the answer to a request that succeeded.
type Reply struct {
	NotModified bool // the stored copy is current, and there is no body
	Header      http.Header
	Body        []byte
	ETag        string // empty if the body may have been cut short, so that it is fetched again
	Warnings    []string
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
		reply.Warnings = append(reply.Warnings, "GitHub refused the token, and answered without it; renew GITHUB_TOKEN, or unset it")
	}
	return reply, nil
}

// try makes a request once, and reads the whole reply.
func (c *Client) try(ctx context.Context, req Request, token string) (*Reply, error) {
	get, err := http.NewRequestWithContext(ctx, http.MethodGet, req.URL, nil)
	if err != nil {
		return nil, withoutURL(err)
	}
	maps.Copy(get.Header, req.Header)
	get.Header.Set("User-Agent", "changelogdb")
	if req.ETag != "" {
		get.Header.Set("If-None-Match", req.ETag)
	}
	auth := githubAuth{token: token, hosts: c.tokenHosts, next: c.transport}
	client := http.Client{Transport: auth, Timeout: time.Minute} // the body included
	resp, err := client.Do(get)
	if err != nil {
		return nil, withoutURL(err)
	}
	defer resp.Body.Close()

	switch {
	case resp.StatusCode == http.StatusNotModified && req.ETag != "":
		return &Reply{NotModified: true, Header: resp.Header, ETag: req.ETag}, nil
	case resp.StatusCode != http.StatusOK:
		return nil, newStatusError(resp, auth.signs(resp.Request.URL))
	default:
		return readReply(resp)
	}
}

func withoutURL(err error) error {
	if urlErr, ok := errors.AsType[*url.Error](err); ok {
		return urlErr.Err
	}
	return err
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
