package web

import (
	"net"
	"net/http"
	"net/netip"
	"strings"
)

const (
	maxHeaderBytes = 64 << 10 // with the address
	maxBodyBytes   = 4 << 20  // pasted files, as the browser encodes them
)

// contentPolicy allows no script, no inline style, no frame and no other host.
const contentPolicy = "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// ownScripts is added for the plan alone, which has static/paste.js. An inline script stays forbidden.
const ownScripts = "; script-src 'self'; connect-src 'self'"

// guard applies what holds for every request.
func (s *Server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer") // an address can say which release someone runs
		header.Set("Cache-Control", "no-cache")
		if r.Method == http.MethodPost { // the reply holds what was pasted
			header.Set("Cache-Control", "no-store")
		}

		// Any site can point a name of its own at 127.0.0.1, and then read this
		// server through a visitor's browser. Only the Host header shows it.
		if s.OnLoopback() && !isLoopbackHost(r.Host) {
			http.Error(w, "This server listens on loopback, so it answers only to localhost and to loopback addresses.", http.StatusForbidden)
			return
		}

		// An address means the same with a slash at its end.
		if path := r.URL.EscapedPath(); len(path) > 1 && strings.HasSuffix(path, "/") {
			r.URL.Path, r.URL.RawPath = strings.TrimSuffix(r.URL.Path, "/"), strings.TrimSuffix(r.URL.RawPath, "/")
		}

		r.Body = http.MaxBytesReader(w, r.Body, maxBodyBytes)
		next.ServeHTTP(w, r)
	})
}

// showsFleet reports whether a request may read what clusters run.
func (s *Server) showsFleet(r *http.Request) bool {
	return s.opts.ShowFleet || s.OnLoopback() && !isProxied(r)
}

// isProxied reports whether a request shows a proxy. Any other sign, such as a login
// or another port in Host, would also hide the fleet from some local client.
func isProxied(r *http.Request) bool {
	if !r.ProtoAtLeast(1, 1) { // nginx adds no header by default, but speaks HTTP/1.0, as no client of today does
		return true
	}
	for name := range r.Header {
		if name == "Forwarded" || name == "Via" || name == "X-Real-Ip" || strings.HasPrefix(name, "X-Forwarded-") {
			return true
		}
	}
	return false
}

// isLoopbackHost reports whether a Host header, with or without a port, can only mean this machine.
func isLoopbackHost(host string) bool {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	address, err := netip.ParseAddr(strings.Trim(host, "[]"))
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}
