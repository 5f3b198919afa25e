//go:build !unix

package embedded

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
)

// A Server cannot be opened on this system.
type Server struct {
	Options
	readerPassword string
}

// Open always fails on this system.
func Open(context.Context, Options) (*Server, error) {
	return nil, errors.New("the embedded database is not supported on Windows; name a Postgres server with --database-url or DATABASE_URL")
}

func (*Server) address() address { return address{} }

// BeforeConnect does nothing.
func (*Server) BeforeConnect(context.Context, *pgx.ConnConfig) error { return nil }

// Wait does nothing.
func (*Server) Wait(context.Context) error { return nil }

// Close does nothing.
func (*Server) Close() error { return nil }
