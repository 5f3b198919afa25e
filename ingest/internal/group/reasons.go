package group

import (
	"slices"

	"github.com/changelogdb/changelogdb/schema"
)

// A Reason says why an entry is in its change: the least sure link on its way to the original.
type Reason string

// The reasons, from the surest to the least sure.
const (
	Original       Reason = "original"
	SamePR         Reason = "pr"
	SameWording    Reason = "wording"
	SimilarWording Reason = "similar-wording"
)

// Reasons returns why each entry is in the change that it is in.
func Reasons(entries []Entry, changes [][]int) []Reason {
	exact := exactLinks(entries, changes)
	reasons := make([]Reason, len(entries))
	for _, change := range changes {
		first := original(entries, change)
		for _, i := range change {
			switch {
			case i == first:
				reasons[i] = Original
			case entries[i].PR.Number != 0 && entries[i].PR == entries[first].PR:
				reasons[i] = SamePR
			case exact.root(i) == exact.root(first):
				reasons[i] = SameWording
			default:
				reasons[i] = SimilarWording
			}
		}
	}
	return reasons
}

// exactLinks joins, within each change, the entries that share a PR or a wording.
func exactLinks(entries []Entry, changes [][]int) *forest {
	f := newForest(entries)
	for _, change := range changes {
		if len(change) == 1 { // as most are
			continue
		}
		withPR, withWording := map[schema.PullRequest]int{}, map[string]int{}
		for _, i := range change {
			e := entries[i]
			if other, ok := withPR[e.PR]; ok && e.PR.Number != 0 {
				f.join(other, i)
			}
			if other, ok := withWording[e.WordingKey]; ok && e.WordingKey != "" {
				f.join(other, i)
			}
			withPR[e.PR], withWording[e.WordingKey] = i, i
		}
	}
	return f
}

// original returns the entry that the others of a change repeat: the first
// that is outside a patch release, or else that of the lowest PR.
func original(entries []Entry, change []int) int {
	if n := slices.IndexFunc(change, func(i int) bool { return !entries[i].IsPatch }); n >= 0 {
		return change[n]
	}
	return slices.MinFunc(change, func(i, j int) int { return entries[i].PR.Number - entries[j].PR.Number })
}
