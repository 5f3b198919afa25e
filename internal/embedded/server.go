//go:build unix

package embedded

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

const pollInterval = 5 * time.Millisecond

// A Server is one process's hold on a running server.
type Server struct {
	Options
	control *flock.Flock // held alone, to start or stop the server
	users   *flock.Flock // shared by all who use it; the system releases it if one is killed

	pid                             int
	socketDir, port, readerPassword string
	listening                       bool
}

// Open attaches to the folder's server, creating and starting it as needed.
func Open(ctx context.Context, opts Options) (*Server, error) {
	s := &Server{
		Options: opts,
		control: flock.New(filepath.Join(opts.Dir, "control.lock")),
		users:   flock.New(filepath.Join(opts.Dir, "users.lock")),
	}
	err := os.MkdirAll(opts.Dir, 0o700)
	for attached, waited := false, false; err == nil && !attached; waited = true {
		if attached, err = s.attach(ctx); err == nil && !attached {
			if !waited {
				opts.notify("Waiting for other commands on this database to finish.")
			}
			err = sleep(ctx, 100*time.Millisecond)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("embedded database in %s: %w", opts.Dir, err)
	}
	return s, nil
}

// attach reports false if the server must restart to listen, and others are using it.
func (s *Server) attach(ctx context.Context) (attached bool, err error) {
	if _, err := s.control.TryLockContext(ctx, pollInterval); err != nil {
		return false, err
	}
	defer func() { err = errors.Join(err, s.control.Unlock()) }()

	running := s.ping(ctx) == nil
	if running && s.Listen && !s.listening {
		if stopped, err := s.stopIfUnused(ctx); !stopped {
			return false, err
		}
		running = false
	}
	if !running {
		if err := s.start(ctx); err != nil {
			return false, err
		}
	}
	if s.Listen {
		password, err := os.ReadFile(s.passwordFile())
		if err != nil {
			return false, err
		}
		s.readerPassword = string(password)
	}
	return true, s.users.RLock()
}

// Wait returns nil when ctx is done, or an error if the server dies first.
func (s *Server) Wait(ctx context.Context) error {
	for sleep(ctx, time.Second) == nil {
		if err := syscall.Kill(s.pid, 0); err != nil {
			return fmt.Errorf("the embedded database has stopped; see %s", s.logFile())
		}
	}
	return nil
}

// Close lets go of the server, and stops it if no one else holds it.
func (s *Server) Close() (err error) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	if _, err := s.control.TryLockContext(ctx, pollInterval); err != nil {
		return errors.Join(err, s.users.Unlock())
	}
	defer func() { err = errors.Join(err, s.control.Unlock()) }()
	if err := s.users.Unlock(); err != nil {
		return err
	}
	_, err = s.stopIfUnused(ctx)
	return err
}

func (s *Server) stopIfUnused(ctx context.Context) (stopped bool, err error) {
	if alone, err := s.users.TryLock(); !alone {
		return false, err
	}
	err = errors.Join(s.stop(ctx), s.users.Unlock())
	return err == nil, err
}

func (s *Server) dataDir() string      { return filepath.Join(s.Dir, "postgres") }
func (s *Server) logFile() string      { return filepath.Join(s.Dir, "postgres.log") }
func (s *Server) passwordFile() string { return filepath.Join(s.Dir, "reader-password") }

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(d):
		return nil
	}
}
