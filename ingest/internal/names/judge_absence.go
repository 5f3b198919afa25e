package names

import (
	"slices"

	"github.com/changelogdb/changelogdb/schema"
)

// What is said of a name that the release lacks, though no source says that it went.
const (
	tooNew      = "is not listed until a later release."
	neverListed = "is not listed for this release, and no source says that it went. It is misspelt, hidden or too new."
	noSuchGate  = "is not in the list of feature gates. It is misspelt or too new, or was removed in a release that no note names."
)

// absence returns what to say if the lists of the release lack the name, or "".
func (t *trial) absence() string {
	if !t.typ.IsListed || t.isListed() || t.isHarmlessIfAbsent() {
		return ""
	}
	switch minor := t.at.MinorOrder; {
	case t.isLostBy(minor):
		last := schema.MinorAt(t.listed.upTo(minor))
		return "is not listed after " + string(last) + ", and no source says that it went. It is hidden, or was removed without a word."
	case !t.isCovered() || !t.typ.IsOnlyOurs:
		return ""
	case t.listed.last() > minor:
		return tooNew
	}
	return neverListed
}

// isHarmlessIfAbsent is true of what is switched off, and of what the profile knows that no list has.
func (t *trial) isHarmlessIfAbsent() bool {
	isUnserved := t.name == "v1" && slices.Contains(t.Profile.UnservedKinds, t.kind)
	return t.value == "false" || isUnserved || slices.Contains(t.Profile.Program(t.program).WindowsFlags, t.name)
}

// absenceOfGate is absence for a gate, which is judged by its own past and by the newest list, since no list has all gates.
func (t *trial) absenceOfGate() (evidence, remark string) {
	mayBeAnothers := t.hasOwnGates(t.program) || t.name == AnyOther && t.program == unsaid
	if mayBeAnothers || t.isListed() {
		return "", ""
	}
	hasNotBegun := t.reached == nil && t.listed.upTo(t.at.MinorOrder) == 0
	start := slices.IndexFunc(t.life, func(e *Event) bool { return e.Says == Added && e.isInGateList })
	if hasNotBegun && start >= 0 && t.program != unsaid {
		return t.life[start].Evidence, tooNew
	}

	isMissing := t.gates.lack(t.name) && !t.Profile.IsUnlistedGate(t.name) && t.listed.last() <= t.at.MinorOrder
	explainsIt := func(e *Event) bool {
		isYetToCome := e.Since.Order >= t.gates[0].reaches || e.Says != Added && !t.contains(t.at, e.Since)
		return e.Says == Removed || e.Says == Renamed || t.hasOwnGates(e.Program) || isYetToCome
	}
	if isMissing && !slices.ContainsFunc(t.life, explainsIt) {
		return ByGateList, noSuchGate
	}
	return "", ""
}
