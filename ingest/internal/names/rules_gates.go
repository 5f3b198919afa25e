package names

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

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

func readGateLists(p Project) (lists gateLists) {
	for _, source := range p.Lists {
		list := gateList{name: source.Name, gates: map[string]bool{}}
		for _, o := range source.Observations {
			if o.Evidence == ByGateList && o.Says == Listed {
				list.gates[strings.ToLower(o.Name)] = true
				list.reaches = p.Minors[o.Minor].MinorOrder
			}
		}
		if len(list.gates) > 0 {
			lists = append(lists, list)
		}
	}
	slices.SortFunc(lists, func(a, b gateList) int {
		return cmp.Or(cmp.Compare(b.reaches, a.reaches), strings.Compare(b.name, a.name))
	})
	return lists
}

// newestWith returns the list that a gate's past is taken from, or the zero gateList.
func (lists gateLists) newestWith(gate string) gateList {
	if i := slices.IndexFunc(lists, func(l gateList) bool { return l.has(gate) }); i >= 0 {
		return lists[i]
	}
	return gateList{}
}

// lack reports whether there is a list, and the newest does not have a gate.
func (lists gateLists) lack(gate string) bool { return len(lists) > 0 && !lists[0].has(gate) }

// overruleNotesOnGates drops what a note says and the list does not. The list knows neither patch
// releases nor a program's own gates, and it may be from the middle of the last minor that it reaches.
func (w *weighing) overruleNotesOnGates() {
	listed := groupBy(filter(w.events, func(e *Event) bool { return e.isInGateList }), func(e *Event) string { return e.Name })
	w.drop(func(e *Event) bool {
		if e.Type != schema.TypeFeatureGate || e.Note == nil || w.Profile.Program(e.Program).HasOwnGates {
			return false
		}
		minor := e.Release.MinorOrder
		listIsLater := minor < w.gates.newestWith(e.Name).reaches
		switch {
		case e.Says == Removed:
			changesAfterAll := slices.ContainsFunc(listed[e.Name], func(l *Event) bool { return l.Release.MinorOrder >= minor })
			return !w.gates.lack(e.Name) && (listIsLater || changesAfterAll)
		case e.Says == Deprecated || e.Says == Renamed || e.Release.IsPatch:
			return false
		}
		return listIsLater && !slices.ContainsFunc(listed[e.Name], func(l *Event) bool { return l.Says == e.Says && l.Minor == e.Minor })
	})
}

// fillLocks is for "locked to its default", which does not say to what.
func (w *weighing) fillLocks() {
	for _, life := range groupBy(w.events, w.identity) {
		for _, lock := range life {
			if lock.Says != Locked || lock.LockedTo != "" {
				continue
			}
			defaults := filter(life, func(e *Event) bool {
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
		notes := filter(w.notesWith[nameKey{e.Type, e.Name}], func(n *Note) bool { return len(n.SIGs) > 0 })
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
