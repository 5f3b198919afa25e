package ingest

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/ingest/internal/fetch"
	"github.com/changelogdb/changelogdb/ingest/internal/guard"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/ingest/internal/store"
	"github.com/changelogdb/changelogdb/internal/plumbing/english"
	"github.com/changelogdb/changelogdb/schema"
)

// ForgetOptions say what to remove: one release, one source, or with neither the whole project.
type ForgetOptions struct {
	Project string
	Release schema.Version
	Source  string // its name in changelog.sources
	Fleet   string // in place of all those: a fleet file
	DryRun  bool
}

// ErrNotLoaded says that the database has nothing of what was to be forgotten.
var ErrNotLoaded = errors.New("nothing to forget: the database has no such project, release or source")

// Forget undoes a mistaken load. The text that it removes goes to changelog.entry_revisions.
func Forget(ctx context.Context, db *pgx.ConnConfig, opts ForgetOptions) (Summary, error) {
	if opts.Fleet != "" {
		return forgetFleet(ctx, db, opts.Fleet, opts.DryRun)
	}
	project, err := schema.ParseProject(opts.Project)
	if err != nil {
		return Summary{}, err
	}
	j := newJob(db, commandForget, project, Options{DryRun: opts.DryRun}, currentRules())
	return j.run(ctx, func(conn *pgx.Conn) (report, error) {
		return j.transact(ctx, conn, func(tx *store.Tx, loadID int64) (report, error) {
			rep := newReport(fetch.Batch{})
			err := j.forget(ctx, tx, loadID, opts, &rep)
			rep.sourceIDs = nil // reading a file again is no check that it is current
			rep.cause = store.Cause{Project: j.project, IsForget: true}
			return rep, err
		})
	})
}

func (j job) forget(ctx context.Context, tx *store.Tx, loadID int64, opts ForgetOptions, rep *report) error {
	known, err := j.readLedger(ctx, tx)
	if err != nil {
		return err
	}
	if known.Project == nil {
		return j.forgetMistake(ctx, tx, opts)
	}
	if err := tx.StartStaging(ctx, loadID, j.project); err != nil {
		return err
	}
	const force, assumesKubernetes = true, false
	s := staging{job: j, tx: tx, known: known, guard: guard.New(known, force, assumesKubernetes), rep: rep}
	files, err := s.handBack(ctx, opts.Source)
	if err != nil {
		return err
	}
	found, err := tx.StageForget(ctx, opts.Release.String(), opts.Source)
	if err != nil {
		return err
	}
	if !found {
		return ErrNotLoaded
	}
	if err := s.plan(ctx, files); err != nil {
		return err
	}
	rep.counts, err = j.reconcile(ctx, tx, known)
	return err
}

// handBack returns the releases of a source, such as an excerpt, to the changelogs that it took them from.
// It returns those of their files that are at hand, to be read again. The others are in trouble until their next load.
func (s staging) handBack(ctx context.Context, name string) (files []*source.Input, err error) {
	for _, heir := range s.known.HeirsOf(name) {
		if err := s.tx.HandBack(ctx, heir); err != nil {
			return nil, err
		}
		if in := source.Reopen(heir.Location); in != nil && in.SHA256 == heir.SHA256 {
			in.Kind, in.Name, in.TagPrefix = heir.Kind, heir.Name, heir.TagPrefix
			files = append(files, in)
			continue
		}
		s.rep.Failures = append(s.rep.Failures, source.Failure{
			Kind: heir.Kind, Name: heir.Name, Optional: true,
			Err: fmt.Errorf("the notes of %s are those of %s until you load %s again", english.List(heir.Versions, 12), name, heir.Name),
		})
	}
	return files, nil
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
