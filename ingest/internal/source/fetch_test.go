package source

import (
	"net/http"
	"net/http/httptest"
	"testing"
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
		resp, err := githubAuth{"token", &network}.RoundTrip(httptest.NewRequestWithContext(t.Context(), http.MethodGet, url, nil))
		if err != nil || resp.Body.Close() != nil || network.authorization != want {
			t.Errorf("%s: got %q, %v", url, network.authorization, err)
		}
	}
}
