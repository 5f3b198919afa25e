package names

import (
	"cmp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

// The severities.
const (
	Breaks = "breaks"
	Review = "review"
)

// A Finding is what one event means for one use of a name.
type Finding struct {
	Event *Event // nil if the finding is that a list lacks the name
	// When says whether the event must lie between the two releases of the upgrade, or before them.
	When     When
	Severity string
	Doubt    string // why a removal is only to review

	Replacement        string // one that is still there
	InterimReplacement string // the one that the source names, if that has gone too

	Evidence string // where there is no event, the list that lacks the name
	Remark   string // follows the event's text, or else the name
}

// When is where an event lies, seen from the release that the user runs.
type When int

// The places.
const (
	Always When = iota
	OnTheWay
	Earlier
)

// unsaid stands for the program, command, kind or value of a use whose file does not say.
const unsaid = "?"

// A use is one way to use a name. An empty field stands for one that no event names.
type use struct{ program, command, kind, value string }

// A trial is one use of one name, in one release.
type trial struct {
	*weighing
	use
	listing // what the lists say of this use
	typ     schema.NameType
	at      Point
	life    []*Event // all that is about this use, oldest first
	reached []*Event // those that the release has
}

// isListed reports whether a list of the release has the name.
func (t *trial) isListed() bool { return t.listed.has(t.at.MinorOrder) }

// isCovered reports whether the release has a list that would have it.
func (t *trial) isCovered() bool { return t.covered.has(t.at.MinorOrder) }

// listingFor returns what the lists say of the kind that an event is about, which the use may leave unsaid.
func (t *trial) listingFor(e *Event) listing {
	if e.Kind == "" || e.Kind == t.kind {
		return t.listing
	}
	it := t.item
	it.kind = e.Kind
	return t.listingOf(it)
}

// isAbout reports whether an event may be about a use.
func (w *weighing) isAbout(e *Event, typ schema.NameType, u use) bool {
	switch {
	case typ.Owner == schema.NoOwner:
		return true
	case typ.Owner == schema.OwnedByKind:
		return e.Kind == "" || u.kind == unsaid || e.Kind == u.kind
	case e.Kind != "":
		return e.Kind == u.kind
	case e.isCommonWord(typ):
		return e.Program != "" && e.Program == u.program
	case e.Program == "" || u.program == unsaid:
		return true
	case typ.Owner == schema.SharedByPrograms:
		return w.hasOwnGates(e.Program) == w.hasOwnGates(u.program)
	}
	return e.Program == u.program && (e.Command == "" || u.command == unsaid || strings.HasPrefix(u.command+" ", e.Command+" "))
}

// isCommonWord reports whether an event may be about anything of that name. A list gives a field's whole path.
func (e *Event) isCommonWord(typ schema.NameType) bool { return typ.IsCommonWord && e.Note != nil }

// findings returns what the user must know of this use in this release.
func (t *trial) findings() (all []Finding) {
	for _, e := range t.reached {
		if !t.isUndone(e) && !t.isOverruled(e) {
			all = append(all, t.judge(e)...)
		}
	}
	// What is deprecated is often hidden too, which is no news. A gate cannot be hidden: one that is missing is refused.
	explainsAbsence := func(f Finding) bool {
		return f.When == Always && (f.Event.Says == Removed || f.Event.Says == Deprecated)
	}
	var evidence, remark string
	if t.typ.Name == schema.TypeFeatureGate {
		evidence, remark = t.absenceOfGate()
	} else if !slices.ContainsFunc(all, explainsAbsence) {
		evidence, remark = t.evidence, t.absence()
	}
	if remark != "" {
		all = append(all, Finding{Severity: Review, Evidence: evidence, Remark: remark})
	}
	return all
}

// isOverruled reports whether the lists have a name in spite of its removal.
func (t *trial) isOverruled(e *Event) bool {
	return e.Says == Removed && !e.isChecked && t.listingFor(e).outlives(e.Release.MinorOrder, t.at.MinorOrder)
}

func (t *trial) isUndone(e *Event) bool {
	// A version that is used again for new kinds does not bring back those that a list says went.
	needsAList := isListedAPI(e) || e.isChecked
	return slices.ContainsFunc(t.reached, func(later *Event) bool {
		isCredible := !needsAList || later.Note == nil && later.Says == Added
		isSameThing := agree(later.Kind, e.Kind) && (t.typ.Owner != schema.OwnedByProgram || agree(later.Program, e.Program))
		return later.Release.Order > e.Release.Order && isCredible && isSameThing && later.undoes(e)
	})
}

// judge returns the findings for an event that stands: one for any upgrade, or one for each side of the release that the user runs.
func (t *trial) judge(e *Event) []Finding {
	earlier, onTheWay := Finding{Event: e}, Finding{Event: e}
	earlier.Severity, earlier.Doubt = t.severity(e, false)
	onTheWay.Severity, onTheWay.Doubt = t.severity(e, true)
	found := []Finding{onTheWay}
	if earlier != onTheWay {
		earlier.When, onTheWay.When = Earlier, OnTheWay
		found = []Finding{earlier, onTheWay}
	}
	found = slices.DeleteFunc(found, func(f Finding) bool { return f.Severity == "" })
	for i := range found {
		found[i].Replacement, found[i].InterimReplacement = t.replacement(e)
		if e.Type == schema.TypeMetric && e.Says == Deprecated {
			found[i].Remark = t.Profile.MetricWarning
		}
	}
	return found
}

// severity is empty if there is nothing to say. An event is new if the release that the user runs does not have it.
func (t *trial) severity(e *Event, isNew bool) (severity, doubt string) {
	if e.Says == Removed {
		return removal{t, e, isNew}.judge()
	}
	if e.isCommonWord(t.typ) {
		return "", ""
	}
	switch {
	case t.goesAgainstLock(e) && e.LockedTo != "" && e.Evidence != ByPrerelease:
		return Breaks, ""
	case e.Says == Renamed && t.hasOnlyItsNewName(e):
		return Breaks, ""
	case t.goesAgainstLock(e), t.isOnItsWayOut(e, isNew):
		return Review, ""
	case isNew && (e.Says == DefaultOn || e.Says == DefaultOff):
		return Review, ""
	}
	return "", ""
}

// goesAgainstLock takes a lock that does not say to what for one to true.
func (t *trial) goesAgainstLock(e *Event) bool {
	return e.Says == Locked && t.value != unsaid && t.value != cmp.Or(e.LockedTo, "true")
}

// isOnItsWayOut reports whether an event deprecates or renames this use, and is still worth a row.
func (t *trial) isOnItsWayOut(e *Event, isNew bool) bool {
	if e.Says != Deprecated && e.Says != Renamed || t.isRemovedSince(e) {
		return false
	}
	if isNew || e.Type != schema.TypeFlag {
		return true
	}
	mayBeAnothers := (e.Program == "" || e.Program != t.program) && wordsOf(e.Name) <= 2
	// The page of a later minor has the flag, and does not call it deprecated.
	isCurrent := e.Says == Deprecated && t.at.MinorOrder > e.Release.MinorOrder && t.isListed() && !t.marked.has(t.at.MinorOrder)
	return !mayBeAnothers && !isCurrent
}

// hasOnlyItsNewName reports whether the release's whole list of metrics has a renamed one under the new name alone.
func (t *trial) hasOnlyItsNewName(e *Event) bool {
	minor := t.at.MinorOrder
	if e.Type != schema.TypeMetric || !t.whole.has(minor) || t.listed.last() >= minor {
		return false
	}
	successor := item{typ: e.Type, name: t.listedMetric(e.Replacement)}
	isUnderAPrefix := !strings.EqualFold(e.Name, t.name) && successor.name == e.Replacement // and so is another metric than the note's
	return t.listedIn(successor).has(minor) && !isUnderAPrefix && !t.isRemovedSince(e)
}

// isRemovedSince reports whether a deprecation has run its course. If the name came back, it is no longer deprecated.
func (t *trial) isRemovedSince(e *Event) bool {
	return slices.ContainsFunc(t.reached, func(gone *Event) bool {
		return isFinalRemoval(gone) && gone.Release.Order >= e.Release.Order && agree(gone.Kind, e.Kind) && !t.isOverruled(gone)
	})
}

func isFinalRemoval(e *Event) bool { return e.Says == Removed && e.Evidence != ByPrerelease }
