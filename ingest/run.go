package ingest

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/ingest/internal/store"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

// A run is one load or forget: a connection, one transaction, and a row of history.
type run struct {
	store.Run
	db     *pgx.ConnConfig
	dryRun bool
}

func newRun(db *pgx.ConnConfig, command, project string, dryRun bool) *run {
	// Named prepared statements would not get through PgBouncer, and each statement runs once anyway.
	db = db.Copy()
	db.DefaultQueryExecMode = pgx.QueryExecModeExec
	return &run{store.Run{Command: command, Project: project, Started: time.Now(), Status: "ok"}, db, dryRun}
}

// do connects and calls work. If that fails, it records why.
func (r *run) do(ctx context.Context, work func(*pgx.Conn) error) error {
	conn, err := pgx.ConnectConfig(ctx, r.db)
	if err != nil {
		return err
	}
	err = work(conn)

	cleanup, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	_ = conn.Close(cleanup) // closing rolls back whatever is open, however it ends
	if err == nil {
		return nil
	}
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	if !r.dryRun {
		r.recordFailure(cleanup, err)
	}
	return err
}

// transact calls work under the lock, and commits unless this is a dry run.
func (r *run) transact(ctx context.Context, conn *pgx.Conn, waiting func(), work func(*store.Tx) error) error {
	tx, err := store.Begin(ctx, conn, waiting)
	if err != nil {
		return err
	}
	// A dry run's migrations are rolled back with the rest. Otherwise, a newer
	// program may have migrated while this one waited.
	ready := migrate.Check
	if r.dryRun {
		ready = migrate.Up
	}
	if err := ready(ctx, tx); err != nil {
		return err
	}
	if err := r.Record(ctx, tx); err != nil {
		return err
	}
	if err := work(tx); err != nil || r.dryRun {
		return err
	}
	if err := r.Finish(ctx, tx); err != nil {
		return err
	}
	if err := tx.Commit(ctx); err != nil {
		return fmt.Errorf("database (commit): %w", err)
	}
	return nil
}

// recordFailure uses a new connection, since the run's own may be what failed.
// If that fails too, the run's error is the one to report.
func (r *run) recordFailure(ctx context.Context, cause error) {
	r.Status, r.Message = "failed", storable(cause.Error())
	if _, refused := errors.AsType[*RefusedError](cause); refused {
		r.Status = "refused"
	}
	r.Counts, r.SourceIDs = store.Counts{}, nil

	conn, err := pgx.ConnectConfig(ctx, r.db)
	if err != nil {
		return
	}
	defer conn.Close(ctx)
	_ = pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error {
		if err := migrate.Check(ctx, tx); err != nil {
			return err
		}
		return errors.Join(r.Record(ctx, tx), r.Finish(ctx, tx))
	})
}

// warn adds a warning about a line of a source, or with line 0 about all of it.
func (r *run) warn(source string, line int, message string) {
	place := source
	if line > 0 {
		place = fmt.Sprintf("%s:%d", source, line)
	}
	r.Warnings = append(r.Warnings, store.Warning{Source: source, Line: line, Message: storable(place + ": " + message)})
}

// storable returns a message that Postgres accepts, whatever file name it holds.
func storable(message string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(message, "?"), "\x00", "?")
}

func (r *run) summary() Summary {
	c := r.Counts
	s := Summary{
		Project: r.Project, DryRun: r.dryRun, Labels: c.Labels, Dates: c.Dates, Warnings: []string{},
		Releases: Releases{c.ReleasesAdded, c.ReleasesRemoved}, Entries: Entries{c.Added, c.Updated, c.Removed},
	}
	for _, w := range r.Warnings {
		s.Warnings = append(s.Warnings, w.Message)
	}
	return s
}
