package names

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/schema"
)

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

// overruleNotesOnGates drops a stage, a default or a lock that a note gives and the list does not. The list knows neither
// patch releases nor a program's own gates, and it may be from the middle of the last minor that it reaches.
// A page overrules only stages, since it is written by hand.
func (w *weighing) overruleNotesOnGates() {
	listed := groupBy(lists.Filter(w.events, func(e *Event) bool { return e.isInGateList }), func(e *Event) string { return e.Name })
	w.drop(func(e *Event) bool {
		if e.Type != schema.TypeFeatureGate || e.Note == nil || w.hasOwnGates(e.Program) {
			return false
		}
		past, minor := listed[e.Name], e.Release.MinorOrder
		switch {
		case e.Says == Removed:
			livesOn := func(l *Event) bool { return l.Says != Removed && l.Release.MinorOrder >= minor }
			return slices.ContainsFunc(past, livesOn)
		case e.Says == Deprecated || e.Says == Renamed || e.Release.IsPatch:
			return false
		}
		isStage := e.Says == Added || e.Says == Beta || e.Says == Stable
		pageIsLater := isStage && past != nil && minor < w.listedIn(w.itemOf(e.Thing)).last()
		listIsLater := minor < w.gates.newestWith(e.Name).reaches
		saysTheSame := func(l *Event) bool { return l.Says == e.Says && l.Minor == e.Minor }
		return (listIsLater || pageIsLater) && !slices.ContainsFunc(past, saysTheSame)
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
	defaults := groupBy(lists.Filter(w.events, func(e *Event) bool {
		return e.Says == DefaultOn || e.Says == DefaultOff || e.Says == Stable
	}), w.identity)
	latestFirst := func(a, b *Event) int {
		return cmp.Or(cmp.Compare(b.Release.MinorOrder, a.Release.MinorOrder), trueFirst(a.Says == DefaultOff, b.Says == DefaultOff))
	}
	for _, lock := range w.events {
		if lock.Says != Locked || lock.LockedTo != "" {
			continue
		}
		soFar := lists.Filter(defaults[w.identity(lock)], func(e *Event) bool { return e.Release.MinorOrder <= lock.Release.MinorOrder })
		if soFar != nil {
			lock.LockedTo = strconv.FormatBool(slices.MinFunc(soFar, latestFirst).Says != DefaultOff)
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
