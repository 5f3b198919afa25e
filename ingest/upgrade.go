package ingest

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/ingest/internal/store"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

// Upgrade brings a database up to this program. It applies the pending migrations, and
// concludes again from the stored notes of each project that older rules were applied to.
// It needs none of the files, and can be run again if it is interrupted.
func Upgrade(ctx context.Context, conn *pgx.Conn) error { return upgrade(ctx, conn, currentRules()) }

func upgrade(ctx context.Context, conn *pgx.Conn, rules rules) error {
	if err := migrate.Up(ctx, conn); err != nil {
		return err
	}
	projects, err := store.Projects(ctx, conn, "")
	if err != nil {
		return err
	}
	for _, project := range projects {
		if project.RulesVersion < rules.version {
			j := job{project: project.Name, rules: rules}
			if err := unrecorded(ctx, conn, j.concludeAgain); err != nil {
				return err
			}
		}
	}
	// This comes before any new input is read, so that what our rules change is told apart from it.
	return unrecorded(ctx, conn, func(ctx context.Context, tx *store.Tx) error {
		_, err := tx.JudgeFleet(ctx, store.Cause{})
		return err
	})
}

// unrecorded does work under the lock, and commits. Since it checks no source, it leaves no record of a run.
func unrecorded(ctx context.Context, conn *pgx.Conn, work func(context.Context, *store.Tx) error) error {
	tx, err := store.Begin(ctx, conn, func() {})
	if err != nil {
		return err
	}
	defer tx.Rollback(ctx) //nolint:errcheck // closing the connection rolls back too

	if err := work(ctx, tx); err != nil {
		return err
	}
	return tx.Commit(ctx)
}

// concludeAgain is a load of no input.
func (j job) concludeAgain(ctx context.Context, tx *store.Tx) error {
	known, err := j.readLedger(ctx, tx)
	if err != nil || !j.hasOtherRules(known) { // another run may have done it meanwhile
		return err
	}
	const noLoad = 0
	if err := tx.StartStaging(ctx, noLoad, j.project); err != nil {
		return err
	}
	if err := tx.Plan(ctx); err != nil {
		return err
	}
	_, err = j.reconcile(ctx, tx, known)
	return err
}
