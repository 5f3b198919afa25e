package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/changelogdb/changelogdb/internal/readonly"
	"github.com/changelogdb/changelogdb/internal/render"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

const sqlHelp = `Usage: changelogdb sql 'SELECT ...' [flags]

Runs one statement, read-only. The tables and views are in the schema changelog;
start with changelog.change_details and changelog.entry_details.

Example:
  changelogdb sql 'SELECT kind, count(*) FROM changelog.change_details GROUP BY 1'
`

func (a *app) sql(ctx context.Context, args []string) error {
	statements, err := a.parse("sql", sqlHelp, newFlagSet(), args)
	if err != nil {
		return err
	}
	if len(statements) != 1 {
		return usageError("sql takes one statement, in quotes\nExample: changelogdb sql 'SELECT count(*) FROM changelog.change_details'")
	}
	var rows render.Rows
	err = a.withReader(ctx, func(tx pgx.Tx) (err error) {
		// An empty or older database can still answer some statements.
		outdated := migrate.Check(ctx, tx)
		if v, ok := errors.AsType[*migrate.VersionError](outdated); outdated != nil && (!ok || v.Version > migrate.Latest()) {
			return outdated
		}
		if rows, err = readonly.Query(ctx, tx, statements[0], nil); err != nil && outdated != nil {
			return fmt.Errorf("%w\nNote that %w", err, outdated)
		}
		if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && pgErr.Code == "42P01" { // undefined table
			return fmt.Errorf("%w\nNames need their schema, as in changelog.change_details", err)
		}
		return err
	})
	if err != nil {
		return err
	}
	return a.printRows(rows)
}
