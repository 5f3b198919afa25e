package guard

import (
	"fmt"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
)

// checkFacts judges a source other than a changelog as a whole, against its stored copy.
// It refuses a large loss of records, and warns of a small one.
func (g *Guard) checkFacts(in *source.Input, now facts.Reading) (found Findings) {
	kind, isFacts := facts.KindNamed(in.Kind)
	if !isFacts || g.force || g.known.HasSameBytes(in) { // then any loss is a new reader's doing
		return found
	}
	before := g.known.Stored(in)
	had, has := before.Records+before.Others, len(now.Facts)+now.Others
	cutOff := func(format string, args ...any) Findings {
		return refused(in.Fail(in.Refuse("it is stale or cut off: %s%s%s", fmt.Sprintf(format, args...), adviseForce(in), adviseRenaming(in, before.Location))))
	}

	lacking := without(before.Held, now.Held)
	if gone := without(lacking, now.Seen); kind.OnlyGrows && len(gone) > 0 {
		return cutOff("it lacks %s, which it held before", some(gone))
	}
	if had > 0 && has == 0 { // upstream has published "{}" in place of a label file
		failed := in.Fail(in.Refuse("it has no records, where it had %d%s", had, adviseForce(in)))
		failed.Optional = true
		return refused(failed)
	}
	if isLargeLoss(had-has, had) {
		return cutOff("it would shrink from %d records to %d", had, has)
	}
	if g.known.ReadsWithOtherModules(in) {
		return found
	}
	switch {
	case isLargeLoss(len(lacking), len(before.Held)):
		return cutOff("it lacks %s, which it held before", some(lacking))
	case isLargeLoss(before.Records-len(now.Facts), before.Records):
		return cutOff("it would shrink from %d records about the project to %d", before.Records, len(now.Facts))
	case len(lacking) > 0:
		found.warn(in, "it no longer has "+some(lacking))
	}
	return found
}

// A publisher corrects a record now and then, but never drops both several and more than a fifth.
func isLargeLoss(lost, of int) bool { return lost > 1 && lost*5 > of }

// adviseRenaming is for a file that may only share its name, and some records, with the stored one.
func adviseRenaming(in *source.Input, storedAt string) string {
	if in.IsRemote() || in.IsStdin() || in.Place() == storedAt {
		return ""
	}
	return ", or give it another name to load it beside the stored one"
}

// without returns the ids that are not among others.
func without(ids, others []string) []string {
	isOther := map[string]bool{}
	for _, id := range others {
		isOther[id] = true
	}
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return isOther[id] })
}
