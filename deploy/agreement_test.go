package deploy_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// These checks hold for any input: they compare the charts with the command line.

// A dashboard gives what its charts show: Superset in a browser, or the charts' SQL without it.
type dashboard interface {
	tab(name string)
	rows(title string) []row
}

type row = map[string]any

func equal(t *testing.T, what string, want, got any) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +chart):\n%s", what, diff)
	}
}

// cell writes a value of a question as the dashboard does.
func cell(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case float64:
		return fmt.Sprintf("%.0f", v)
	case []any:
		var items []string
		for _, item := range v {
			items = append(items, cell(item))
		}
		return strings.Join(items, ", ")
	}
	return strings.TrimSpace(fmt.Sprint(value))
}

// lines gives some columns of each row, in the order of the rows.
func lines(rows []row, columns ...string) (all []string) {
	for _, r := range rows {
		var cells []string
		for _, column := range columns {
			cells = append(cells, cell(r[column]))
		}
		all = append(all, strings.Join(cells, " | "))
	}
	return all
}

func sortedLines(rows []row, columns ...string) []string {
	return slices.Sorted(slices.Values(lines(rows, columns...)))
}

// tally adds up a column by another, leaving out zeros and the v of a minor.
func tally(rows []row, by, column string) map[string]float64 {
	sums := map[string]float64{}
	for _, r := range rows {
		if n, _ := r[column].(float64); n > 0 {
			sums[strings.TrimPrefix(cell(r[by]), "v")] += n
		}
	}
	return sums
}

func tile(b dashboard, title string) string {
	for _, value := range b.rows(title)[0] {
		return cell(value)
	}
	return ""
}

func checkOverview(t *testing.T, b dashboard, db database, project string) {
	t.Helper()
	ask := func(args ...string) []row { return db.ask(t, append(args, "--project", project)...) }
	b.tab("Overview")
	equal(t, "changes", cell(ask("status")[0]["changes"]), tile(b, "Changes"))
	equal(t, "regressions", fmt.Sprint(len(ask("query", "regressions", "--confirmed"))), tile(b, "Regressions"))
	equal(t, "CVEs", fmt.Sprint(len(slices.Compact(sortedLines(ask("query", "cves"), "cve")))), tile(b, "CVEs fixed"))

	bySIG := tally(b.rows("Regressions by SIG"), "sig", "changes")
	delete(bySIG, "(none)")
	equal(t, "regressions by SIG", tally(ask("query", "regression-counts", "--by", "sig"), "sig", "regressions"), bySIG)
	counts := ask("query", "regression-counts", "--by", "minor")
	equal(t, "regressions by minor", tally(counts, "minor", "regressions"), tally(b.rows("Regressions by minor with a fix, not by minor blamed"), "minor_name", "changes"))

	var oldestFirst []string
	for _, r := range slices.Backward(counts) {
		oldestFirst = append(oldestFirst, "v"+cell(r["minor"]))
	}
	equal(t, "the order of minors", oldestFirst, lines(b.rows("Changes by minor and kind"), "minor_name"))
}

func checkRegressions(t *testing.T, b dashboard, question []row) {
	t.Helper()
	b.tab("Regressions")
	equal(t, "regressions", sortedLines(question, "prs", "versions", "evidence", "sigs"),
		sortedLines(b.rows("Confirmed regressions"), "pr_list", "version_list", "regression_evidence", "sig_list"))
}

func checkDeprecations(t *testing.T, b dashboard, question []row) {
	t.Helper()
	b.tab("Overview")
	equal(t, "the tile of deprecations", fmt.Sprint(len(question)), tile(b, "Deprecations"))
	equal(t, "the bar of deprecations", []string{fmt.Sprint(len(question))}, lines(b.rows("Deprecations and removals by minor"), "deprecations"))
	b.tab("Deprecations")
	equal(t, "deprecations", sortedLines(question, "release", "evidence", "prs", "text"),
		sortedLines(b.rows("Deprecations and removals"), "version", "evidence", "pr_list", "note"))
}

func checkCVEs(t *testing.T, b dashboard, question []row) {
	t.Helper()
	b.tab("CVEs")
	equal(t, "fixes of CVEs", sortedLines(question, "cve", "fixed_in", "evidence", "text"),
		sortedLines(b.rows("Fixes of CVEs"), "cve", "fixed_in", "evidence", "note"))
}

// checkMinorAndSIG needs the filters set to that minor and SIG.
func checkMinorAndSIG(t *testing.T, b dashboard, db database, minor, sig string) {
	t.Helper()
	ask := func(args ...string) []row {
		return db.ask(t, append(args, "--sig", sig, "--from", minor+".0-alpha.1", "--to", minor, "--project", kubernetes)...)
	}
	checkRegressions(t, b, ask("query", "regressions", "--confirmed"))
	b.tab("Overview")
	byKind := tally(ask("query", "sig-activity"), "kind", "changes")
	for _, kind := range []string{"bug", "feature", "api-change", "cleanup"} {
		equal(t, kind, byKind[kind], b.rows("Changes by minor and kind")[0][kind])
	}
}

// checkSettling takes the chart's rows as SQL gives them, or as Superset does, with a column for each minor.
func checkSettling(t *testing.T, b dashboard, question []row) {
	t.Helper()
	b.tab("Overview")
	shown := map[string]float64{}
	for _, r := range b.rows("Regressions still open at each patch") {
		for column, value := range r {
			minor := column
			if column == "open" {
				minor = cell(r["minor_name"])
			}
			if open, _ := value.(float64); open > 0 && column != "patch" {
				shown[strings.TrimPrefix(minor, "v")+"."+cell(r["patch"])] = open
			}
		}
	}
	equal(t, "open regressions", tally(question, "release", "open"), shown)
}

// checkWords needs the filter set to that word.
func checkWords(t *testing.T, b dashboard, db database, project, word string) {
	t.Helper()
	found := db.ask(t, "query", "search", "--text", word, "--project", project)
	exact := slices.DeleteFunc(found, func(r row) bool { return r["match"] != "exact" })
	if len(exact) == 0 {
		t.Fatal("no note says", word)
	}
	b.tab("Overview")
	equal(t, "the changes that say "+word, fmt.Sprint(len(exact)), tile(b, "Changes"))
	b.tab("All changes")
	equal(t, "the PRs found by "+word, sortedLines(exact, "prs"), sortedLines(b.rows("All changes"), "pr_list"))
}

// freshness returns what that chart should show, by the command status.
func freshness(t *testing.T, db database, project, wantStatus string) (lastLoad, lastGoodLoad string) {
	t.Helper()
	status := db.ask(t, "status", "--project", project)[0]
	equal(t, "the last load", wantStatus, status["last_load_status"])
	utc := func(column string) string {
		if status[column] == nil {
			return "never"
		}
		at, err := time.Parse(time.RFC3339, cell(status[column]))
		if err != nil {
			t.Fatal(err)
		}
		return at.UTC().Format(time.DateTime)
	}
	if wantStatus != "ok" {
		wantStatus = "⚠ " + strings.ToUpper(wantStatus)
	}
	lastLoad = wantStatus + " at " + utc("last_load_at")
	if status["message"] != nil {
		lastLoad += ": " + cell(status["message"])
	}
	return lastLoad, utc("last_good_load_at")
}
