package group

import "github.com/changelogdb/changelogdb/schema"

// A forest is a union-find over entries that knows which PRs each set has in each minor.
type forest struct {
	entries []Entry
	parent  []int
	next    []int                     // links the members of each set in a ring
	minors  map[int]map[int64]landing // by root; made for the sets that need it
}

// A landing is what a change holds of one minor.
type landing struct {
	pr      schema.PullRequest
	several bool // there is another PR too
	inPatch bool
}

func (l landing) with(other landing) landing {
	return landing{l.pr, l.several || other.several || l.pr != other.pr, l.inPatch || other.inPatch}
}

func newForest(entries []Entry) *forest {
	f := &forest{entries, make([]int, len(entries)), make([]int, len(entries)), map[int]map[int64]landing{}}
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
	if a, b = f.root(a), f.root(b); a == b {
		return
	}
	large, small := f.landings(a), f.landings(b)
	if len(large) < len(small) {
		a, b, large, small = b, a, small, large
	}
	for minor, l := range small {
		if other, ok := large[minor]; ok && l.with(other).several && l.with(other).inPatch {
			return
		}
	}
	for minor, l := range small {
		add(large, minor, l)
	}
	delete(f.minors, b)
	f.join(a, b)
}

func (f *forest) landings(root int) map[int64]landing {
	if f.minors[root] != nil {
		return f.minors[root]
	}
	landings := map[int64]landing{}
	for i := f.next[root]; ; i = f.next[i] {
		e := f.entries[i]
		pr := e.PR
		if pr.Number == 0 {
			pr.Number = -1 - i // a note with no PR is not the same work as another
		}
		add(landings, e.Minor, landing{pr: pr, inPatch: e.IsPatch})
		if i == root {
			break
		}
	}
	f.minors[root] = landings
	return landings
}

func add(landings map[int64]landing, minor int64, l landing) {
	if other, ok := landings[minor]; ok {
		l = l.with(other)
	}
	landings[minor] = l
}

// sets returns the members of each set, in the order of their first.
func (f *forest) sets() [][]int {
	var sets [][]int
	place := make([]int, len(f.entries)) // of each root's set, from 1
	for i := range f.entries {
		root := f.root(i)
		if place[root] == 0 {
			sets = append(sets, nil)
			place[root] = len(sets)
		}
		sets[place[root]-1] = append(sets[place[root]-1], i)
	}
	return sets
}
