package store

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/ingest/internal/group"
)

// Counts say what a run changed.
type Counts struct {
	Added, Updated, Removed        int // entries
	ReleasesAdded, ReleasesRemoved int
	Labels, Dates                  int // added or updated
}

// A Shrink is a staged release with fewer entries than the stored one.
type Shrink struct {
	SourceID      int32
	Version       string // empty for the notes that have none
	Before, After int
	Displaced     string // the source that gave it so far, if that is another
}

// Shrinks returns the staged releases that lose entries.
func (tx *Tx) Shrinks(ctx context.Context) ([]Shrink, error) {
	return collect[Shrink](ctx, tx, "shrinks")
}

// Reconcile makes the tables agree with what is staged.
func (tx *Tx) Reconcile(ctx context.Context) (c Counts, err error) {
	if err := tx.exec(ctx, "1_match"); err != nil {
		return c, err
	}
	if err := tx.scan(ctx, "2_count", nil, &c.Added, &c.Updated, &c.Removed, &c.ReleasesAdded, &c.ReleasesRemoved, &c.Labels, &c.Dates); err != nil {
		return c, err
	}
	if c.Added+c.Updated+c.Removed > 0 {
		if err := tx.regroup(ctx); err != nil {
			return c, err
		}
	}
	for _, step := range []string{"4_entries", "5_blocks", "6_metadata", "7_sigs", "8_changes", "9_prune"} {
		if err := tx.exec(ctx, step); err != nil {
			return c, err
		}
	}
	return c, nil
}

// regroup groups the entries that the project is about to have, and stages
// those whose change is not the one they had.
func (tx *Tx) regroup(ctx context.Context) error {
	var (
		ids     []int64
		entries []group.Entry
		id      int64
		e       group.Entry
	)
	rows, _ := tx.Query(ctx, sql("3_group")) // the rows report the error
	columns := []any{&id, &e.ChangeID, &e.Release, &e.Minor, &e.IsPatch, &e.IsFirst, &e.PR.Number, &e.PR.Repository, &e.Wording}
	if _, err := pgx.ForEachRow(rows, columns, func() error {
		ids, entries = append(ids, id), append(entries, e)
		return nil
	}); err != nil {
		return stepError("3_group", err)
	}

	changes := group.Changes(entries)
	changeIDs := group.KeepIDs(entries, changes)
	unnamed := 0
	for _, id := range changeIDs {
		if id == 0 {
			unnamed++
		}
	}
	fresh, err := collect[struct{ ID int64 }](ctx, tx, "new_change_ids", unnamed)
	if err != nil {
		return err
	}
	var moves [][2]int64
	for n, change := range changes {
		if changeIDs[n] == 0 {
			changeIDs[n], fresh = fresh[0].ID, fresh[1:]
		}
		for _, i := range change {
			if entries[i].ChangeID != changeIDs[n] {
				moves = append(moves, [2]int64{ids[i], changeIDs[n]})
			}
		}
	}
	_, err = tx.CopyFrom(ctx, pgx.Identifier{"pg_temp", "regrouped"}, []string{"entry_id", "change_id"},
		pgx.CopyFromSlice(len(moves), func(i int) ([]any, error) { return []any{moves[i][0], moves[i][1]}, nil }))
	return stepError("copy to regrouped", err)
}
