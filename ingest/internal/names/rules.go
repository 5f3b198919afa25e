package names

import (
	"cmp"
	"slices"
	"strings"
)

type rule struct {
	name  string
	apply func(*weighing)
}

// rules turn observations into events, in this order. Each has cases in rules_test.go, under its name.
var rules = []rule{
	{"a note says what happened in its release", (*weighing).takeNotes},
	{"a flag that only one program is said to have is that program's", (*weighing).lendPrograms},
	{"a final release corrects its pre-releases", (*weighing).correctPrereleases},
	{"a change that a final release still names has shipped", (*weighing).shipPrereleases},
	{"a name that only notes have is the listed one that they must mean", (*weighing).respellAsListed},
	{"a name that whole lists never had is a misnomer", (*weighing).dropMisnomers},

	{"a list says what happened in a minor", (*weighing).takeLists},
	{"what a whole list loses is removed", (*weighing).removeWhatListsLose},
	{"a list of a kind goes with the kind", (*weighing).dropListKinds},
	{"a kind goes no later than its whole version", (*weighing).endKindsWithTheirVersion},
	{"the list of gates overrules the notes", (*weighing).overruleNotesOnGates},
	{"a checked fact overrules every source", (*weighing).takeProfile},
	{"what the lists go on having was not removed", (*weighing).dropFalseRemovals},
	{"a stable gate is locked, unless a source says when", (*weighing).lockStableGates},

	{"what several sources say of one minor is one event", (*weighing).merge},
	{"saying it again is no event", (*weighing).dropRepeats},
	{"a gate is locked to its last default", (*weighing).fillLocks},
	{"a note lends its SIGs to a list", (*weighing).lendSIGs},
	{"later notes cast doubt on a removal", (*weighing).countLaterNotes},
}

func (w *weighing) apply(rules []rule) {
	for _, rule := range rules {
		rule.apply(w)
	}
	slices.SortFunc(w.events, compareEvents)
}

func (w *weighing) drop(isWrong func(*Event) bool) { w.events = slices.DeleteFunc(w.events, isWrong) }

// identity returns the thing that an event is about, without what does not tell it from another.
func (w *weighing) identity(e *Event) Thing {
	thing := e.Thing
	thing.Program = w.owner(e.Type, e.Program)
	return thing
}

// merge keeps the best evidence for each thing, event and minor, and adds to it what the others know.
func (w *weighing) merge() {
	type key struct {
		thing Thing
		says  string
		minor int64
	}
	groups := groupBy(w.events, func(e *Event) key { return key{w.identity(e), e.Says, e.Release.MinorOrder} })
	w.events = nil
	for _, same := range groups {
		slices.SortFunc(same, compareEvidence)
		best := same[0]
		for _, e := range same[1:] {
			if e.Since.Order < best.Since.Order {
				best.Since = e.Since
			}
			if e.isInGateList {
				best.isInGateList, best.LockedTo = true, cmp.Or(e.LockedTo, best.LockedTo)
			}
			best.isChecked = best.isChecked || e.isChecked
			best.Replacement, best.LockedTo = cmp.Or(best.Replacement, e.Replacement), cmp.Or(best.LockedTo, e.LockedTo)
		}
		w.events = append(w.events, best)
	}
}

// compareEvidence puts a final release's note first, since it explains, then a list, then a pre-release's note.
func compareEvidence(a, b *Event) int {
	identity := func(e *Event) string { return cmp.Or(e.Note, &Note{}).Identity }
	return cmp.Or(
		trueFirst(a.Evidence == ByNote, b.Evidence == ByNote),
		trueFirst(a.Evidence == ByProfile, b.Evidence == ByProfile),
		trueFirst(a.Note == nil, b.Note == nil),
		cmp.Compare(a.Release.Order, b.Release.Order),
		// The rest only breaks ties.
		cmp.Compare(b.Since.Order, a.Since.Order), strings.Compare(identity(a), identity(b)), strings.Compare(a.Evidence, b.Evidence),
		knownFirst(a.Program, b.Program), knownFirst(a.Replacement, b.Replacement),
	)
}

func compareEvents(a, b *Event) int {
	if a.Release.Order != b.Release.Order {
		return cmp.Compare(a.Release.Order, b.Release.Order)
	}
	return cmp.Or(
		strings.Compare(a.Type, b.Type), strings.Compare(a.Name, b.Name), knownFirst(a.Kind, b.Kind),
		knownFirst(a.Program, b.Program), knownFirst(a.Command, b.Command), strings.Compare(a.Says, b.Says),
	)
}

// dropRepeats keeps the earlier of two removals, unless the name came back between them, and so for any event.
func (w *weighing) dropRepeats() {
	lives := groupBy(w.events, w.identity)
	w.drop(func(e *Event) bool {
		var lastSaid, lastUndone int64 = -1, -1
		if e.Says == Removed { // what a list has is there
			lastUndone = w.listedIn(w.itemOf(e.Thing)).upTo(e.Release.MinorOrder - 1)
		}
		for _, past := range lives[w.identity(e)] {
			minor := past.Release.MinorOrder
			// A patch speaks only for its own minor, and what only a pre-release says may have been reverted.
			isLasting := !past.Release.IsPatch && past.Evidence != ByPrerelease
			if past.Says == e.Says && minor < e.Release.MinorOrder && isLasting {
				lastSaid = max(lastSaid, minor)
			}
			if past.undoes(e) && minor <= e.Release.MinorOrder {
				lastUndone = max(lastUndone, minor)
			}
		}
		isSure := e.isInGateList && e.Says != Removed || e.isChecked
		return !isSure && lastSaid >= 0 && lastSaid >= lastUndone
	})
}
