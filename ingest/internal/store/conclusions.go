package store

import (
	"context"

	"github.com/changelogdb/changelogdb/ingest/internal/conclude"
	"github.com/changelogdb/changelogdb/ingest/internal/lifecycle"
	"github.com/changelogdb/changelogdb/ingest/internal/read"
	"github.com/changelogdb/changelogdb/ingest/internal/wording"
	"github.com/changelogdb/changelogdb/schema"
)

// OpenNotes starts a pass over the notes to conclude from: those that the plan adds
// or updates, and with all, the project's other notes too.
func (tx *Tx) OpenNotes(ctx context.Context, all bool) error {
	if all {
		if err := tx.run(ctx, "conclude/all_again"); err != nil {
			return err
		}
	}
	return tx.run(ctx, "conclude/open_notes")
}

// NextNotes returns the next few thousand notes of the pass, or none at its end.
func (tx *Tx) NextNotes(ctx context.Context) ([]conclude.Note, error) {
	notes, err := collect[conclude.Note](ctx, tx, "conclude/next_notes", args{})
	if err == nil && len(notes) == 0 {
		err = tx.run(ctx, "conclude/close_notes")
	}
	return notes, err
}

var conclusionColumns = []string{
	"entry_id", "action_required", "deprecates", "fixes_regression", "introduced_in", "go_version",
	"wording", "cited_cves", "bumped_modules", "mention_types", "mention_names", "action_evidence", "names", "traits",
}

var eventColumns = []string{"entry_id", "type", "name", "kind", "component", "command", "event", "replacement", "locked_to"}

// StageConclusions stages what is concluded from notes of the pass.
func (tx *Tx) StageConclusions(ctx context.Context, conclusions []conclude.Conclusion) error {
	if err := tx.copy(ctx, "concluded", conclusionColumns, each(conclusions, conclusionRow)); err != nil {
		return err
	}
	var events [][]any
	for _, c := range conclusions {
		for _, e := range c.Events {
			events = append(events, eventRow(c.EntryID, e))
		}
	}
	return tx.copy(ctx, "concluded_events", eventColumns, events)
}

func eventRow(entryID int64, e lifecycle.Event) []any {
	return []any{
		entryID, orNull(string(e.Type)), e.Name, orNull(e.Kind), orNull(e.Component), orNull(e.Command),
		string(e.What), orNull(e.Replacement), truthOrNull(e.LockedTo),
	}
}

func conclusionRow(c conclude.Conclusion) []any {
	var key []byte
	if c.Wording != "" {
		key = read.Hash(c.Wording)
	}
	return []any{
		c.EntryID, c.ActionRequired, c.Deprecates, c.FixesRegression, orNull(c.IntroducedIn), orNull(c.GoVersion), key,
		append([]string{}, c.CitedCVEs...), append([]string{}, c.BumpedModules...), // empty, never NULL
		each(c.Mentions, func(m schema.Mention) string { return m.Type }),
		each(c.Mentions, func(m schema.Mention) string { return m.Name }),
		orNull(c.ActionEvidence), append([]string{}, c.Names...), texts(c.Traits), // nil would be NULL
	}
}

// StageAffectedRanges stages what read makes of each line of the project's Affected Versions lists.
func (tx *Tx) StageAffectedRanges(ctx context.Context, read func(line string) wording.Range) error {
	lines, err := collect[struct{ Line string }](ctx, tx, "conclude/affected_lines", args{})
	if err != nil {
		return err
	}
	var rows [][]any
	for _, listed := range lines {
		r := read(listed.Line)
		rows = append(rows, []any{r.Line, orNull(r.Introduced), orNull(r.LastAffected), orNull(r.Below)})
	}
	return tx.copy(ctx, "affected_ranges", []string{"line", "introduced", "last_affected", "below"}, rows)
}

// SetRulesVersion records which rules made the project's conclusions.
func (tx *Tx) SetRulesVersion(ctx context.Context, version int) error {
	return tx.exec(ctx, "ledger/set_rules_version", args{"version": version})
}
