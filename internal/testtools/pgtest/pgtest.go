// Package pgtest gives each test a database of its own on a real Postgres. A
// missing Postgres fails the tests; it is never downloaded for them.
package pgtest

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/internal/plumbing/embedded"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

var (
	server    *embedded.Server
	databases atomic.Int32
)

// settings spare the work that only a crash, a standby or a large table would need, and leave room for many tests at once.
var settings = []string{
	"fsync=off", "full_page_writes=off", "wal_level=minimal", "max_wal_senders=0", "autovacuum=off",
	"jit=off", "work_mem=64MB", "shared_preload_libraries=plpgsql", "max_connections=400",
}

// Run runs a package's tests with a server, and returns their exit code.
func Run(m *testing.M) int {
	debug.SetGCPercent(400) // loads make much garbage, and keep little
	dir, err := os.MkdirTemp("", "changelogdb-test-")
	if err == nil {
		defer os.RemoveAll(dir)
		server, err = embedded.Open(context.Background(), embedded.Options{Dir: dir, Settings: settings})
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "these tests need Postgres:", err)
		return 1
	}
	code := m.Run()
	if err := server.Close(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return code
}

// A DB is a database as one role sees it.
type DB struct {
	URL  string
	name string
}

// New returns an empty database, as its owner, who is no superuser. It is dropped when the test ends.
// Unless the test is about an empty one, Migrated saves its first load most of the time.
func New(t testing.TB) DB {
	t.Helper()
	return NewWith(t, "")
}

// NewWith is New with options of CREATE DATABASE, such as an encoding.
func NewWith(t testing.TB, options string) DB {
	t.Helper()
	db := create(t, options)
	t.Cleanup(func() {
		if _, err := admin().Try(context.Background(), "DROP DATABASE "+db.name+" WITH (FORCE)"); err != nil {
			t.Error(err)
		}
	})
	return db
}

func admin() DB { return DB{URL: server.URL(embedded.Superuser, "postgres")} }

func create(t testing.TB, options string) DB {
	t.Helper()
	name := fmt.Sprintf("test%d", databases.Add(1))
	admin().Exec(t, "CREATE DATABASE "+name+" OWNER "+embedded.Owner+" STRATEGY FILE_COPY "+options)
	return DB{server.URL(embedded.Owner, name), name}
}

// Copy returns a new database with all that this one has. Nobody may be connected to it.
func (db DB) Copy(t testing.TB) DB {
	t.Helper()
	return NewWith(t, "TEMPLATE "+db.name)
}

// Template returns a function that gives each test a copy of one database, which the first to ask fills.
func Template(fill func(*testing.T, DB)) func(*testing.T) DB {
	var (
		once   sync.Once
		filled *DB
	)
	return func(t *testing.T) DB {
		t.Helper()
		once.Do(func() {
			db := create(t, "")
			fill(t, db)
			filled = &db
		})
		if filled == nil {
			t.Fatal("an earlier test failed to fill the template")
		}
		return filled.Copy(t)
	}
}

// Migrated is New with the latest schema.
var Migrated = Template(func(t *testing.T, db DB) {
	conn := db.Connect(t)
	defer conn.Close(t.Context())
	if err := migrate.Up(t.Context(), conn); err != nil {
		t.Fatal(err)
	}
})

// As returns the same database for another role.
func (db DB) As(role string) DB { return DB{server.URL(role, db.name), db.name} }

// Config returns the parsed URL.
func (db DB) Config(t testing.TB) *pgx.ConnConfig {
	t.Helper()
	config, err := pgx.ParseConfig(db.URL)
	if err != nil {
		t.Fatal(err)
	}
	return config
}

// Connect returns a connection that lasts until the test ends.
func (db DB) Connect(t testing.TB) *pgx.Conn {
	t.Helper()
	conn, err := pgx.ConnectConfig(t.Context(), db.Config(t))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close(context.Background()) })
	return conn
}

// Try runs statements, and returns the rows of the last with "|" between their values.
func (db DB) Try(ctx context.Context, sql string) ([]string, error) {
	conn, err := pgx.Connect(ctx, db.URL)
	if err != nil {
		return nil, err
	}
	defer conn.Close(ctx)
	results, err := conn.PgConn().Exec(ctx, sql).ReadAll()
	if err != nil || len(results) == 0 {
		return nil, err
	}
	var rows []string
	for _, row := range results[len(results)-1].Rows {
		values := make([]string, len(row))
		for i, value := range row {
			values[i] = string(value)
		}
		rows = append(rows, strings.Join(values, "|"))
	}
	return rows, nil
}

// Exec is Try for statements that must succeed.
func (db DB) Exec(t testing.TB, sql string) []string {
	t.Helper()
	rows, err := db.Try(t.Context(), sql)
	if err != nil {
		t.Fatalf("%s: %v", sql, err)
	}
	return rows
}

// Want fails the test unless sql gives these rows.
func (db DB) Want(t testing.TB, sql string, want ...string) {
	t.Helper()
	if got := db.Exec(t, sql); strings.Join(got, "\n") != strings.Join(want, "\n") || len(got) != len(want) {
		t.Errorf("%s\n got: %q\nwant: %q", sql, got, want)
	}
}
