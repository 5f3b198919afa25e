package store

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/ingest/internal/group"
	"github.com/changelogdb/changelogdb/schema"
)

// EntriesToGroup returns the entries that the project is about to have, with their
// ids, in an order that does not depend on how they were loaded.
func (tx *Tx) EntriesToGroup(ctx context.Context) (ids []int64, entries []group.Entry, err error) {
	type row struct {
		ID, ChangeID                 int64
		Release, Minor               int64
		IsPatch, IsDotZero           bool
		Number                       int
		Repository, WordingKey, Text string
		Blames                       bool
		LinkedBy                     group.Reason
	}
	rows, _ := tx.Query(ctx, sql("entries_to_group")) // the rows report the error
	entries, err = pgx.CollectRows(rows, func(columns pgx.CollectableRow) (group.Entry, error) {
		r, err := pgx.RowToStructByName[row](columns)
		ids = append(ids, r.ID)
		return group.Entry{
			Release: r.Release, Minor: r.Minor, IsPatch: r.IsPatch, IsDotZero: r.IsDotZero,
			PR:         schema.PullRequest{Repository: r.Repository, Number: r.Number},
			WordingKey: r.WordingKey, Text: r.Text, Blames: r.Blames, ChangeID: r.ChangeID, LinkedBy: r.LinkedBy,
		}, err
	})
	return ids, entries, databaseError(err)
}

// NewChangeIDs returns n ids that no change has had.
func (tx *Tx) NewChangeIDs(ctx context.Context, n int) ([]int64, error) {
	return value[[]int64](ctx, tx, "new_change_ids", args{"n": n})
}

// A Move puts an entry, new or stored, in a change, for a reason.
type Move struct {
	EntryID, ChangeID int64
	LinkedBy          group.Reason
}

// StageMoves stages the change of each entry that is new, goes to another change, or stays for another reason.
func (tx *Tx) StageMoves(ctx context.Context, moves []Move) error {
	rows := each(moves, func(m Move) []any { return []any{m.EntryID, m.ChangeID, string(m.LinkedBy)} })
	return tx.copy(ctx, "regrouped", []string{"entry_id", "change_id", "linked_by"}, rows)
}
