package names

import (
	"cmp"
	"slices"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/schema"
)

func (w *weighing) takeNotes() {
	for _, note := range w.Notes {
		if note.Release.Version == "" {
			continue // it has no place in a name's life
		}
		for _, o := range note.Observations {
			gate := w.spellings[lowerKey(schema.TypeFeatureGate, o.Name)]
			switch {
			case o.Type == schema.TypeFeatureGate:
				o.Name = cmp.Or(gate, o.Name)
			case o.Type == "" && o.Name == gate: // "Promoted BigGongs to beta" counts only if a gate is spelled just so
				o.Type = schema.TypeFeatureGate
			case o.Type == "":
				continue
			}
			e := &Event{Observation: o, Note: note, Since: note.Release.Point, SIGs: note.SIGs}
			e.placeIn(note.Release)
			w.events = append(w.events, e)
		}
	}
}

// placeIn sets the release that a note's event is listed under.
func (e *Event) placeIn(r Release) {
	e.Release, e.Minor, e.Evidence = r, r.Minor, ByNote
	if r.IsPrerelease {
		e.Evidence = ByPrerelease
	}
}

func (w *weighing) lendPrograms() {
	flags := lists.Filter(w.events, func(e *Event) bool { return e.Type == schema.TypeFlag })
	for _, events := range groupBy(flags, func(e *Event) string { return e.Name }) {
		programs := lists.Distinct(lists.Map(events, func(e *Event) string { return e.Program }))
		if named := lists.Filter(programs, func(program string) bool { return program != "" }); len(named) == 1 {
			for _, e := range events {
				e.Program = named[0]
			}
		}
	}
}

// A telling is one change's word on one name in one minor, which each release of that minor may repeat.
type telling struct {
	change, minor int64
	name          string
}

func tellingOf(e *Event) telling { return telling{e.Note.ChangeID, e.Release.MinorOrder, e.Name} }

// correctPrereleases trusts the release team, which rewords notes for the final release.
func (w *weighing) correctPrereleases() {
	finals := groupBy(lists.Filter(w.events, func(e *Event) bool { return e.Evidence == ByNote }), tellingOf)
	w.drop(func(e *Event) bool {
		final := finals[tellingOf(e)]
		return final != nil && !slices.ContainsFunc(final, func(f *Event) bool { return f.Says == e.Says })
	})
}

// shipPrereleases moves an event to the final release that has its change and its name, be it in words that no rule reads.
func (w *weighing) shipPrereleases() {
	finalNotes := lists.Filter(w.Notes, func(n *Note) bool { return !n.Release.IsPrerelease })
	changes := groupBy(finalNotes, func(n *Note) int64 { return n.ChangeID })
	for _, e := range w.events {
		if e.Evidence != ByPrerelease {
			continue
		}
		finals := lists.Filter(changes[e.Note.ChangeID], func(n *Note) bool {
			return n.Release.Minor == e.Minor && slices.Contains(n.Words, e.Name)
		})
		if finals != nil {
			e.placeIn(slices.MinFunc(finals, earliestFirst).Release)
		}
	}
}

func earliestFirst(a, b *Note) int { return cmp.Compare(a.Release.Order, b.Release.Order) }

func (w *weighing) countLaterNotes() {
	for _, e := range w.events {
		if e.Says != Removed || e.Note == nil || e.Type == schema.TypeFeatureGate {
			continue
		}
		changes := map[int64]bool{}
		for _, note := range w.notesWith[nameKey{e.Type, e.Name}] {
			// A note that does not name the flag's program may be about another's.
			isSameThing := e.Type != schema.TypeFlag || e.Program == "" || note.mentions("component", e.Program)
			// The next minor still tidies up.
			if isSameThing && note.Release.MinorOrder > e.Release.MinorOrder && note.Release.Minor != e.Minor.Next() {
				changes[note.ChangeID] = true
			}
		}
		e.LaterNotes = len(changes)
	}
}
