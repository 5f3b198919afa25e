// Package embedded runs a private Postgres server on a data folder. Any number
// of processes may hold one folder: the first starts the server, and the last
// to leave stops it.
//
// Any of them, and the server too, may be killed at any moment. So who is alive
// is learned from file locks, which the system releases, and what a killed
// process left behind is cleared by the next one that starts the server.
package embedded

import (
	"fmt"
	"net/url"
	"strconv"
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

	// Resident is for a holder that stays for long. Others may restart the server
	// under it rather than wait for it to leave, so it must use BeforeConnect.
	Resident bool

	// Listen opens Port on 127.0.0.1, or any free port if that is 0. Such a holder is resident too.
	Listen bool
	Port   int

	// Download allows fetching Postgres where none is installed, from Mirror if that is set.
	Download bool
	Mirror   string

	Settings []string                         // more "name=value" for the server
	Notify   func(format string, args ...any) // told of anything slow or unusual; may be nil
}

func (o Options) notify(format string, args ...any) {
	if o.Notify != nil {
		o.Notify(format, args...)
	}
}

// An address is where a server takes connections.
type address struct {
	socketDir string
	port      int  // it is part of the socket's name too
	listening bool // on 127.0.0.1
}

func (a address) url(role, database string) string {
	query := url.Values{"host": {a.socketDir}, "port": {strconv.Itoa(a.port)}, "sslmode": {"disable"}, "target_session_attrs": {"any"}}
	return fmt.Sprintf("postgres://%s@/%s?%s", role, database, query.Encode())
}

// URL returns the address of a database on the server's private socket. A restart changes it.
func (s *Server) URL(role, database string) string { return s.address().url(role, database) }

// ReaderURL returns the read-only address of a server that was opened with Listen.
func (s *Server) ReaderURL() string {
	return fmt.Sprintf("postgres://%s:%s@127.0.0.1:%d/%s?sslmode=disable", Reader, s.readerPassword, s.address().port, Database)
}
