package store

import (
	"context"

	"github.com/changelogdb/changelogdb/ingest/internal/group"
)

// EntriesToGroup returns the entries that the project is about to have, with their
// ids, in an order that does not depend on how they were loaded.
func (tx *Tx) EntriesToGroup(ctx context.Context) (ids []int64, entries []group.Entry, err error) {
	// A project's entries are all in memory at once, and a third of their texts are repeats.
	seen := map[string]string{}
	shared := func(s string) string {
		if kept, ok := seen[s]; ok {
			return kept
		}
		seen[s] = s
		return s
	}

	var (
		id int64
		e  group.Entry
	)
	columns := []any{
		&id, &e.ChangeID, &e.Release, &e.Minor, &e.IsPatch, &e.IsDotZero,
		&e.PR.Number, &e.PR.Repository, &e.WordingKey, &e.Text, &e.Blames, &e.Instructs, (*string)(&e.LinkedBy),
	}
	tx.forEach(ctx, "conclude/entries_to_group", columns, func() {
		e.PR.Repository, e.WordingKey, e.Text = shared(e.PR.Repository), shared(e.WordingKey), shared(e.Text)
		ids, entries = append(ids, id), append(entries, e)
	})
	return ids, entries, tx.err
}

// NewChangeIDs returns n ids that no change has had.
func (tx *Tx) NewChangeIDs(ctx context.Context, n int) ([]int64, error) {
	return value[[]int64](ctx, tx, "conclude/new_change_ids", args{"n": n})
}

// A Move puts an entry, new or stored, in a change, for a reason.
type Move struct {
	EntryID, ChangeID int64
	LinkedBy          group.Reason
}

// StageMoves stages the change of each entry that is new, goes to another change, or stays for another reason.
func (tx *Tx) StageMoves(ctx context.Context, moves []Move) error {
	regrouped := table{name: "regrouped", columns: "entry_id change_id linked_by"}
	for _, m := range moves {
		regrouped.add(m.EntryID, m.ChangeID, string(m.LinkedBy))
	}
	tx.copy(ctx, regrouped)
	return tx.err
}
