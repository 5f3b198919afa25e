package ingest

import (
	"context"
	"runtime"
	"sync"

	"github.com/changelogdb/changelogdb/ingest/internal/conclude"
	"github.com/changelogdb/changelogdb/ingest/internal/ledger"
	"github.com/changelogdb/changelogdb/ingest/internal/store"
	"github.com/changelogdb/changelogdb/ingest/internal/wording"
)

// hasOtherRules reports whether a project's conclusions must all be made again.
// A project that is new has none yet.
func (j job) hasOtherRules(known ledger.Ledger) bool {
	return known.Project != nil && known.Project.RulesVersion != j.rules.version
}

// choosesHistory reports whether a load gives its project a history that it was not given before.
func (j job) choosesHistory(known ledger.Ledger) bool {
	return j.History != "" && (known.Project == nil || known.Project.ChosenHistory != j.History)
}

// reconcile carries out the plan: it concludes from the notes, groups them, and writes.
func (j job) reconcile(ctx context.Context, tx *store.Tx, known ledger.Ledger) (store.Counts, error) {
	anyEdit, err := tx.Accept(ctx)
	if err != nil {
		return store.Counts{}, err
	}
	again := j.hasOtherRules(known)
	if anyEdit || again {
		if err := j.conclude(ctx, tx, again); err != nil {
			return store.Counts{}, err
		}
		if err := j.regroup(ctx, tx); err != nil {
			return store.Counts{}, err
		}
	}
	if again || known.Project == nil {
		if err := tx.SetRulesVersion(ctx, j.rules.version); err != nil {
			return store.Counts{}, err
		}
	}
	if j.choosesHistory(known) {
		if err := tx.ChooseHistory(ctx, j.History); err != nil {
			return store.Counts{}, err
		}
	}
	if err := tx.StageAffectedRanges(ctx, wording.AffectedRange); err != nil {
		return store.Counts{}, err
	}
	return tx.Write(ctx)
}

// conclude stages the conclusions from the notes that are new or edited, or from all of the project's.
func (j job) conclude(ctx context.Context, tx *store.Tx, all bool) error {
	if err := tx.OpenNotes(ctx, all); err != nil {
		return err
	}
	// While one batch is concluded, the server takes the one before it and gives the next.
	var previous []conclude.Conclusion
	notes, err := tx.NextNotes(ctx)
	for err == nil && len(notes) > 0 {
		concluded := make(chan []conclude.Conclusion, 1)
		go func(notes []conclude.Note) {
			concluded <- inParallel(notes, func(n conclude.Note) conclude.Conclusion { return j.rules.conclude(j.project, n) })
		}(notes)
		if err = tx.StageConclusions(ctx, previous); err == nil {
			notes, err = tx.NextNotes(ctx)
		}
		previous = <-concluded
	}
	if err == nil {
		err = tx.StageConclusions(ctx, previous)
	}
	if err != nil {
		return err
	}
	return tx.CloseNotes(ctx)
}

// inParallel converts each item, on all cores.
func inParallel[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	share := len(items)/runtime.GOMAXPROCS(0) + 1
	var workers sync.WaitGroup
	for start := 0; start < len(items); start += share {
		workers.Go(func() {
			for i := start; i < min(start+share, len(items)); i++ {
				converted[i] = convert(items[i])
			}
		})
	}
	workers.Wait()
	return converted
}
