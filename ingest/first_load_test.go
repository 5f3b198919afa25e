package ingest_test

import (
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

func TestFirstLoadLeavesEveryKey(t *testing.T) {
	t.Parallel()
	const keys = `SELECT conrelid::regclass::text, conname, pg_get_constraintdef(oid), convalidated, obj_description(oid, 'pg_constraint')
		FROM pg_constraint WHERE connamespace = 'changelog'::regnamespace ORDER BY 1, 2`
	const indexes = `SELECT indexdef, obj_description(format('changelog.%I', indexname)::regclass) FROM pg_indexes WHERE schemaname = 'changelog' ORDER BY 1`
	empty, migrated := pgtest.New(t), loaded(t, wholeSample())
	load(t, empty, wholeSample())
	same(t, "the constraints", migrated.Exec(t, keys), empty.Exec(t, keys))
	same(t, "the indexes", migrated.Exec(t, indexes), empty.Exec(t, indexes))
	same(t, "the rows", snapshot(t, migrated), snapshot(t, empty))
}

func TestRefusedFirstLoadIsRecorded(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	if _, err := ingest.Load(t.Context(), db.Config(t), from(file(t, "CHANGELOG.md", "\x00"))); err == nil {
		t.Fatal("a binary file was loaded")
	}
	db.Want(t, "SELECT status FROM changelog.loads", "refused")
}
