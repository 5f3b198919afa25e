// Package group decides which entries are one change. It is pure.
//
// When in doubt it leaves entries apart: a false merge hides a note from someone
// who needs it, and a false split only shows it twice.
package group

import (
	"cmp"
	"math"
	"slices"

	"github.com/changelogdb/changelogdb/schema"
)

// An Entry is what grouping needs to know of one.
type Entry struct {
	Release int64 // equal for the entries of one release, or of one source without releases
	Minor   int64 // equal for the releases of one minor; 0 without a release
	IsPatch bool
	IsFirst bool               // its release is a .0
	PR      schema.PullRequest // the first of its attribution, or zero
	Wording string             // empty matches nothing

	ChangeID int64 // that it had so far, or 0
}

// Changes returns the changes that entries make, as indexes into entries. The
// order of entries breaks ties, so it must not depend on how they were loaded.
func Changes(entries []Entry) [][]int {
	f := newForest(entries)
	for _, samePR := range collect(entries, func(e Entry) schema.PullRequest { return e.PR }) {
		f.joinPR(samePR)
	}
	for _, l := range wordingLinks(entries) {
		f.joinUnlessLandedTwice(l.a, l.b)
	}
	return f.sets()
}

// collect returns the indexes of the entries that share each key but the zero one.
func collect[K comparable](entries []Entry, key func(Entry) K) map[K][]int {
	var zero K
	found := map[K][]int{}
	for i, e := range entries {
		if k := key(e); k != zero {
			found[k] = append(found[k], i)
		}
	}
	return found
}

// joinPR joins the entries of one PR. If it has different notes in one release,
// or in two .0 releases, it did several things, and the wording must match too.
func (f *forest) joinPR(samePR []int) {
	const anyFirst = math.MinInt64
	severalThings := false
	said := map[int64]string{}
	for _, i := range samePR {
		e := f.entries[i]
		place := e.Release
		if e.IsFirst {
			place = anyFirst
		}
		if other, ok := said[place]; ok && (other != e.Wording || other == "") {
			severalThings = true
		}
		said[place] = e.Wording
	}
	first := map[string]int{}
	for _, i := range samePR {
		wording := f.entries[i].Wording
		if !severalThings {
			f.join(samePR[0], i)
		} else if j, ok := first[wording]; ok && wording != "" {
			f.join(j, i)
		} else {
			first[wording] = i
		}
	}
}

type link struct{ distance, a, b int }

// wordingLinks returns the pairs that may be a fix and its backport, nearest PR numbers first.
func wordingLinks(entries []Entry) []link {
	// Looking only at the nearest keeps a note that thousands of PRs share from
	// taking quadratic time. No real wording has half as many entries.
	const nearest = 64

	var links []link
	for _, alike := range collect(entries, func(e Entry) string { return e.Wording }) {
		slices.SortStableFunc(alike, func(i, j int) int { return entries[i].PR.Number - entries[j].PR.Number })
		for n, i := range alike {
			for _, j := range alike[n+1 : min(len(alike), n+1+nearest)] {
				a, b := entries[i], entries[j]
				if a.Minor == 0 || b.Minor == 0 || a.Minor == b.Minor || !a.IsPatch && !b.IsPatch {
					continue
				}
				distance := b.PR.Number - a.PR.Number
				if a.PR.Number == 0 {
					distance = math.MaxInt
				}
				links = append(links, link{distance, i, j})
			}
		}
	}
	slices.SortFunc(links, func(x, y link) int { return cmp.Or(cmp.Compare(x.distance, y.distance), x.a-y.a, x.b-y.b) })
	return links
}

// KeepIDs returns for each change the id that it keeps, or 0 if it needs a new
// one. Changes that merge keep the oldest id, and of one that splits the first part does.
func KeepIDs(entries []Entry, changes [][]int) []int64 {
	ids := make([]int64, len(changes))
	taken := map[int64]bool{}
	for n, change := range changes {
		for _, i := range change {
			if old := entries[i].ChangeID; old != 0 && !taken[old] && (ids[n] == 0 || old < ids[n]) {
				ids[n] = old
			}
		}
		taken[ids[n]] = true
	}
	return ids
}
