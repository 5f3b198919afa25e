package web

import (
	"bufio"
	"net/http"
	"strings"
	"testing"
)

func TestNoLocalClientIsTakenForAProxy(t *testing.T) {
	const direct = "HTTP/1.1\nHost: 127.0.0.1:8053\n"
	for client, head := range map[string]string{
		"Python's urllib":              direct + "Connection: close\n",
		"Node's fetch":                 direct + "Sec-Fetch-Mode: cors\n",
		"a feed reader with a login":   direct + "Authorization: Basic YTpi\n",
		"a link on another site":       direct + "Referer: https://tickets.example.org/\n",
		"a feed reader in the browser": direct + "Origin: moz-extension://reader\n",
		"a tunnel from another port":   "HTTP/1.1\nHost: localhost:9000\n",
	} {
		r, err := http.ReadRequest(bufio.NewReader(strings.NewReader("GET /fleet " + head + "\n")))
		if err != nil || isProxied(r) {
			t.Errorf("%s is taken for a proxy, or: %v", client, err)
		}
	}
}

func TestAPlainNginxIsAProxy(t *testing.T) {
	r, err := http.ReadRequest(bufio.NewReader(strings.NewReader("GET /fleet HTTP/1.0\nHost: 127.0.0.1:8053\nConnection: close\n\n")))
	if err != nil || !isProxied(r) {
		t.Errorf("it is taken for a local client, or: %v", err)
	}
}
