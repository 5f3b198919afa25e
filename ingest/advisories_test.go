package ingest_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/testtools/golden"
)

func sampleAdvisories(t *testing.T) []string {
	t.Helper()
	paths, err := filepath.Glob(sample + "/advisories/*.json")
	if err != nil {
		t.Fatal(err)
	}
	return paths
}

// zipped returns the files as the Go vulnerability database packs them.
func zipped(t *testing.T, paths []string) string {
	t.Helper()
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for _, path := range paths {
		f, err := w.Create("ID/" + filepath.Base(path))
		if err == nil {
			_, err = io.WriteString(f, golden.Read(t, path))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

const recordsInEffect = "SELECT unnest(records) FROM changelog.advisories ORDER BY 1"

func TestAZipThatIsNotWholeRemovesNoAdvisory(t *testing.T) {
	t.Parallel()
	u := newUpstream(t)
	db := loaded(t, u.Options)
	whole, partial := u.files[advisories], zipped(t, sampleAdvisories(t)[:1])

	for content, warning := range map[string]string{whole[:len(whole)/2]: "cut off", partial: "GO-2099-0002", zipped(t, nil): "no .json file"} {
		u.change(func() { u.files[advisories] = content })
		if s := load(t, db, u.Options); len(s.Warnings) != 1 || !strings.Contains(s.Warnings[0], warning) {
			t.Errorf("got %q, want a warning with %q", s.Warnings, warning)
		}
		db.Want(t, recordsInEffect, "GO-2099-0001", "GO-2099-0002")
	}

	u.change(func() { u.files[advisories] = partial })
	load(t, db, forced(u.Options))
	db.Want(t, recordsInEffect, "GO-2099-0001")
}

func TestAModuleBringsItsAdvisories(t *testing.T) {
	t.Parallel()
	opts := ingest.Options{
		Project: "example/gong", Sources: []string{file(t, "c.md", release("v1.1.0", 1))},
		Facts: byKind{"advisories": {file(t, "all.zip", zipped(t, sampleAdvisories(t)))}},
	}
	db := loaded(t, opts)
	db.Want(t, recordsInEffect)

	opts.Modules = []string{"example.org/gong"}
	load(t, db, opts)
	db.Want(t, "SELECT cve, fixed_in FROM changelog.open_cves('example/gong', 'v1.1.0')", "CVE-2099-6666|v1.2.0")
}

func TestNewModulesAskForTheAdvisoriesAgain(t *testing.T) {
	t.Parallel()
	opts := ingest.Options{
		Project: "example/gong", Sources: []string{file(t, "c.md", release("v1.1.0", 1))},
		Facts: byKind{"advisories": {file(t, "all.zip", zipped(t, sampleAdvisories(t)))}},
	}
	db := loaded(t, opts)

	opts.Facts, opts.Modules = nil, []string{"example.org/gong"}
	if got := load(t, db, opts).Warnings; len(got) != 1 || !strings.Contains(got[0], "all.zip") {
		t.Errorf("got %q, want a warning that names all.zip", got)
	}
}

// flaskRecord returns the file of a record about a module. more goes among its fields.
func flaskRecord(t *testing.T, number int, affected, more string) string {
	t.Helper()
	return file(t, fmt.Sprintf("%d.json", number), fmt.Sprintf(`{"id": "GO-2031-%04d", "aliases": ["CVE-2031-%04[1]d"], %s "affected": [%s]}`, number, more, affected))
}

func fixedIn(module, version string) string {
	return `{"package": {"name": "` + module + `"}, "ranges": [{"type": "SEMVER", "events": [{"introduced": "0"}, {"fixed": "` + version + `"}]}]}`
}

func flask(t *testing.T) ingest.Options {
	t.Helper()
	opts := teapot(t, "v2.0.0 (2031-08-01)", "v1.5.2 (2031-09-03)", "v1.5.1 (2031-06-02)", "v1.5.0 (2031-06-01)")
	opts.Project = "acme/flask"
	return opts
}

func TestOneRecordShowsAVanityPathForAllInAnyOrder(t *testing.T) {
	t.Parallel()
	const open = "SELECT cve, fixed_in FROM changelog.open_cves('acme/flask', '1.5.0') ORDER BY 1"
	const fix = `"references": [{"type": "FIX", "url": "https://github.com/acme/flask/pull/1"}],`
	records := func(paths ...string) ingest.Options {
		return ingest.Options{Project: "acme/flask", Facts: byKind{"advisories": paths}}
	}
	silent, telling := flaskRecord(t, 1, fixedIn("example.org/flask", "1.5.1"), ""), flaskRecord(t, 2, fixedIn("example.org/flask/lid", "1.5.2"), fix)

	db := loaded(t, flask(t))
	load(t, db, records(silent, flaskRecord(t, 3, fixedIn("example.org/bottle", "1.5.2"), fix)))
	db.Want(t, open)
	load(t, db, records(telling))
	db.Want(t, open, "CVE-2031-0001|v1.5.1", "CVE-2031-0002|v1.5.2")

	recordsFirst := loaded(t, records(telling, silent))
	load(t, recordsFirst, flask(t))
	same(t, "rows", snapshot(t, db), snapshot(t, recordsFirst))
}

func TestWhatARangeSaysOfARelease(t *testing.T) {
	t.Parallel()
	const commits = `"ranges": [{"type": "GIT", "repo": "https://github.com/acme/flask", "events": [{"introduced": "0"}, {"fixed": "abc"}]}]`
	opts := flask(t)
	opts.Facts = byKind{"advisories": {
		flaskRecord(t, 1, "{"+commits+`, "versions": ["v1.5.0", "v1.5.1"]}`, `"severity": [{"score": "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H"}],`),
		flaskRecord(t, 2, "{"+commits+"}", ""),
		flaskRecord(t, 3, fixedIn("github.com/acme/flask", "0.0.0-20310701000000-0123456789ab"), ""),
		flaskRecord(t, 4, fixedIn("github.com/acme/flask/api", "7.0.0"), ""),
		flaskRecord(t, 5, fixedIn("github.com/acme/flask", "1.5.2"), `"summary": 7,`),
		flaskRecord(t, 6, `"github.com/acme/flask"`, ""),
		flaskRecord(t, 7, fixedIn("github.com/acme/bottle", "1.5.2"), `"summary": 7,`),
	}}
	db := loaded(t, opts)
	db.Want(t, "SELECT cve, status, fixed_in, score FROM changelog.open_cves('acme/flask', '1.5.0')", "CVE-2031-0001|fixed in a later patch|v1.5.2|9.8")

	const unjudged = "SELECT cve FROM changelog.unjudged_advisories('acme/flask', '%s') ORDER BY 1"
	db.Want(t, fmt.Sprintf(unjudged, "1.5.2"), "CVE-2031-0002", "CVE-2031-0003", "CVE-2031-0004", "CVE-2031-0005", "CVE-2031-0006") // though it is later than the commit
	db.Want(t, fmt.Sprintf(unjudged, "2.0.0"), "CVE-2031-0002", "CVE-2031-0004", "CVE-2031-0005", "CVE-2031-0006")
	db.Want(t, "SELECT minor, status FROM changelog.bi_cve_minors WHERE cve = 'CVE-2031-0003' ORDER BY 1", "1.5|unknown", "2.0|not affected")
}
