package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
)

// A Run is a row of changelog.loads, with its warnings.
type Run struct {
	ID               int64 // 0 until it has been recorded
	Command, Project string
	Started          time.Time
	Status, Message  string
	Counts           Counts
	SourceIDs        []int32
	Warnings         []source.Warning
	Failures         []source.Failure
}

// Record inserts a run, which other rows can then refer to, and returns its id.
func Record(ctx context.Context, tx pgx.Tx, r Run) (int64, error) {
	return value[int64](ctx, tx, "run/record", args{"command": r.Command, "project": r.Project, "seconds": time.Since(r.Started).Seconds()})
}

// Finish says how a recorded run ended.
func Finish(ctx context.Context, tx pgx.Tx, r Run) error {
	_, err := tx.Exec(ctx, sql("run/finish"), args{
		"id": r.ID, "project": r.Project, "status": r.Status, "message": orNull(source.Storable(r.Message)),
		"added": r.Counts.Added, "updated": r.Counts.Updated, "removed": r.Counts.Removed,
		"source_ids":       append([]int32{}, r.SourceIDs...),
		"warning_sources":  lists.Map(r.Warnings, func(w source.Warning) string { return w.Source }),
		"warning_lines":    lists.Map(r.Warnings, func(w source.Warning) int { return w.Line }),
		"warning_messages": lists.Map(r.Warnings, source.Warning.String),
		"failure_kinds":    lists.Map(r.Failures, func(f source.Failure) string { return f.Kind }),
		"failure_sources":  lists.Map(r.Failures, func(f source.Failure) string { return f.Name }),
		"failure_messages": lists.Map(r.Failures, source.Failure.Message),
	})
	return databaseError(err)
}

// OnlyFailed reports whether a project's last load failed, and no forget but the running one has followed it.
func OnlyFailed(ctx context.Context, db Querier, project string) (bool, error) {
	return value[bool](ctx, db, "run/only_failed", args{"project": project})
}

// TransactionID returns the id by which Outcome asks about the transaction.
func (tx *Tx) TransactionID(ctx context.Context) (string, error) {
	return value[string](ctx, tx, "run/transaction_id", args{})
}

// Outcome returns "committed", "aborted" or "in progress" for a transaction.
func Outcome(ctx context.Context, db Querier, transactionID string) (string, error) {
	return value[string](ctx, db, "run/outcome", args{"id": transactionID})
}
