package parse

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/changelogdb/changelogdb/schema"
)

type form struct{ name, file, text, want string }

// checkForms compares what each text gives, as show writes it, or else its refusal.
func checkForms(t *testing.T, show func(*Document) string, forms []form) {
	t.Helper()
	for _, tc := range forms {
		doc, err := Parse(tc.text, Options{Project: exampleProject, Name: tc.file})
		if err != nil && (!strings.HasPrefix(err.Error(), tc.want) || tc.want == "") {
			t.Errorf("%s: refused with %q, want %s", tc.name, err, tc.want)
		} else if err == nil && show(doc) != tc.want {
			t.Errorf("%s: got %s, want %s", tc.name, show(doc), tc.want)
		}
	}
}

// detailsOf gives each release with its date, and each note with its line, kind and marks.
func detailsOf(doc *Document) string {
	var parts []string
	for _, r := range doc.Releases {
		parts = append(parts, r.Version.String())
		if !r.Date.IsZero() {
			parts = append(parts, r.Date.Format(time.DateOnly))
		}
		if r.Yanked {
			parts = append(parts, "yanked")
		}
		for _, e := range r.Entries {
			parts = append(parts, fmt.Sprintf("%d:%s%s%q", e.Line, e.Kind, e.Marks, e.Text))
		}
	}
	return strings.Join(parts, " ")
}

const chart = "apiVersion: v2\nversion: 4.1.0\nappVersion: 1.2.0\nannotations:\n  artifacthub.io/changes: |\n"

func TestYAML(t *testing.T) {
	const keyed = "date: June 15, 2099\n\n# A comment.\nbreaking changes: |\n  A.\n  `b` goes\n  to the left.\n\nnew features: |\n\nbug fixes: |\n  - C.\n"
	const keyedNotes = `2099-06-15 5:other[breaking]"A." 6:other[breaking]"b goes\nto the left." 12:bug[]"C."`
	checkForms(t, detailsOf, []form{
		{"keys as headings", "v1.2.0.yaml", keyed, "v1.2.0 " + keyedNotes},
		{"saved on Windows", "v1.2.0.YML", strings.ReplaceAll(keyed, "\n", "\r\n"), "v1.2.0 " + keyedNotes},
		{"copied from a page", "v1.2.0.yaml", strings.ReplaceAll(keyed, " ", "\u00a0"), "v1.2.0 " + keyedNotes},
		{"piped", "stdin-0a", keyed + "version: 1.2.0", "v1.2.0 " + keyedNotes},
		{
			"items with an area", "1.2.0.yaml", "bug_fixes:\n- area: lid\n  change: |\n    Stop the\n    rattle.\n- area: base\n  change: |\n    Fix a\n    Fix b\n- C",
			`v1.2.0 4:bug[]"lid: Stop the\nrattle." 8:bug[]"base: Fix a" 9:bug[]"base: Fix b" 10:bug[]"C"`,
		},
		{"not shipped", "v1.2.0.yaml", "date: Pending\nbug fixes: A.", ` 2:bug[]"A."`},
		{
			"a chart", "Chart.yaml", chart + "    - kind: removed\n      description: The bell\n    - Warm\n",
			`v4.1.0 6:deprecation[removal]"The bell" 8:other[]"Warm"`,
		},
		{"Markdown that YAML could read", "v1.2.0", "Fixes:\n- a", `v1.2.0 2:bug[]"a"`},
		{"a chart's list that is none", "Chart.yaml", chart + "    kind: added", "5: artifacthub.io/changes is not a valid YAML list"},
		{"a manifest", "v1.2.0.yaml", "apiVersion: v1\nkind: Pod", "1: it is YAML, but not the notes of one release"},
		{"notes in a shape of their own", "v1.2.0.yaml", "bug fixes:\n  lid:\n    rattle: gone", "2: this YAML is no note"},
		{"cut off", "v1.2.0.yaml", "bug fixes: \"The", "1: it is cut off or is not valid YAML"},
	})
}

