//go:build unix

package main

import (
	"syscall"
	"testing"

	"github.com/changelogdb/changelogdb/internal/plumbing/embedded"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

// The server wants a standby that does not exist, so a commit is written and then waits for good.
func TestCommitThatIsNotConfirmed(t *testing.T) {
	t.Parallel()
	settings := []string{"synchronous_standby_names=gone", "synchronous_commit=local"}
	server, err := embedded.Open(t.Context(), embedded.Options{Dir: t.TempDir(), Settings: settings})
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	db := pgtest.DB{URL: server.URL(embedded.Owner, embedded.Database)}
	on(db).ok(t, "load", bulk(t, 10, 1))

	p := on(pgtest.DB{URL: db.URL + "&synchronous_commit=on"}).start(t, "load", bulk(t, 10, 2))
	until(t, "the commit waits", func() bool { return len(db.Exec(t, "SELECT FROM pg_stat_activity WHERE wait_event = 'SyncRep'")) > 0 })
	p.signal(t, syscall.SIGTERM)
	p.wait(t, 0)
	contains(t, p.stderr.String(), "went through, though the server did not confirm it")
	db.Want(t, editions, "2|20")
	db.Want(t, "SELECT status FROM changelog.loads ORDER BY id", "ok", "ok")
}
