package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/plumbing/embedded"
	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

func TestUsageErrors(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	for command, word := range map[string]string{
		"":                       "Usage",
		"lode":                   "no command",
		"load x --format xml":    "table, json",
		"load x --release soon":  "v1.28.3",
		"load x --project kueue": "OWNER/NAME",
		"load x --project=":      "is empty",
		"load - --labels -":      "only once",
		"load --project a/b --upstream http://[::1]:1": "only Kubernetes",
		"forget": "needs --project",
		"forget --project kubernetes/kubernetes --release 1.99": "nothing to forget",
		"migrate down 1":                               "--force",
		"serve":                                        "embedded",
		"sql":                                          "one statement",
		"query upgrde":                                 "nearest are upgrade",
		"query upgrade --from 1.70":                    "needs --to\nExample: changelogdb query upgrade",
		"query upgrade --from 1.71 --to 1.70":          "v1.71.0 is after --to v1.70.3\nExample",
		"query upgrade --form 1.70":                    "Example",
		"query upgrade --from 1.70.9 --to 1.71":        "v1.70.3",
		"query upgrade --from 1.70 --to 1.7":           "nearest",
		"query upgrade --from 1.70 --to 1.71 --kind x": "api-change",
		"query upgrade --from 1.70 --to 1.71 --component kublet":      "nearest are kubelet",
		"query regressions --sig netwrk":                              "nearest are network",
		"query regressions --sig=":                                    "is empty",
		"query regressions --project a/b":                             "among kubernetes/kubernetes",
		"query backports --pr abc":                                    "PR number",
		"query regressions --to 1.70 --to 1.71":                       "takes one value",
		"query dependency --module org/net":                           "nearest are example.org/net",
		"query dependency --module example.org/net --at-least banana": "not a version",
		"regressions":             "changelogdb query regressions",
		"query cves --minor 1.99": "1.72",
	} {
		c.fails(t, exitUsage, command, word)
	}
}

func TestEmptyDatabaseSaysHowToLoad(t *testing.T) {
	t.Parallel()
	c := on(pgtest.New(t))
	c.fails(t, exitFailed, "sql table/**/changelog.entries", "changelogdb load")
	for range 2 { // before and after it has tables
		c.fails(t, exitFailed, "query regressions", "changelogdb load")
		c.fails(t, exitFailed, "status", "changelogdb load")
		c.ok(t, "migrate", "up")
	}
}

func TestSchemaVersions(t *testing.T) {
	t.Parallel()
	c, db := withSample(t)
	want := snapshot(t, db)
	contains(t, c.ok(t, "migrate", "down", "1", "--force", "--format", "json"), fmt.Sprintf(`"version":%d`, migrate.Latest()-1))
	c.fails(t, exitFailed, "load "+sample, "migrate up")
	c.fails(t, exitFailed, "query regressions", "migrate up")
	c.ok(t, append(loadSample, "--migrate")...)
	if snapshot(t, db) != want {
		t.Error("the rows changed on the way down and up")
	}

	db.Exec(t, "UPDATE changelog.schema_migrations SET version = 999")
	for _, command := range []string{"load --migrate " + sample, "query regressions", "status", "sql values(1)", "migrate up", "forget --project a/b"} {
		c.fails(t, exitFailed, command, "newer than this changelogdb")
	}
}

func TestLoadOutput(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	c, draft := on(db), file(t, "draft.md", "- A loose regression is fixed (#1, @al) [SIG Network]\n")
	stdout, stderr := c.want(t, 0, "--format", "json", "load", draft)
	if s := decode[map[string]any](t, stdout); s["entries"].(map[string]any)["added"] != 1.0 || !strings.HasPrefix(stderr, "draft.md:1: ") {
		t.Errorf("got %s and %s", stdout, stderr)
	}
	contains(t, c.ok(t, "query", "regressions", "--sig", "SIG Network"), "A loose regression")
	contains(t, c.ok(t, "query", "search", "--text", "loose"), "A loose regression")
	contains(t, c.ok(t, "load", sample), "into database "+db.Config(t).Database, "25 added, 0 updated, 0 removed")
	if stdout, stderr := c.want(t, 0, "load", "--quiet", file(t, "more.md", "- Loose too")); stdout+stderr != "" {
		t.Errorf("--quiet printed %q", stdout+stderr)
	}

	_, stderr = c.want(t, exitRefused, "load", "--log-format", "json", "--strict", draft)
	var levels []any
	for line := range strings.Lines(stderr) {
		levels = append(levels, decode[map[string]any](t, line)["level"])
	}
	if len(levels) != 2 || levels[0] != "WARN" || levels[1] != "ERROR" {
		t.Errorf("got %s", stderr)
	}
}

