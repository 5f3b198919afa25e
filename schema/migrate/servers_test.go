package migrate_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"

	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

func withDefault(t *testing.T, setting string) pgtest.DB {
	t.Helper()
	db := pgtest.New(t)
	db.Exec(t, "ALTER DATABASE "+db.Config(t).Database+" SET "+setting)
	return db
}

func TestFourFirstMigrationsAtOnce(t *testing.T) {
	for _, level := range []string{"repeatable read", "serializable"} {
		db := withDefault(t, "default_transaction_isolation = '"+level+"'")
		var all errgroup.Group
		for range 4 {
			conn := db.Connect(t)
			all.Go(func() error { return migrate.Up(t.Context(), conn) })
		}
		if err := all.Wait(); err != nil {
			t.Errorf("under %s: %v", level, err)
		}
		db.Want(t, "SELECT count(*) FROM changelog.schema_migrations", "1")
	}
}

func TestBackslashesMeanTheSameOnAnyServer(t *testing.T) {
	db := withDefault(t, "standard_conforming_strings = off")
	if err := migrate.Up(t.Context(), db.Connect(t)); err != nil {
		t.Fatal(err)
	}
	db.Exec(t, "ALTER DATABASE "+db.Config(t).Database+" RESET ALL")
	if diff := cmp.Diff(described(t, pgtest.Migrated(t)), described(t, db)); diff != "" {
		t.Errorf("the schema differs (-usual +here):\n%s", diff)
	}
}

func TestAnEncodingThatCannotHoldNotesIsRefused(t *testing.T) {
	latin := pgtest.NewWith(t, "ENCODING LATIN1 LOCALE 'C' TEMPLATE template0")
	if err := migrate.Up(t.Context(), latin.Connect(t)); err == nil || !strings.Contains(err.Error(), "LATIN1, and changelogs need UTF8") {
		t.Errorf("got %v", err)
	}
	latin.Want(t, "SELECT to_regnamespace('changelog')", "")

	bytes := pgtest.NewWith(t, "ENCODING SQL_ASCII LOCALE 'C' TEMPLATE template0")
	if err := migrate.Up(t.Context(), bytes.Connect(t)); err != nil {
		t.Error(err)
	}
}

func TestADirtyVersionStopsEverything(t *testing.T) {
	// The stock migrate records -1 while it undoes the first migration.
	for _, version := range []string{"version", "1", "-1"} {
		db := pgtest.Migrated(t)
		db.Exec(t, "UPDATE changelog.schema_migrations SET dirty = true, version = "+version)
		conn := db.Connect(t)
		for _, err := range []error{migrate.Check(t.Context(), conn), migrate.Up(t.Context(), conn), migrate.Down(t.Context(), conn, 1)} {
			if err == nil || !strings.Contains(err.Error(), "marked dirty") {
				t.Errorf("at %s: got %v", version, err)
			}
		}
		db.Want(t, "SELECT dirty FROM changelog.schema_migrations", "t")
	}
}
