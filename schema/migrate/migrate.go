// Package migrate brings a database's schema to the version that this program knows.
package migrate

import (
	"context"
	"embed"
	"errors"
	"fmt"

	gomigrate "github.com/golang-migrate/migrate/v4"
	"github.com/golang-migrate/migrate/v4/source/iofs"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/changelogdb/changelogdb/migrations"
	"github.com/changelogdb/changelogdb/schema/definitions"
)

//go:embed sql
var scripts embed.FS

func sql(name string) string {
	text, err := scripts.ReadFile("sql/" + name + ".sql")
	if err != nil {
		panic(err) // the names are constants
	}
	return string(text)
}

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
		if err := m.Up(); err != nil && !errors.Is(err, gomigrate.ErrNoChange) {
			return err
		}
		if err := define(ctx, tx); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, sql("check_encoding")+sql("after_up"))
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
	_, err := tx.Exec(ctx, sql("set_definitions"), definitions.Hash())
	return err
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
			if _, err := tx.Exec(ctx, sql("drop_definitions")); err != nil {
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
	prepare := sql("prepare")
	if _, inCallersTransaction := db.(pgx.Tx); !inCallersTransaction {
		prepare = sql("isolate") + prepare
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

// explain adds the server's detail, which names a user's view that is in the way.
func explain(err error) error {
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && pgErr.Detail != "" {
		return fmt.Errorf("%w: %s", err, pgErr.Detail)
	}
	return err
}
