package source

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/changelogdb/changelogdb/internal/plumbing/pace"
)

// recorder stands in for the network, so that no request leaves the process.
type recorder struct{ authorization string }

func (r *recorder) RoundTrip(req *http.Request) (*http.Response, error) {
	r.authorization = req.Header.Get("Authorization")
	return httptest.NewRecorder().Result(), nil
}

func TestTokenGoesToGitHubOnly(t *testing.T) {
	for url, want := range map[string]string{
		"https://raw.githubusercontent.com/a":             "Bearer token",
		"http://raw.githubusercontent.com/a":              "",
		"https://raw.githubusercontent.com.example.org/a": "",
		"https://example.org/github.com":                  "",
	} {
		var network recorder
		resp, err := githubAuth{"token", NewClient("", "").tokenHosts, &network}.RoundTrip(httptest.NewRequestWithContext(t.Context(), http.MethodGet, url, nil))
		if err != nil || resp.Body.Close() != nil || network.authorization != want {
			t.Errorf("%s: got %q, %v", url, network.authorization, err)
		}
	}
}

const (
	wholeFile = "# v1.0.0\n- One\n- Two\n"
	speedUp   = 1000
)

func sendFile(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("ETag", `"whole"`)
	_, _ = io.WriteString(w, wholeFile)
}

// refuse answers with a status, and headers given as name and value in turn.
func refuse(code int, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for pair := range slices.Chunk(header, 2) {
			w.Header().Set(pair[0], pair[1])
		}
		w.WriteHeader(code)
	}
}

// hangUpAfter sends these very bytes, and closes the connection.
func hangUpAfter(response string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		if conn, _, err := http.NewResponseController(w).Hijack(); err == nil {
			_, _ = io.WriteString(conn, response)
			_ = conn.Close()
		}
	}
}

// A host is a loopback server that the client takes for GitHub.
type host struct {
	*httptest.Server
	client *Client

	mu    sync.Mutex
	asked []time.Time
}

// newHost gives its replies in turn, and the last one from then on.
func newHost(t *testing.T, token string, replies ...http.HandlerFunc) *host {
	t.Helper()
	h := &host{client: NewClient(token, "")}
	h.Server = httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.mu.Lock()
		h.asked = append(h.asked, time.Now())
		reply := replies[min(len(h.asked), len(replies))-1]
		h.mu.Unlock()
		reply(w, r)
	}))
	t.Cleanup(h.Close)
	h.client.transport, h.client.tokenHosts = h.Client().Transport.(*http.Transport), []string{h.Listener.Addr().String()}
	return h
}

const essential, optional = false, true

func (h *host) input(name string) *Input {
	in, _ := NoMirror.Input(h.URL + "/" + name)
	return in
}

func (h *host) fetch(ctx context.Context, optional bool, name string) (*Input, error) {
	in := h.input(name)
	if !optional {
		in.Kind = Changelog
	}
	return in, h.client.Fetch(pace.Faster(ctx, speedUp), in)
}

func (h *host) wantAsked(t *testing.T, n int) []time.Time {
	t.Helper()
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.asked) != n {
		t.Fatalf("asked %d times, want %d", len(h.asked), n)
	}
	return h.asked
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

const serverTime = "Thu, 01 Jan 1970 00:16:40 GMT" // 1000, as a Unix time

func TestPassingFaultIsWaitedOut(t *testing.T) {
	for name, tc := range map[string]struct {
		fault http.HandlerFunc
		wait  time.Duration
	}{
		"500":             {refuse(500), waitAfterFault},
		"bare 429":        {refuse(429), time.Minute},
		"senseless wait":  {refuse(429, "Retry-After", "-1"), time.Minute},
		"wait in seconds": {refuse(503, "Retry-After", "90"), 90 * time.Second},
		"wait as a date":  {refuse(429, "Date", serverTime, "Retry-After", "Thu, 01 Jan 1970 00:18:10 GMT"), 90 * time.Second},
		"spent quota":     {refuse(403, "Date", serverTime, "X-RateLimit-Remaining", "0", "X-RateLimit-Reset", "1090"), 90 * time.Second},
		"secondary limit": {func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, "over a secondary rate limit", http.StatusForbidden)
		}, time.Minute},
		"no reply":        {hangUpAfter(""), waitAfterFault},
		"short of length": {hangUpAfter("HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n# v1"), waitAfterFault},
		"no last chunk":   {hangUpAfter("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n4\r\n# v1\r\n"), waitAfterFault},
		"half of a gzip":  {hangUpAfter("HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\n\r\n" + gzipped(wholeFile)[:20]), waitAfterFault},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHost(t, "", tc.fault, sendFile)
			in, err := h.fetch(t.Context(), essential, "a.md")
			if err != nil || string(in.body) != wholeFile || in.ETag != `"whole"` {
				t.Fatalf("got %+v, %v", in, err)
			}
			asked := h.wantAsked(t, 2)
			if waited := asked[1].Sub(asked[0]) * speedUp; waited < tc.wait {
				t.Errorf("waited %v, want %v", waited, tc.wait)
			}
		})
	}
}

