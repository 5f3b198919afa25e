package parse

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/schema"
)

func fixtures(t testing.TB) []string {
	t.Helper()
	paths, err := filepath.Glob("../../../testdata/parse/*.md")
	if err != nil || len(paths) == 0 {
		t.Fatal("no fixtures:", err)
	}
	return paths
}

func mustParse(t *testing.T, text, project string) *Document {
	t.Helper()
	doc, err := Parse(text, Options{Project: project})
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func credits(e schema.Entry) string {
	var parts []string
	for _, pr := range e.PRs {
		parts = append(parts, fmt.Sprintf("%s#%d", strings.TrimPrefix(pr.Repository, schema.Kubernetes), pr.Number))
	}
	for _, author := range e.Authors {
		parts = append(parts, "@"+author)
	}
	for _, sig := range e.SIGs {
		parts = append(parts, string(sig))
	}
	return strings.Join(parts, " ")
}

func describe(doc *Document) string {
	var b strings.Builder
	for _, r := range doc.Releases {
		fmt.Fprintf(&b, "release %q at %d, since %q, on %s\n", r.Version, r.Line, r.Base, r.Date.Format("2006-01-02"))
		if r.Yanked || r.Unreleased || !r.Alias.IsZero() {
			fmt.Fprintf(&b, "  yanked=%t unreleased=%t alias=%q\n", r.Yanked, r.Unreleased, r.Alias)
		}
		for _, e := range r.Entries {
			fmt.Fprintf(&b, "  %d: %s [%s] %s marks=%s under %q\n      %s\n",
				e.Line, e.Kind, credits(e), e.SIGSource, e.Marks, e.Section, strings.ReplaceAll(e.Text, "\n", "\n      "))
			if len(e.PRURLs) > 0 {
				fmt.Fprintf(&b, "      at %v\n", e.PRURLs)
			}
		}
		for _, a := range r.Advisories {
			fmt.Fprintf(&b, "  advisory %q\n", a)
		}
		for _, d := range r.Dependencies {
			fmt.Fprintf(&b, "  dependency %q\n", d)
		}
	}
	for _, w := range doc.Warnings {
		fmt.Fprintln(&b, "warning", w.Error())
	}
	return regexp.MustCompile(` +\n`).ReplaceAllString(b.String(), "\n")
}

func projectOf(fixture string) string {
	if strings.Contains(fixture, "other-projects") {
		return "example/teashop"
	}
	return schema.Kubernetes
}

func TestFixtures(t *testing.T) {
	for _, path := range fixtures(t) {
		golden.Check(t, strings.TrimSuffix(path, ".md")+".golden", describe(mustParse(t, golden.Read(t, path), projectOf(path))))
	}
}

func TestAttributions(t *testing.T) {
	// {1} is a link to PR 1, and {a} one to the author a.
	expand := func(s string) string {
		s = regexp.MustCompile(`\{(\d+)}`).ReplaceAllString(s, "[#$1](https://github.com/kubernetes/kubernetes/pull/$1)")
		return regexp.MustCompile(`\{([\w-]+)}`).ReplaceAllString(s, "[@$1](https://github.com/$1)")
	}
	for _, tc := range []struct{ name, note, credits, text string }{
		{"regular", "Tea. ({1}, {a}) [SIG API Machinery, Apps and CLI]", "#1 @a api-machinery apps cli", "Tea."},
		{"space inside the link", "Tea. ({1},[ @a](https://github.com/a))", "#1 @a", "Tea."},
		{"no links", "Tea. (#1, @a) [SIG Node]", "#1 @a node", "Tea."},
		{"doubled at", "Tea. (#1, @@a)", "#1 @a", "Tea."},
		{"no author", "Tea.({1})", "#1", "Tea."},
		{"several in one bracket", "Tea. ({1}, {2}, {a}, {3}, {b})", "#1 #2 #3 @a @b", "Tea."},
		{"several with words", "Tea. ({1} by {a} and {2} by {b})", "#1 #2 @a @b", "Tea."},
		{"several brackets", "Tea. ({1}, {a})  ({2}, {b})", "#1 #2 @a @b", "Tea."},
		{"one for each sentence", "Tea. ({1}, {a}) Milk. ({2}, {b})", "#1 #2 @a @b", "Tea. Milk."},
		{"wrapped", "Tea. ({1},\n  {a})", "#1 @a", "Tea."},
		{"mentioned before", "Revert {9} ({1}, {a})", "#1 @a", "Revert #9"},
		{"mentioned in brackets", "Undo ({9}) again. ({1}, {a})", "#1 @a", "Undo (#9) again."},
		{"original quoted", "Tea. (#9, @z) ({1}, {a}) [SIG Node]", "#1 @a node", "Tea. (#9, @z)"},
		{"mention and then a suffix", "Bug {9} is gone ({1}, {a}) [SIG Node]", "#1 @a node", "Bug #9 is gone"},
		{"an issue is no PR", "Tea. ([#9](https://github.com/kubernetes/kubernetes/issues/9))", "", "Tea. (#9)"},
		{"another repository", "Tea. ([#1](https://github.com/Other/Repo/pull/1), {a})", "other/repo#1 @a", "Tea."},
		{"broken link", "Tea. ([#1],(https://github.com/kubernetes/kubernetes/pull/1), {a})", "#1 @a", "Tea."},
		{"no closing bracket", "Tea. ({1}, {a}", "#1 @a", "Tea."},
		{"stray bracket", "Tea. ({1}), {a})", "#1 @a", "Tea."},
		{"mention's label and URL disagree", "See #[8](https://github.com/kubernetes/kubernetes/pull/9). ({1}, {a})", "#1 @a", "See #8."},
		{"bold around it", "**Tea. ({1}, {a})**", "#1 @a", "Tea."},
		{"SIG after it", "Tea ({1}, {a}) sig-cli", "#1 @a cli", "Tea"},
		{"text after it", "Tea ({1}, {a}) and milk", "#1 @a", "Tea and milk"},
		{"logins in two cases", "Tea. ({1}, {Al}, {2}, {al})", "#1 #2 @Al", "Tea."},
		{"bot", "Tea. ({1}, [@helper[bot]](https://github.com/apps/helper))", "#1 @helper[bot]", "Tea."},
		{"author with no at", "Tea. ({1} [a](https://github.com/a))", "#1 @a", "Tea."},
		{"SIG before each", "Tea. ({1}, {a}) [SIG Apps, SIG CLI, and SIG Node]", "#1 @a apps cli node", "Tea."},
		{"suffix inside", "Tea. ({1}, {a}, [SIG Apps, Node])", "#1 @a apps node", "Tea."},
		{"no space before the suffix", "Tea. ({1}, {a})[SIG Node]", "#1 @a node", "Tea."},
		{"typed slugs and slips", "Tea. ({1}, {a}) [SIG API SIG API Machinery, cluster-lifecycle,node ]", "#1 @a api-machinery cluster-lifecycle node", "Tea."},
		{"cut in an unlinked login", "Tea. (#1, @ab", "#1", "Tea."},
		{"cut in the author's URL", "Tea. ({1}, [@ab](https://git", "#1 @ab", "Tea."},
		{"cut in an unlinked number", "Tea. (#12", "", "Tea."},
		{"markup", "`a &amp; b`, a &amp; b, \\*, <code>c</code>, <pod>, nodes/*/logs/*/x (#1, @a)", "#1 @a", "a &amp; b, a & b, *, c, <pod>, nodes/*/logs/*/x"},
		{"like a link definition", "[alpha]: ready (#1, @a)", "#1 @a", "[alpha]: ready"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			entries := mustParse(t, "# v1.70.0\n- "+expand(tc.note), schema.Kubernetes).Releases[0].Entries
			if len(entries) != 1 || credits(entries[0]) != tc.credits || entries[0].Text != tc.text {
				t.Fatalf("got %+v\nwant %q and %q", entries, tc.credits, tc.text)
			}
			if want := strings.ReplaceAll(expand(tc.note), "\n  ", "\n"); entries[0].Markdown != want {
				t.Errorf("markdown is %q, want %q", entries[0].Markdown, want)
			}
		})
	}
}

