package store

import (
	"context"

	"github.com/changelogdb/changelogdb/ingest/internal/conclude"
	"github.com/changelogdb/changelogdb/ingest/internal/read"
	"github.com/changelogdb/changelogdb/ingest/internal/wording"
)

// OpenNotes starts a pass over the notes to conclude from: those that the plan adds
// or updates, and with all, the project's other notes too.
func (tx *Tx) OpenNotes(ctx context.Context, all bool) error {
	if all {
		tx.run(ctx, "conclude/all_again")
	}
	tx.run(ctx, "conclude/open_notes")
	return tx.err
}

// NextNotes returns the next few thousand notes of the pass, or none at its end.
func (tx *Tx) NextNotes(ctx context.Context) ([]conclude.Note, error) {
	return collect[conclude.Note](ctx, tx, "conclude/next_notes", args{})
}

// CloseNotes ends the pass, once its conclusions are staged.
func (tx *Tx) CloseNotes(ctx context.Context) error {
	tx.run(ctx, "conclude/close_notes")
	return tx.err
}

// StageConclusions stages what is concluded from notes of the pass.
func (tx *Tx) StageConclusions(ctx context.Context, conclusions []conclude.Conclusion) error {
	concluded := table{name: "concluded", columns: `
		entry_id action_required action_evidence deprecates fixes_regression introduced_in
		go_version wording cited_cves bumped_modules names traits`}
	mentions := table{name: "concluded_mentions", columns: "entry_id type name"}
	events := table{name: "concluded_events", columns: "entry_id type name kind component command event replacement locked_to"}

	for _, c := range conclusions {
		var wordingKey []byte
		if c.Wording != "" {
			wordingKey = read.Hash(c.Wording)
		}
		concluded.add(
			c.EntryID, c.ActionRequired, orNull(c.ActionEvidence), c.Deprecates, c.FixesRegression, orNull(c.IntroducedIn),
			orNull(c.GoVersion), wordingKey, texts(c.CitedCVEs), texts(c.BumpedModules), texts(c.Names), texts(c.Traits),
		)
		for _, m := range c.Mentions {
			mentions.add(c.EntryID, m.Type, m.Name)
		}
		for _, e := range c.Events {
			events.add(
				c.EntryID, orNull(e.Type), e.Name, orNull(e.Kind), orNull(e.Program), orNull(e.Command),
				e.Says, orNull(e.Replacement), truthOrNull(e.LockedTo),
			)
		}
	}
	tx.copy(ctx, concluded, mentions, events)
	return tx.err
}

// StageAffectedRanges stages what read makes of each line of the project's Affected Versions lists.
func (tx *Tx) StageAffectedRanges(ctx context.Context, read func(line string) wording.Range) error {
	ranges := table{name: "affected_ranges", columns: "line introduced last_affected below"}
	var line string
	tx.forEach(ctx, "conclude/affected_lines", []any{&line}, func() {
		r := read(line)
		ranges.add(r.Line, orNull(r.Introduced), orNull(r.LastAffected), orNull(r.Below))
	})
	tx.copy(ctx, ranges)
	return tx.err
}

// SetRulesVersion records which rules made the project's conclusions.
func (tx *Tx) SetRulesVersion(ctx context.Context, version int) error {
	tx.exec(ctx, "ledger/set_rules_version", args{"version": version})
	return tx.err
}
