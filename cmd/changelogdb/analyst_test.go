package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

var sqlBlock = regexp.MustCompile("(?s)```sql\n(.*?)```")

func TestTheAnalysesInTheManual(t *testing.T) {
	t.Parallel()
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

func TestProposalsAndSettlingOnThePage(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	s := c.web(t)
	s.shows(t, 200, "/kep/KEP-9001", "KEP-9001: Wicks for lanterns", "beta in 1.72", "stable in 1.74, only a plan", "LegacyWicks is deprecated.", "Lanterns need a wick now.")
	s.shows(t, 404, "/kep/1", "The list of proposals has no number 1.")
	s.shows(t, 404, "/kep/wicks", "not the number of a proposal")
	contains(t, s.get(t, 200, "/change/900610").body, `href="/kep/9001"`)
	contains(t, s.get(t, 200, "/").body, `href="/q/exposure?release=v1.71.1" title="v1.71.1: 3 open"`)
}

func TestASIGsAuthorsAreNewOnlyOnce(t *testing.T) {
	t.Parallel()
	c := on(pgtest.Migrated(t))
	c.ok(t, "load", file(t, "notes.md", `# v1.72.0 - 2099-01-05
- Ring twice (#4, @al) [SIG Node]
- Ring thrice (#5, @bo) [SIG Node]
- Toll at night (#3, @cy) [SIG Node]
# v1.71.1 - 2098-12-05
- Toll at night (#3, @cy) [SIG Node]
# v1.71.0 - 2098-06-01
- Ring once (#1, @al) [SIG Apps and Node]
- Paint the bell (#2, @bo) [SIG Apps]
`))
	report := c.ok(t, "query", "sig-report", "node", "2099", "--format", "csv")
	contains(t, report, "total,,2,,,changes of its own\n", "author,new,1,,,bo\nauthor,returning,1,,,al\nchange,")
}

func TestCorpusForAnalysts(t *testing.T) {
	t.Parallel()
	c, db := withRealNotes(t)
	c.ok(t, "load", "--labels", corpus(t, "labels"), "--dates", corpus(t, "dates"), "--keps", corpus(t, "keps"))
	db.Want(t, `SELECT prs[1], developed_in, shipped_in, shipped_on, keps, owning_sig
		FROM changelog.change_details WHERE prs && '{116429,121046,127780}' ORDER BY 1`,
		"116429|1.28|v1.28.0|2023-08-15|{753}|node",
		"121046|1.29|v1.29.0|2023-12-13|{3866}|network",
		"127780|1.32|v1.29.10|2024-10-22|{}|network")
	db.Want(t, "SELECT stage, minor FROM changelog.kep_milestones WHERE number = 753 AND is_reached ORDER BY minor_order", "alpha|1.28", "beta|1.29", "stable|1.33")
}
