package migrate

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"

	"github.com/golang-migrate/migrate/v4/database"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

var (
	//go:embed sql/exists.sql
	existsSQL string
	//go:embed sql/version.sql
	versionSQL string
	//go:embed sql/isolate.sql
	isolateSQL string
	//go:embed sql/prepare.sql
	prepareSQL string
	//go:embed sql/set_version.sql
	setVersionSQL string
	//go:embed sql/set_definitions.sql
	setDefinitionsSQL string
	//go:embed sql/drop_definitions.sql
	dropDefinitionsSQL string
	//go:embed sql/has_projects.sql
	hasProjectsSQL string
	//go:embed sql/analyze.sql
	analyzeSQL string
	//go:embed sql/stamp.sql
	stampSQL string
)

// txDriver runs golang-migrate inside one transaction, which holds the lock.
// The library's own driver commits a dirty mark first, which a killed process
// leaves behind, and its session lock leaks through PgBouncer.
type txDriver struct {
	ctx context.Context //nolint:containedctx // the library's interface passes none
	tx  pgx.Tx
}

func (d txDriver) Run(migration io.Reader) error {
	sql, err := io.ReadAll(migration)
	if err == nil {
		_, err = d.tx.Exec(d.ctx, string(sql))
	}
	return err
}

func (d txDriver) SetVersion(version int, dirty bool) error {
	if dirty {
		return nil
	}
	_, err := d.tx.Exec(d.ctx, setVersionSQL, version)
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

// explain adds the server's detail, which names a user's view that is in the way.
func explain(err error) error {
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && pgErr.Detail != "" {
		return fmt.Errorf("%w: %s", err, pgErr.Detail)
	}
	return err
}