func TestLinkWhoseLabelAndURLDisagree(t *testing.T) {
	for _, tc := range []struct{ label, url, want int }{{6371, 63717, 63717}, {63977, 677, 63977}, {48545, 48454, 48454}} {
		doc := mustParse(t, fmt.Sprintf("# v1.11.0\n* One (#60000, @a)\n* Two ([#%d](https://github.com/kubernetes/kubernetes/pull/%d), @a)", tc.label, tc.url), schema.Kubernetes)
		if got := doc.Releases[0].Entries[1].PRs[0].Number; got != tc.want || len(doc.Warnings) != 1 {
			t.Errorf("%v: got #%d with warnings %v", tc, got, doc.Warnings)
		}
	}
}

func TestWaysOfSavingGiveTheSameDocument(t *testing.T) {
	for name, save := range map[string]func(string) string{
		"CRLF":             func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"CR":               func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
		"mixed line ends":  func(s string) string { return strings.Replace(s, "\n", "\r\n", 7) },
		"trailing spaces":  func(s string) string { return strings.ReplaceAll(s, "\n", " \t\n") },
		"trimmed lines":    func(s string) string { return regexp.MustCompile(` +\n`).ReplaceAllString(s, "\n") },
		"no final newline": func(s string) string { return strings.TrimRight(s, "\n") },
		"plus bullets":     func(s string) string { return strings.ReplaceAll(s, "\n- ", "\n+ ") },
		"upper-case headings": func(s string) string {
			return regexp.MustCompile(`(?m)^#+ (v1|Changes|Changelog|Bug|API|Urgent|Added|Changed|Removed).*`).ReplaceAllStringFunc(s, strings.ToUpper)
		},
	} {
		for _, path := range fixtures(t) {
			text := golden.Read(t, path)
			want, got := mustParse(t, text, projectOf(path)), mustParse(t, save(text), projectOf(path))
			if diff := cmp.Diff(want, got, cmp.AllowUnexported(schema.Version{})); diff != "" {
				t.Errorf("%s with %s:\n%s", filepath.Base(path), name, diff)
			}
		}
	}
}

