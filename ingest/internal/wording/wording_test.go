package wording

import (
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/schema"
)

func read(text string) schema.Entry {
	release, _ := schema.ParseVersion("v1.72.0")
	e := schema.Entry{Text: text, Markdown: text, Kind: schema.KindBug}
	Annotate(&e, "example/teashop", release)
	return e
}

func TestRegressions(t *testing.T) {
	for _, tc := range []struct {
		text       string
		regression bool
		blamed     string
	}{
		{"Fixed a regression in gongs", true, ""},
		{"Fixes a 1.70 regression in gongs", true, "1.70"},
		{"Kubelet: fixed a v1.70.7+ performance regression", true, "1.70.7"},
		{"Fix v1.71.0-rc.1 regression in gongs", true, "1.71.0-rc.1"},
		{"Resolved a regression since 1.69.0 in gongs", true, "1.69.0"},
		{"Fixed a regression in kube-proxy introduced in version 1.66.0+ that bent spoons", true, "1.66.0"},
		{"Fixes a gong regression bug in default 1.71 configurations (introduced in 1.70, heard in 1.71)", true, "1.70"},
		{"Fixed a regression in 1.70 with gongs untouched since 1.59", true, "1.70"},
		{"Fixed a regression introduced in 1.70.2, 1.70.1 and 1.69.4", true, "1.69.4"},
		{"Fixed a regression in 1.70.0, made worse by a bug introduced in 1.70.2", true, "1.70.0"},
		{"Fixed a gong not ringing regression in 1.70", true, "1.70"},
		{"Fixed a regression with clients prior to 1.65", true, ""},
		{"Fixed a Go 1.40 regression in gongs", true, ""},
		{"Fixed a regression in 3.5.1 of the gong library", true, ""},
		{"A small regression in gongs was fixed", true, ""},
		{"Fixes a race in gongs in 1.70 and later", false, "1.70"},
		{"Fixed the gong feature introduced in 1.70", false, ""},
		{"Added regression tests for the gong fix", false, ""},
		{"Fixed gongs to prevent performance regressions", false, ""},
		{"Fixed gongs. This is not a regression", false, ""},
		{"Fixed gongs; users observing a regression can opt out", false, ""},
		{"Fixed gongs, which can not regress", false, ""},
	} {
		if e := read(tc.text); e.FixesRegression != tc.regression || e.IntroducedIn != tc.blamed {
			t.Errorf("%q: got %t %q, want %t %q", tc.text, e.FixesRegression, e.IntroducedIn, tc.regression, tc.blamed)
		}
	}
}

func TestWordingMatches(t *testing.T) {
	for _, tc := range []struct {
		a, b  string
		match bool
	}{
		{"Fix the port-forward gong", "fixed the portforward gong.", true},
		{"Kubeadm: drops the gong", "kubeadm: Dropped the gong", true},
		{"Applies the gong twice", "Applied the gong twice", true},
		{"Make the gong louder", "Made the gong\nlouder", true},
		{"Update gong to v1.2.3", "Updated gong to 1.2.3", true},
		{"Fixed a 1.70.4 regression in gongs", "Fixes a v1.71.0 regression in gongs", true},
		{"Fixed a regression in 1.70 where gongs crack", "Fixed a regression where gongs crack", true},
		{"Update gong to 1.21.1", "Update gong to 1.2.11", false},
		{"Fixed a 1.70 regression with 3 gongs", "Fixed a 1.70 regression with 4 gongs", false},
		{"Fix the gongs today", "Fix the gong today", false},
		{"NONE", "NONE", false},
		{"Bump gong", "Bump gong", false},
	} {
		if a, b := read(tc.a).Wording, read(tc.b).Wording; (a == b && a != "") != tc.match {
			t.Errorf("%q and %q give %q and %q; want a match: %t", tc.a, tc.b, a, b, tc.match)
		}
	}
}

func TestActionRequired(t *testing.T) {
	for text, want := range map[string]bool{
		"ACTION REQUIRED: move the gong": true, "[action required] move it": true, "ACTION_REQUIRED move it": true,
		"No action required for gongs. Action required for bells.": true,
		"No action required": false, "No user action is required": false, "Action required: none": false, "The transaction required a gong": false,
	} {
		if got := read(text).ActionRequired; got != want {
			t.Errorf("%q: got %t", text, got)
		}
	}
}

func TestDeprecates(t *testing.T) {
	for text, want := range map[string]bool{
		"Deprecated the gong": true, "The gong is now deprecated": true, "Kubeadm: remove the gong flag": true,
		"The gong driver has now been removed.": true, "Gongs are no longer served": true, "Gongs are now switched off by default": true,
		"Dropped support for gongs":                  true,
		"Added gongs, which are disabled by default": false, "Fixed a crash when a gong was removed": false,
		"The finalizer is removed when the gong rings": false, "Fixed watching through the deprecated gong endpoint": false,
	} {
		if got := read(text).Deprecates; got != want {
			t.Errorf("%q: got %t", text, got)
		}
	}
}

func TestGoVersion(t *testing.T) {
	for text, want := range map[string]string{
		"Kubernetes is now built with Go 1.40.3": "1.40.3", "Kubernetes 1.70.x is now built using go1.41rc2": "1.41rc2",
		"deps: Update to Golang 1.40": "1.40", "Built Kubernetes with Go v1.40.1.": "1.40.1", "The Go version was upgraded from go1.8.3 to go1.9.2": "1.9.2",
		"Teashop is now built with Go 1.40.2": "1.40.2", "The gong image is now built with Go 1.40.2": "",
		"Bump the gong image, based on Go 1.40.1": "", "Upgrade go-gong to v1.2.3": "", "The minimum supported Go version is 1.40": "",
	} {
		if got := read(text).GoVersion; got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestMentions(t *testing.T) {
	for text, want := range map[string]string{
		"Fixes cve-2099-1111 and CVE-2099-1111, per KEP-753":       "cve:CVE-2099-1111 kep:KEP-753",
		"https://git.k8s.io/enhancements/keps/sig-cli/0024-old.md": "",
		"https://git.k8s.io/enhancements/keps/sig-node/9001-gongs": "kep:KEP-9001",
	} {
		var got []string
		for _, m := range read(text).Mentions {
			got = append(got, m.Type+":"+m.Name)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
