package names

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

// A removal breaks a use, unless it is passed over or there is a doubt of it.
type removal struct {
	*trial
	*Event
	isNew bool // the release that the user runs still has the name
}

type removalRule struct {
	reason  string
	applies func(removal) bool
}

// unlessListed makes a guess that stands in for a list. It does not apply where a list bears the removal out.
func unlessListed(applies func(removal) bool) func(removal) bool {
	return func(r removal) bool { return applies(r) && !r.listAgrees() }
}

// reasonsToPassOver say that a removal is not about this use.
var reasonsToPassOver = []removalRule{
	// The kubelet's --config went in one release, and is now the usual way.
	{"notes go on naming it, so it came back", unlessListed(func(r removal) bool {
		return r.LaterNotes >= 3 && r.Kind == "" && (!r.isNew || r.sourceNamesNoProgram())
	})},
	{"a short flag that went long ago was most likely another program's", unlessListed(func(r removal) bool {
		return !r.isNew && wordsOf(r.Name) == 1 && (r.sourceNamesNoProgram() || r.fileNamesNoProgram())
	})},
	{"or another command's", func(r removal) bool { return !r.isNew && wordsOf(r.Name) <= 2 && r.commandIsUnknown() }},
	{"a version lives on though a kind left it long ago", func(r removal) bool { return !r.isNew && r.aKindIsLeft() }},
	{"a whole version goes when a source says so, or with the last of its kinds", func(r removal) bool {
		return r.isOneOfItsKinds() && slices.ContainsFunc(r.reached, func(other *Event) bool {
			isTheEnd := other.Kind == "" || other.Release.Order > r.Release.Order
			return isFinalRemoval(other) && isTheEnd && !r.isUndone(other) && !r.isOverruled(other)
		})
	}},
}

// doubts are shown to the user. The first that applies is given.
var doubts = []removalRule{
	{"the file does not say whose flag it is", removal.fileNamesNoProgram},
	{"it may be the flag of another command", removal.commandIsUnknown},
	{"the list of this release still has it", removal.isStillListed},
	{"the note does not say whose flag it was", unlessListed(func(r removal) bool {
		return r.sourceNamesNoProgram() && (wordsOf(r.Name) == 1 || wordsOf(r.Name) == 2 && !r.isNew)
	})},
	{"later notes still name it", unlessListed(func(r removal) bool { return r.LaterNotes > 0 && r.Kind == "" && !r.isNew })},
	{"only a pre-release says so, and it may have been reverted", unlessListed(removal.mayBeReverted)},
	{"other kinds of this version are still served", removal.aKindIsLeft},
	// For a version in --runtime-config. The alpha ones above all are used again.
	{"new kinds may have taken this version up", unlessListed(func(r removal) bool {
		return r.Type == schema.TypeAPI && r.value == "true" && (!r.isNew || r.Kind != "" && strings.Contains(r.Name, "alpha"))
	})},
	{"it is switched off", func(r removal) bool { return r.Type == schema.TypeAPI && r.value == "false" }},
	{"it may be another key of that name, in a newer configuration", func(r removal) bool { return r.isCommonWord(r.typ) && !r.isNew }},
}

func (r removal) judge() (severity, doubt string) {
	applies := func(rule removalRule) bool { return rule.applies(r) }
	if slices.ContainsFunc(reasonsToPassOver, applies) {
		return "", ""
	}
	if i := slices.IndexFunc(doubts, applies); i >= 0 {
		return Review, doubts[i].reason
	}
	return Breaks, ""
}

// listAgrees reports whether a list lost the name. For an API, it is enough that the release's list lacks it.
func (r removal) listAgrees() bool {
	switch {
	case r.isChecked:
		return true
	case r.Type == schema.TypeFeatureGate:
		return r.gates.lack(r.Name)
	case r.Type == schema.TypeAPI && r.isCovered():
		return !r.isListed()
	}
	return r.isLostBy(r.at.MinorOrder)
}

func (r removal) isStillListed() bool {
	return !r.isChecked && r.listingFor(r.Event).listed.has(r.at.MinorOrder)
}

// wordsOf counts the words of a flag. The fewer it has, the more programs have a flag of that name.
func wordsOf(flag string) int {
	name := strings.TrimLeft(flag, "-")
	return 1 + strings.Count(name, "-") + strings.Count(name, ".")
}

// sourceNamesNoProgram is false for the news of a project with one program, which is about that unless it names a second.
func (r removal) sourceNamesNoProgram() bool {
	return r.Type == schema.TypeFlag && r.Program == "" && (len(r.Profile.Programs) > 0 || !r.isNew)
}

func (r removal) fileNamesNoProgram() bool {
	return r.program == unsaid && (r.Type == schema.TypeFlag || r.Type == schema.TypeValue)
}

func (r removal) commandIsUnknown() bool {
	isEveryCommands := r.isChecked && r.Command == ""
	hasCommands := r.Profile.Program(r.program).HasCommands || r.Command != "" && r.program != unsaid
	return r.Type == schema.TypeFlag && hasCommands && !isEveryCommands && (r.Command == "" || r.command == unsaid)
}

// isOneOfItsKinds reports whether one kind goes, and the use is of its whole version.
func (r removal) isOneOfItsKinds() bool { return r.Kind != "" && r.kind == unsaid }

func (r removal) aKindIsLeft() bool {
	if !r.isOneOfItsKinds() {
		return false
	}
	if r.isCovered() {
		return r.isListed()
	}
	return slices.ContainsFunc(r.life, func(other *Event) bool {
		return other.Kind != "" && !slices.ContainsFunc(r.reached, func(e *Event) bool { return e.Kind == other.Kind && e.Says == Removed })
	})
}

// mayBeReverted is for a project whose .0 repeats what its pre-releases kept. It holds once those are past.
func (r removal) mayBeReverted() bool {
	return r.Evidence == ByPrerelease && r.HasBranches && r.contains(r.at, r.Release.final())
}
