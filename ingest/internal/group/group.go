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
	Release    int64 // equal for the entries of one release, or of one source without releases
	Minor      int64 // equal for the releases of one minor; 0 without a release
	IsPatch    bool
	IsDotZero  bool
	PR         schema.PullRequest // the first of its attribution, or zero
	WordingKey string             // equal for notes whose wording matches; empty matches nothing
	Text       string
	Blames     bool // its text blames a version for a fault
	Instructs  bool // it requires action, and no other note of its PR can stand in for it

	ChangeID int64  // that it had so far, or 0
	LinkedBy Reason // that it had so far, or empty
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
	for _, l := range rewordedLinks(entries) {
		if !entries[l.a].Instructs && !entries[l.b].Instructs {
			f.joinIfBackport(l.a, l.b)
		}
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

// joinPR joins the entries of one PR. If it did several things, the wording must match too.
// So it must for a required action beside a patch, or whoever has read the one would never be shown the other.
func (f *forest) joinPR(samePR []int) {
	instructs := slices.ContainsFunc(samePR, func(i int) bool { return f.entries[i].Instructs })
	inPatch := slices.ContainsFunc(samePR, func(i int) bool { return f.entries[i].IsPatch })
	if mayHideAction := instructs && inPatch; !mayHideAction && !didSeveralThings(f.entries, samePR) {
		for _, i := range samePR[1:] {
			f.join(samePR[0], i)
		}
		return
	}
	firstWith := map[string]int{}
	for _, i := range samePR {
		wording := f.entries[i].WordingKey
		if first, ok := firstWith[wording]; ok && wording != "" {
			f.join(first, i)
		} else {
			firstWith[wording] = i
		}
	}
}

// didSeveralThings reports whether one PR has different notes in one release, or
// in two .0 releases, as when a removal cites the PR that deprecated the thing.
func didSeveralThings(entries []Entry, samePR []int) bool {
	type listing struct {
		release    int64
		anyDotZero bool
	}
	said := map[listing]string{}
	for _, i := range samePR {
		e := entries[i]
		where := listing{release: e.Release}
		if e.IsDotZero {
			where = listing{anyDotZero: true}
		}
		if other, ok := said[where]; ok && (other != e.WordingKey || other == "") {
			return true
		}
		said[where] = e.WordingKey
	}
	return false
}

// A link is a pair of entries that may be a fix and its backport.
type link struct {
	distance int // between their PR numbers
	a, b     int
}

// wordingLinks returns the links between entries whose wording matches, nearest PR numbers first.
func wordingLinks(entries []Entry) []link {
	// Looking only at the nearest keeps a note that thousands of PRs share from
	// taking quadratic time. No real wording has half as many entries.
	const nearest = 64

	var links []link
	for _, alike := range collect(entries, func(e Entry) string { return e.WordingKey }) {
		slices.SortStableFunc(alike, func(i, j int) int { return entries[i].PR.Number - entries[j].PR.Number })
		for n, i := range alike {
			for _, j := range alike[n+1 : min(len(alike), n+1+nearest)] {
				if a, b := entries[i], entries[j]; mayBeBackport(a, b) {
					links = append(links, link{distance(a.PR, b.PR), i, j})
				}
			}
		}
	}
	slices.SortFunc(links, func(x, y link) int { return cmp.Or(cmp.Compare(x.distance, y.distance), x.a-y.a, x.b-y.b) })
	return links
}

// mayBeBackport reports whether two entries stand where a fix and its backport do.
func mayBeBackport(a, b Entry) bool {
	inDifferentMinors := a.Minor != 0 && b.Minor != 0 && a.Minor != b.Minor
	return inDifferentMinors && (a.IsPatch || b.IsPatch)
}

// distance returns how far apart two PRs are. A note with no PR is farther than any.
func distance(a, b schema.PullRequest) int {
	if a.Number == 0 || b.Number == 0 {
		return math.MaxInt
	}
	return max(a.Number-b.Number, b.Number-a.Number)
}

// KeepIDs returns for each change the id that it keeps, or 0 if it needs a new
// one. Changes that merge keep the oldest id, and of one that splits the first part does.
func KeepIDs(entries []Entry, changes [][]int) []int64 {
	ids := make([]int64, len(changes))
	taken := map[int64]bool{}
	for n, change := range changes {
		for _, i := range change {
			old := entries[i].ChangeID
			isFree := old != 0 && !taken[old]
			if isFree && (ids[n] == 0 || old < ids[n]) {
				ids[n] = old
			}
		}
		taken[ids[n]] = true
	}
	return ids
}
