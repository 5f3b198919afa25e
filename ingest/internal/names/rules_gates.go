package names

import (
	"cmp"
	"slices"
	"strconv"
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

// isOutdated reports whether a better source tells this part of a gate's past: the newest list that has it, as far as that reaches.
func (w *weighing) isOutdated(source List, o Observation) bool {
	switch o.Evidence {
	case ByGateList:
		return source.Name != w.gates.newestWith(o.Name).name
	case ByGatePage:
		return o.Minor.Order() <= w.gates.newestWith(o.Name).reaches && o.Says != Removed
	}
	return false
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

// overruleNotesOnGates drops a stage, a default or a lock that a note gives and the list does not. The list knows neither
// patch releases nor a program's own gates, and it may be from the middle of the last minor that it reaches.
// A page overrules only stages, since it is written by hand.
func (w *weighing) overruleNotesOnGates() {
	listed := groupBy(lists.Filter(w.events, func(e *Event) bool { return e.isInGateList }), func(e *Event) string { return e.Name })
	w.drop(func(e *Event) bool {
		if e.Type != schema.TypeFeatureGate || e.Note == nil || w.hasOwnGates(e.Program) {
			return false
		}
		minor := e.Release.MinorOrder
		switch {
		case e.Says == Removed:
			return slices.ContainsFunc(listed[e.Name], func(l *Event) bool { return l.Says != Removed && l.Release.MinorOrder >= minor })
		case e.Says == Deprecated || e.Says == Renamed || e.Release.IsPatch:
			return false
		}
		isStage := e.Says == Added || e.Says == Beta || e.Says == Stable
		pageIsLater := isStage && listed[e.Name] != nil && minor < w.listedIn(w.itemOf(e.Thing)).last()
		isKnownBetter := minor < w.gates.newestWith(e.Name).reaches || pageIsLater
		return isKnownBetter && !slices.ContainsFunc(listed[e.Name], func(l *Event) bool { return l.Says == e.Says && l.Minor == e.Minor })
	})
}

// lockStableGates is for the pages, most of which do not say that a gate is locked.
func (w *weighing) lockStableGates() {
	locks := groupBy(lists.Filter(w.events, func(e *Event) bool { return e.Says == Locked }), w.identity)
	for _, e := range w.events {
		if e.Evidence == ByGatePage && e.Says == Stable && locks[e.Thing] == nil && !slices.Contains(w.Profile.UnlockedGates, e.Name) {
			w.addListed(Observation{Thing: e.Thing, Says: Locked, Minor: e.Minor, Evidence: e.Evidence})
		}
	}
}

// fillLocks is for "locked to its default", which does not say to what.
func (w *weighing) fillLocks() {
	for _, life := range groupBy(w.events, w.identity) {
		for _, lock := range life {
			if lock.Says != Locked || lock.LockedTo != "" {
				continue
			}
			defaults := lists.Filter(life, func(e *Event) bool {
				return e.Release.MinorOrder <= lock.Release.MinorOrder && (e.Says == DefaultOn || e.Says == DefaultOff || e.Says == Stable)
			})
			if defaults == nil {
				continue
			}
			last := slices.MinFunc(defaults, func(a, b *Event) int {
				return cmp.Or(cmp.Compare(b.Release.MinorOrder, a.Release.MinorOrder), trueFirst(a.Says == DefaultOff, b.Says == DefaultOff))
			})
			lock.LockedTo = strconv.FormatBool(last.Says != DefaultOff)
		}
	}
}

// lendSIGs gives a listed gate's event the SIGs of the nearest note about the gate.
func (w *weighing) lendSIGs() {
	const mostOwners = 3 // a change with more SIGs is a sweeping one, and says little of whose gate it is
	for _, e := range w.events {
		if e.Type != schema.TypeFeatureGate || e.Note != nil {
			continue
		}
		notes := lists.Filter(w.notesWith[nameKey{e.Type, e.Name}], func(n *Note) bool { return len(n.SIGs) > 0 })
		if notes == nil {
			continue
		}
		isAboutIt := func(n *Note) bool {
			return slices.ContainsFunc(n.Observations, func(o Observation) bool { return o.Name == e.Name })
		}
		distance := func(n *Note) int64 {
			return max(n.Release.MinorOrder-e.Release.MinorOrder, e.Release.MinorOrder-n.Release.MinorOrder)
		}
		e.SIGs = slices.MinFunc(notes, func(a, b *Note) int {
			return cmp.Or(
				trueFirst(isAboutIt(a), isAboutIt(b)), trueFirst(len(a.SIGs) <= mostOwners, len(b.SIGs) <= mostOwners),
				cmp.Compare(distance(a), distance(b)), cmp.Compare(a.Release.Order, b.Release.Order), strings.Compare(a.Identity, b.Identity),
			)
		}).SIGs
	}
}
