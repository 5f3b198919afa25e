package ingest

import (
	"context"

	"github.com/changelogdb/changelogdb/ingest/internal/group"
	"github.com/changelogdb/changelogdb/ingest/internal/store"
)

// regroup groups the entries that the project is about to have, and stages those
// whose change, or whose reason to be in it, is not the one that they had.
func (j job) regroup(ctx context.Context, tx *store.Tx) error {
	entryIDs, entries, err := tx.EntriesToGroup(ctx)
	if err != nil {
		return err
	}
	changes := j.rules.group(entries)
	changeIDs, err := withNewIDs(ctx, tx, group.KeepIDs(entries, changes))
	if err != nil {
		return err
	}

	reasons := group.Reasons(entries, changes)
	var moves []store.Move
	for n, change := range changes {
		for _, i := range change {
			if entries[i].ChangeID != changeIDs[n] || entries[i].LinkedBy != reasons[i] {
				moves = append(moves, store.Move{EntryID: entryIDs[i], ChangeID: changeIDs[n], LinkedBy: reasons[i]})
			}
		}
	}
	return tx.StageMoves(ctx, moves)
}

// withNewIDs replaces each 0 in ids by a new one.
func withNewIDs(ctx context.Context, tx *store.Tx, ids []int64) ([]int64, error) {
	var missing []int
	for i, id := range ids {
		if id == 0 {
			missing = append(missing, i)
		}
	}
	fresh, err := tx.NewChangeIDs(ctx, len(missing))
	if err != nil {
		return nil, err
	}
	for n, i := range missing {
		ids[i] = fresh[n]
	}
	return ids, nil
}
