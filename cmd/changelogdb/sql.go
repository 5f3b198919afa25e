package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/changelogdb/changelogdb/internal/plumbing/readonly"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

const sqlHelp = `Usage: changelogdb sql 'SELECT ...' [flags]

Runs one statement, read-only. The tables and views are in the schema changelog;
start with changelog.change_details and changelog.entry_details.

Example:
  changelogdb sql 'SELECT kind, count(*) FROM changelog.change_details GROUP BY 1'
`

const undefinedTable = "42P01" // Postgres's error code

func (a *app) sql(ctx context.Context, args []string) error {
	statements, err := a.parse("sql", sqlHelp, newFlagSet(), shieldComments(args))
	if err != nil {
		return err
	}
	if len(statements) != 1 {
		return usageError("sql takes one statement, in quotes\nExample: changelogdb sql 'SELECT count(*) FROM changelog.change_details'")
	}
	var page readonly.Page
	err = a.withReader(ctx, func(tx pgx.Tx) (err error) {
		// An empty or older database can still answer some statements.
		outdated := migrate.Check(ctx, tx)
		versionErr, ok := errors.AsType[*migrate.VersionError](outdated)
		if isOlder := ok && versionErr.Version <= migrate.Latest(); outdated != nil && !isOlder {
			return outdated
		}
		page, err = readonly.QueryPage(ctx, tx, statements[0], nil, readonly.Window{Limit: a.limit})
		if err != nil && outdated != nil {
			return fmt.Errorf("%w\nNote that %w", err, outdated)
		}
		if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && pgErr.Code == undefinedTable {
			return fmt.Errorf("%w\nNames need their schema, as in changelog.change_details", err)
		}
		return err
	})
	if err != nil {
		return err
	}
	return a.printPage(page)
}

// shieldComments keeps a statement that opens with a comment, as "$(cat my.sql)"
// often does, from being read as a flag. Only the statement has a second line.
func shieldComments(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if strings.HasPrefix(arg, "--") && strings.Contains(arg, "\n") {
			args[i] = " " + arg
		}
	}
	return args
}
