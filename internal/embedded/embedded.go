// Package embedded runs a private Postgres server on a data folder. Any number
// of processes may open one folder: the first starts the server, and the last
// to leave stops it.
package embedded

import (
	"fmt"
	"net/url"
)

// The server's database and roles. Only Reader can log in over TCP.
const (
	Database  = "changelogdb"
	Owner     = "changelogdb"        // owns the database, and is no superuser
	Reader    = "changelogdb_reader" // can read what Owner creates
	Superuser = "postgres"
)

// Options say which server to open, and how.
type Options struct {
	Dir string

	// Listen opens Port on 127.0.0.1, or any free port if that is 0.
	Listen bool
	Port   int

	// Download allows fetching Postgres where none is installed, from Mirror if that is set.
	Download bool
	Mirror   string

	Settings []string                         // more "name=value" for the server
	Notify   func(format string, args ...any) // told of anything slow; may be nil
}

func (o Options) notify(format string, args ...any) {
	if o.Notify != nil {
		o.Notify(format, args...)
	}
}

// URL returns the address of a database on the server's private socket.
func (s *Server) URL(role, database string) string {
	query := url.Values{"host": {s.socketDir}, "port": {s.port}, "sslmode": {"disable"}, "target_session_attrs": {"any"}}
	return fmt.Sprintf("postgres://%s@/%s?%s", role, database, query.Encode())
}

// ReaderURL returns the read-only address of a server that was opened with Listen.
func (s *Server) ReaderURL() string {
	return fmt.Sprintf("postgres://%s:%s@127.0.0.1:%s/%s?sslmode=disable", Reader, s.readerPassword, s.port, Database)
}
