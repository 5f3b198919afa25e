package web

import (
	"net/http"
	"testing"
)

func TestOnlyAProxySpeaksHTTP10(t *testing.T) {
	for minor, want := range []bool{true, false} {
		if got := isProxied(&http.Request{ProtoMajor: 1, ProtoMinor: minor}); got != want {
			t.Errorf("HTTP/1.%d: got %v", minor, got)
		}
	}
}
