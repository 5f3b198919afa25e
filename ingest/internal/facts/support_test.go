package facts

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const gongPage = `---
title: Gong
permalink: /gong
releases:
  - releaseCycle: 1.20
    releaseDate: 2099-01-01
    eoas: 2099-06-01
    eol: 2099-09-01 # a comment
    latest: "1.20.3"
  - releaseCycle: "2"
    eol: false
  - releaseCycle: "1.19"
    eoas: true
    eol: true
  - releaseCycle: "1.18"
    eol: soon
  - releaseCycle: nightly
    eol: false
---
Prose: that is no YAML: [
`

func TestSupport(t *testing.T) {
	const url = "https://endoflife.date/gong"
	want := []any{
		cycle{Cycle: "1.20", ReleasedOn: "2099-01-01", EndOfActiveSupport: "2099-06-01", EndOfLife: "2099-09-01", NewestRelease: "v1.20.3", URL: url},
		cycle{Cycle: "2", URL: url},
		cycle{Cycle: "1.19", ActiveSupportEnded: true, LifeEnded: true, URL: url},
	}
	for _, page := range []string{gongPage, gongPage[:strings.LastIndex(gongPage, "---")], strings.ReplaceAll(gongPage, "\n", "\r\n")} {
		r, err := readSupport(page, gongProject)
		if diff := cmp.Diff(want, r.Facts); err != nil || diff != "" {
			t.Errorf("%v (-want +got)\n%s", err, diff)
		}
		if len(r.Warnings) != 2 || !strings.Contains(r.Warnings[0], `line 15 is left out: "soon" is not a date`) {
			t.Errorf("got %q", r.Warnings)
		}
	}
}

func TestSupportOfAnotherProduct(t *testing.T) {
	withRepository := strings.Replace(gongPage, "releases:", "repo: https://github.com/example/bell.git\nreleases:", 1)
	for page, want := range map[string]int{gongPage: 0, withRepository: 3, "releases:\n- {releaseCycle: 1.2, eol: true}": 1} {
		r, err := readSupport(page, Options{Project: "example/bell"})
		if err != nil || len(r.Facts) != want || want == 0 && !strings.Contains(r.Warnings[0], `about "Gong"`) {
			t.Errorf("%.60q: got %+v, %v", page, r, err)
		}
	}
}

func TestFilesThatAreNoSupportPage(t *testing.T) {
	for page, want := range map[string]string{
		strings.Split(gongPage, "20.3")[0]:                  "cut off",
		"releases:\n- {releaseCycle: 1.2, eol: 01.12.2099}": `"01.12.2099" is not a date`,
		"---\ntitle: Gong\n---\n":                           "it has none", "# v1.0.0\n- A note\n": "expected a product page",
	} {
		if _, err := readSupport(page, gongProject); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.40q: got %v, want %q", page, err, want)
		}
	}
}
