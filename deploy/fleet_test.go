package deploy_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// loadFleet loads two clusters, and then upgrades one, so that there is a time to patch.
func (db database) loadFleet(t *testing.T, in input) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "fleet.yaml")
	goTo := db.ask(t, "query", "go-to", "--release", in.previous, "--project", kubernetes)
	for _, release := range []any{in.previous, goTo[0]["release"]} {
		fleet := fmt.Sprintf("clusters:\n- {name: a, runs: {kubernetes: %s, toaster: 1.0.0}}\n- {name: b, runs: {kubernetes: %s}}", in.previous, release)
		if err := os.WriteFile(path, []byte(fleet), 0o600); err != nil {
			t.Fatal(err)
		}
		db.load(t, 0, "--fleet", path)
	}
}

func checkFleet(t *testing.T, b dashboard, db database) {
	t.Helper()
	b.tab("Fleet")
	fleet := db.ask(t, "query", "fleet")
	equal(t, "what the clusters run", sortedLines(fleet, "cluster", "project", "version", "cves", "to_patch", "regressions", "go_to"),
		sortedLines(b.rows("What the clusters run"), "cluster", "runs", "version", "cves", "patchable_cves", "regressions", "next"))
	equal(t, "the CVEs with a patch", cell(tally(fleet, "project", "to_patch")[kubernetes]), cell(b.rows("CVEs with a patch")[0]["patchable"]))
	equal(t, "the ends of life, where no dates are loaded", "", cell(b.rows("Past their end of life")[0]["ended"]))
	equal(t, "the versions that are not loaded", "1", cell(b.rows("Not loaded")[0]["unloaded"]))
	equal(t, "the clusters that have patched", []string{"b"}, lines(b.rows("Median days from a patch to the upgrade"), "cluster"))

	days := b.rows("Open CVEs by day, over all clusters")
	today := days[len(days)-1]
	// Superset has a column for each project, where the SQL has a row.
	equal(t, "today's CVEs", cell(tally(fleet, "project", "cves")[kubernetes]), cell(today["open"])+cell(today[kubernetes]))
}
