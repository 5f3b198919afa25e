package migrate

import (
	"context"
	"errors"
	"io"

	"github.com/golang-migrate/migrate/v4/database"
	"github.com/jackc/pgx/v5"
)

// txDriver runs golang-migrate inside one transaction, which holds the lock.
// The library's own driver commits a dirty mark first, which a killed process
// leaves behind, and its session lock leaks through PgBouncer.
type txDriver struct {
	ctx context.Context //nolint:containedctx // the library's interface passes none
	tx  pgx.Tx
}

func (d txDriver) Run(migration io.Reader) error {
	script, err := io.ReadAll(migration)
	if err == nil {
		_, err = d.tx.Exec(d.ctx, string(script))
	}
	return err
}

func (d txDriver) SetVersion(version int, dirty bool) error {
	if dirty {
		return nil
	}
	_, err := d.tx.Exec(d.ctx, sql("set_version"), version)
	return err
}

func (d txDriver) Version() (version int, dirty bool, err error) {
	state, err := Read(d.ctx, d.tx)
	if state.Version == 0 {
		return database.NilVersion, false, err
	}
	return state.Version, false, err
}

func (txDriver) Lock() error                          { return nil }
func (txDriver) Unlock() error                        { return nil }
func (txDriver) Close() error                         { return nil }
func (txDriver) Drop() error                          { return errors.ErrUnsupported }
func (txDriver) Open(string) (database.Driver, error) { return nil, errors.ErrUnsupported }
