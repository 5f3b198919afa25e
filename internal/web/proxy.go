package web

import (
	"cmp"
	"net/http"
	"net/url"
	"strings"
)

// isProxied reports whether a request to this port of loopback shows that something passed it on, so
// that it may come from anywhere. A proxy need not say that it is one, so any of these signs is enough.
func isProxied(r *http.Request, port string) bool {
	speaksHTTP10 := !r.ProtoAtLeast(1, 1) // as nginx does by default, and no browser
	namesAnotherPort := cmp.Or((&url.URL{Host: r.Host}).Port(), "80") != port
	return hasProxyHeader(r) || speaksHTTP10 || namesAnotherPort || lostItsKeepAlive(r) || isFromAnotherHost(r)
}

// hasProxyHeader counts a login among them, since only a proxy can have asked for one.
func hasProxyHeader(r *http.Request) bool {
	for name := range r.Header {
		if name == "Forwarded" || name == "Via" || name == "X-Real-Ip" || name == "Authorization" || strings.HasPrefix(name, "X-Forwarded-") {
			return true
		}
	}
	return false
}

// lostItsKeepAlive reports whether a browser's request lacks the header Connection
// that every browser sends. That header is for one hop, so a proxy drops or rewrites it.
func lostItsKeepAlive(r *http.Request) bool {
	isBrowsers := r.Header.Get("Sec-Fetch-Mode") != "" || r.Header.Get("Upgrade-Insecure-Requests") != ""
	return isBrowsers && !strings.EqualFold(r.Header.Get("Connection"), "keep-alive")
}

// isFromAnotherHost reports whether a browser has our own page open under a name that is not loopback's.
func isFromAnotherHost(r *http.Request) bool {
	if r.Header.Get("Sec-Fetch-Site") == "cross-site" { // a link in a ticket, whose host says nothing of ours
		return false
	}
	page, err := url.Parse(cmp.Or(r.Referer(), r.Header.Get("Origin")))
	return err != nil || page.Host != "" && !isLoopbackHost(page.Host)
}
