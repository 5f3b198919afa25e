//go:build unix

package embedded

import (
	"cmp"
	"context"
	"errors"
	"os"
	"syscall"

	"github.com/gofrs/flock"

	"github.com/changelogdb/changelogdb/internal/plumbing/pace"
)

// The lock files of a folder.
const (
	// Held alone, to start or stop the server, or to look at any of the other locks.
	controlLock = "control.lock"

	// Inherited by every process of Postgres, initdb too, so it is free only when the last has ended.
	serverLock = "server.lock"

	// Each holder shares one of these.
	commandsLock  = "users.lock"     // a restart waits for them
	residentsLock = "residents.lock" // they keep the server up, and outlive a restart
	listenersLock = "listeners.lock" // residents that need the TCP port
)

var lockFiles = []string{controlLock, serverLock, commandsLock, residentsLock, listenersLock}

func holdFor(opts Options) string {
	switch {
	case opts.Listen:
		return listenersLock
	case opts.Resident:
		return residentsLock
	default:
		return commandsLock
	}
}

func (f folder) lock(name string) *flock.Flock { return flock.New(f.path(name)) }

func (f folder) withControl(ctx context.Context, do func() error) error {
	control := f.lock(controlLock)
	if _, err := control.TryLockContext(ctx, pollInterval); err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	return errors.Join(do(), control.Unlock())
}

// isHeld reports whether anyone holds a lock. In doubt it says yes, which stops and removes nothing.
func (f folder) isHeld(name string) bool {
	lock := f.lock(name)
	free, _ := lock.TryLock()
	return lock.Unlock() != nil || !free
}

// takeServerLock returns the locked file for Postgres to inherit. Closing it leaves the lock with Postgres.
func (f folder) takeServerLock(ctx context.Context) (*os.File, error) {
	file, err := os.OpenFile(f.path(serverLock), os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	for {
		err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
		if err == nil {
			return file, nil
		}
		if errors.Is(err, syscall.EWOULDBLOCK) { // a server that was just stopped is closing its files
			err = pace.Sleep(ctx, pollInterval)
		}
		if err != nil {
			return nil, errors.Join(err, file.Close())
		}
	}
}
