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
func Version(ctx context.Context, db DB) (version int, err error) {
	var exists bool
	if err = db.QueryRow(ctx, existsSQL).Scan(&exists); err == nil && exists {
		err = db.QueryRow(ctx, versionSQL).Scan(&version)
	}
	if err != nil {
		return 0, fmt.Errorf("read the schema version: %w", err)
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
	return run(ctx, db, func(m *gomigrate.Migrate, _ int) error { return m.Up() })
}

// Down undoes the last n migrations, or none of them. It drops the data that they hold.
func Down(ctx context.Context, db DB, n int) error {
	return run(ctx, db, func(m *gomigrate.Migrate, version int) error {
		if n < 1 || n > version {
			return fmt.Errorf("cannot undo %d migrations: the database has %d", n, version)
		}
		return m.Steps(-n)
	})
}

func run(ctx context.Context, db DB, move func(m *gomigrate.Migrate, version int) error) error {
	files, err := iofs.New(migrations.FS, ".")
	if err != nil {
		return err
	}
	return pgx.BeginFunc(ctx, db, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, prepareSQL); err != nil {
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
			err = move(m, version)
		}
		if err != nil && !errors.Is(err, gomigrate.ErrNoChange) {
			return fmt.Errorf("migrate (nothing was changed): %w", explain(err))
		}
		return nil
	})
}
