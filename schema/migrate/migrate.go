// Package migrate brings a database's schema to the version that this program knows.
package migrate

import (
	"context"
	"errors"
	"fmt"

	gomigrate "github.com/golang-migrate/migrate/v4"
	"github.com/golang-migrate/migrate/v4/source/iofs"
	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/migrations"
	"github.com/changelogdb/changelogdb/schema/definitions"
)

// DB is a connection or a transaction.
type DB interface {
	Begin(ctx context.Context) (pgx.Tx, error)
	QueryRow(ctx context.Context, sql string, args ...any) pgx.Row
}

// Up applies the pending migrations and then the definitions of views and functions: all of that, or none.
func Up(ctx context.Context, db DB) error {
	if state, err := Read(ctx, db); err != nil || state.IsCurrent() {
		return err
	}
	return run(ctx, db, func(tx pgx.Tx, m *gomigrate.Migrate, state State) error {
		if state.IsCurrent() { // another program did it while this one waited for the lock
			return nil
		}
		loaded, err := hasProjects(ctx, tx, state.Version)
		if err == nil && !loaded {
			err = checkEncoding(ctx, tx)
		}
		if err != nil {
			return err
		}
		if err := m.Up(); err != nil && !errors.Is(err, gomigrate.ErrNoChange) {
			return err
		}
		if err := define(ctx, tx); err != nil || !loaded {
			return err
		}
		// The planner knows nothing of new columns, and autovacuum waits for writes.
		if _, err := tx.Exec(ctx, analyzeSQL); err != nil {
			return err
		}
		_, err = tx.Exec(ctx, stampSQL)
		return err
	})
}

// define replaces each view and function in place, so that users' views and grants stay.
func define(ctx context.Context, tx pgx.Tx) error {
	for _, definition := range definitions.All() {
		if _, err := tx.Exec(ctx, definition.SQL); err != nil {
			return fmt.Errorf("%s: %w", definition.Path, err)
		}
	}
	_, err := tx.Exec(ctx, setDefinitionsSQL, definitions.Hash())
	return err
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

// firstWithDefinitions is the first version whose views and functions come from files.
// The migrations before it make and drop their own.
const firstWithDefinitions = 9

// Down undoes the last n migrations, or none of them. It drops the data that they hold.
// It drops the views and functions too, which Up of the older program makes again.
func Down(ctx context.Context, db DB, n int) error {
	return run(ctx, db, func(tx pgx.Tx, m *gomigrate.Migrate, state State) error {
		if n < 1 || n > state.Version {
			return fmt.Errorf("cannot undo %d migrations: the database has %d", n, state.Version)
		}
		if state.Version >= firstWithDefinitions {
			if _, err := tx.Exec(ctx, dropDefinitionsSQL); err != nil {
				return err
			}
		}
		return m.Steps(-n)
	})
}

func run(ctx context.Context, db DB, move func(tx pgx.Tx, m *gomigrate.Migrate, state State) error) error {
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
		state, err := Read(ctx, tx)
		if err != nil {
			return err
		}
		if state.IsNewer() {
			return &VersionError{state.Version}
		}
		m, err := gomigrate.NewWithInstance("iofs", files, "pgx", txDriver{ctx, tx})
		if err == nil {
			err = move(tx, m, state)
		}
		if err != nil {
			return fmt.Errorf("migrate (nothing was changed): %w", explain(err))
		}
		return nil
	})
}
