package parse

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/changelogdb/changelogdb/schema"
)

// outlineOf gives each release with the texts of its notes, and then the lines of the warnings.
func outlineOf(doc *Document) string {
	var parts []string
	for _, r := range doc.Releases {
		var texts []string
		for _, e := range r.Entries {
			texts = append(texts, strings.TrimPrefix(e.GuidesTo.String()+":"+e.Text, ":"))
		}
		parts = append(parts, fmt.Sprintf("%s%s", r.Version, texts))
	}
	for _, w := range doc.Warnings {
		parts = append(parts, fmt.Sprintf("!%d", w.Line))
	}
	return strings.Join(parts, " ")
}

func version(t *testing.T, s string) schema.Version {
	t.Helper()
	v, err := schema.ParseVersion(s)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestWhichHeadingsStartReleases(t *testing.T) {
	for _, tc := range []struct{ name, file, text, want string }{
		{"any level", "", "# 1.3.0\n- a\n### 1.2.1\n- b\n#### 1.2.0 (2099-01-02)\n- c", "v1.3.0[a] v1.2.1[b] v1.2.0[c]"},
		{"a tool's version far down", "", "# 1.3.0\n- a\n##### 1.9.1\n- b", "v1.3.0[a b]"},
		{"a topic within a release", "", "## 1.3.0\n### Go 1.22.1\n- a\n## Upgrading to 1.3.0\n- b", "v1.3.0[a b]"},
		{"a title that repeats the release", "", "# v1.3.0\n# Kettle v1.3.0 Release Notes\n- a\n# Kettle 1.3 Release Notes\n- b", "v1.3.0[a b]"},
		{"a stray heading of unreleased notes", "", "## 1.3.0\n- a\n## Main\n- b\n## 1.2.0\n- c", "v1.3.0[a] [b] v1.2.0[c] !3"},
		{"an old release with a placeholder for its date", "", "## 1.3.0\n- a\n## 1.2.0 - 20XX-XX-XX\n- b", "v1.3.0[a] [b] !3"},
		{"a minor with words around it", "", "## 1.0.1\n- a\n## Kettle v1.0 Release Notes\n- b", "v1.0.1[a] v1.0.0[b]"},
		{"an older peer that cannot be read", "", "## 1.0.1\n- a\n## All that is new in our Kettle 1.0\n- b\n## Thanks", "v1.0.1[a b] !3"},
		{"a date of zeros", "", "## 1.2.0 - 0000-00-00\n- a", "v1.2.0[a] !1"},
		{"pasted headings", "", "## 1.2.0\n### Breaking\n- a\n### Checklist\n### Checklist\n### Checklist\n- b", "v1.2.0[a b] !6"},
		{"a chart's tag, glued and out of order", "", "## 1.3.0\n- a## [kettle-0.3.1]\n- b\n## 1.2.0\n- c", "v1.3.0[a] [b] v1.2.0[c] !2"},
		{"a file's title", "", "# Changelog for 1.3\n## 1.3.1\n- a", "v1.3.1[a]"},
		{"two numbers", "", "## 1.3\n- a\n## 1.2.1\n- b\n## 1.2\n- c", "v1.3.0[a] v1.2.1[b] v1.2.0[c]"},
		{"no space after the hashes", "", "## 1.3.0\n- a\n##1.2.0\n- b", "v1.3.0[a] v1.2.0[b]"},
		{"no headings at all", "", "**v1.3.0**\n- a\n\n1.2.0 (2099-01-02)\n- b\n\n1.1.0 is the last for tin.", "v1.3.0[a] v1.2.0[b 1.1.0 is the last for tin.]"},
		{"underlined right after a list", "", "1.3.0\n-----\n- a\n1.2.0\n-----\n- b", "v1.3.0[a] v1.2.0[b]"},
		{"no-break spaces", "", "##\u00a01.3.0\u00a0Beta\n-\u00a0a\u00a0b\u00a0(#1)", "v1.3.0[a b]"},
		{"a code name", "", "## 1.3.0 The long winter\n- a\n## 1.2.0: Spring\n- b", "v1.3.0[a] v1.2.0[b]"},
		{"groups of releases", "", "# 2.x\n## 2.0.0\n- a\n# 1.x\n## 1.0.0\n- b", "v2.0.0[a] v1.0.0[b]"},
		{"a template", "", "## vX.Y.Z\nCopy this.\n## 1.3.0\n- a", "v1.3.0[a]"},
		{"a version that cannot be read", "", "## 1.3.0\n- a\n## 1.2.{1,2}\n- b\n## 1.2.0\n- c", "v1.3.0[a] [b] v1.2.0[c] !3"},
		{"a date among versions", "", "## 1.3.0\n- a\n## 2099-01-02\n- b", "v1.3.0[a] [b] !3"},
		{"the project's name", "", "## 1.3.0\n- a\n## Kettle 1.2.0\n- b\n## @acme/kettle@1.1.0\n- c", "v1.3.0[a] v1.2.0[b] v1.1.0[c]"},
		{"another product", "", "## 1.3.0\n- a\n## helm-chart-4.1.0\n- b", "v1.3.0[a] [b] !3"},
		{"other packages", "", "## base@1.1.0\n- a\n## 1.1.0\n- b\n## lid@1.1.0\n- c\n## lid@1.0.0\n- d", "v1.1.0[b] !1 !5"},
		{"one name at two levels", "", "# Urn 1.3.0\n- a\n## Urn 1.2.1\n- b", "v1.3.0[a] v1.2.1[b]"},
		{"a topic in a draft", "", "- a\n### Go 1.22.1\n- b", "[a b] !1"},
		{"unreleased twice", "", "## v1.5.0 (TBC)\n- a\n## Unreleased\n- b\n## v1.3.0\n- c", "[a b] v1.3.0[c]"},
		{"a new changelog", "", "# Changelog\n## Unreleased", "[]"},
		{"nothing", "notes.md", "", ""},
		{"prose alone", "notes.md", "Hello.", ""},
		{"an empty file of one release", "v1.3.0.md", "", "v1.3.0[]"},
		{"topics in a file of one release", "v1.3.1.md", "## Go 1.22.1\n- a\n## 1.3\n- b\n## 2099-01-02\n- c", "v1.3.1[a b c]"},
		{"notes above the file's own heading", "v1.3.0.md", "- a\n# v1.3.0\n- b", "v1.3.0[a b]"},
		{"front matter against the name", "v1.3.1.md", "---\nversion: 1.3.0\n---\n- a", "v1.3.1[a] !1"},
		{"the page of a minor", "notes-1.3.md", "---\ntitle: Notes\n---\n## Lids\nHello.\n## 1.3.1\n- a\n## 1.3.0\n- b", "v1.3.1[a] v1.3.0[Hello. b]"},
		{"the page of a minor, with only an introduction", "notes-1.3.md", "---\ntitle: Notes\n---\n# Notes\nHello.\n## 1.3.0\n- a", "v1.3.0[a]"},
		{"the page of a minor, with no releases", "notes-1.3.md", "---\ntitle: Notes\n---\n- a", "v1.3.0[a]"},
		{"the page of a minor that has not shipped", "notes-1.3.md", "---\ntitle: Notes\n---\n## Lids\nHello.\n## 1.3.0-rc.1\n- a", "v1.3.0-rc.1[a]"},
		{"a page that only introduces a minor", "1.3.md", "---\ntitle: Notes\n---\nHello.", ""},
		{"a guide to a minor", "upgrading-to-1.3.md", "---\ntitle: Notes\n---\n- a", "[v1.3.0:a]"},
		{"a piece of a minor's changelog", "CHANGELOG-1.3.md", "- a\n## 1.3.0\n- b", "[a] v1.3.0[b] !1"},
		{"dates that are no day", "", "## 1.3.0 (2099-06)\n## 1.2.0 (06/07/2099)\n## 1.1.0 (2099-02-30)", "v1.3.0[] v1.2.0[] v1.1.0[] !1"},
		{"an indented heading", "", "## 1.3.0\n- a\n  ## 1.2.0\n- b", "v1.3.0[a] v1.2.0[b]"},
		{"a dated line among headings", "", "## 1.3.0\n- a\n\n**1.2.0** (2099-01-02)\n- b", "v1.3.0[a] v1.2.0[b]"},
		{"reference links", "", "## [1.3.0][]\n- a\n## [1.2.0][old]\n- b\n\n[old]: https://example.org", "v1.3.0[a] v1.2.0[b]"},
		{"stages apart from the version", "", "## 1.3.0\n- a\n## 1.3.0 Release Candidate 2\n- b\n## 1.3.0 (beta 1)\n- c", "v1.3.0[a] v1.3.0-rc.2[b] v1.3.0-beta.1[c]"},
		{"a range within a release", "", "## 1.3.0\n### 1.1.0 to 1.2.0\n- a\n## 1.1.0 -> 1.2.0\n- b", "v1.3.0[a] v1.2.0[b]"},
		{"a heading in a release's place", "", "## 1.3.0\n- a\n## Build 77\n- b\n## 1.2.0\n- c\n## 1.1.0\n## Initial release\n- d", "v1.3.0[a] [b d] v1.2.0[c] v1.1.0[] !3 !8"},
		{"a topic in a release's place", "", "## 1.3.0\n## Tool versions\n- a\n## 1.2.0\n## Migrating from 1.1.0\n- b\n## 1.1.0", "v1.3.0[a] v1.2.0[b] v1.1.0[]"},
		{"plans in a file of one release", "v1.3.0.md", "- a\n## Upcoming\n- b", "v1.3.0[a b]"},
		{"two series, the lower older", "", "## 2.1.0\n## 1.9.0/2.0.0\n## 1.8.0", "v2.1.0[] v1.9.0[] v1.8.0[]"},
		{"two series, the higher older", "", "## [1.3.0/0.9.0/0.0.2]\n## 1.2.0\n## 1.1.0/0.8.0", "v1.3.0[] v1.2.0[] v1.1.0[]"},
		{"a fence that hides a release", "", "## 1.3.0\n```\n## 1.2.0\n```", "v1.3.0[## 1.2.0] !3"},
		{"a numbered list", "", "## 1.3.0\n1. a\n2. b (#1)\n### Steps\nDo:\n1. c", "v1.3.0[a b Do:\n1. c]"},
		{"a credit below its prose", "", "## 1.3.0\n### Lid\nIt opens.\n\n(#1, @a)\n### Base\n- b\n\n(#2)", "v1.3.0[It opens. b]"},
		{"people who are thanked", "", "## 1.3.0\nThank you to our contributors!\n\n- Ada Marlo\n- quince (2 reviews)\n- Fix the lid", "v1.3.0[Fix the lid]"},
		{"a short note with details", "", "## 1.3.0\n- Remove two flags\n  - a\n- [Lid](https://github.com/acme/kettle/pull/1) opens\n  - b\n- Base\n  - c", "v1.3.0[Remove two flags\n- a Lid opens\n- b c]"},
		{"a pointer to the commits", "", "## 1.3.0\nSee [code changes](https://example.org) and the guide.\n\n- a", "v1.3.0[a]"},
		{"unreleased in the place of a date", "", "## 1.4.0\n\n_Unreleased_\n\n- a\n## 1.3.0\n- b", "[a] v1.3.0[b]"},
		{"two numbers after the usual name", "", "## Kettle 1.3.1\n- a\n## Kettle 1.3\n- b", "v1.3.1[a] v1.3.0[b]"},
		{"a PR in a Sphinx role", "", "## 1.3.0\n- a :pr:`1`\n- b ({pr}`2`)", "v1.3.0[a b]"},
		{"many link definitions", "", "## 1.3.0\n- a\n\n" + strings.Repeat("[#1]: https://example.org\n", 300), "v1.3.0[a]"},
		{"numbers that are not read", "", "## 1.3.0\n- a KET-1\n- b KET-2\n- c", "v1.3.0[a KET-1 b KET-2 c] !2"},
		{"tags that are not read", "", "## 1.3.0\n- [FIX] a\n- [TWEAK] b\n- [NUDGE] c", "v1.3.0[[FIX] a [TWEAK] b [NUDGE] c] !3"},
	} {
		doc, err := Parse(tc.text, Options{Project: exampleProject, Name: tc.file})
		if err != nil {
			t.Errorf("%s: %v", tc.name, err)
		} else if got := outlineOf(doc); got != tc.want {
			t.Errorf("%s: got %s, want %s", tc.name, got, tc.want)
		}
	}
}

func TestContentsMayListWhatIsNoRelease(t *testing.T) {
	doc := mustParse(t, "- [v1.4.0](#a)\n- [v1.3.0](#b)\n- [v1.2.0](#c)\n\n## v1.4.0 (TBC)\n- a\n## v1.3.0\nSee [there](CHANGELOG-1.3.md).", exampleProject)
	if got := fmt.Sprint(doc.Missing); got != "[v1.2.0]" {
		t.Errorf("missing %s, want only v1.2.0", got)
	}
}

func TestProduct(t *testing.T) {
	for _, tc := range []struct{ file, text, want string }{
		{"", "# CRI-X v1.3.0", "cri-x"},
		{"urn-1.3.0.md", "- a", "urn"},
		{"release-notes-1.3.0.md", "- a", ""},
		{"CHANGELOG-1.3.md", "# Release notes for v1.3.0", ""},
	} {
		if doc, err := Parse(tc.text, Options{Project: schema.Kubernetes, Name: tc.file}); err != nil || doc.Product != tc.want {
			t.Errorf("%+v: got %+v, %v", tc, doc, err)
		}
	}
}

func TestIsCumulative(t *testing.T) {
	for text, want := range map[string]bool{
		"# v1.3.0\n## Changes since v1.2.0":      true,
		"# v1.3.0\n## Changes since v1.2.4":      false,
		"# v1.3.0\n## Changes since v1.3.0-rc.1": false,
		"# v1.3.1\n## Changes since v1.3.0":      false,
		"# v1.3.0":                               false,
	} {
		if got := mustParse(t, text, exampleProject).Releases[0].IsCumulative(); got != want {
			t.Errorf("%q: got %t", text, got)
		}
	}
}

func TestBodyIsOneRelease(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     "v1.3.0[]",
		"## [1.3.0]\r\n- a\r\n## 1.2.0\r\n- b": "v1.3.0[a b]",
		"## Changelog\n* a1b2c3d a (#1)\n* b2c3d4e: b (@marlo)": "v1.3.0[a b]",
		"## Changelog\n\na1b2c3d a\nb2c3d4e b\n":                "v1.3.0[a b]",
	} {
		doc, err := Body(text, version(t, "1.3.0"), Options{Project: exampleProject})
		if err != nil {
			t.Errorf("%q: %v", text, err)
		} else if got := outlineOf(doc); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestSplitTag(t *testing.T) {
	for tag, want := range map[string]string{
		"v1.2.0": " v1.2.0", "1.2": " v1.2.0", "v7": " v7.0.0", "helm-chart-4.1.0": "helm-chart- v4.1.0", "api/v1.2.0-rc1": "api/ v1.2.0-rc.1",
		"k8s-lid@1.1.0": "k8s-lid@ v1.1.0", "go1.22.1": "go v1.22.1", "nightly": "", "v1.2.x": "",
	} {
		got := ""
		if prefix, v, ok := SplitTag(tag); ok {
			got = prefix + " " + v.String()
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", tag, got, want)
		}
	}
}

func TestDatesFollowTheOrderOfTheFile(t *testing.T) {
	for others, want := range map[string]string{
		"## 1.2.0 (05/20/2099)":                        "2099-06-07",
		"## 1.2.0 (20/05/2099)":                        "2099-07-06",
		"## 1.2.0 (20/05/2099)\n## 1.1.0 (04/20/2099)": "0001-01-01",
	} {
		doc := mustParse(t, "## 1.3.0 (06/07/2099)\n"+others, exampleProject)
		date := doc.Releases[0].Date
		if got := date.Format(time.DateOnly); got != want || date.IsZero() != (len(doc.Warnings) == 1) {
			t.Errorf("beside %q: got %s and %v, want %s", others, got, doc.Warnings, want)
		}
	}
}

func TestWhereALineWrapsChangesNoCredit(t *testing.T) {
	for _, note := range []string{"Boil faster by~@marlo in~#12", "Undo the slowdown from~#7", "Boil faster. More is in~[#7](https://github.com/acme/kettle/issues/7)."} {
		read := func(space string) string {
			doc, err := Parse("## 1.3.0\n- "+strings.ReplaceAll(note, "~", space), Options{Project: "acme/kettle"})
			if err != nil {
				t.Fatal(err)
			}
			e := doc.Releases[0].Entries[0]
			return fmt.Sprint(strings.Fields(e.Text), e.PRs, e.Authors)
		}
		if oneLine, wrapped := read(" "), read("\n  "); wrapped != oneLine {
			t.Errorf("%s: got %s, want %s", note, wrapped, oneLine)
		}
	}
}

func TestMarksOfABreakingChangeWithinANote(t *testing.T) {
	for note, want := range map[string]bool{
		"Open to the left\n  > Potentially breaking change\n  > Mind the wall": true,
		"Open to the left (Breaking change in the API)":                        true,
		"There have been breaking changes to the lid":                          true,
		"There have been no breaking changes to the lid":                       false,
		"Keep the hinge, and so avoid a\n  breaking change":                    false,
	} {
		doc, err := Parse("## 1.3.0\n- "+note, Options{Project: "acme/kettle"})
		if err != nil {
			t.Fatal(err)
		}
		if got := slices.Contains(doc.Releases[0].Entries[0].Marks, schema.MarkBreaking); got != want {
			t.Errorf("%q: got %t, want %t", note, got, want)
		}
	}
}

func TestATableOfPullRequestsGivesAWarning(t *testing.T) {
	const row = "| [#1](https://github.com/acme/kettle/pull/1) | Boil faster |\n"
	doc, err := Parse("## 1.2.0\n| PR | Title |\n| --- | --- |\n"+row+row+row, Options{Project: exampleProject})
	if err != nil || len(doc.Warnings) != 1 || doc.Warnings[0].Line != 2 {
		t.Errorf("got %+v and %v, want one warning at line 2", doc, err)
	}
}
