package names

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/schema"
)

// removeWhatListsLose gives an event for each name that a whole list loses, and for each that it regains.
func (w *weighing) removeWhatListsLose() {
	byScope := map[scope][]item{}
	for it := range w.items {
		if s := (scope{it.typ, it.program}); it.kind != unsaid && w.coverageOf(it).whole != nil {
			byScope[s] = append(byScope[s], it)
		}
	}
	for s, items := range byScope {
		covered := w.scopes[s]
		for _, minor := range covered.whole {
			lastWhole := covered.whole.upTo(minor - 1)
			had := lists.Filter(items, func(it item) bool {
				lastListed := w.listedIn(it).upTo(minor - 1)
				return lastListed != 0 && lastListed >= lastWhole
			})
			lost := lists.Filter(had, func(it item) bool { return !w.listedIn(it).has(minor) })
			// A list that loses most of its names was cut off, or is not all understood. They are then only to review.
			const fewNames = 20
			if len(lost) > fewNames && 2*len(lost) > len(had) {
				continue
			}
			for _, it := range lost {
				w.removeLost(it, minor, covered.evidence)
			}
		}
	}
}

func (w *weighing) removeLost(it item, minor int64, evidence string) {
	listed := w.listedIn(it)
	next := slices.IndexFunc(listed, func(m int64) bool { return m > minor })
	switch {
	case it.typ == schema.TypeMetric && next >= 0: // a metric can miss a page
		return
	case it.typ == schema.TypeField && !w.listedIn(it.parent()).has(minor): // it goes with its object or its kind
		return
	}
	o := Observation{Thing: w.items[it].Thing, Evidence: evidence}
	o.Says, o.Minor = Removed, schema.MinorAt(minor)
	w.addListed(o)
	if next >= 0 {
		o.Says, o.Minor = Added, schema.MinorAt(listed[next])
		w.addListed(o)
	}
}

// parent returns the field that holds another. For one at the top, it is the field that every object has.
func (it item) parent() item {
	if dot := strings.LastIndex(it.name, "."); dot >= 0 {
		it.name = strings.TrimSuffix(it.name[:dot], "[]")
	} else {
		it.name = "kind"
	}
	return it
}

// dropFalseRemovals drops the removal of a name that the lists have in that minor, and go on having.
func (w *weighing) dropFalseRemovals() {
	w.drop(func(e *Event) bool {
		it, minor := w.itemOf(e.Thing), e.Release.MinorOrder
		return e.Says == Removed && !e.isChecked && w.listedIn(it).has(minor) && w.outlives(it, minor, forever)
	})
}
