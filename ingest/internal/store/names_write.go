package store

import (
	"context"

	"github.com/changelogdb/changelogdb/ingest/internal/names"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
)

// startWeighingNames reads all that is stored of the project's names, and weighs it while
// the caller goes on. write waits for that, and writes what differs from the last time.
func (tx *Tx) startWeighingNames(ctx context.Context) (write func()) {
	var mayDiffer bool
	if tx.scan(ctx, "names/may_differ", args{}, &mayDiffer); !mayDiffer {
		return func() {}
	}
	stored := tx.readNames(ctx)
	if tx.err != nil {
		return func() {}
	}
	weighed := make(chan []table, 1)
	go func() {
		concluded := names.Weigh(stored.Project)
		weighed <- []table{
			changedMentions(stored.inferred, concluded.Mentions),
			newEvents(concluded.Events),
			newNames(stored.projectID, concluded.Names),
			newSpans(stored.projectID, concluded.Stays),
			newVerdicts(stored.projectID, concluded),
		}
	}()
	return func() {
		tx.run(ctx, "names/stage")
		tx.copy(ctx, <-weighed...)
		tx.run(ctx, "names/write")
	}
}

// changedMentions empties stored of those that are still inferred.
func changedMentions(stored map[names.Mention]bool, inferred []names.Mention) table {
	staged := table{name: "changed_mentions", columns: "entry_id type name is_gained"}
	for _, m := range inferred {
		if !stored[m] {
			staged.add(m.EntryID, m.Type, m.Name, true)
		}
		delete(stored, m)
	}
	for m := range stored {
		staged.add(m.EntryID, m.Type, m.Name, false)
	}
	return staged
}

func newEvents(events []*names.Event) table {
	staged := table{name: "new_events", columns: `
		number type name kind component command event replacement locked_to
		version version_order first_order evidence entry_id sigs later_notes detail`}
	for number, e := range events {
		var entryID any
		if e.Note != nil {
			entryID = e.Note.EntryID
		}
		staged.add(
			number, e.Type, e.Name, orNull(e.Kind), orNull(e.Program), orNull(e.Command), e.Says, orNull(e.Replacement), truthOrNull(e.LockedTo),
			e.Release.Version, e.Release.Order, e.Since.Order, e.Evidence, entryID, texts(e.SIGs), e.LaterNotes, orNull(e.Detail),
		)
	}
	return staged
}

func truthOrNull(text string) any {
	if text == "" {
		return nil
	}
	return text == "true"
}

func newNames(projectID int32, known []names.Name) table {
	staged := table{name: "new_names", columns: "project_id type spelling short_name owners"}
	for _, n := range known {
		staged.add(projectID, n.Type, n.Spelling, orNull(n.ShortName), texts(n.Owners))
	}
	return staged
}

func newSpans(projectID int32, stays []names.Stay) table {
	staged := table{name: "new_spans", columns: `
		project_id type name kind component first_minor last_minor first_minor_order last_minor_order`}
	for _, s := range stays {
		staged.add(projectID, s.Type, s.Name, orNull(s.Kind), orNull(s.Program), s.First, s.Last, s.First.Order(), s.Last.Order())
	}
	return staged
}

func newVerdicts(projectID int32, concluded names.Conclusions) table {
	staged := table{name: "new_verdicts", columns: `
		project_id type spelling owner value since_order until_orders event_id is_new
		severity doubt replacement interim_replacement evidence lack`}
	numbers := map[*names.Event]any{}
	for number, e := range concluded.Events {
		numbers[e] = number
	}
	isNew := map[names.When]any{names.Always: nil, names.OnTheWay: true, names.Earlier: false}
	for _, n := range concluded.Names {
		for _, v := range n.Verdicts {
			until := lists.Map(v.Until, func(p names.Point) int64 { return p.Order })
			staged.add(
				projectID, n.Type, n.Spelling, v.Owner, orNull(v.Value), v.Since.Order, until, numbers[v.Event], isNew[v.When],
				v.Severity, orNull(v.Doubt), orNull(v.Replacement), orNull(v.InterimReplacement), orNull(v.Evidence), orNull(v.Remark),
			)
		}
	}
	return staged
}
