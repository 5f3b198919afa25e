package wording

import (
	"strings"
	"testing"
)

func TestBumpedModules(t *testing.T) {
	for text, want := range map[string]string{
		"Bump example.org/net to v0.5.0.":                            "example.org/net@v0.5.0",
		"Bump example.org/net from 0.4.0 to 0.5.0 for CVE-2099-1111": "example.org/net@v0.5.0",
		"Example.org/net is bumped to version 0.5+":                  "example.org/net@v0.5",
		"`example.org/net`: v0.4.0 -> v0.4.1-0.2099-0123abc":         "example.org/net@v0.4.1-0.2099-0123abc",
		"Update x/text to v0.3.0, and x/net to v0.5.0":               "x/net@v0.5.0 x/text@v0.3.0",
		"Bump example.org/net to address CVE-2099-1111 in 1.71":      "",
		"Bump example.org/net from v0.4.0":                           "",
		"Gongs need example.org/net v0.5.0":                          "",
		"Bump gong to v0.5.0":                                        "",
		"Move https://example.org/net to 1.2":                        "",
	} {
		if got := strings.Join(BumpedModules(text), " "); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}
