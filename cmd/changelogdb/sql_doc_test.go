package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/testtools/golden"
)

var sqlBlock = regexp.MustCompile("(?s)```sql\n(.*?)```")

func TestTheAnalysesInTheManual(t *testing.T) {
	_, db := withSample(t)
	onTheSample := strings.NewReplacer("1.30", "1.70", "1.32", "1.72", "2024", "2099", ":last_seen", "0")
	var results strings.Builder
	for _, block := range sqlBlock.FindAllStringSubmatch(golden.Read(t, "../../docs/sql.md"), -1) {
		statement := onTheSample.Replace(block[1])
		results.WriteString(statement + strings.Join(db.Exec(t, statement), "\n") + "\n\n")
	}
	golden.Check(t, "../../testdata/analyses.txt", results.String())

	// The planner takes a table with no statistics for a large one, and would compile an inlined function for seconds.
	for _, call := range []string{
		"open_cves(p, v)", "open_regressions(p, v)", "changes_in(p, v)", "releases_in(p, v)", "support_on(p, day)",
		"changes_between(p, v, v)", "listed_between(p, v, v)", "cves_closed(p, v, v)", "lost_fixes(p, v, v)",
	} {
		plan := db.Exec(t, "CREATE TEMP TABLE mine (p text, v text, day date); EXPLAIN SELECT * FROM mine, changelog."+call)
		if name, _, _ := strings.Cut(call, "("); !strings.Contains(strings.Join(plan, "\n"), "Function Scan on "+name) {
			t.Errorf("%s is inlined; give it SET jit = off", name)
		}
	}
}
