package names

import (
	"slices"

	"github.com/changelogdb/changelogdb/schema"
)

// itemFor returns what a list would have if an event had not happened to this use.
func (t *trial) itemFor(e *Event) item {
	it := t.item
	if e.Kind != "" {
		it.kind = e.Kind
	}
	return it
}

// judgeAbsence finds a name that the release lacks, though no source says that it went.
func (t *trial) judgeAbsence() Finding {
	it, minor := t.item, t.at.MinorOrder
	covered := t.coverageOf(it)
	isHarmless := t.value == "false" || t.name == "v1" && slices.Contains(t.Profile.UnservedKinds, t.kind)
	isHarmless = isHarmless || slices.Contains(t.Profile.Program(t.program).WindowsFlags, t.name)
	if !t.typ.IsListed || t.listedIn(it).has(minor) || isHarmless {
		return Finding{}
	}
	f := Finding{Severity: Review, Evidence: covered.evidence}
	switch {
	case t.isLostBy(it, minor):
		last := schema.MinorAt(t.listedIn(it).upTo(minor))
		f.Remark = "is not listed after " + string(last) + ", and no source says that it went. It is hidden, or was removed without a word."
	case !covered.minors.has(minor) || !t.typ.IsOnlyOurs:
		return Finding{}
	case t.listedIn(it).last() > minor:
		f.Remark = tooNew
	default:
		f.Remark = "is not listed for this release, and no source says that it went. It is misspelt, hidden or too new."
	}
	return f
}

const tooNew = "is not listed until a later release."

func (t *trial) judgeAbsentGate() Finding {
	listed := t.listedIn(t.item)
	mayBeAnothers := t.hasOwnGates(t.program) || t.name == AnyOther && t.program == unsaid
	if mayBeAnothers || listed.has(t.at.MinorOrder) {
		return Finding{}
	}
	start := slices.IndexFunc(t.life, func(e *Event) bool { return e.Says == Added && e.isInGateList })
	if start >= 0 && t.reached == nil && listed.upTo(t.at.MinorOrder) == 0 && t.program != unsaid {
		return Finding{Severity: Review, Evidence: t.life[start].Evidence, Remark: tooNew}
	}

	if !t.gates.lack(t.name) || t.Profile.IsUnlistedGate(t.name) || listed.last() > t.at.MinorOrder {
		return Finding{}
	}
	isExplained := slices.ContainsFunc(t.life, func(e *Event) bool {
		isYetToCome := e.Since.Order >= t.gates[0].reaches || e.Says != Added && !t.contains(t.at, e.Since)
		return e.Says == Removed || e.Says == Renamed || t.hasOwnGates(e.Program) || isYetToCome
	})
	if isExplained {
		return Finding{}
	}
	return Finding{
		Severity: Review, Evidence: ByGateList,
		Remark: "is not in the list of feature gates. It was removed in a release that no note names, or the list does not cover it.",
	}
}

// listPoints returns the starts of the minors in which the lists begin to say something else of this use.
func (t *trial) listPoints() (points []Point) {
	it := t.item
	listed, covered := t.listedIn(it), t.coverageOf(it).minors
	var candidates minors
	for _, minor := range slices.Concat(listed, covered) {
		candidates = candidates.with(minor).with(minor + schema.OneMinor)
	}
	var wasListed, wasCovered bool
	for _, minor := range candidates {
		isListed, isCovered := listed.has(minor), covered.has(minor)
		// Any list may change the doubt of a removal, or its replacement.
		if isListed != wasListed || isCovered != wasCovered || isCovered && t.life != nil {
			points = append(points, startOf(minor))
		}
		wasListed, wasCovered = isListed, isCovered
	}
	return points
}
