package wording

import (
	"strings"
	"testing"
)

func TestCitedCVEs(t *testing.T) {
	for text, want := range map[string]string{
		"Bump the gong library (CVE-2099-1111)":                                         "",
		"Fix CVE-2099-3333: incomplete fixes for CVE-2099-1111 and cve-2099-2222":       "CVE-2099-1111 CVE-2099-2222",
		"See the related advisory:\nCVE-2099-1111, https://example.org/CVE-2099-1111":   "CVE-2099-1111",
		"The original fix for CVE-2099-1111 fell short. This fully fixes CVE-2099-1111": "",
		"Fixed gongs, see https://example.org/CVE-2099-1111":                            "",
	} {
		if got := strings.Join(CitedCVEs(text), " "); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
