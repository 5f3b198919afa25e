package ingest

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/ingest/internal/store"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

// A job is one load or forget of one project, as it was asked for. Nothing in it
// changes: each step takes values and returns them.
type job struct {
	Options
	command string
	project string // as it is stored; Options.Project is as it was given, and may be empty
	rules   rules
	db      *pgx.ConnConfig
	started time.Time
}

// The commands, as changelog.loads names them.
const (
	commandLoad   = "load"
	commandForget = "forget"
	commandFleet  = "fleet"
)

func newJob(db *pgx.ConnConfig, command, project string, opts Options, rules rules) job {
	// Named prepared statements would not get through PgBouncer, and each statement runs once anyway.
	db = db.Copy()
	db.DefaultQueryExecMode = pgx.QueryExecModeExec
	if opts.Progress == nil {
		opts.Progress = func(string, int, int) {}
	}
	return job{Options: opts, command: command, project: project, rules: rules, db: db, started: time.Now()}
}

// What a run may take to say how it ended. A refused first load must make the tables for that.
const (
	cleanupTime      = time.Minute
	cleanupAfterStop = 5 * time.Second // once it is interrupted, or past its deadline
)

// run connects and calls work. If that fails, it records why.
func (j job) run(ctx context.Context, work func(*pgx.Conn) (report, error)) (Summary, error) {
	conn, err := pgx.ConnectConfig(ctx, j.db)
	if err != nil {
		return j.summary(report{}), err
	}
	rep, err := work(conn)

	cleanup, cancel := context.WithTimeout(context.WithoutCancel(ctx), cleanupTime)
	defer cancel()
	unwatch := context.AfterFunc(ctx, func() { time.AfterFunc(cleanupAfterStop, cancel) })
	defer unwatch()
	_ = conn.Close(cleanup) // closing rolls back whatever is open, however it ends

	if lost, ok := errors.AsType[*lostCommit](err); ok {
		isCommitted, askErr := j.wentThrough(cleanup, lost)
		if askErr != nil {
			return j.summary(rep), fmt.Errorf("%w, at the commit, so it is unknown whether the run went through; changelogdb status will show", lost)
		}
		if isCommitted {
			rep.Warn(j.project, "the run went through, though the server did not confirm it ("+lost.Error()+"); a synchronous standby may lack it")
			err = nil
		}
	}
	if err == nil {
		return j.summary(rep), rep.partialError()
	}

	if ctx.Err() != nil {
		err = fmt.Errorf("%w; nothing was changed", context.Cause(ctx))
		rep.Failures = nil // they were only cut short
	}
	if !j.DryRun {
		j.recordFailure(cleanup, rep, err)
	}
	return j.summary(rep), err
}

// transact calls work under the lock, and commits unless it fails or this is a dry run.
func (j job) transact(ctx context.Context, conn *pgx.Conn, work func(tx *store.Tx, loadID int64) (report, error)) (report, error) {
	tx, err := store.Begin(ctx, conn, func() { j.Progress("waiting for another load", 0, 1) })
	if err != nil {
		return report{}, err
	}
	defer tx.Rollback(ctx) //nolint:errcheck // closing the connection rolls back too

	madeTables, err := j.readySchema(ctx, tx)
	if err == nil && madeTables {
		err = tx.SetKeysAside(ctx)
	}
	if err != nil {
		return report{}, err
	}
	record := store.Run{Command: j.command, Project: j.project, Started: j.started, Status: "ok"}
	if record.ID, err = store.Record(ctx, tx, record); err != nil {
		return report{}, err
	}

	rep, err := work(tx, record.ID)
	if err == nil && madeTables {
		err = tx.RestoreKeys(ctx)
	}
	if err == nil { // an idle load too, since time alone brings news
		rep.news, err = tx.JudgeFleet(ctx, rep.cause)
	}
	if err != nil || j.DryRun {
		return rep, err
	}
	record.Counts, record.SourceIDs = rep.counts, rep.sourceIDs
	record.Warnings, record.Failures = rep.allWarnings(), rep.Failures
	if partial := rep.partialError(); partial != nil {
		record.Status, record.Message = "partial", partial.Error()
	}
	if err := store.Finish(ctx, tx, record); err != nil {
		return rep, err
	}
	return rep, commit(ctx, tx)
}

// readySchema checks the schema within a run's transaction, since a newer program may have migrated while
// this one waited. A first load makes the tables here, and a dry run's migrations are rolled back with the rest.
func (j job) readySchema(ctx context.Context, tx pgx.Tx) (madeTables bool, err error) {
	state, err := migrate.Read(ctx, tx)
	if err != nil || state.IsCurrent() {
		return false, err
	}
	isFirstLoad := state.Version == 0 && j.command != commandForget
	if !isFirstLoad && !j.DryRun {
		return false, &migrate.VersionError{Version: state.Version}
	}
	return isFirstLoad, migrate.Up(ctx, tx)
}

// recordFailure uses a new connection, since the run's own may be what failed.
// If that fails too, the run's error is the one to report.
func (j job) recordFailure(ctx context.Context, rep report, cause error) {
	record := store.Run{
		Command: j.command, Project: j.project, Started: j.started,
		Status: "failed", Message: cause.Error(), Warnings: rep.allWarnings(), Failures: rep.Failures,
	}
	if _, refused := errors.AsType[*RefusedError](cause); refused {
		record.Status = "refused"
	}

	conn, err := pgx.ConnectConfig(ctx, j.db)
	if err != nil {
		return
	}
	defer conn.Close(ctx)
	_ = pgx.BeginTxFunc(ctx, conn, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}, func(tx pgx.Tx) error {
		if _, err := j.readySchema(ctx, tx); err != nil {
			return err
		}
		if record.ID, err = store.Record(ctx, tx, record); err != nil {
			return err
		}
		return store.Finish(ctx, tx, record)
	})
}
