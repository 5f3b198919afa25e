//go:build unix

package embedded

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/internal/plumbing/pace"
)

const (
	pollInterval = 5 * time.Millisecond
	patience     = time.Minute // for a server to finish starting or stopping
)

// A Server is one process's hold on a running server.
type Server struct {
	Options
	folder         folder
	hold           *flock.Flock
	readerPassword string
	postmaster     atomic.Pointer[postmaster] // as last seen

	mu     sync.Mutex // orders revive and Close
	closed bool
}

// Open attaches to the folder's server, creating and starting it as needed.
func Open(ctx context.Context, opts Options) (*Server, error) {
	s := &Server{Options: opts, folder: folder(opts.Dir)}
	s.hold = s.folder.lock(holdFor(opts))
	if err := s.folder.prepare(); err != nil {
		return nil, s.explain(err)
	}
	if err := s.attach(ctx); err != nil {
		return nil, s.explain(err)
	}
	if opts.Listen {
		password, err := os.ReadFile(s.folder.passwordFile())
		if err != nil {
			return nil, errors.Join(s.explain(err), s.Close())
		}
		s.readerPassword = string(password)
		s.Port = s.address().port // ReaderURL must hold after a restart
	}
	return s, nil
}

func (s *Server) explain(err error) error {
	return fmt.Errorf("embedded database in %s: %w", s.Dir, s.folder.explainDenial(err))
}

func (s *Server) address() address { return s.postmaster.Load().address }

// attach returns once s holds a server that suits it.
func (s *Server) attach(ctx context.Context) error {
	sayWhy := sync.OnceFunc(func() { s.notify("Waiting for other commands on this database to finish.") })
	for {
		err := s.folder.withControl(ctx, func() error { return s.tryAttach(ctx) })
		if !errors.Is(err, errInUse) {
			return err
		}
		sayWhy()
		if err := pace.Sleep(ctx, 100*time.Millisecond); err != nil {
			return err
		}
	}
}

var errInUse = errors.New("the server must restart, and a command is using it")

// tryAttach holds the server that runs, if it suits s, and otherwise starts or restarts one.
func (s *Server) tryAttach(ctx context.Context) error {
	if err := s.hold.Unlock(); err != nil { // so that it does not wait for itself
		return err
	}
	server, state, err := s.settle(ctx)
	if err != nil {
		return err
	}
	suits := state == answering && s.canUse(server.address)
	if !suits && state != gone {
		if s.folder.isHeld(commandsLock) {
			return errInUse
		}
		if err := s.folder.stop(ctx, server); err != nil {
			return err
		}
	}
	if !suits {
		if err := s.start(ctx, server.address); err != nil {
			return err
		}
		server = s.folder.readPIDFile()
	}
	s.postmaster.Store(&server)
	return s.hold.RLock()
}

func (s *Server) canUse(a address) bool {
	if !s.Listen {
		return true
	}
	// Another port will do only while someone else needs it, and not if a killed `serve` left it.
	portWillDo := s.Port == 0 || s.Port == a.port || s.folder.isHeld(listenersLock)
	return a.listening && portWillDo
}

// revive attaches again, which starts the server if it has stopped.
func (s *Server) revive(ctx context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return s.explain(os.ErrClosed)
	}
	if _, err := os.Stat(s.folder.dataDir()); err != nil { // an empty database must not take its place
		return s.explain(err)
	}
	if err := s.attach(ctx); err != nil {
		return s.explain(err)
	}
	return nil
}

// BeforeConnect gets the server running again if need be, and points config at
// it. It is safe for concurrent use, and fits pgxpool's hook of the same name.
func (s *Server) BeforeConnect(ctx context.Context, config *pgx.ConnConfig) error {
	if err := s.revive(ctx); err != nil {
		return err
	}
	now := s.address()
	config.Host, config.Port = now.socketDir, uint16(now.port)
	return nil
}

// Wait keeps the server running until ctx is done, or until it stops and cannot be started again.
func (s *Server) Wait(ctx context.Context) error {
	for pace.Sleep(ctx, time.Second) == nil {
		if s.postmaster.Load().isAlive() {
			continue
		}
		if err := s.revive(ctx); err == nil {
			s.notify("The embedded database stopped, and is running again.")
		} else if ctx.Err() == nil {
			return fmt.Errorf("the embedded database has stopped, and did not start again: %w", err)
		}
	}
	return nil
}

// Close lets go of the server, and stops it if no one else needs it.
func (s *Server) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	if err := s.hold.Unlock(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	if err := s.folder.withControl(ctx, s.folder.stopIfUnneeded); err != nil {
		return fmt.Errorf("stop the embedded database in %s: %w", s.Dir, err)
	}
	return nil
}
