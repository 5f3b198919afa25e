//go:build unix

package embedded

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/changelogdb/changelogdb/internal/plumbing/pace"
)

// A state is what has become of a folder's server.
type state int

const (
	gone      state = iota // no process of it is left
	changing               // it is being created, starting, recovering or ending
	answering              // it takes connections
	cutOff                 // it runs, but its socket has been removed
)

func (f folder) look(ctx context.Context) (postmaster, state) {
	p := f.readPIDFile()
	hasSocket := f.hasSocket(p.address)
	if hasSocket && answers(ctx, p.address) {
		return p, answering
	}
	served := f.isServedBy(p)
	switch {
	case served && p.ready && !hasSocket:
		return p, cutOff
	case served || f.isHeld(serverLock):
		return p, changing
	default:
		return p, gone
	}
}

func answers(ctx context.Context, a address) bool {
	conn, err := pgconn.Connect(ctx, a.url(Superuser, "postgres"))
	if err == nil {
		return conn.Close(ctx) == nil
	}
	// A server with no slot free is up all the same, and the command's own connection will say so.
	const tooManyConnections = "53300"
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	return ok && refusal.Code == tooManyConnections
}

// settle waits while the server is changing, as one may be that a killed command left.
func (s *Server) settle(ctx context.Context) (postmaster, state, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, patience, fmt.Errorf(
		"a Postgres is using this folder and does not answer; it may be recovering, or in another container; see %s", s.folder.logFile()))
	defer cancel()
	sayWhy := sync.OnceFunc(func() { s.notify("Waiting for the Postgres that is already using this database.") })
	for began := time.Now(); ; {
		p, now := s.folder.look(ctx)
		if now != changing {
			return p, now, nil
		}
		if time.Since(began) > 3*time.Second {
			sayWhy()
		}
		if err := pace.Sleep(ctx, pollInterval); err != nil {
			return p, now, err
		}
	}
}
