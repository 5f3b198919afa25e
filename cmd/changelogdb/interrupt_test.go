//go:build unix

package main

import (
	"syscall"
	"testing"
)

func TestCtrlCStopsTheStatement(t *testing.T) {
	t.Parallel()
	c, db := withSample(t)
	const (
		sleep    = "SELECT pg_sleep(600)"
		sleeping = "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'"
	)
	for _, args := range [][]string{{"sql", sleep}, {"query", "--limit", "1", "--file", file(t, "slow.sql", sleep)}} {
		p := c.start(t, args...)
		until(t, "the statement runs", func() bool { return len(db.Exec(t, sleeping)) > 0 })
		p.signal(t, syscall.SIGINT)
		p.wait(t, exitFailed)
		contains(t, p.stderr.String(), "interrupted")
		db.Want(t, sleeping)
	}
}
