package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/plumbing/embedded"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
	"github.com/changelogdb/changelogdb/queries"
)

// loadForQuestions loads the sample over an earlier copy, so that there are recent edits,
// and beside another project with the same releases and PRs, which must not show.
func loadForQuestions(t *testing.T, db pgtest.DB) {
	t.Helper()
	current := golden.Read(t, sample+"/CHANGELOG-1.70.md")
	earlier := regexp.MustCompile(`(?m)^- Bump example.*\n`).ReplaceAllString(current, "")
	earlier = strings.Replace(earlier, "- Stop EndpointSlices from humming at night", "- A note that upstream deletes (#900201, @sample-bo)\n- Stop EndpointSlices from singing", 1)
	on(db).ok(t, "load", file(t, "CHANGELOG-1.70.md", earlier), sample+"/CHANGELOG-1.71.md", sample+"/CHANGELOG-1.72.md")
	on(db).ok(t, loadSample...)
	on(db).ok(t, "load", "--project", "example/twin", sample)
	on(db).ok(t, "load", "--fleet", sampleFleet)
}

var forQuestions = pgtest.Template(loadForQuestions)

func goldenPath(question string) string { return "../../testdata/golden/" + question + ".txt" }

// askAgain returns a question's golden file as it should be now. Each line there that starts
// with "$" holds arguments. The CSV that they give follows, and then each notice after a "!".
// It passes checkSQL what --show-sql prints, and the CSV.
func (c cli) askAgain(t *testing.T, question string, checkSQL func(shown, csv string)) string {
	t.Helper()
	loadTime := regexp.MustCompile(`\d{4}-\d\d-\d\dT[\d:.]+Z,`)
	var blocks []string
	for line := range strings.Lines(golden.Read(t, goldenPath(question))) {
		typed, ok := strings.CutPrefix(line, "$")
		if !ok {
			continue
		}
		args := append([]string{"query", question, "--format", "csv"}, strings.Fields(typed)...)
		csv, notices := c.want(t, 0, args...)
		checkSQL(c.ok(t, append(args, "--show-sql")...), csv)
		block := line + loadTime.ReplaceAllString(csv, "TIME,")
		for notice := range strings.Lines(notices) {
			block += "! " + notice
		}
		blocks = append(blocks, block)
	}
	if blocks == nil {
		t.Fatal(goldenPath(question), "asks nothing")
	}
	return strings.Join(blocks, "\n")
}

func TestQuestions(t *testing.T) {
	t.Parallel()
	db := forQuestions(t)
	grantReader(t, db, "analyst")
	c := on(db.As("analyst"))

	for _, name := range queries.Names() {
		t.Run(name, func(t *testing.T) {
			golden.Check(t, goldenPath(name), c.askAgain(t, name, func(shown, csv string) {
				if c.ok(t, "sql", "--format", "csv", shown) != csv {
					t.Errorf("--show-sql gives other rows:\n%s", shown)
				}
			}))
		})
	}
}

func TestTheOnlyProjectIsTheDefault(t *testing.T) {
	t.Parallel()
	c := on(pgtest.Migrated(t))
	c.ok(t, "load", "--project", "example/twin", sample)
	contains(t, c.ok(t, "query", "backports", "--pr", "900413"), "v1.72.0")
}

func TestFailOnRows(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	stdout, _ := c.want(t, exitRows, "query", "--fail-on-rows", "exposure", "--release", "1.70.2")
	contains(t, stdout, "CVE-2099-1111")
	c.ok(t, "query", "exposure", "--release", "1.72", "--patchable", "--fail-on-rows")
}

func TestLimit(t *testing.T) {
	t.Parallel()
	stdout, stderr := on(pgtest.New(t)).want(t, 0, "sql", "--limit", "2", "--format", "csv", "SELECT generate_series(1, 5) AS n")
	if stdout != "n\n1\n2\n" || !strings.Contains(stderr, "3 more rows") {
		t.Errorf("got %q and %q", stdout, stderr)
	}
}

