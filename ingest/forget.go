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
	j := newJob(db, commandForget, project, Options{DryRun: opts.DryRun}, currentRules())
	return j.run(ctx, func(conn *pgx.Conn) (report, error) {
		return j.transact(ctx, conn, func(tx *store.Tx, loadID int64) (report, error) {
			counts, err := j.forget(ctx, tx, loadID, opts)
			return report{counts: counts}, err
		})
	})
}

func (j job) forget(ctx context.Context, tx *store.Tx, loadID int64, opts ForgetOptions) (store.Counts, error) {
	known, err := j.readLedger(ctx, tx)
	if err != nil {
		return store.Counts{}, err
	}
	if known.Project == nil {
		return store.Counts{}, j.forgetMistake(ctx, tx, opts)
	}
	if err := tx.StartStaging(ctx, loadID, j.project); err != nil {
		return store.Counts{}, err
	}
	found, err := tx.StageForget(ctx, opts.Release.String(), opts.Source)
	if err != nil {
		return store.Counts{}, err
	}
	if !found {
		return store.Counts{}, ErrNotLoaded
	}
	if err := tx.Plan(ctx); err != nil {
		return store.Counts{}, err
	}
	return j.reconcile(ctx, tx, known)
}

// forgetMistake forgets a project that only refused loads have named, such as a mistyped one.
// There is nothing to remove: the record of this run is what takes it out of status.
func (j job) forgetMistake(ctx context.Context, tx *store.Tx, opts ForgetOptions) error {
	hasFailed, err := store.OnlyFailed(ctx, tx, j.project)
	if err != nil {
		return err
	}
	if isWholeProject := opts.Release.IsZero() && opts.Source == ""; !isWholeProject || !hasFailed {
		return ErrNotLoaded
	}
	return nil
}
