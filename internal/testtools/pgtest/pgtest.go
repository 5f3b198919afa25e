// Package pgtest gives each test a database of its own on a real Postgres. A
// missing Postgres fails the tests; it is never downloaded for them.
package pgtest

import (
	"context"
	"fmt"
	"os"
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

// Run runs a package's tests with a server, and returns their exit code.
func Run(m *testing.M) int {
	dir, err := os.MkdirTemp("", "changelogdb-test-")
	if err == nil {
		defer os.RemoveAll(dir)
		server, err = embedded.Open(context.Background(), embedded.Options{
			Dir: dir, Settings: []string{"fsync=off", "full_page_writes=off", "autovacuum=off"},
		})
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

// New returns an empty database, as its owner, who is no superuser.
func New(t testing.TB) DB {
	t.Helper()
	return NewWith(t, "")
}

// Migrated is New with the latest schema. It copies a template, which is quicker than migrating.
func Migrated(t testing.TB) DB {
	t.Helper()
	template, err := migratedTemplate()
	if err != nil {
		t.Fatal(err)
	}
	return template.Copy(t)
}

// Copy returns a new database with all that this one has. Nobody may be connected to it.
func (db DB) Copy(t testing.TB) DB {
	t.Helper()
	return NewWith(t, "TEMPLATE "+db.name)
}

// NewWith is New with options of CREATE DATABASE, such as an encoding.
func NewWith(t testing.TB, options string) DB {
	t.Helper()
	db, err := create(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	return db
}

func create(ctx context.Context, options string) (DB, error) {
	name := fmt.Sprintf("test%d", databases.Add(1))
	admin := DB{URL: server.URL(embedded.Superuser, "postgres")}
	_, err := admin.Try(ctx, "CREATE DATABASE "+name+" OWNER "+embedded.Owner+" "+options)
	return DB{server.URL(embedded.Owner, name), name}, err
}

var migratedTemplate = sync.OnceValues(func() (DB, error) {
	ctx := context.Background() // it outlives the test that first asks
	db, err := create(ctx, "")
	if err != nil {
		return db, err
	}
	conn, err := pgx.Connect(ctx, db.URL)
	if err != nil {
		return db, err
	}
	defer conn.Close(ctx)
	return db, migrate.Up(ctx, conn)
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
