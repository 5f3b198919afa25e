package wording

import (
	"strings"
	"testing"
)

func TestTraits(t *testing.T) {
	for text, want := range map[string]string{
		"The default port\nis now 7070":                  "changes-default",
		"Fixed a crash after changing the default gong":  "",
		"Fixed a crash when a user changes the default":  "",
		"The alpha gong now defaults to brass":           "says-alpha",
		"Gongs ring in the default namespace, as before": "",
	} {
		if got := strings.Join(Traits(text), " "); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
