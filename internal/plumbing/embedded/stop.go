//go:build unix

package embedded

import (
	"context"
	"errors"
	"fmt"
	"syscall"

	"github.com/changelogdb/changelogdb/internal/plumbing/pace"
)

// stopIfUnneeded takes no context, since it must run after a Ctrl-C too.
func (f folder) stopIfUnneeded() error {
	p := f.readPIDFile()
	// A port that no one needs any more is closed by stopping. A resident then starts a server without it.
	residentsNeedIt := f.isHeld(residentsLock) && !p.listening
	if f.isHeld(commandsLock) || f.isHeld(listenersLock) || residentsNeedIt || !f.isServedBy(p) {
		return nil
	}
	return f.stop(context.Background(), p)
}

// stop shuts the server down, rolling back what is open, and waits for it.
func (f folder) stop(ctx context.Context, p postmaster) error {
	ctx, cancel := context.WithTimeoutCause(ctx, patience, fmt.Errorf("its Postgres (PID %d) does not stop; see %s", p.pid, f.logFile()))
	defer cancel()
	if !f.isServedBy(p) {
		if f.readPIDFile() != p {
			return nil // it has just ended by itself
		}
		return fmt.Errorf("its Postgres must restart, and is not process %d here; it may be in another container", p.pid)
	}
	if err := syscall.Kill(p.pid, syscall.SIGINT); err != nil && !errors.Is(err, syscall.ESRCH) {
		return err
	}
	for p.isAlive() {
		if err := pace.Sleep(ctx, pollInterval); err != nil {
			return err
		}
	}
	f.removeSocketDirs()
	return nil
}
