package promises

import (
	"path/filepath"
	"testing"

	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

func TestOurOwnChangelogLoads(t *testing.T) {
	db := pgtest.Migrated(t)
	on(db).ok(t, "load", "--strict", "--project", "changelogdb/changelogdb", filepath.Join(*tree, "CHANGELOG.md"))

	eachRelease(t, func(t *testing.T, dir string) {
		db.Want(t, "SELECT count(*) > 0, bool_and(released_on IS NOT NULL) FROM changelog.entry_details WHERE version = '"+filepath.Base(dir)+"'", "t|t")
	})
	db.Want(t, "SELECT text FROM changelog.entry_details WHERE text LIKE 'Run changelogdb migrate up%' AND NOT action_required")
	db.Want(t, "SELECT count(*) FROM changelog.entry_details WHERE version = 'v0.2.0' AND action_required", "3")
}
