package ingest_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"
)

func TestMinorsThatHaveLongEndedAreCheckedOnceAWeek(t *testing.T) {
	t.Parallel()
	u := newUpstream(t)
	endOfLife := func(minor string, daysAgo int) string {
		return fmt.Sprintf("  - {releaseCycle: %q, releaseDate: 2001-01-01, eol: %s}\n", minor, time.Now().AddDate(0, 0, -daysAgo).Format(time.DateOnly))
	}
	// Of these, 1.71 has only just ended, and 1.72 is the newest.
	u.files[support] = "---\ntitle: Kubernetes\nreleases:\n" + endOfLife("1.72", 400) + endOfLife("1.71", 30) + endOfLife("1.70", 400) + "---\n"
	u.files[labelsOf("1.70")] = `{"900998": {"pr_url": "https://github.com/kubernetes/kubernetes/pull/900998"}}`
	db := loaded(t, u.Options)
	const old = changelogs + "CHANGELOG-1.70.md"
	const lagging = `
		SELECT source FROM changelog.source_checks('kubernetes/kubernetes')
		WHERE kind IN ('changelog', 'labels') AND last_good_check_at < now() - interval '1 day' ORDER BY 1`
	wantAdded := func(when string, got, want int) {
		t.Helper()
		if got != want {
			t.Errorf("%s, a load added %d releases, want %d", when, got, want)
		}
	}

	wait(t, db, "5 days")
	u.change(func() { u.files[old] += release("v1.70.7", 1) })
	wantAdded("after five days", load(t, db, u.Options).Releases.Added, 0)
	db.Want(t, lagging, "CHANGELOG-1.70.md", "release-1.70/release-notes-draft.json")
	db.Want(t, "SELECT kind FROM changelog.source_health('kubernetes/kubernetes') WHERE checked_at < now() - interval '1 day'")
	db.Want(t, "SELECT project FROM changelog.bi_freshness WHERE last_good_load_at < now() - interval '1 day'")

	wait(t, db, "2 days")
	wantAdded("after a week", load(t, db, u.Options).Releases.Added, 1)
	db.Want(t, lagging)

	u.change(func() { u.files[old] += release("v1.70.8", 1) })
	wantAdded("with --force", load(t, db, forced(u.Options)).Releases.Added, 1)

	u.change(func() { u.faults[labelsOf("1.70")] = status(http.StatusGone) })
	const inTrouble = "SELECT source FROM changelog.source_checks('kubernetes/kubernetes') WHERE trouble IS NOT NULL"
	load(t, db, forced(u.Options))
	db.Want(t, inTrouble, "release-1.70/release-notes-draft.json")
	u.change(func() { clear(u.faults) })
	load(t, db, u.Options)
	db.Want(t, inTrouble)
}
