// Package migrate brings a database's schema to the version that this program knows.
package migrate

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	gomigrate "github.com/golang-migrate/migrate/v4"
	"github.com/golang-migrate/migrate/v4/source/iofs"
	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/migrations"
)

// DB is a connection or a transaction.
type DB interface {
	Begin(ctx context.Context) (pgx.Tx, error)
	QueryRow(ctx context.Context, sql string, args ...any) pgx.Row
}

// Latest returns the version that Up migrates to.
func Latest() int {
	files, _ := fs.Glob(migrations.FS, "*.up.sql") // the pattern is valid
	return len(files)
}

// Version returns the schema version of a database: 0 if it is empty. It takes no lock.
// A version that another tool has marked dirty is an error.
func Version(ctx context.Context, db DB) (version int, err error) {
	var exists, dirty bool
	if err = db.QueryRow(ctx, existsSQL).Scan(&exists); err == nil && exists {
		err = db.QueryRow(ctx, versionSQL).Scan(&version, &dirty)
	}
	if err != nil {
		return 0, fmt.Errorf("read the schema version: %w", err)
	}
	if dirty {
		return 0, fmt.Errorf("the database is marked dirty at schema version %d: a migration by another tool, such as golang-migrate, "+
			"failed or was interrupted; find the last migration that did apply, and record its number with that tool: migrate force N", version)
	}
	return version, nil
}

// A VersionError says that a database has another schema version than Latest.
type VersionError struct{ Version int }

func (e *VersionError) Error() string {
	switch {
	case e.Version == 0:
		return "the database is empty; load it with: changelogdb load"
	case e.Version < Latest():
		return fmt.Sprintf("the database has schema version %d, and this changelogdb needs %d; "+
			"upgrade it with: changelogdb migrate up (or load --migrate)", e.Version, Latest())
	}
	return fmt.Sprintf("the database is newer than this changelogdb: it has schema version %d, "+
		"and this program knows %d; install a newer changelogdb", e.Version, Latest())
}

// Check returns a *VersionError unless the database is at the latest version.
func Check(ctx context.Context, db DB) error {
	version, err := Version(ctx, db)
	if err == nil && version != Latest() {
		return &VersionError{version}
	}
	return err
}

// Up applies all pending migrations, or none of them.
func Up(ctx context.Context, db DB) error {
	if version, err := Version(ctx, db); err != nil || version == Latest() {
		return err
	}
	return run(ctx, db, func(tx pgx.Tx, m *gomigrate.Migrate, version int) error {
		loaded, err := hasProjects(ctx, tx, version)
		if err != nil {
			return err
		}
		if !loaded {
			if err := checkEncoding(ctx, tx); err != nil {
				return err
			}
			return m.Up()
		}
		if err := m.Up(); err != nil {
			return err
		}
		// The planner knows nothing of new columns, and autovacuum waits for writes.
		_, err = tx.Exec(ctx, analyzeSQL)
		return err
	})
}

func hasProjects(ctx context.Context, db DB, version int) (found bool, err error) {
	if version == 0 {
		return false, nil
	}
	err = db.QueryRow(ctx, hasProjectsSQL).Scan(&found)
	return found, err
}

// checkEncoding refuses a database that would fail at the first note with an arrow or an emoji.
func checkEncoding(ctx context.Context, db DB) error {
	var encoding string
	if err := db.QueryRow(ctx, "SHOW server_encoding").Scan(&encoding); err != nil {
		return err
	}
	// SQL_ASCII, the default under the C locale, stores any bytes as they come.
	if encoding == "UTF8" || encoding == "SQL_ASCII" {
		return nil
	}
	return fmt.Errorf("the database has the encoding %s, and changelogs need UTF8; "+
		"make one with: CREATE DATABASE changelogdb ENCODING 'UTF8' LOCALE 'C' TEMPLATE template0", encoding)
}

// Down undoes the last n migrations, or none of them. It drops the data that they hold.
func Down(ctx context.Context, db DB, n int) error {
	return run(ctx, db, func(_ pgx.Tx, m *gomigrate.Migrate, version int) error {
		if n < 1 || n > version {
			return fmt.Errorf("cannot undo %d migrations: the database has %d", n, version)
		}
		return m.Steps(-n)
	})
}

func run(ctx context.Context, db DB, move func(tx pgx.Tx, m *gomigrate.Migrate, version int) error) error {
	files, err := iofs.New(migrations.FS, ".")
	if err != nil {
		return err
	}
	prepare := prepareSQL
	if _, inCallersTransaction := db.(pgx.Tx); !inCallersTransaction {
		prepare = isolateSQL + prepareSQL
	}
	return pgx.BeginFunc(ctx, db, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, prepare); err != nil {
			return fmt.Errorf("migrate: %w", err)
		}
		version, err := Version(ctx, tx)
		if err != nil {
			return err
		}
		if version > Latest() {
			return &VersionError{version}
		}
		m, err := gomigrate.NewWithInstance("iofs", files, "pgx", txDriver{ctx, tx})
		if err == nil {
			err = move(tx, m, version)
		}
		if err != nil && !errors.Is(err, gomigrate.ErrNoChange) {
			return fmt.Errorf("migrate (nothing was changed): %w", explain(err))
		}
		return nil
	})
}