func TestOtherFormatsAreRefused(t *testing.T) {
	checkForms(t, outlineOf, []form{
		{"JSON", "v1.2.0.md", `{"fixes": ["a"]}`, "1: it is JSON"},
		{"a feed", "releases", "<?xml version=\"1.0\"?>\n<feed>", "1: it is XML"},
		{"AsciiDoc", "CHANGES", "= Changes\n\n== 1.2.0\n\n* a", "1: it is AsciiDoc"},
		{"Debian's", "changelog", "kettle (1.2.0-1) unstable; urgency=low\n\n  * a", "1: it is a Debian changelog"},
		{"TOML", "v1.2.0.toml", "pre_release = false", "1: it is a file of settings"},
		{"an extension is no part of a version", "v1.2.0.en.rst", "- a", "v1.2.0[a]"},
		{"a stage is no extension", "1.2.0-rc.1", "- a", "v1.2.0-rc.1[a]"},
	})
}

func TestGuides(t *testing.T) {
	checkForms(t, outlineOf, []form{
		{"by its headings", "", "# Moving on\n- a\n### Upgrading to `1.2.0`+\n- b\n#### Lids\n- c\n### To 1.1\n- b\n## Help\n- d", "[a d v1.2.0:b v1.2.0:c v1.1.0:b]"},
		{"by its name", "UPGRADE.md", "## From 2.x to 3.x\n- a\n## 2.0.0\n- b", "[v3.0.0:a v2.0.0:b]"},
		{"by its title", "index.md", "---\ntitle: Upgrade Kettle from v1.1 to v1.2\n---\nStop it.\n## Lids\n- a", "[v1.2.0:Stop it. v1.2.0:a]"},
		{"named by two releases", "1.1-1.2.md", "## Lids\n- a", "[v1.2.0:a]"},
		{"of a major", "migration.md", "# Kettle 3.0 migration guide\n- a", "[v3.0.0:a]"},
		{"versions in its topics", "1.8-2.0.md", "## Helm v3\n- a\n## v1 API is gone\n- b\n## Kettle 1.0\n- c", "[v2.0.0:a v2.0.0:b v2.0.0:c]"},
		{"a topic in prose", "1.1-1.2.md", "## New lids\nOpen each lid with one hand:\n- a\n- b", "[v1.2.0:New lids: Open each lid with one hand:\n- a\n- b]"},
		{"another product's version", "UPGRADING.md", "## 1.2.0\n### Migrating to Postgres 15.1\n- a", "[v1.2.0:a]"},
		{"a heading that names only the start", "UPGRADING.md", "## To 1.3.0\n- a\n## Upgrading from 1.1\n- b", "[b v1.3.0:a] !3"},
		{"no release at all", "UPGRADING.md", "- a", "[a] !1"},
		{"a changelog with a part on upgrading", "", "## 1.3.0\n- a\n### Upgrading to 1.3.0\n- b", "v1.3.0[a b]"},
		{"the changelog of a program that upgrades", "CHANGELOG.md", "# Upgrade controller\n## 1.3.0\n- a", "v1.3.0[a]"},
	})
}

func TestHeadingsWithMoreWords(t *testing.T) {
	checkForms(t, detailsOf, []form{
		{"a kind of release", "", "# Patch Release `v1.3.1`\n# Final Release `v1.3.0`", "v1.3.1 v1.3.0"},
		{"a bold line", "", "Kettle 1.2.x\n---\n\n**2099-06-20  -  Kettle 1.2.1  -  \"Quiet\"**\n\n- a", `v1.2.1 2099-06-20 6:other[]"a"`},
		{"a remark on the date", "", "## 1.2.1\n**Release date:** Jun 20, 2099 (patch release)\n\n- a", `v1.2.1 2099-06-20 4:other[]"a"`},
		{"a date below a notice", "", "## 1.2.1\n**Upgrade notes**\n\nA.\n\n\n\n\n\n\n**Release date:** 2099-06-20\n- b", `v1.2.1 2099-06-20 4:other[notice]"A." 12:other[]"b"`},
		{"a lost line break", "", "## 1.3.0\n- a (#1)## [1.2.0] - 2099-06-15\n- b", `v1.3.0 2:other[]"a" v1.2.0 2099-06-15 3:other[]"b"`},
		{"hashes in a sentence", "", "## 1.3.0\n- Read `a ## 1.2.0` and C# 1.1.0", `v1.3.0 2:other[]"Read a ## 1.2.0 and C# 1.1.0"`},
		{"redacted", "", "## 1.2.1\n\nRelease redacted.", "v1.2.1 yanked"},
		{"called off", "", "## 1.2.1\n\nRelease canceled.", "v1.2.1 yanked"},
	})
}

