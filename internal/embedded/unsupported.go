//go:build !unix

package embedded

import (
	"context"
	"errors"
)

// A Server cannot be opened on this system.
type Server struct {
	Options
	socketDir, port, readerPassword string
}

// Open always fails on this system.
func Open(context.Context, Options) (*Server, error) {
	return nil, errors.New("the embedded database is not supported on Windows; name a Postgres server with --database-url or DATABASE_URL")
}

// Wait does nothing.
func (*Server) Wait(context.Context) error { return nil }

// Close does nothing.
func (*Server) Close() error { return nil }
