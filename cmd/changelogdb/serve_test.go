//go:build unix

package main

import (
	"os/signal"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

// startServing returns a `serve` that is up, and the database that it offers.
func startServing(t *testing.T, c cli) (*process, pgtest.DB) {
	t.Helper()
	p := c.start(t, "serve", "--port", "0")
	url, err := p.stdout.ReadString('\n')
	if err != nil {
		p.wait(t, 0)
	}
	return p, pgtest.DB{URL: strings.TrimSpace(url)}
}

func TestServeUntilHangUp(t *testing.T) {
	t.Parallel()
	// A child inherits a signal that is ignored, as under nohup, but not one that is caught.
	_, stopCatching := signal.NotifyContext(t.Context(), syscall.SIGHUP)
	defer stopCatching()

	dir := t.TempDir()
	c := embeddedIn(dir)
	p, reader := startServing(t, c)
	c.ok(t, "load", bulk(t, 3, 1))
	reader.Want(t, "SELECT count(*) FROM entries", "3") // without the schema's name

	p.signal(t, syscall.SIGHUP)
	time.Sleep(2 * time.Millisecond)
	_ = p.Process.Signal(syscall.SIGHUP) // from the shell, after the terminal's
	p.wait(t, 0)
	wantStopped(t, dir)
}

func TestDumpThroughServe(t *testing.T) {
	t.Parallel()
	for name, loadsFirst := range map[string]bool{"a loaded folder": true, "a new folder": false} {
		t.Run(name, func(t *testing.T) {
			c := embeddedIn(t.TempDir())
			if loadsFirst {
				c.ok(t, "load", sample)
			}
			p, reader := startServing(t, c)
			c.ok(t, "load", sample)
			wantRestorable(t, reader)
			p.signal(t, syscall.SIGTERM)
			p.wait(t, 0)
		})
	}
}
