package ingest

import (
	"context"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/group"
	"github.com/changelogdb/changelogdb/ingest/internal/store"
	"github.com/changelogdb/changelogdb/schema"
)

// regroup groups the entries that the project is about to have, and stages those
// whose change, or whose reason to be in it, is not the one that they had.
func (j job) regroup(ctx context.Context, tx *store.Tx) error {
	entryIDs, entries, err := tx.EntriesToGroup(ctx)
	if err != nil {
		return err
	}
	if j.project == schema.Kubernetes { // its release team rewords a backport's note for the .0, and means the same step
		for i := range entries {
			entries[i].Instructs = false
		}
	}
	changes := j.rules.group(entries)
	changeIDs := group.KeepIDs(entries, changes) // 0 for a new change
	kept := slices.DeleteFunc(slices.Clone(changeIDs), func(id int64) bool { return id == 0 })
	newIDs, err := tx.NewChangeIDs(ctx, len(changes)-len(kept))
	if err != nil {
		return err
	}

	reasons := group.Reasons(entries, changes)
	var moves []store.Move
	for n, change := range changes {
		if changeIDs[n] == 0 {
			changeIDs[n], newIDs = newIDs[0], newIDs[1:]
		}
		for _, i := range change {
			if entries[i].ChangeID != changeIDs[n] || entries[i].LinkedBy != reasons[i] {
				moves = append(moves, store.Move{EntryID: entryIDs[i], ChangeID: changeIDs[n], LinkedBy: reasons[i]})
			}
		}
	}
	return tx.StageMoves(ctx, moves)
}
