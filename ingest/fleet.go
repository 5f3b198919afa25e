package ingest

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/ingest/internal/fleet"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/ingest/internal/store"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

// Fleet stands in the place of a project for a run that loads only fleet files.
const Fleet = "fleet"

// loadWithFleet loads the project, if there is one, and then the fleet in a run of its own, since its files are searched for the loaded projects.
func loadWithFleet(ctx context.Context, db *pgx.ConnConfig, opts Options, rules rules) (Summary, error) {
	j := newJob(db, commandFleet, Fleet, opts, rules)
	loadFleet := func() (Summary, error) {
		return j.run(ctx, func(conn *pgx.Conn) (report, error) { return j.loadFleet(ctx, conn) })
	}
	if opts.IsOnlyFleet() {
		return loadFleet()
	}
	s, err := load(ctx, db, opts, rules)
	partial, isPartial := errors.AsType[*PartialError](err)
	if err != nil && !isPartial {
		return s, err
	}

	ofFleet, fleetErr := loadFleet()
	s.Sources.Read += ofFleet.Sources.Read
	s.Sources.Unchanged += ofFleet.Sources.Unchanged
	s.News += ofFleet.News
	s.Warnings, s.Failed = append(s.Warnings, ofFleet.Warnings...), append(s.Failed, ofFleet.Failed...)
	maps.Copy(s.Records, ofFleet.Records)
	if fleetErr == nil {
		return s, err
	}
	if !isPartial {
		partial = &PartialError{}
	}
	for _, f := range ofFleet.Failed {
		partial.Reasons = append(partial.Reasons, f.Message)
	}
	if len(ofFleet.Failed) == 0 {
		partial.Reasons = append(partial.Reasons, "the fleet: "+fleetErr.Error())
	}
	return s, partial
}

// loadFleet reads the files, and then writes under the lock.
func (j job) loadFleet(ctx context.Context, conn *pgx.Conn) (report, error) {
	rep := report{records: map[string]int{}}
	known, err := j.knownToFleet(ctx, conn)
	if err != nil {
		return rep, err
	}
	var files []fleet.File
	for _, path := range j.Fleet {
		file, err := fleet.Read(ctx, path, known)
		if err != nil {
			rep.Failures = append(rep.Failures, source.Failure{Kind: fleet.Kind, Name: source.Storable(path), Err: err})
		} else if !slices.ContainsFunc(files, func(f fleet.File) bool { return f.Location == file.Location }) {
			files = append(files, file)
			rep.Warnings, rep.Failures = append(rep.Warnings, file.Warnings...), append(rep.Failures, file.Failures...)
			rep.records[fleet.Kind] += len(file.Clusters)
		}
	}
	return j.transact(ctx, conn, func(tx *store.Tx, _ int64) (report, error) { return j.editFleet(ctx, tx, files, rep) })
}

func (j job) knownToFleet(ctx context.Context, conn *pgx.Conn) (fleet.Known, error) {
	if _, err := j.prepareDatabase(ctx, conn); err != nil {
		return fleet.Known{}, err
	}
	if state, err := migrate.Read(ctx, conn); err != nil || !state.IsCurrent() { // the run's transaction makes the tables
		return fleet.Known{}, err
	}
	return store.KnownToFleet(ctx, conn)
}

func (j job) editFleet(ctx context.Context, tx *store.Tx, files []fleet.File, rep report) (report, error) {
	stored, err := tx.FleetFiles(ctx)
	if err != nil {
		return rep, err
	}
	edits, refused := fleet.Plan(files, stored, j.Force)
	rep.Failures = append(rep.Failures, refused...)
	for _, edit := range edits {
		if len(edit.Remove) > 0 {
			rep.sources.Read++
		} else {
			rep.sources.Unchanged++
		}
	}
	rep.cause.Fleet = rep.sources.Read > 0
	if rep.sourceIDs, err = tx.EditFleet(ctx, edits); err != nil {
		return rep, err
	}
	return rep, j.verdict(rep)
}

// forgetFleet takes the clusters of one fleet file, which need no longer exist, out of the fleet. Their history stays.
func forgetFleet(ctx context.Context, db *pgx.ConnConfig, path string, dryRun bool) (Summary, error) {
	location, err := filepath.Abs(path)
	if err != nil {
		return Summary{}, err
	}
	j := newJob(db, commandForget, Fleet, Options{DryRun: dryRun, Force: true}, currentRules())
	return j.run(ctx, func(conn *pgx.Conn) (report, error) {
		return j.transact(ctx, conn, func(tx *store.Tx, _ int64) (report, error) {
			stored, err := tx.FleetFiles(ctx)
			if err != nil {
				return report{}, err
			}
			var locations []string
			for _, s := range stored {
				locations = append(locations, s.Location)
			}
			if !slices.Contains(locations, location) {
				return report{}, fmt.Errorf("no fleet file was loaded from %s; those that are loaded are %q", location, locations)
			}
			return j.editFleet(ctx, tx, []fleet.File{{Location: location}}, report{})
		})
	})
}
