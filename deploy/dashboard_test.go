//go:build dashboard

package deploy_test

import (
	"archive/zip"
	"crypto/rand"
	"encoding/csv"
	"encoding/xml"
	"fmt"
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
		sigs := sortedLines(b.rows("Regressions by SIG"), "sig")
		b.shows("the SIGs that bars are named by", sigs, fmt.Sprintf(`probe.drawnTexts("Regressions by SIG").filter((text) => %q.split(" ").includes(text)).sort()`, strings.Join(sigs, " ")))
		checkSettling(t, b, db.ask(t, "query", "settling", "--highest", "5", "--project", kubernetes))
		checkDrills(t, b)
		checkRegressions(t, b, db.ask(t, "query", "regressions", "--confirmed", "--project", kubernetes))
		checkCVEs(t, b, db.ask(t, "query", "cves", "--project", kubernetes))
	})

	chromium.step("says why the table of deprecations has more rows than the tile", func(_ *testing.T, b browser) {
		b.tab("Deprecations")
		b.shows("the reason", []string{"the tile counts it once"}, `probe.texts(".dashboard-markdown").join().match("the tile counts it once")`)
	})

	chromium.step("shows the fleet", func(t *testing.T, b browser) {
		checkFleet(t, b, db)
		b.shows("titles that are cut", []string{}, `probe.cutTitles()`)
	})

	chromium.step("filters by words", func(t *testing.T, b browser) {
		checkSearch(t, b, db, kubernetes, in.say)
		b.run(`probe.forgetReplies(); probe.withText("button", "Clear all").click()`)
		b.shows("the filters", []string{kubernetes}, `probe.chosen()`)
		checkOverview(t, b, db, kubernetes)
	})

	chromium.step("filters by minor and SIG", func(t *testing.T, b browser) {
		b.choose("Minor", "v"+in.minor, "v"+in.minor)
		checkDeprecations(t, b, db.ask(t, "query", "deprecations", "--from", in.previous, "--to", in.minor, "--project", kubernetes))
		checkCVEs(t, b, db.ask(t, "query", "cves", "--minor", in.minor, "--project", kubernetes))

		b.choose("SIG", "net", "network")
		checkMinorAndSIG(t, b, db, in.minor, "network")
		checkSettling(t, b, db.ask(t, "query", "settling", "--minor", in.minor, "--sig", "network", "--project", kubernetes))
		checkDrills(t, b)
	})

	chromium.step("gives no all-clear for a project that never loaded", func(t *testing.T, b browser) {
		b.choose("Project", "refu", neverLoaded)
		b.shows("the filters of a new project", []string{neverLoaded}, `probe.chosen()`)
		checkFreshness(t, b, db, neverLoaded, "refused")
		b.shows("the tiles", slices.Repeat([]string{"No data"}, 4), `["Changes", "Regressions", "Deprecations", "CVEs fixed"].map(probe.tile)`)
	})

	chromium.step("keeps a second project apart", func(t *testing.T, b browser) {
		b.choose("Project", "lant", lanterns)
		checkOverview(t, b, db, lanterns)
		equal(t, "quarters", []string{"2099 Q1"}, lines(b.rows("Backports by quarter"), "quarter"))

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

		inCSV := csvCells(t, b.export("All changes", "Export to .CSV", ".csv"))
		wantCells(t, "CSV", inCSV, noteWithHTML, "' "+noteWithFormula)
		inExcel := excelTexts(t, b.export("All changes", "Export to Excel", ".xlsx"))
		wantCells(t, "Excel", inExcel, noteWithHTML, " "+noteWithFormula)
	})

	chromium.step("exports what the words leave", func(t *testing.T, b browser) {
		checkSearch(t, b, db, lanterns, "pull")    // every PR's address has it
		checkSearch(t, b, db, lanterns, "snuffer") // only a pre-release has it
		b.search(`it's 100% :x {{ 1 }} \`)
		equal(t, "rows for words that look like code", []row{}, b.rows("All changes"))
		b.search("<lantern-name>")
		b.shows("a note with HTML", []string{noteWithHTML}, `probe.column("All changes", "Note")`)
		exported := csvCells(t, b.export("All changes", "Export to .CSV", ".csv"))
		wantCells(t, "CSV", exported, noteWithHTML)
		equal(t, "the cells of a heading and one row", 2*7, len(exported))
	})

	chromium.step("clears all at the first click, and keeps the project", func(t *testing.T, b browser) {
		b.choose("Minor", "10", "v0.10")
		b.reload(lanterns, "v0.10", "<lantern-name>")
		b.tab("Overview")
		b.shows("the tile", []string{"1"}, `[probe.tile("Changes")]`)
		b.run(`probe.forgetReplies(); probe.withText("button", "Clear all").click()`)
		b.shows("the filters", []string{lanterns}, `probe.chosen()`)
		checkOverview(t, b, db, lanterns)
	})

	chromium.step("shows a refused load without a reload", func(t *testing.T, b browser) {
		checkFreshness(t, b, db, lanterns, "ok")
		db.loadErrorPage(t, lanterns)
		b.run(`probe.forgetReplies(); probe.skipAhead()`)
		checkFreshness(t, b, db, lanterns, "refused")
		equal(t, "the charts that were refreshed", 1, evaluate[int](b, `Object.keys(probe.replies).length`))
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

func checkSearch(t *testing.T, b browser, db database, project, word string) {
	t.Helper()
	b.search(word)
	checkWords(t, b, db, project, word)
}

// checkDrills needs the overview.
func checkDrills(t *testing.T, b browser) {
	t.Helper()
	for _, title := range []string{"Changes", "Regressions"} {
		equal(t, "the rows behind the tile "+title, tile(b, title), b.drill(title))
	}
}

func checkFreshness(t *testing.T, b browser, db database, project, wantStatus string) {
	t.Helper()
	lastLoad, lastGoodLoad := freshness(t, db, project, wantStatus)
	b.shows("the last load", []string{lastLoad}, `probe.column("Freshness", "Last load")`)
	b.shows("the last good load", []string{lastGoodLoad}, `probe.column("Freshness", "Last good load (UTC)")`)
	equal(t, "whether a cell is red", wantStatus != "ok", evaluate[bool](b, `probe.isRed("Freshness")`))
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
