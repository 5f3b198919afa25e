package main

import (
	"context"
	"strconv"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/plumbing/embedded"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

const migrateHelp = `Usage: changelogdb migrate up               apply new migrations and rules
       changelogdb migrate down N --force   undo the last N, and drop their data
       changelogdb migrate version          show the schema version

Each prints the database's version, and the latest that this program knows.
The embedded database needs none of them: any other command brings it up to date.
`

func (a *app) migrate(ctx context.Context, args []string) error {
	flags := newFlagSet()
	force := flags.Bool("force", false, "confirm that down may drop data")
	words, err := a.parse("migrate", migrateHelp, flags, args)
	if err != nil {
		return err
	}
	move := func(*pgx.Conn) error { return nil }
	switch {
	case len(words) == 1 && words[0] == "version":
	case len(words) == 1 && words[0] == "up":
		move = func(conn *pgx.Conn) error { return ingest.Upgrade(ctx, conn) }
	case len(words) == 2 && words[0] == "down":
		n, err := strconv.Atoi(words[1])
		if err != nil || n < 1 || !*force {
			return usageError("migrate down drops data, so it needs a number and --force: changelogdb migrate down 1 --force")
		}
		move = func(conn *pgx.Conn) error { return migrate.Down(ctx, conn, n) }
	default:
		return usageError("migrate takes up, down N --force, or version")
	}

	var state migrate.State
	a.leaveSchema = true
	err = a.withConnection(ctx, embedded.Owner, func(conn *pgx.Conn) (err error) {
		if err = move(conn); err == nil {
			state, err = migrate.Read(ctx, conn)
		}
		return err
	})
	if err != nil {
		return err
	}
	row := []any{render.Number(state.Version), render.Number(migrate.Latest())}
	return a.printRows(render.Rows{Columns: []string{"version", "latest"}, Values: [][]any{row}})
}