func TestWhatStandsAboveTheFirstRelease(t *testing.T) {
	checkForms(t, outlineOf, []form{
		{"an introduction", "", "# Changelog\nAll notable changes are here.\n## 1.3.0\n- a", "v1.3.0[a]"},
		{"news", "", "The lid now opens left.\n## 1.3.0\n- a", "[The lid now opens left.] v1.3.0[a] !1"},
		{"news in a file of one release", "v1.3.0.md", "The lid now opens left.\n## 1.3.0\n- a", "v1.3.0[The lid now opens left. a]"},
	})
	doc := mustParse(t, "## What we did for the 1.3.0\n- a\n## What we did for the 1.2.0\n- b", exampleProject)
	if got := fmt.Sprint(doc.Warnings); !strings.Contains(got, "1 more seem to head releases") || strings.Contains(got, "--release") {
		t.Errorf("releases that cannot be read give the warnings %s", got)
	}
}

func TestALabelReachesItsList(t *testing.T) {
	checkForms(t, detailsOf, []form{
		{
			"with its condition", "v1.2.0.md", "Action required if upgrading from 1.1.x:\n\n- A\n\nNew features:\n\n- B",
			`v1.2.0 3:other[urgent]"If upgrading from 1.1.x: A" 7:feature[]"B"`,
		},
		{"with no colon", "v1.2.0.md", "Action required when upgrading from 1.1.x or older\n- A", `v1.2.0 2:other[urgent]"When upgrading from 1.1.x or older: A"`},
		{"past a sentence", "v1.2.0.md", "BREAKING CHANGES:\nMind these.\n\n* A", `v1.2.0 2:other[breaking]"Mind these." 4:other[breaking]"A"`},
		{
			"past the labels of its topics", "v1.2.0.md", "BREAKING CHANGES:\n\nLid:\n* A\n\nBase:\n* B\n\nFIXES:\n* C\n\nBell:\n* D",
			`v1.2.0 4:other[breaking]"A" 7:other[breaking]"B" 10:bug[]"C" 13:other[]"D"`,
		},
		{
			"and no further than a heading that is one level too deep", "v1.2.0.md", "### Breaking\n- A\n#### Added\n- B\n### Breaking\n#### Added\n- C",
			`v1.2.0 2:other[breaking]"A" 4:feature[]"B" 7:feature[breaking]"C"`,
		},
		{"names stay with their sentence", "v1.2.0.md", "These fields are gone:\n\n- `a`\n- `b`", `v1.2.0 1:other[]"These fields are gone:\n- a\n- b"`},
	})
}

func TestMajorChangesBreakOnlyInChangesetsForm(t *testing.T) {
	for release, want := range map[string]bool{
		"2.0.0\n### Major Changes\n- a\n### Minor Changes\n- b":  true,
		"2.0.0-next.1\n### Major Changes\n- a\n#### Fixes\n- b":  true,
		"0.9.0\n### Major Changes\n- a\n### Patch Changes\n- b":  true,
		"2.1.0\n### Major Changes\n- a\n### Minor Changes\n- b":  false,
		"2.1.0\n### Major Changes\n- a":                          false,
		"2.0.0\n### Major Changes\n- a\n### Bug Fixes\n- b":      false,
		"2.0.0\n**Major Changes:**\n- a\n\n**Bugfixes:**\n- b\n": false,
	} {
		marks := mustParse(t, "## "+release, exampleProject).Releases[0].Entries[0].Marks
		if got := slices.Contains(marks, schema.MarkBreaking); got != want {
			t.Errorf("%q: breaking is %t", release, got)
		}
	}
}

func TestWhatIsNoNote(t *testing.T) {
	checkForms(t, outlineOf, []form{
		{"downloads", "v1.2.0.md", "### Download\nhttps://example.org/v1.2.0\n### Image\n`acme/kettle:v1.2.0`", "v1.2.0[]"},
		{"a placeholder", "v1.2.0.md", "### Breaking Changes\n- TODO ([#XXX](https://example.org/XXX))", "v1.2.0[]"},
		{"a link", "v1.2.0.md", "[Manual for this release](https://example.org)", "v1.2.0[]"},
		{"a link that is all that is said of a break", "v1.2.0.md", "### Breaking Changes\nhttps://example.org", "v1.2.0[https://example.org]"},
		{"contributors", "v1.2.0.md", "- a\n\nThis release includes contributions from:\n\nAda Marlo, quince\n\nB.", "v1.2.0[a B.]"},
		{"a diff of values", "v1.2.0.md", "- a\n### Default value changes\n```diff\n- b: 1\n+ b: 2\n```", "v1.2.0[a]"},
		{"a site's tags", "v1.2.0.md", "{{% alert %}}\nSee [a]({{< ref \"b.md\" >}}).\n{{% /alert %}}", "v1.2.0[See a.]"},
	})
}

