package loadconfig_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/changelogdb/changelogdb/internal/loadconfig"
)

var keys = map[string]loadconfig.Key{"project": {}, "release": {}, "sources": {IsList: true}, "strict": {IsBool: true}}

const clean = `projects:
  - project: example/teapot
    release: 1.30
    sources: &notes
      - a.md
      - github:example/teapot
    strict: yes
  - project: example/kettle
    sources: *notes
`

func TestAFileReadsTheSameHoweverItIsSaved(t *testing.T) {
	want := []loadconfig.Project{
		{Line: 2, Settings: []loadconfig.Setting{
			at(2, "project", "example/teapot"), at(3, "release", "1.30"), at(5, "sources", "a.md"), at(6, "sources", "github:example/teapot"), at(7, "strict", "true"),
		}},
		{Line: 8, Settings: []loadconfig.Setting{at(8, "project", "example/kettle"), at(5, "sources", "a.md"), at(6, "sources", "github:example/teapot")}},
	}
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"clean": clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "byte-order mark": "\uFEFF" + clean, "UTF-16": utf16,
		"no last newline": strings.TrimSpace(clean), "a stray separator": clean + "---\n", "only the list": strings.TrimPrefix(clean, "projects:"),
	} {
		got, err := loadconfig.Read(strings.NewReader(text), keys)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestAFaultNamesItsLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                       "it is empty",
		"projects:\n":                            "line 1: there is no list of projects",
		"project: a/b\n":                         `line 1: unknown key "project"; did you mean projects?`,
		"projects:\n- project: a/b\n  source: x": `line 3: unknown key "source"; did you mean sources?`,
		"- project: a/b\n  colour: red":          `line 2: unknown key "colour"; the keys here are project, release, sources, strict`,
		"- project: a/b\n  project: c/d":         "line 2: project is given on line 1 already",
		"- project: [a/b, c/d]":                  "line 1: project takes one value",
		"- project: a/b\n  sources:":             "line 2: sources is empty",
		"- project: a/b\n  sources: []":          "line 2: sources is empty",
		"- sources:\n  - github: a/b":            "line 2: sources takes a value or a list",
		"- strict: perhaps":                      "line 1: strict is true or false",
		"- a/b":                                  "line 1: this is not a project",
		"- {}":                                   "line 1: this is not a project",
		"- sources: &loop [*loop]":               "line 1: sources takes one value",
		"projects:\n\t- project: a/b":            "line 2: YAML is indented with plain spaces",
		"- project: a/b\n# caf\xe9":              "line 2: this is not UTF-8",
		"- project: a/b\n---\n- project: c/d":    "line 2: a second document",
		"- project:\u00a0a/b\n  strict: true":    "line 1: this line has a no-break space",
		"```yaml\n- project: a/b\n```":           "line 1: this is Markdown's code fence",
		"- project: [":                           "invalid YAML",
		strings.Repeat("#", 2<<20):               "larger than the limit",
	} {
		if _, err := loadconfig.Read(strings.NewReader(text), keys); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", text, err, want)
		}
	}
}

func at(line int, key, value string) loadconfig.Setting {
	return loadconfig.Setting{Key: key, Value: value, Line: line}
}

func TestDefaultsAreMergedIn(t *testing.T) {
	got, err := loadconfig.Read(strings.NewReader(`x-strict: &strict {strict: true, <<: *strict}
defaults: &defaults
  <<: *strict
  sources: a.md
projects:
  - <<: *defaults
    project: a/b
  - <<: [*defaults, {release: 1.2, strict: false}]
    sources: b.md
`), keys)
	want := []loadconfig.Project{
		{Line: 6, Settings: []loadconfig.Setting{at(7, "project", "a/b"), at(4, "sources", "a.md"), at(1, "strict", "true")}},
		{Line: 8, Settings: []loadconfig.Setting{at(9, "sources", "b.md"), at(1, "strict", "true"), at(8, "release", "1.2")}},
	}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}