func TestLimitStopsAnEndlessStatement(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	const endless = "-- A comment first, as in a file\nSELECT generate_series(1, 1e15) AS n"
	contains(t, c.ok(t, "sql", "--limit", "2", endless), "1\n2\n")
	_, stderr := c.want(t, exitRows, "query", "--limit", "2", "--fail-on-rows", "--file", file(t, "endless.sql", endless))
	contains(t, stderr, "Stopped after 2 rows", "found at least")
}

func TestNoticesGoToStandardError(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	path := file(t, "mine.sql", "-- param: sig sig[]: SIGs.\nSELECT @sig AS sigs;\n-- notice: A test.\nSELECT 'Mind the gap.'")
	for _, format := range render.Formats {
		stdout, stderr := c.want(t, 0, "query", "--file", path, "--sig", "node", "--sig", "network", "--format", format)
		if contains(t, stdout, "node", "network"); stderr != "Mind the gap.\n" {
			t.Errorf("%s: got %q", format, stderr)
		}
	}
}

func TestOwnQuestion(t *testing.T) {
	t.Parallel()
	c, db := withSample(t)
	path := file(t, "mine.sql", "\uFEFF-- Mine?\r\n-- param: my-word text required: A word.\r\n-- param: n integer default=7: A number.\r\n"+
		"SELECT @my_word AS word, @n AS n, '@n' AS quoted -- @not_a_parameter\r\n")
	contains(t, c.ok(t, "query", "--file", path, "--help"), "Mine?", "--my-word TEXT", "A word. Required.")

	const word = "it's \\'; --\n\x1b $1 @n"
	args := []string{"query", "--my-word", word, "--file", path, "--format", "json"}
	if rows := decode[[]map[string]any](t, c.ok(t, args...)); rows[0]["word"] != word || rows[0]["n"] != 7.0 || rows[0]["quoted"] != "@n" {
		t.Errorf("got %v", rows)
	}
	db.As(embedded.Reader).Want(t, c.ok(t, append(args, "--show-sql")...), word+"|7|@n")

	for header, word := range map[string]string{
		"-- param: format text": "there is a --format already", "-- param: n colour": "no type colour", "-- param: n": ":1: ", "": "uses @n",
	} {
		c.fails(t, exitUsage, "query --file "+file(t, "bad.sql", header+"\nSELECT @n"), word)
	}
}

func TestQueriesDocIsCurrent(t *testing.T) {
	t.Parallel()
	var doc strings.Builder
	intro, _, _ := strings.Cut(golden.Read(t, "../../docs/queries.md"), "\n## The questions\n")
	doc.WriteString(intro + "\n## The questions\n\n<!-- Generated from the headers in queries/ by `make update`. -->\n")
	flag := regexp.MustCompile(`--[a-z-]+`)
	for _, name := range queries.Names() {
		q, err := queries.Get(name)
		if err != nil || q.Help == "" || !slices.Equal(strings.Fields(q.Example)[:3], []string{"changelogdb", "query", name}) {
			t.Fatalf("%s needs help and an example: %v", name, err)
		}
		fmt.Fprintf(&doc, "\n### %s\n\n%s\n\n%s\n\n| Parameter | Type | Default | Meaning |\n| --- | --- | --- | --- |\n", name, q.Title, flag.ReplaceAllString(q.Help, "`$0`"))
		for _, p := range q.Params {
			if p.Required {
				p.Default = "required"
			}
			if p.List {
				p.Type += "[]"
			}
			fmt.Fprintf(&doc, "| `--%s` | %s | %s | %s |\n", p.Name, p.Type, p.Default, p.Help)
		}
		fmt.Fprintf(&doc, "\n```sh\n%s\n```\n", q.Example)
	}
	golden.Check(t, "../../docs/queries.md", doc.String())
}