func TestNoPasswordIsShown(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		url      string
		exitCode int
	}{
		{"postgres://al:hunter2@/db?host=" + t.TempDir(), exitFailed},
		{"postgres://al:hunter2#x@localhost:x/db", exitUsage},
		{"password='hunter2 host=x", exitUsage},
	} {
		c := cli{"DATABASE_URL": tc.url}
		stdout, stderr := c.want(t, tc.exitCode, "load", sample)
		if all := stdout + stderr + c.ok(t, "load", "--help", "--database-url", tc.url); strings.Contains(all, "hunter2") {
			t.Error(all)
		}
	}
}

func TestSQLIsExact(t *testing.T) {
	t.Parallel()
	got := on(pgtest.New(t)).ok(t, "sql", "--format", "json", `SELECT 9007199254740993 AS n, 6.10 AS n, 'NaN'::float8 AS f, true AS b, NULL AS z,
		ARRAY['a,"b"', NULL, 'NULL', ''] AS s, '{{1,2},{3,4}}'::int[] AS m, '{}'::int[] AS e, '{"a": [1]}'::jsonb AS j, DATE '2099-01-02' AS d, E'<\x1b\u009b>' AS t`)
	const want = `{"n":9007199254740993,"n_2":6.10,"f":"NaN","b":true,"z":null,"s":["a,\"b\"",null,"NULL",""],"m":[[1,2],[3,4]],"e":[],"j":{"a":[1]},"d":"2099-01-02","t":"<\u001b\u009b>"}`
	if got != "[\n"+want+"\n]\n" {
		t.Errorf("got %s", got)
	}
}

func TestSQLAndFileCannotWrite(t *testing.T) {
	t.Parallel()
	_, db := withSample(t)
	c, want := on(db.As(embedded.Superuser)), snapshot(t, db)
	for _, sql := range []string{
		"DELETE FROM changelog.mentions",
		"DELETE FROM changelog.mentions RETURNING *",
		"WITH gone AS (DELETE FROM changelog.mentions RETURNING *) SELECT * FROM gone",
		"SELECT 1; COMMIT; DELETE FROM changelog.mentions",
		"EXPLAIN ANALYZE DELETE FROM changelog.mentions",
		"SELECT set_config('transaction_read_only', 'off', true)",
		"SELECT nextval('changelog.entries_id_seq')",
		"DO $$ BEGIN COMMIT; DELETE FROM changelog.mentions; END $$",
		"COPY changelog.mentions TO '" + t.TempDir() + "/copy'",
	} {
		c.want(t, exitFailed, "sql", sql)
		c.want(t, exitFailed, "query", "--file", file(t, "q.sql", sql))
	}
	if snapshot(t, db) != want {
		t.Error("the rows changed")
	}
}

func TestHelpIsCurrentInTheDocs(t *testing.T) {
	t.Parallel()
	var doc strings.Builder
	intro, _, _ := strings.Cut(golden.Read(t, "../../docs/cli.md"), "\n## Commands\n")
	doc.WriteString(intro + "\n## Commands\n\n<!-- Generated from --help by `make update`. -->\n")
	var shared string
	for _, command := range commands() {
		var help string
		help, shared, _ = strings.Cut(cli{}.ok(t, command.name, "--help"), "\nShared flags:\n")
		doc.WriteString("\n### " + command.name + "\n\n```text\n" + help + "```\n")
	}
	golden.Check(t, "../../docs/cli.md", doc.String()+"\n### Shared flags\n\n```text\n"+shared+"```\n")
}
