package ingest_test

import (
	"os"
	"path/filepath"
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
