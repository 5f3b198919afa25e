package names

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

// A catalogue says which names the lists have in which minors. A minor is known by its order.
type catalogue struct {
	items  map[item]*holding
	scopes map[scope]coverage
	// versions has, for each API group, the versions that some list has.
	versions map[string][]string
	kinds    map[string][]string // of each of those
}

// An item is a thing as lists have it, with its name in lower case. The kind unsaid stands for any kind of an API version.
type item struct{ typ, name, kind, program string }

func (w *weighing) itemOf(t Thing) item {
	it := item{t.Type, strings.ToLower(t.Name), t.Kind, w.owner(t.Type, t.Program)}
	if t.Type == schema.TypeAPI && t.Kind == "" {
		it.kind = unsaid
	}
	return it
}

// owner returns a program, if that tells its name of some type from another program's.
func (w *weighing) owner(typ, program string) string {
	if program != "" && (schema.NameTypeOf(typ).Owner == schema.OwnedByProgram || w.hasOwnGates(program)) {
		return program
	}
	return ""
}

// A holding is an item as a list spells it, and the minors that have it.
type holding struct {
	Thing
	minors minors
	marked minors // those in which it is marked as deprecated
}

// A scope is what one list is a list of: the metrics, or the flags of one program.
type scope struct{ typ, program string }

type coverage struct {
	covered  minors // those for which there is such a list
	whole    minors // those of them in which it hides no name
	evidence string
}

// minors are sorted.
type minors []int64

func (m minors) has(minor int64) bool {
	_, found := slices.BinarySearch(m, minor)
	return found
}

func (m minors) with(minor int64) minors {
	if i, found := slices.BinarySearch(m, minor); !found {
		return slices.Insert(m, i, minor)
	}
	return m
}

// upTo returns the last that is not after a minor, or 0.
func (m minors) upTo(minor int64) int64 {
	if i, _ := slices.BinarySearch(m, minor+1); i > 0 {
		return m[i-1]
	}
	return 0
}

func (m minors) last() int64 { return m.upTo(forever) }

// forever is after every minor.
const forever = math.MaxInt64 - 1

func (w *weighing) readCatalogue() {
	w.catalogue = catalogue{items: map[item]*holding{}, scopes: map[scope]coverage{}, versions: map[string][]string{}, kinds: map[string][]string{}}
	for _, list := range w.Lists {
		for _, o := range list.Observations {
			if o.isEvent() {
				continue
			}
			minor := o.Minor.Order()
			if h := w.hold(o.Thing, minor); o.Says == ShownDeprecated {
				h.marked = h.marked.with(minor)
			}
			if o.Type == schema.TypeAPI {
				w.hold(Thing{Type: o.Type, Name: o.Name}, minor)
			}
			if o.Type != schema.TypeFeatureGate { // no list has all gates, so each is judged by its own past
				w.cover(minor, o)
			}
		}
	}
	for it, h := range w.items {
		if group := groupOf(it.name); it.kind == unsaid {
			w.versions[group] = append(w.versions[group], h.Name)
		} else if it.typ == schema.TypeAPI {
			w.kinds[it.name] = append(w.kinds[it.name], it.kind)
		}
	}
	w.holdGatesSinceTheirStart()
}

func (w *weighing) hold(t Thing, minor int64) *holding {
	it := w.itemOf(t)
	h := w.items[it]
	if h == nil {
		h = &holding{Thing: t}
		w.items[it] = h
	}
	h.Name, h.minors = min(h.Name, t.Name), h.minors.with(minor)
	return h
}

func (c *catalogue) cover(minor int64, o Observation) {
	s := c.scopes[scope{o.Type, o.Program}]
	s.covered, s.evidence = s.covered.with(minor), min(cmp.Or(s.evidence, o.Evidence), o.Evidence)
	if o.Says == Listed {
		s.whole = s.whole.with(minor)
	}
	c.scopes[scope{o.Type, o.Program}] = s
}

// groupOf returns batch for batch/v1, and nothing for v1.
func groupOf(api string) string {
	if group, _, found := strings.Cut(api, "/"); found {
		return group
	}
	return ""
}

// A listing is all that the lists say of one item.
type listing struct {
	item
	listed, marked minors
	coverage       // of the lists that would have it, which may be of no minor
}

func (c *catalogue) listingOf(it item) listing {
	l := listing{item: it}
	if h := c.items[it]; h != nil {
		l.listed, l.marked = h.minors, h.marked
	}
	if it.typ != schema.TypeAPI || c.versions[groupOf(it.name)] != nil { // any other group is an add-on's
		l.coverage = c.scopes[scope{it.typ, it.program}]
	}
	return l
}

// listedIn returns the minors in which some list has an item.
func (c *catalogue) listedIn(it item) minors { return c.listingOf(it).listed }

// isLostBy reports whether a list had the item, and the last one up to a minor does not.
func (l listing) isLostBy(minor int64) bool {
	lastListed := l.listed.upTo(minor)
	return lastListed != 0 && lastListed < l.covered.upTo(minor)
}

// outlives reports whether the lists up to a minor have the item in spite of its removal. One that they have
// only in the very minor of its removal may be gone, since a page may be a release behind.
func (l listing) outlives(removedIn, minor int64) bool {
	if lastListed := l.listed.upTo(minor); lastListed <= removedIn {
		return lastListed == removedIn && l.typ == schema.TypeAPI
	}
	// A page that is kept by hand may lose it years late, and then the note was right.
	isBorneOut := l.whole == nil && l.listed.has(removedIn) && l.isLostBy(minor)
	return !isBorneOut
}

// A Stay is a run of minors in each of which a list has a thing.
type Stay struct {
	Thing
	First, Last schema.Minor
}

// stays returns them in no order.
func (c *catalogue) stays() (all []Stay) {
	for it, h := range c.items {
		for _, first := range h.minors {
			if it.kind == unsaid || h.minors.has(first-schema.OneMinor) {
				continue
			}
			last := first
			for h.minors.has(last + schema.OneMinor) {
				last += schema.OneMinor
			}
			all = append(all, Stay{h.Thing, schema.MinorAt(first), schema.MinorAt(last)})
		}
	}
	return all
}
