//go:build dashboard

package deploy_test

import (
	"archive/zip"
	"crypto/rand"
	"encoding/csv"
	"encoding/xml"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/testtools/golden"
)

const (
	noteWithHTML    = `Each <lantern-name> may hold <script>alert(1)</script> & <a href="x">tags</a>.`
	noteWithFormula = "=SUM(1, 2) is now a valid name for a lantern."
)

func TestDashboard(t *testing.T) {
	db, in, password := newDatabase(t, "--data-dir", t.TempDir()), sampleOrCorpus(), rand.Text()
	db.loadProjects(t, in)
	chromium := logIn(t, startSuperset(t, db, password), password)

	chromium.open()
	chromium.step("agrees with the questions", func(t *testing.T, b browser) {
		checkFreshness(t, b, db, kubernetes, "ok")
		checkOverview(t, b, db, kubernetes)
		if path := os.Getenv("SCREENSHOT"); path != "" {
			b.screenshot(path)
		}
		b.shows("titles that are cut", []string{}, `probe.cutTitles()`)
		checkRegressions(t, b, db.ask(t, "query", "regressions", "--confirmed", "--project", kubernetes))
		checkCVEs(t, b, db.ask(t, "query", "cves", "--project", kubernetes))
		checkSearch(t, b, db, kubernetes, in.say)
	})

	chromium.step("filters by minor and SIG", func(t *testing.T, b browser) {
		b.choose("Minor", "v"+in.minor, "v"+in.minor)
		checkDeprecations(t, b, db.ask(t, "query", "deprecations", "--from", in.previous, "--to", in.minor, "--project", kubernetes))
		checkCVEs(t, b, db.ask(t, "query", "cves", "--minor", in.minor, "--project", kubernetes))

		b.choose("SIG", "net", "network")
		checkMinorAndSIG(t, b, db, in.minor, "network")
	})

	chromium.open()
	chromium.step("gives no all-clear for a project that never loaded", func(t *testing.T, b browser) {
		b.choose("Project", "refu", neverLoaded)
		checkFreshness(t, b, db, neverLoaded, "refused")
		b.shows("the tiles", slices.Repeat([]string{"No data"}, 4), `["Changes", "Regressions", "Deprecations", "CVEs fixed"].map(probe.tile)`)
	})

	chromium.step("keeps a second project apart", func(t *testing.T, b browser) {
		b.choose("Project", "lant", lanterns)
		checkOverview(t, b, db, lanterns)
		equal(t, "quarters", []string{"2099 Q1", "2099 Q2"}, lines(b.rows("Backports by quarter"), "quarter"))

		b.tab("CVEs")
		equal(t, "a fix in a pre-release, and none from a note that only cites a CVE", []string{"CVE-2099-7001 | v0.10.0-rc.1 | note"},
			lines(b.rows("Fixes of CVEs"), "cve", "fixed_in", "evidence"))
		equal(t, "CVEs with no fix", []string{"CVE-2099-7001 | v0.9"}, lines(b.rows("CVEs that a minor has no fix for"), "cve", "minors"))
	})

	chromium.step("keeps notes as text", func(t *testing.T, b browser) {
		b.tab("All changes")
		b.rows("All changes")
		b.run(`probe.heading("All changes", "Releases").click()`)
		newestFirst := []string{"v0.10.0", "v0.10.0-rc.1, v0.10.0", "v0.10.0-rc.1", "v0.9.1, v0.10.1", "v0.9.0"}
		b.shows("sorted releases", newestFirst, `[...new Set(probe.column("All changes", "Releases"))]`)

		checkSearch(t, b, db, lanterns, "pull")    // every PR's address has it
		checkSearch(t, b, db, lanterns, "snuffer") // only a pre-release has it
		b.search("All changes", "<lantern-name>")
		b.shows("a note with HTML", []string{noteWithHTML}, `probe.column("All changes", "Note")`)

		inCSV := csvCells(t, b.export("All changes", "Export to .CSV", ".csv"))
		wantCells(t, "CSV", inCSV, noteWithHTML, "' "+noteWithFormula)
		inExcel := excelTexts(t, b.export("All changes", "Export to Excel", ".xlsx"))
		wantCells(t, "Excel", inExcel, noteWithHTML, " "+noteWithFormula)
	})

	chromium.step("shows a refused load without a reload", func(t *testing.T, b browser) {
		checkFreshness(t, b, db, lanterns, "ok")
		db.loadErrorPage(t, lanterns)
		b.run(`probe.forgetReplies(); probe.skipAhead()`)
		checkFreshness(t, b, db, lanterns, "refused")
		checkOverview(t, b, db, lanterns)
	})

	chromium.step("shows what each branch blames", func(t *testing.T, b browser) {
		b.tab("Regressions")
		equal(t, "a regression of two branches", []string{"v0.9.1, v0.10.1 | 0.9.0, 0.10.0"}, lines(b.rows("Confirmed regressions"), "version_list", "blamed"))
		b.typeIn("Minor", "0.")
		b.shows("the minors on offer", []string{"v0.10", "v0.9"}, `probe.options()`)
		b.choose("Minor", "10", "v0.10")
		equal(t, "what one branch blames", []string{"0.10.0 | Fixed a 0.10.0 regression where wicks burn at both ends."},
			lines(b.rows("Confirmed regressions"), "blamed", "newest_wording"))
	})
}

// checkSearch needs a word with at most a page of matches.
func checkSearch(t *testing.T, b browser, db database, project, word string) {
	t.Helper()
	b.tab("All changes")
	b.search("All changes", word)
	b.shows("the PRs found by "+word, prsSaying(t, db, project, word), `probe.column("All changes", "PRs").sort()`)
}

func checkFreshness(t *testing.T, b browser, db database, project, wantStatus string) {
	t.Helper()
	lastLoad, lastGoodLoad := freshness(t, db, project, wantStatus)
	b.shows("the last load", []string{lastLoad}, `probe.column("Freshness", "Last load")`)
	b.shows("the last good load", []string{lastGoodLoad}, `probe.column("Freshness", "Last good load (UTC)")`)
}

func wantCells(t *testing.T, file string, cells []string, want ...string) {
	t.Helper()
	for _, text := range want {
		if !slices.Contains(cells, text) {
			t.Errorf("%s lacks %q: %q", file, text, cells)
		}
	}
	for _, text := range cells {
		if strings.Contains(text, "<") && text != noteWithHTML {
			t.Errorf("%s holds markup: %q", file, text)
		}
	}
}

func csvCells(t *testing.T, path string) []string {
	t.Helper()
	records, err := csv.NewReader(strings.NewReader(golden.Read(t, path))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return slices.Concat(records...)
}

// excelTexts are the cells of a workbook that are text, and so no formula.
func excelTexts(t *testing.T, path string) []string {
	t.Helper()
	workbook, err := zip.OpenReader(path)
	if err != nil {
		t.Fatal(err)
	}
	defer workbook.Close()
	var shared struct {
		Texts []string `xml:"si>t"`
	}
	data, err := fs.ReadFile(workbook, "xl/sharedStrings.xml")
	if err == nil {
		err = xml.Unmarshal(data, &shared)
	}
	if err != nil {
		t.Fatal(err)
	}
	return shared.Texts
}
