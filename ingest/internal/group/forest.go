package group

import "github.com/changelogdb/changelogdb/schema"

// A forest is a union-find over entries that knows which PRs each set has in each minor.
type forest struct {
	entries []Entry
	parent  []int
	next    []int           // links the members of each set in a ring
	minors  map[int]byMinor // by root; made for the sets that need it
}

// byMinor says what one set of entries has in each minor.
type byMinor map[int64]minorPRs

// minorPRs sums up the entries that one set has in one minor.
type minorPRs struct {
	pr      schema.PullRequest // of the first of them
	several bool               // they are not all of that PR
	inPatch bool               // one of them is in a patch release
	inOther bool               // one of them is not
}

func (m minorPRs) with(other minorPRs) minorPRs {
	samePR := m.pr == other.pr && m.pr.Number != 0 // a note with no PR is not the same work as another
	return minorPRs{
		pr:      m.pr,
		several: m.several || other.several || !samePR,
		inPatch: m.inPatch || other.inPatch,
		inOther: m.inOther || other.inOther,
	}
}

// landedTwice reports whether the minor got a fix by two PRs, as it does when
// the first was reverted or fell short.
func (m minorPRs) landedTwice() bool { return m.several && m.inPatch }

func (b byMinor) add(minor int64, prs minorPRs) {
	if other, ok := b[minor]; ok {
		prs = prs.with(other)
	}
	b[minor] = prs
}

func (b byMinor) outsidePatches() bool {
	for _, prs := range b {
		if prs.inOther {
			return true
		}
	}
	return false
}

func newForest(entries []Entry) *forest {
	f := &forest{
		entries: entries,
		parent:  make([]int, len(entries)),
		next:    make([]int, len(entries)),
		minors:  map[int]byMinor{},
	}
	for i := range entries {
		f.parent[i], f.next[i] = i, i
	}
	return f
}

func (f *forest) root(i int) int {
	for f.parent[i] != i {
		f.parent[i] = f.parent[f.parent[i]]
		i = f.parent[i]
	}
	return i
}

// join puts the set of b under the root of a.
func (f *forest) join(a, b int) {
	if a, b = f.root(a), f.root(b); a != b {
		f.parent[b] = a
		f.next[a], f.next[b] = f.next[b], f.next[a]
	}
}

// joinUnlessLandedTwice joins two sets unless the result would hold two PRs of
// one minor, either of them in a patch release: that is a fix that landed twice.
func (f *forest) joinUnlessLandedTwice(a, b int) {
	f.joinUnless(a, b, func(small, large byMinor) bool {
		for minor, prs := range small {
			if other, ok := large[minor]; ok && prs.with(other).landedTwice() {
				return true
			}
		}
		return false
	})
}

// joinIfBackport joins two sets if no minor lists both, and one is in patch releases alone.
func (f *forest) joinIfBackport(a, b int) {
	f.joinUnless(a, b, func(small, large byMinor) bool {
		for minor := range small {
			if _, ok := large[minor]; ok {
				return true
			}
		}
		return small.outsidePatches() && large.outsidePatches()
	})
}

// joinUnless joins two sets unless what they have in each minor conflicts.
func (f *forest) joinUnless(a, b int, conflict func(small, large byMinor) bool) {
	if a, b = f.root(a), f.root(b); a == b {
		return
	}
	large, small := f.minorsOf(a), f.minorsOf(b)
	if len(large) < len(small) {
		a, b, large, small = b, a, small, large
	}
	if conflict(small, large) {
		return
	}
	for minor, prs := range small {
		large.add(minor, prs)
	}
	delete(f.minors, b)
	f.join(a, b)
}

func (f *forest) minorsOf(root int) byMinor {
	if f.minors[root] != nil {
		return f.minors[root]
	}
	minors := byMinor{}
	for i := f.next[root]; ; i = f.next[i] {
		e := f.entries[i]
		minors.add(e.Minor, minorPRs{pr: e.PR, inPatch: e.IsPatch, inOther: !e.IsPatch})
		if i == root {
			break
		}
	}
	f.minors[root] = minors
	return minors
}

// sets returns the members of each set, in the order of their first.
func (f *forest) sets() [][]int {
	var sets [][]int
	setNumber := make([]int, len(f.entries)) // by root; counts from 1, so that 0 is a root not yet met
	for i := range f.entries {
		root := f.root(i)
		if setNumber[root] == 0 {
			sets = append(sets, nil)
			setNumber[root] = len(sets)
		}
		n := setNumber[root] - 1
		sets[n] = append(sets[n], i)
	}
	return sets
}
