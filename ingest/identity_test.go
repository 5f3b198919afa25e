package ingest_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
)

// inFolder writes a CHANGELOG.md in a folder of root.
func inFolder(t *testing.T, root, folder, content string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Join(root, folder), 0o700); err != nil {
		t.Fatal(err)
	}
	return write(t, filepath.Join(root, folder), "CHANGELOG.md", content)
}

const sourcesAndReleases = "SELECT name, held FROM changelog.sources ORDER BY name"

func TestTwoSourcesMayShareABaseName(t *testing.T) {
	t.Parallel()
	root := t.TempDir()
	one, two := inFolder(t, root, "one/docs", release("v1.0.0", 2)), inFolder(t, root, "two/docs", release("v2.0.0", 2))
	db := loaded(t, from(two, one, inFolder(t, root, "zcopy", release("v1.0.0", 2))))
	db.Want(t, sourcesAndReleases, "one/docs/CHANGELOG.md|{v1.0.0}", "two/docs/CHANGELOG.md|{v2.0.0}")

	before := rowVersions(t, db)
	for _, opts := range []ingest.Options{from(one, two), from(two), from(one)} {
		if got := load(t, db, opts).Sources; got.Read != 0 {
			t.Errorf("%v: %+v", opts.Sources, got)
		}
	}
	same(t, "loading them again", before, rowVersions(t, db))

	// Another checkout, in other folders, where one has gained a release.
	moved := t.TempDir()
	load(t, db, from(inFolder(t, moved, "a", release("v2.1.0", 1)+release("v2.0.0", 2)), inFolder(t, moved, "b", release("v1.0.0", 2))))
	db.Want(t, sourcesAndReleases, "one/docs/CHANGELOG.md|{v1.0.0}", "two/docs/CHANGELOG.md|{v2.1.0,v2.0.0}")
	refused(t, db, from(two), "lacks v2.1.0")
}

func TestALaterNamesakeLeavesTheFirstSourceAsItIs(t *testing.T) {
	t.Parallel()
	root := t.TempDir()
	one := inFolder(t, root, "one", release("v1.0.0", 2))
	db := loaded(t, from(one))
	db.Exec(t, "UPDATE changelog.sources SET location = NULL") // as a database from before locations has it
	load(t, db, forced(from(inFolder(t, root, "two", release("v2.0.0", 2)))))
	load(t, db, from(inFolder(t, root, "one", release("v1.1.0", 1)+release("v1.0.0", 2))))
	db.Want(t, sourcesAndReleases, "CHANGELOG.md|{v1.1.0,v1.0.0}", "two/CHANGELOG.md|{v2.0.0}")

	// In the same place, a file with nothing in common is the same source, and has lost releases.
	refused(t, db, from(inFolder(t, root, "one", release("v3.0.0", 1))), "lacks v1.1.0, v1.0.0")
}

func TestLabelFilesMayShareABaseName(t *testing.T) {
	t.Parallel()
	// Each folder's file has the labels of the PR with that number.
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		pr, _ := strconv.Atoi(path.Base(path.Dir(r.URL.Path)))
		fmt.Fprintf(w, `{"%d": {"pr_url": "https://github.com/kubernetes/kubernetes/pull/%[1]d", "kinds": ["regression"]}}`, pr)
	}))
	t.Cleanup(server.Close)
	labels := func(folders ...string) ingest.Options {
		var addresses []string
		for _, folder := range folders {
			addresses = append(addresses, server.URL+"/"+folder+"/release-notes.json")
		}
		return ingest.Options{Facts: byKind{"labels": addresses}}
	}
	const labelled = "SELECT count(*) FROM changelog.entry_details WHERE is_regression"

	db := loaded(t, from(file(t, "c.md", release("v1.70.0", 3))))
	load(t, db, labels("1", "2"))
	db.Want(t, "SELECT name FROM changelog.sources WHERE kind = 'labels' ORDER BY 1", "1/release-notes.json", "2/release-notes.json")
	db.Want(t, labelled, "2")
	before := rowVersions(t, db)
	load(t, db, labels("2"))
	same(t, "loading one of them again", before, rowVersions(t, db))

	oneByOne := loaded(t, from(file(t, "c.md", release("v1.70.0", 3))))
	for _, folder := range []string{"1", "2", "3", "1"} {
		load(t, oneByOne, labels(folder))
	}
	oneByOne.Want(t, labelled, "3")
}

func TestFilesOfFactsAreKnownByTheirRecords(t *testing.T) {
	t.Parallel()
	labelsOf := func(prs ...int) []string {
		var records []string
		for _, pr := range prs {
			records = append(records, fmt.Sprintf(`"%d": {"pr_url": "https://github.com/kubernetes/kubernetes/pull/%[1]d"}`, pr))
		}
		return []string{file(t, "labels.json", "{"+strings.Join(records, ",")+"}")}
	}
	dateOf := func(version string) []string {
		return []string{file(t, "dates.json", `{"versions": {"`+version+`": {"date": "2099-01-01"}}}`)}
	}
	const labelled = "SELECT number FROM changelog.pr_labels ORDER BY 1"

	// Each file is in a folder of its own.
	db := loaded(t, ingest.Options{Facts: byKind{"labels": labelsOf(1, 2), "dates": dateOf("1.70.0")}})
	load(t, db, ingest.Options{Facts: byKind{"labels": labelsOf(7), "dates": dateOf("1.71.0")}})
	db.Want(t, labelled, "1", "2", "7")
	db.Want(t, "SELECT version FROM changelog.release_dates ORDER BY 1", "v1.70.0", "v1.71.0")

	load(t, db, ingest.Options{Facts: byKind{"labels": labelsOf(2, 3)}}) // an edited copy of the first
	db.Want(t, labelled, "2", "3", "7")
}

func TestWhichNamesakeWinsDoesNotDependOnWhichCameFirst(t *testing.T) {
	t.Parallel()
	root := t.TempDir()
	dates := func(folder, day string) string {
		dir := filepath.Join(root, folder)
		if err := os.Mkdir(dir, 0o700); err != nil {
			t.Fatal(err)
		}
		return write(t, dir, "dates.json", `{"versions": {"1.70.0": {"date": "`+day+`"}}}`)
	}
	first, last := dates("a", "2099-01-01"), dates("b", "2099-02-02")
	for _, earlier := range [][]string{{first}, {last}, {first, last}} {
		db := loaded(t, ingest.Options{Facts: byKind{"dates": earlier}})
		load(t, db, ingest.Options{Facts: byKind{"dates": {first, last}}})
		db.Want(t, "SELECT released_on FROM changelog.release_dates", "2099-02-02")
	}
}

func TestFinalLabelsLoadBesideTheirDraft(t *testing.T) {
	t.Parallel()
	const urgent = `"99": {"pr_url": "https://github.com/kubernetes/kubernetes/pull/99", "action_required": true},`
	elsewhere := func(content string) ingest.Options {
		return ingest.Options{Facts: byKind{"labels": {file(t, "labels.json", content)}}}
	}
	db := loaded(t, elsewhere("{"+urgent+lists["labels"](1, 20)[1:]))
	refused(t, db, elsewhere(lists["labels"](1, 20)), "cut off")

	load(t, db, elsewhere(lists["labels"](1, 21)))
	db.Want(t, "SELECT count(*), max(number) FILTER (WHERE action_required) FROM changelog.pr_labels", "22|99")
}
