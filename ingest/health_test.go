package ingest_test

import (
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
)

func TestOnlyWhatCanChangeGrowsOld(t *testing.T) {
	t.Parallel()
	const isOld = "SELECT kind, stalest_source FROM changelog.source_health('kubernetes/kubernetes') WHERE checked_at < now() - interval '7 days' ORDER BY 1"
	labels := func(name string) string {
		return file(t, name, `{"1": {"pr_url": "https://github.com/kubernetes/kubernetes/pull/1"}}`)
	}
	ended, supported, newest := file(t, "70.md", release("v1.70.0", 1)), file(t, "71.md", release("v1.71.0", 1)), file(t, "72.md", release("v1.72.0", 1))
	support := file(t, "support.yaml", "releases:\n- {releaseCycle: '1.70', eol: 2001-01-01}\n- {releaseCycle: '1.71', eol: false}\n")
	db := loaded(t, ingest.Options{Sources: []string{ended, supported, newest}, Facts: byKind{"support": {support}, "labels": {labels("old.json")}}})
	db.Want(t, isOld)

	db.Exec(t, "UPDATE changelog.loads SET finished_at = finished_at - interval '8 days'")
	db.Want(t, isOld, "changelog|71.md", "labels|old.json", "support|support.yaml")
	load(t, db, ingest.Options{Sources: []string{supported}, Facts: byKind{"support": {support}, "labels": {labels("new.json")}}})
	db.Want(t, isOld, "changelog|72.md")
	for range 3 {
		load(t, db, from(newest))
	}
	db.Want(t, isOld)
	db.Want(t, "SELECT is_superseded FROM changelog.loads ORDER BY id", "f", "f", "t", "t", "f")
}
