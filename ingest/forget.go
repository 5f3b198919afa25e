package ingest

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/ingest/internal/store"
	"github.com/changelogdb/changelogdb/schema"
)

// ForgetOptions say what to remove: one release, one source, or with neither the whole project.
type ForgetOptions struct {
	Project string
	Release schema.Version
	Source  string // its name in changelog.sources
	DryRun  bool
}

// ErrNotLoaded says that the database has nothing of what was to be forgotten.
var ErrNotLoaded = errors.New("nothing to forget: the database has no such project, release or source")

// Forget undoes a mistaken load. The text that it removes goes to changelog.entry_revisions.
func Forget(ctx context.Context, db *pgx.ConnConfig, opts ForgetOptions) (Summary, error) {
	project, err := schema.ParseProject(opts.Project)
	if err != nil {
		return Summary{}, err
	}
	r := newRun(db, "forget", project, opts.DryRun)
	err = r.do(ctx, func(conn *pgx.Conn) error {
		return r.transact(ctx, conn, func() {}, func(tx *store.Tx) error {
			if err := tx.StartStaging(ctx, &r.Run); err != nil {
				return err
			}
			found, err := tx.StageForget(ctx, opts.Release.String(), opts.Source)
			if err != nil {
				return err
			}
			if !found {
				return ErrNotLoaded
			}
			r.Counts, err = tx.Reconcile(ctx)
			return err
		})
	})
	return r.summary(), err
}