func TestLastingFaultIsGivenUp(t *testing.T) {
	for name, tc := range map[string]struct {
		fault http.HandlerFunc
		tries int
		want  string
	}{
		"404":          {refuse(404), 1, "404 Not Found"},
		"403":          {refuse(403, "X-RateLimit-Remaining", "59", "X-RateLimit-Reset", "1090"), 1, "403 Forbidden"},
		"unasked 304":  {refuse(304), 1, "304 Not Modified"},
		"500":          {refuse(500), 4, "500 Internal Server Error"},
		"bare 429":     {refuse(429), 3, "too long for this run"},
		"an hour":      {refuse(429, "Retry-After", "3600"), 1, "a wait of 1h0m0s, which is too long for this run"},
		"an age":       {refuse(503, "Retry-After", strings.Repeat("9", 30)), 1, "too long for this run"},
		"spent quota":  {refuse(403, "Date", serverTime, "X-RateLimit-Remaining", "0", "X-RateLimit-Reset", "2799"), 1, "(a rate limit): the server wants a wait of 30m0s"},
		"always short": {hangUpAfter("HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n"), 4, "the reply broke off"},
		"too large":    {refuse(200, "Content-Length", "1000000000"), 1, "32 MiB"},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHost(t, "", tc.fault)
			_, err := h.fetch(t.Context(), essential, "a.md")
			wantError(t, err, tc.want)
			h.wantAsked(t, tc.tries)
		})
	}
}

func TestWaitMustLeaveTimeToLoad(t *testing.T) {
	h := newHost(t, "", refuse(429, "Retry-After", "60"))
	ctx, cancel := context.WithTimeout(t.Context(), 90*time.Second)
	defer cancel()
	_, err := h.client.Get(ctx, Request{Input: h.input("a.md")})
	wantError(t, err, "too long for this run")
	h.wantAsked(t, 1)
}

func TestWaitHoldsTheOtherRequestsToo(t *testing.T) {
	h := newHost(t, "", refuse(429, "Retry-After", "100"), sendFile)
	for range 2 { // the first is told to wait, and the second does so untold
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(time.Second, cancel)
		if _, err := h.client.Get(ctx, Request{Input: h.input("a.md")}); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
	h.wantAsked(t, 1)
}

func TestHostThatKeepsRefusingIsLeftAlone(t *testing.T) {
	h := newHost(t, "", func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".json") {
			refuse(429, "Retry-After", "3600")(w, r)
		} else {
			sendFile(w, r)
		}
	})
	for i := range 10 {
		_, err := h.fetch(t.Context(), optional, fmt.Sprintf("%d.json", i))
		wantError(t, err, "429 Too Many Requests")
	}
	h.wantAsked(t, refusalsToClose)
	if _, err := h.fetch(t.Context(), essential, "a.md"); err != nil {
		t.Errorf("the optional files cost a changelog: %v", err)
	}
}

func gzipped(text string) string {
	var buffer bytes.Buffer
	w := gzip.NewWriter(&buffer)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return buffer.String()
}

func TestETagIsKeptOnlyForABodyWithAMarkedEnd(t *testing.T) {
	for rest, want := range map[string]string{
		"\r\n# v1":                                                 "",
		"Content-Encoding: gzip\r\n\r\n":                           "",
		"Content-Length: 4\r\n\r\n# v1":                            "tag",
		"Content-Encoding: gzip\r\n\r\n" + gzipped("# v1"):         "tag",
		"Transfer-Encoding: chunked\r\n\r\n4\r\n# v1\r\n0\r\n\r\n": "tag",
	} {
		h := newHost(t, "", hangUpAfter("HTTP/1.1 200 OK\r\nETag: tag\r\n"+rest))
		if in, err := h.fetch(t.Context(), essential, "a.md"); err != nil || in.ETag != want {
			t.Errorf("%q: got %q, %v", rest, in.ETag, err)
		}
	}
}

func TestStaleTokenIsDropped(t *testing.T) {
	for _, code := range []int{http.StatusNotFound, http.StatusUnauthorized} {
		h := newHost(t, "stale\n", func(w http.ResponseWriter, r *http.Request) {
			if r.Header.Get("Authorization") == "Bearer stale" {
				w.WriteHeader(code)
			} else {
				sendFile(w, r)
			}
		})
		for _, warnings := range []int{1, 0} {
			if in, err := h.fetch(t.Context(), essential, "a.md"); err != nil || string(in.body) != wholeFile || len(in.Warnings) != warnings {
				t.Errorf("%d: got %+v, %v", code, in, err)
			}
		}
		h.wantAsked(t, 3)
	}
}

func TestMissingFileDoesNotCostTheToken(t *testing.T) {
	h := newHost(t, "good", func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/private.md" && r.Header.Get("Authorization") == "Bearer good" {
			sendFile(w, r)
		} else {
			http.NotFound(w, r)
		}
	})
	if _, err := h.fetch(t.Context(), essential, "missing.md"); !HasStatus(err, http.StatusNotFound) {
		t.Errorf("got %v", err)
	}
	if in, err := h.fetch(t.Context(), essential, "private.md"); err != nil || len(in.Warnings) > 0 {
		t.Errorf("got %+v, %v", in, err)
	}
	h.wantAsked(t, 3)
}