func TestAParagraphPastTheLimitsCostsABodyOnlyThat(t *testing.T) {
	text := "- a\n\n" + strings.Repeat("[x](https://example.org)\n", 260) + "\n- b"
	doc, err := Body(text, version(t, "1.3.0"), Options{Project: exampleProject})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := outlineOf(doc), "v1.3.0[a b] !3"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestHowFarAMarkReaches(t *testing.T) {
	checkForms(t, detailsOf, []form{
		{
			"from a sentence to its own list", "v1.2.0.md", "It is warm. A few\nincompatible changes have been made:\n\n- A b\n\nThat is all.\n\n- C d",
			`v1.2.0 1:other[breaking]"It is warm. A few\nincompatible changes have been made:\n\nThat is all." 4:other[breaking]"A b" 8:other[]"C d"`,
		},
		{
			"from a note to the notes within it", "v1.2.0.md", "- **Breaking:** two things have moved on the lid:\n  - A (#1)\n  - B (#2)",
			`v1.2.0 1:other[breaking]"Breaking: two things have moved on the lid:" 2:other[breaking]"A" 3:other[breaking]"B"`,
		},
		{
			"not to other news", "v1.2.0.md", "BREAKING CHANGES:\n- A b\n\nIn addition, this release brings some small things:\n- C d",
			`v1.2.0 2:other[breaking]"A b" 4:other[breaking]"In addition, this release brings some small things:" 5:other[]"C d"`,
		},
		{
			"not past a topic to the fixes", "v1.2.0.md", "## Breaking\n### Lid\n- A\n### Fixes\n- B",
			`v1.2.0 3:other[breaking]"A" 5:bug[]"B"`,
		},
		{"not back to the introduction", "v1.2.0.md", "Hello.\n\n⚠️ A.", `v1.2.0 1:other[]"Hello." 3:other[warning]"⚠️ A."`},
		{"to a topic as one note", "v1.2.0.md", "## Breaking\n### Lid\nIt moved.\n- A b", `v1.2.0 3:other[breaking]"Lid: It moved.\n- A b"`},
		{"not to a pointer beside the details", "v1.2.0.md", "## Breaking\n- A\n\nSee the guide.", `v1.2.0 2:other[breaking]"A" 4:other[]"See the guide."`},
	})
}

func TestGuessesAtTheOutline(t *testing.T) {
	checkForms(t, outlineOf, []form{
		{"the title of a minor", "", "# Changelog 1.2\n## Lids\n- a\n# 1.2.1\n- b\n# 1.2.0\n- c", "v1.2.1[b] v1.2.0[a c]"},
		{"the title of a minor that has not shipped", "", "# Changelog 1.2\n- a\n# 1.2.0-rc.1\n- b", "[a] v1.2.0-rc.1[b] !2"},
		{"stages below their release", "", "## 1.2.1\n## 1.2\n### 1.2-beta.1\n- a", "v1.2.1[] v1.2.0[] v1.2.0-beta.1[a]"},
		{"a stage that is buried", "", "## 1.2.0\n##### Winter 1.2.0-beta.1\n- a", "v1.2.0[a] !2"},
		{"a stray", "", "## 1.3.0\n## 9.2.1\n- a\n## 1.2.0", "v1.3.0[] v9.2.1[a] v1.2.0[] !2"},
		{"only a link", "", "## 1.3.0\nhttps://example.org/release-notes", "v1.3.0[] !1"},
		{"underlined right after a paragraph", "", "1.3.0\n=====\nA.\n1.2.0\n=====\n- b", "v1.3.0[A.] v1.2.0[b]"},
		{"news in the heading", "", "## 1.3.0 the lid opens to the left\n- a", "v1.3.0[the lid opens to the left a]"},
		{"unreleased, with its version", "", "## Unreleased (1.3.0)\n- a\n## 1.2.0", "[a] v1.2.0[]"},
	})
}
