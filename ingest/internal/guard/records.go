package guard

import (
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
)

// checkFacts judges a source other than a changelog as a whole, against its stored copy.
// A record that is edited is no loss.
func (g *Guard) checkFacts(in *source.Input, now facts.Reading) (found Findings) {
	kind, isFacts := facts.KindNamed(in.Kind)
	if !isFacts || g.force || g.known.HasSameBytes(in) { // then any loss is a new reader's doing
		return found
	}
	before := g.known.Stored(in)
	had, has := before.Records+before.Others, len(now.Facts)+now.Others

	held := facts.Records(before.Held)
	lacking := without(held, now.Held)
	gone := without(lacking, now.Seen) // the others are now about another project
	switch {
	case kind.OnlyGrows && len(gone) > 0:
		return g.cutOff(in, "it lacks %s, which it held before", some(gone))
	case had > 0 && has == 0: // upstream has published "{}" in place of a label file
		refusal := in.Fail(in.Refuse("it has no records, where it had %d%s", had, adviseForce(in)))
		refusal.Optional = true
		return failed(refusal)
	case isLargeLoss(had-has, had):
		return g.cutOff(in, "it would shrink from %d records to %d", had, has)
	case g.known.ReadsWithOtherModules(in):
		return found
	case isLargeLoss(len(lacking), len(held)):
		return g.cutOff(in, "it lacks %s, which it held before", some(lacking))
	case isLargeLoss(before.Records-len(now.Facts), before.Records):
		return g.cutOff(in, "it would shrink from %d records about the project to %d", before.Records, len(now.Facts))
	}
	alarming := slices.DeleteFunc(gone, func(id string) bool { return !slices.Contains(before.Held, facts.AlarmOf(id)) })
	if lost := g.heldByNoOther(in, alarming); len(lost) > 0 {
		return g.cutOff(in, "it lacks %s, which it held before and which could fail a gate", some(lost))
	}
	if len(lacking) > 0 {
		found.Warn(in.Name, "it no longer has "+some(lacking))
	}
	return found
}

// A publisher corrects a record now and then, but never drops both several and more than a fifth.
func isLargeLoss(lost, of int) bool { return lost > 1 && lost*5 > of }

// heldByNoOther leaves out the ids that another source of an input's kind still has.
func (g *Guard) heldByNoOther(in *source.Input, ids []string) []string {
	for other := range g.known.Sources() {
		if other.Kind != in.Kind || other.Name == in.Name || len(ids) == 0 {
			continue
		}
		if held, isRead := g.heldNow[other.ID]; isRead {
			other.Held = held
		}
		ids = without(ids, other.Held)
	}
	return ids
}

// without returns the ids that are not among others.
func without(ids, others []string) []string {
	isOther := lists.Set(others)
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return isOther[id] })
}
