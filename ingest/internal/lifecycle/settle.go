package lifecycle

import (
	"cmp"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/names"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
)

// replaced becomes the replacement of a name that the note deprecates or removes, and else Renamed.
const replaced = "replaced"

// takesAway reports whether a name is not to be used after an event.
func takesAway(says string) bool {
	return says == names.Deprecated || says == names.Renamed || says == replaced || says == names.Removed
}

// settle makes the events of one note agree with each other. It sorts them, and drops repeats.
func settle(events []names.Observation) (settled []names.Observation) {
	for _, ofName := range lists.GroupBy(events, func(e names.Observation) string { return e.Name }) {
		settled = append(settled, settleName(ofName)...)
	}
	slices.SortStableFunc(settled, compareEvents)
	return slices.CompactFunc(settled, func(a, b names.Observation) bool { return compareEvents(a, b) == 0 })
}

func settleName(events []names.Observation) (settled []names.Observation) {
	type statement struct{ kind, says string }
	isSaid, hasOwner := map[statement]bool{}, map[statement]bool{}
	var typ, replacement string
	for _, e := range events {
		said := statement{e.Kind, e.Says}
		isSaid[said], hasOwner[said] = true, hasOwner[said] || e.Program != ""
		typ, replacement = cmp.Or(typ, e.Type), cmp.Or(replacement, e.Replacement)
	}

	for _, e := range events {
		if e.Says == replaced && !isSaid[statement{e.Kind, names.Deprecated}] {
			e.Says = names.Renamed
		}
		// The rest of a note that removes a name is its history: "it was locked to true".
		isHistory := isSaid[statement{e.Kind, names.Removed}] && e.Says != names.Removed
		// A second sentence often repeats the first without saying whose name it is.
		isVaguer := e.Program == "" && hasOwner[statement{e.Kind, e.Says}]
		switch {
		case isHistory, isVaguer, e.Says == replaced:
			continue
		case e.Says == names.Removed, e.Says == names.Deprecated:
			e.Replacement = replacement
		case e.Says == names.Locked && isSaid[statement{e.Kind, names.Stable}]:
			e.LockedTo = cmp.Or(e.LockedTo, "true")
		}
		e.Type = cmp.Or(e.Type, typ)
		settled = append(settled, e)
	}
	return settled
}

func compareEvents(a, b names.Observation) int {
	return cmp.Or(
		cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Says, b.Says),
		cmp.Compare(a.Type, b.Type), cmp.Compare(a.Program, b.Program), cmp.Compare(a.Command, b.Command),
	)
}
