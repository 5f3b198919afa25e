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
	typ     schema.NameType
	name    string
	item    item // what a list would have for this use
	at      Point
	life    []*Event // all that is about this use, oldest first
	reached []*Event // those that the release has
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
func (t *trial) findings() []Finding {
	var all []Finding
	add := func(f Finding) {
		if f.Severity != "" {
			all = append(all, f)
		}
	}
	for _, e := range t.reached {
		if t.isUndone(e) || t.isOverruled(e) {
			continue
		}
		onTheWay, earlier := t.judge(e, true), t.judge(e, false)
		if onTheWay != earlier {
			onTheWay.When, earlier.When = OnTheWay, Earlier
			add(earlier)
		}
		add(onTheWay)
	}
	// What is deprecated is often hidden too, which is no news. A gate cannot be hidden: one that is missing is refused.
	explainsAbsence := func(f Finding) bool {
		return f.When == Always && (f.Event.Says == Removed || f.Event.Says == Deprecated)
	}
	if t.typ.Name == schema.TypeFeatureGate {
		add(t.judgeAbsentGate())
	} else if !slices.ContainsFunc(all, explainsAbsence) {
		add(t.judgeAbsence())
	}
	return all
}

// isOverruled reports whether the lists have a name in spite of its removal.
func (t *trial) isOverruled(e *Event) bool {
	return e.Says == Removed && !e.isChecked && t.outlives(t.itemFor(e), e.Release.MinorOrder, t.at.MinorOrder)
}

func (t *trial) isUndone(e *Event) bool {
	return slices.ContainsFunc(t.reached, func(later *Event) bool {
		// A version that is used again for new kinds does not bring back those that a list says went.
		isCredible := !isListedAPI(e) && !e.isChecked || later.Note == nil && later.Says == Added
		isSameThing := agree(later.Kind, e.Kind) && (t.typ.Owner != schema.OwnedByProgram || agree(later.Program, e.Program))
		return later.Release.Order > e.Release.Order && later.undoes(e) && isSameThing && isCredible
	})
}

// judge returns the finding for an event that stands, which has no severity if there is nothing to say.
func (t *trial) judge(e *Event, isNew bool) Finding {
	f := Finding{Event: e}
	switch {
	case e.Says == Removed:
		f.Severity, f.Doubt = removal{t, e, isNew}.judge()
	case e.isCommonWord(t.typ):
	case e.Says == Locked && t.value != unsaid && t.value != cmp.Or(e.LockedTo, "true"):
		f.Severity = Review
		if e.LockedTo != "" && e.Evidence != ByPrerelease {
			f.Severity = Breaks
		}
	case isNew && (e.Says == DefaultOn || e.Says == DefaultOff):
		f.Severity = Review
	case e.Says == Renamed && t.hasOnlyItsNewName(e):
		f.Severity = Breaks
	case e.Says == Deprecated && !isNew && t.isListedAsCurrent(e):
	case e.Says == Deprecated || e.Says == Renamed:
		mayBeAnothers := !isNew && e.Type == schema.TypeFlag && (e.Program == "" || e.Program != t.program) && wordsOf(e.Name) <= 2
		if !mayBeAnothers && !t.isRemovedSince(e) {
			f.Severity = Review
		}
	}
	if f.Severity != "" {
		f.Replacement, f.InterimReplacement = t.replacement(e)
	}
	if e.Type == schema.TypeMetric && e.Says == Deprecated {
		f.Remark = t.Profile.MetricWarning
	}
	return f
}

// hasOnlyItsNewName reports whether the release's whole list of metrics has a renamed one under the new name alone.
func (t *trial) hasOnlyItsNewName(e *Event) bool {
	old, minor := t.item, t.at.MinorOrder
	if e.Type != schema.TypeMetric || !t.coverageOf(old).whole.has(minor) || t.listedIn(old).last() >= minor {
		return false
	}
	successor := item{typ: e.Type, name: t.listedMetric(e.Replacement)}
	isUnderAPrefix := !strings.EqualFold(e.Name, t.name) && successor.name == e.Replacement // and so is another metric than the note's
	return t.listedIn(successor).has(minor) && !isUnderAPrefix && !t.isRemovedSince(e)
}

// isListedAsCurrent reports whether the page of a later minor has a flag, and does not call it deprecated.
func (t *trial) isListedAsCurrent(e *Event) bool {
	h, minor := t.items[t.item], t.at.MinorOrder
	return e.Type == schema.TypeFlag && h != nil && minor > e.Release.MinorOrder && h.minors.has(minor) && !h.marked.has(minor)
}

// isRemovedSince reports whether a deprecation has run its course. If the name came back, it is no longer deprecated.
func (t *trial) isRemovedSince(e *Event) bool {
	return slices.ContainsFunc(t.reached, func(gone *Event) bool {
		return isFinalRemoval(gone) && gone.Release.Order >= e.Release.Order && agree(gone.Kind, e.Kind) && !t.isOverruled(gone)
	})
}

func isFinalRemoval(e *Event) bool { return e.Says == Removed && e.Evidence != ByPrerelease }
