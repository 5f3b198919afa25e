package web

import (
	"bufio"
	"net/http"
	"strings"
	"testing"
)

func TestWhatTellsAProxy(t *testing.T) {
	const (
		direct  = "HTTP/1.1\nHost: 127.0.0.1:8053\n"
		browser = direct + "Upgrade-Insecure-Requests: 1\n"
	)
	for head, want := range map[string]bool{
		direct:                               false,
		direct + "Connection: close\n":       false, // as Python's urllib sends
		direct + "Origin: null\n":            false,
		"HTTP/1.1\nHost: [::1]:8053\n":       false,
		browser + "Connection: keep-alive\n": false,
		browser + "Connection: keep-alive\nSec-Fetch-Site: same-origin\nReferer: http://localhost:8053/\n":      false,
		browser + "Connection: keep-alive\nSec-Fetch-Site: cross-site\nReferer: https://tickets.example.org/\n": false,

		"HTTP/1.0\nHost: 127.0.0.1:8053\n":       true,
		"HTTP/1.1\nHost: localhost\n":            true,
		"HTTP/1.1\nHost: localhost:8080\n":       true,
		direct + "X-Forwarded-Proto: https\n":    true,
		direct + "Authorization: Basic YTpi\n":   true,
		direct + "Origin: https://example.org\n": true,
		direct + "Sec-Fetch-Mode: navigate\n":    true,
		browser:                                  true,
		browser + "Connection: close\n":          true,
		browser + "Connection: keep-alive\nSec-Fetch-Site: same-origin\nReferer: https://notes.example.org/\n": true,
	} {
		r, err := http.ReadRequest(bufio.NewReader(strings.NewReader("GET /fleet " + head + "\n")))
		if err != nil {
			t.Fatal(err)
		}
		if got := isProxied(r, "8053"); got != want {
			t.Errorf("got %t for:\n%s", got, head)
		}
	}
}
