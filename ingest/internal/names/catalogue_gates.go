package names

import (
	"cmp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/schema"
)

// A gateList has the whole past of each gate that exists in one minor. It is made from the code.
type gateList struct {
	name    string
	reaches int64           // the order of that minor
	gates   map[string]bool // in lower case
}

func (l gateList) has(gate string) bool { return l.gates[strings.ToLower(gate)] }

// gateLists are newest first.
type gateLists []gateList

func readGateLists(sources []List) (all gateLists) {
	for _, source := range sources {
		list := gateList{name: source.Name, gates: map[string]bool{}}
		for _, o := range source.Observations {
			if o.Evidence == ByGateList && o.Says == Listed {
				list.gates[strings.ToLower(o.Name)], list.reaches = true, o.Minor.Order()
			}
		}
		if len(list.gates) > 0 {
			all = append(all, list)
		}
	}
	slices.SortFunc(all, func(a, b gateList) int {
		return cmp.Or(cmp.Compare(b.reaches, a.reaches), strings.Compare(b.name, a.name))
	})
	return all
}

// newestWith returns the list that a gate's past is taken from, or the zero gateList.
func (all gateLists) newestWith(gate string) gateList {
	if i := slices.IndexFunc(all, func(l gateList) bool { return l.has(gate) }); i >= 0 {
		return all[i]
	}
	return gateList{}
}

// lack reports whether there is a list, and the newest does not have a gate.
func (all gateLists) lack(gate string) bool { return len(all) > 0 && !all[0].has(gate) }

func (o Observation) tellsAGatesPast() bool {
	return o.Evidence == ByGateList || o.Evidence == ByGatePage
}

// endPagesWithTheirNotes mends the page of a removed gate that gives the minor of the removal as the gate's last.
// Pages are written by hand, and many do. The note of a .0 that removes the gate in that minor shows it.
func (w *weighing) endPagesWithTheirNotes() {
	type removal struct {
		gate  string // in lower case
		minor schema.Minor
	}
	isNoted := map[removal]bool{}
	for _, note := range w.Notes {
		for _, o := range note.Observations {
			isSharedGate := o.Type == schema.TypeFeatureGate && !w.hasOwnGates(o.Program)
			if isSharedGate && o.Says == Removed && !note.Release.IsPrerelease && !note.Release.IsPatch {
				isNoted[removal{strings.ToLower(o.Name), note.Release.Minor}] = true
			}
		}
	}

	w.Lists = slices.Clone(w.Lists)
	for i, list := range w.Lists {
		end := slices.IndexFunc(list.Observations, func(o Observation) bool { return o.Evidence == ByGatePage && o.Says == Removed })
		if end < 0 {
			continue
		}
		gate, last := list.Observations[end].Name, list.Observations[end].Minor.Previous()
		movesOnInIt := func(o Observation) bool { return o.isEvent() && o.Minor == last }
		if !isNoted[removal{strings.ToLower(gate), last}] || slices.ContainsFunc(list.Observations, movesOnInIt) {
			continue
		}
		w.Lists[i].Observations = lists.Map(list.Observations, func(o Observation) Observation {
			if o.Says == Listed || o.Says == Removed {
				o.Minor = o.Minor.Previous()
			}
			return o
		})
	}
}

// holdGatesSinceTheirStart adds to the catalogue each minor of a gate's past. A page does not say which minor it
// is of, so one that has no removal holds up to the last minor that any page names, unless a list has lost the gate by then.
func (w *weighing) holdGatesSinceTheirStart() {
	var pagesReach int64
	for _, list := range w.Lists {
		for _, o := range list.Observations {
			if o.Evidence == ByGatePage {
				pagesReach = max(pagesReach, o.Minor.Order())
			}
		}
	}
	for _, list := range w.Lists {
		said := lists.Filter(list.Observations, Observation.tellsAGatesPast)
		if said == nil {
			continue
		}
		earliest := slices.MinFunc(said, func(a, b Observation) int { return a.Minor.Compare(b.Minor) }).Minor
		for gate, past := range groupBy(said, func(o Observation) string { return o.Name }) {
			when := map[string]schema.Minor{Added: earliest} // a gate that was never added was always there
			for _, o := range past {
				when[o.Says] = o.Minor
			}
			last := when[Listed].Order()
			if past[0].Evidence == ByGatePage && when[Removed] == "" {
				last = max(last, min(pagesReach, w.firstListWithout(gate, last)-1))
			}
			first := when[Added].Order()
			for minor := first; minor <= min(last, first+longestLife); minor += schema.OneMinor {
				w.hold(Thing{Type: schema.TypeFeatureGate, Name: gate}, minor)
			}
		}
	}
}

// longestLife bounds what a mistyped version on one page can cost.
const longestLife = 200 * schema.OneMinor

// firstListWithout returns the first minor after some minor whose lists all lack a gate that they should have.
func (w *weighing) firstListWithout(gate string, after int64) int64 {
	after = max(after, w.gates.newestWith(gate).reaches)
	for _, list := range slices.Backward(w.gates) {
		if list.reaches > after && !w.Profile.IsUnlistedGate(gate) {
			return list.reaches
		}
	}
	return forever
}
