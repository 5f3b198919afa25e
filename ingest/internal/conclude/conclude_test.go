package conclude

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/ingest/internal/parse"
)

const project = "acme/kettle"

// fromText concludes from the only note of a file.
func fromText(t *testing.T, text string) Conclusion {
	t.Helper()
	doc, err := parse.Parse(text, parse.Options{Project: project})
	if err != nil || len(doc.Releases) != 1 || len(doc.Releases[0].Entries) != 1 {
		t.Fatalf("%q is not one note: %+v, %v", text, doc, err)
	}
	r := doc.Releases[0]
	e := r.Entries[0]
	return From(project, Note{Release: r.Version.String(), Kind: e.Kind, Marks: e.Marks, Section: e.Section, Text: e.Text, Markdown: e.Markdown})
}

func TestWhichRuleRequiresAction(t *testing.T) {
	for text, want := range map[string]string{
		"## 1.2.0\n- ⚠️ Drop the bell (#1) ⚠️":                         "warning-sign",
		"## 1.2.0\n> [!WARNING]\n> The bell is gone.":                  "warning-sign",
		"## 1.2.0\n### Known issues\n- ⚠️ The bell sticks":             "",
		"## 1.2.0\n!!! Warning\n    This is the last release in 1.2.x": "",
		"## 3.0.0\n- [CHANGE] Drop the bell":                           "major-release",
		"## 3.0.0-rc.1\n- [CHANGE] Drop the bell":                      "major-release",
		"## 3.0.1\n- [CHANGE] Drop the bell":                           "",
		"## 3.1.0\n- [CHANGE] Drop the bell":                           "",
		"## 3.0.0\n- [FEATURE] Add a bell":                             "",
		"## Upgrading to 1.2.0\n- The bell is gone":                    "guide",
		"## Upgrading to 1.2.0\n- No breaking changes 🎉":               "",
		"## 1.2.0\n### Breaking changes\nNo breaking changes.":         "",
		"## 1.2.0\n### Important changes\n- The bell is gone":          "heading",
		"## 1.2.0\n- Old bells must be deleted before upgrade":         "before-upgrade",
		"## 1.2.0\n- fix: :boom: drop the bell":                        "breaking",

		"## 1.2.0\n### Important\n- Kettle has joined a foundation":                           "",
		"## 1.2.0\n### Upgrade notes\nFor the steps, see the manual.":                         "",
		"## 1.2.0\n### Upgrade notes\n- You must descale first":                               "heading",
		"## 1.2.0\n- Add a bell. Warning: it must be brass":                                   "",
		"## 1.2.0\n**Important:** this release has the fix for CVE-2099-1111. Please upgrade": "",
		"## 1.2.0\n- Bump the lid\n  - ⚠️ Known issue fixed in 1.1: please skip 1.0":          "",
		"## 1.2.0\nThe changes marked with ⚠️ are not backward compatible.":                   "",
		"## 1.2.0\n**Note: the CRDs should be re-applied**":                                   "text",
		"## 1.2.0\n- If you are upgrading from 1.0, you must descale":                         "text",
		"## 1.2.0 (breaking)\n- Drop the bell":                                                "heading",
		"## 1.2.0 (breaking)\n- Add a bell":                                                   "",
		"## Upgrading to 1.2.0\n### New features\n- A bell":                                   "",
		"## 1.2.1\nNote that v1.2.0 contains breaking changes.":                               "",
		"## 1.2.0\nNote that v1.2.0 contains breaking changes.":                               "breaking",
		"## 1.2.0\n- Set the lid\n  ```\n  # BREAKING: ⚠️\n  ```":                             "",

		"## 1.2.0\n- Address a [breaking change](https://example.org) in the water board's API": "",
		"## 1.2.0\n- Fix boiling after a **breaking change** to the water board's API":          "",
		"## 1.2.0\n- Drop the bell. This is a [breaking change](https://example.org)":           "breaking",
	} {
		if c := fromText(t, text); c.ActionEvidence != want || c.ActionRequired != (want != "") {
			t.Errorf("%q: got %q, want %q", text, c.ActionEvidence, want)
		}
	}
}

func TestChangedBehaviour(t *testing.T) {
	for note, want := range map[string]string{
		"- [CHANGE] Open to the left":                                "changes-behaviour",
		"### Changed\n- Open to the left":                            "changes-behaviour",
		"- The lid no longer opens when hot":                         "changes-behaviour",
		"- `ring_twice` is now called `double_ring`":                 "changes-behaviour renames",
		"### Fixed\n- The lid no longer rattles":                     "",
		"### Dependencies\n- Replaced by a newer module":             "",
		"### Notes\n- The lid is blue":                               "changes-behaviour",
		"### Fixed\n- Stop the rattle. Users should tighten the lid": "changes-behaviour",
		"### Dependencies\n- The minimum version of Go is 1.40":      "changes-behaviour",
		"- Enable the bell by default":                               "changes-behaviour",
		"### Release notes\n- The lid is blue":                       "",
		"### Changes\n- Add a bell":                                  "",
	} {
		traits := slices.DeleteFunc(fromText(t, "## 1.2.0\n"+note).Traits, func(s string) bool { return s != "changes-behaviour" && s != "renames" })
		if got := strings.Join(traits, " "); got != want {
			t.Errorf("%q: got %q, want %q", note, got, want)
		}
	}
}

func TestKeysAreNames(t *testing.T) {
	names := fromText(t, "## 1.2.0\n- Drop use-bell, `.Values.lid.hinges[0].side`, `acme.example/ring` and `ring_twice()` by [`@marlo`](https://github.com/marlo) in #1\n"+
		"  - `bells`\n  - see https://example.org/a-b").Names
	for _, key := range []string{"use-bell", "lid.hinges.side", "acme.example/ring", "ring_twice", "bells"} {
		if !slices.Contains(names, key) {
			t.Errorf("%s is not among %q", key, names)
		}
	}
	for _, word := range []string{"Drop", "see", "marlo", "example.org/a-b"} {
		if slices.Contains(names, word) {
			t.Errorf("%s is among the names", word)
		}
	}
}

func TestNamesListedUnderARemoval(t *testing.T) {
	c := fromText(t, "## 2.0.0\n* [CHANGE] v2: Remove deprecated metrics #1\n  `kettle_volume` takes their place.\n  * kettle_cups_total\n  * `kettle_heat` stays")
	var got []string
	for _, e := range c.Events {
		got = append(got, fmt.Sprint(e.Says, " ", e.Name))
	}
	if want := []string{"removed kettle_cups_total"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
