package store

import (
	"context"

	"github.com/changelogdb/changelogdb/ingest/internal/names"
)

// deriveNames weighs all that is stored of the project's names, and writes what differs from the last time.
func (tx *Tx) deriveNames(ctx context.Context) error {
	if mayDiffer, err := value[bool](ctx, tx, "names/may_differ", args{}); err != nil || !mayDiffer {
		return err
	}
	stored, err := tx.readNames(ctx)
	if err != nil {
		return err
	}
	concluded := names.Weigh(stored.Project)

	if err := tx.run(ctx, "names/stage"); err != nil {
		return err
	}
	for _, staged := range []stagedRows{
		changedMentions(stored.inferred, concluded.Mentions),
		newEvents(concluded.Events),
		newNames(stored.projectID, concluded.Names),
		newSpans(stored.projectID, concluded.Stays),
		newVerdicts(stored.projectID, concluded),
	} {
		if err := tx.copy(ctx, staged.table, staged.columns, staged.rows); err != nil {
			return err
		}
	}
	return tx.run(ctx, "names/write")
}

type stagedRows struct {
	table   string
	columns []string
	rows    [][]any
}

func (s *stagedRows) add(row ...any) { s.rows = append(s.rows, row) }

// changedMentions empties stored of those that are still inferred.
func changedMentions(stored map[names.Mention]bool, inferred []names.Mention) stagedRows {
	staged := stagedRows{table: "changed_mentions", columns: []string{"entry_id", "type", "name", "is_gained"}}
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

func newEvents(events []*names.Event) stagedRows {
	staged := stagedRows{table: "new_events", columns: []string{
		"number", "type", "name", "kind", "component", "command", "event", "replacement", "locked_to",
		"version", "version_order", "first_order", "evidence", "entry_id", "sigs", "later_notes", "detail",
	}}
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

func newNames(projectID int32, known []names.Name) stagedRows {
	staged := stagedRows{table: "new_names", columns: []string{"project_id", "type", "spelling", "short_name", "owners"}}
	for _, n := range known {
		staged.add(projectID, n.Type, n.Spelling, orNull(n.ShortName), texts(n.Owners))
	}
	return staged
}

func newSpans(projectID int32, stays []names.Stay) stagedRows {
	staged := stagedRows{table: "new_spans", columns: []string{
		"project_id", "type", "name", "kind", "component", "first_minor", "last_minor", "first_minor_order", "last_minor_order",
	}}
	for _, s := range stays {
		staged.add(projectID, s.Type, s.Name, orNull(s.Kind), orNull(s.Program), s.First.Minor, s.Last.Minor, s.First.MinorOrder, s.Last.MinorOrder)
	}
	return staged
}

func newVerdicts(projectID int32, concluded names.Conclusions) stagedRows {
	staged := stagedRows{table: "new_verdicts", columns: []string{
		"project_id", "type", "spelling", "owner", "value", "since_order", "until_orders", "event_id", "is_new",
		"severity", "doubt", "replacement", "interim_replacement", "evidence", "lack",
	}}
	numbers := map[*names.Event]any{}
	for number, e := range concluded.Events {
		numbers[e] = number
	}
	isNew := map[names.When]any{names.Always: nil, names.OnTheWay: true, names.Earlier: false}
	for _, n := range concluded.Names {
		for _, v := range n.Verdicts {
			until := each(v.Until, func(p names.Point) int64 { return p.Order })
			staged.add(
				projectID, n.Type, n.Spelling, v.Owner, orNull(v.Value), v.Since.Order, until, numbers[v.Event], isNew[v.When],
				v.Severity, orNull(v.Doubt), orNull(v.Replacement), orNull(v.InterimReplacement), orNull(v.Evidence), orNull(v.Lack),
			)
		}
	}
	return staged
}
