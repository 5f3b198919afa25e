//go:build unix

package embedded

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// The digests are pinned, so a loopback mirror can only show that other bytes are refused.
func TestDownloadIsVerified(t *testing.T) {
	asked := make(chan string, 10)
	mirror := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked <- r.URL.Path
		_, _ = io.WriteString(w, "not Postgres")
	}))
	defer mirror.Close()

	s := &Server{Options: Options{Mirror: mirror.URL}}
	_, err := s.download(t.Context(), downloads["18"], t.TempDir())
	if err == nil || len(asked) == 0 || !strings.Contains(err.Error(), "SHA-256 mismatch") {
		t.Fatalf("got %v after %d requests", err, len(asked))
	}
}