func TestUnclosedFenceSwallowsNoRelease(t *testing.T) {
	doc := mustParse(t, "# v1.2.1\n* One (#1, @a)\n\n```\ncode\n\n# v1.2.0\n* Two (#2, @a)\n\n```\nmore\n```\n", schema.Kubernetes)
	if len(doc.Releases) != 2 || len(doc.Releases[1].Entries) != 1 || len(doc.Warnings) != 1 || doc.Warnings[0].Line != 4 {
		t.Error(describe(doc))
	}
}

func TestColouredHeadingWarns(t *testing.T) {
	doc := mustParse(t, "# v1.2.1\n\n\x1b[32m# v1.2.0\x1b[0m\n", schema.Kubernetes)
	if len(doc.Warnings) != 1 || doc.Warnings[0].Line != 3 {
		t.Error(describe(doc))
	}
}

func TestRefusals(t *testing.T) {
	var deep, many, sigs strings.Builder
	for i := range 40 {
		deep.WriteString(strings.Repeat("  ", i) + "- a\n")
	}
	for i := range maxNotesPerMiB {
		fmt.Fprintf(&many, "- a%d\n", i)
	}
	for i := range 400 {
		fmt.Fprintf(&sigs, "- a (#%d, @a) [SIG S%[1]d]\n- b (#%[1]d, @a)\n", i+1)
	}
	for _, tc := range [][2]string{
		{strings.Repeat("word word\n", 8000), "2: this paragraph is longer than the limit of 64 KiB"},
		{strings.Repeat("- ", 33) + "a", "2: this list or quote is nested deeper"},
		{strings.Repeat(">", 33), "2: this list or quote is nested deeper"},
		{deep.String(), "34: this list or quote is nested deeper"},
		{strings.Repeat("[a](", 251), "2: this paragraph opens more than the limit"},
		{"## " + strings.Repeat("a", 2000), "2: this heading is longer"},
		{many.String(), "1: the file has more than the limit of 15000 notes"},
		{sigs.String(), "1: the notes could have more than the limit"},
		{strings.Repeat("\n", maxLinesPerMiB), "100000: the file has more than the limit of 100000 lines"},
		{"- a\n         ```\n" + strings.Repeat("     [a]([a](\n", 9000), "2: this note has more links"},
	} {
		if _, err := Parse("# v1.70.0\n"+tc[0], Options{}); err == nil || !strings.HasPrefix(err.Error(), tc[1]) {
			t.Errorf("got %v, want %s", err, tc[1])
		}
	}
}

// FuzzParse checks that whatever is accepted is something that the tables accept.
func FuzzParse(f *testing.F) {
	for _, path := range fixtures(f) {
		f.Add(golden.Read(f, path), projectOf(path) == schema.Kubernetes)
	}
	slug := regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	f.Fuzz(func(t *testing.T, text string, isKubernetes bool) {
		if !utf8.ValidString(text) || strings.Contains(text, "\x00") {
			t.Skip("refused before it is parsed")
		}
		project := exampleProject
		if isKubernetes {
			project = schema.Kubernetes
		}
		doc, err := Parse(text, Options{Project: project})
		if err != nil {
			return
		}
		if all := describe(doc); !utf8.ValidString(all) || strings.Contains(all, "\x00") {
			t.Errorf("not storable: %q", all)
		}
		for _, r := range doc.Releases {
			for _, e := range r.Entries {
				if e.Line < r.Line || e.Line < 1 || e.Markdown == "" || !utf8.ValidString(e.Markdown) || (len(e.SIGs) == 0) != (e.SIGSource == "") {
					t.Errorf("inconsistent: %+v", e)
				}
				for _, pr := range e.PRs {
					if pr.Number < 1 || pr.Repository == "" {
						t.Errorf("no PR: %+v", pr)
					}
				}
				for _, author := range e.Authors {
					if author == "" || !strings.Contains(text, author) {
						t.Errorf("invented author %q", author)
					}
				}
				for _, sig := range e.SIGs {
					if !slug.MatchString(string(sig)) {
						t.Errorf("no slug: %q", sig)
					}
				}
			}
		}
	})
}
