package ingest_test

import (
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

func TestDownToAReleaseAndUpAgain(t *testing.T) {
	t.Parallel()
	const releasedSchema = 8
	db := loaded(t, wholeSample())
	want := snapshot(t, db)

	if err := migrate.Down(t.Context(), db.Connect(t), migrate.Latest()-releasedSchema); err != nil {
		t.Fatal(err)
	}
	db.Want(t, "SELECT name FROM changelog.sources WHERE kind = 'feature-gates'", "versioned_feature_list.yaml")
	db.Want(t, "SELECT DISTINCT evidence FROM changelog.name_events ORDER BY 1", "api list", "gate list")

	if err := ingest.Upgrade(t.Context(), db.Connect(t)); err != nil {
		t.Fatal(err)
	}
	load(t, db, wholeSample())
	same(t, "the rows", want, snapshot(t, db))
}
