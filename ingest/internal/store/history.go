package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

// A Run is a row of changelog.loads, with its warnings.
type Run struct {
	ID               int64 // 0 until it has been recorded
	Command, Project string
	Started          time.Time
	Status, Message  string
	Counts           Counts
	SourceIDs        []int32
	Warnings         []Warning
}

// A Warning is a row of changelog.load_warnings.
type Warning struct {
	Source  string
	Line    int // 0 for the whole source
	Message string
}

// Record inserts a run and sets its ID. A run that is there already stays as
// it is: its commit went through, though the reply was lost.
func (r *Run) Record(ctx context.Context, tx pgx.Tx) error {
	args := []any{r.ID, r.Command, r.Project, r.Status, time.Since(r.Started).Seconds(), r.Message}
	return stepError("record_load", tx.QueryRow(ctx, sql("record_load"), args...).Scan(&r.ID))
}

// Finish adds what a recorded run did.
func (r *Run) Finish(ctx context.Context, tx pgx.Tx) error {
	var (
		sources, messages []string
		lines             []int
	)
	for _, w := range r.Warnings {
		sources, lines, messages = append(sources, w.Source), append(lines, w.Line), append(messages, w.Message)
	}
	_, err := tx.Exec(ctx, sql("finish_load"), r.ID, r.Status,
		r.Counts.Added, r.Counts.Updated, r.Counts.Removed, r.SourceIDs, sources, lines, messages)
	return stepError("finish_load", err)
}
