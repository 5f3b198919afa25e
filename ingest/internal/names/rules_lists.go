package names

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/schema"
)

func (w *weighing) takeLists() {
	for _, list := range w.Lists {
		for _, o := range list.Observations {
			if o.isEvent() && !w.isOutdated(list, o) {
				w.addListed(o)
			}
		}
	}
}

// addListed adds an event that a list gives. It holds from the first pre-release of its minor.
func (w *weighing) addListed(o Observation) *Event {
	e := &Event{Observation: o, Release: firstOf(o.Minor), Since: startOf(o.Minor.Order()), isInGateList: o.tellsAGatesPast()}
	w.events = append(w.events, e)
	return e
}

// removeWhatListsLose gives an event for each name that a whole list loses, and for each that it regains.
func (w *weighing) removeWhatListsLose() {
	byScope := map[scope][]*listing{}
	for it := range w.items {
		if s := (scope{it.typ, it.program}); it.kind != unsaid {
			byScope[s] = append(byScope[s], new(w.listingOf(it)))
		}
	}
	for s, listings := range byScope {
		whole := w.scopes[s].whole
		for _, minor := range whole {
			had := lists.Filter(listings, func(l *listing) bool {
				lastListed := l.listed.upTo(minor - 1)
				return lastListed != 0 && lastListed >= whole.upTo(minor-1)
			})
			lost := lists.Filter(had, func(l *listing) bool { return !l.listed.has(minor) })
			// A list that loses most of its names was cut off, or is not all understood. They are then only to review.
			const fewNames = 20
			if len(lost) > fewNames && 2*len(lost) > len(had) {
				continue
			}
			for _, l := range lost {
				w.removeLost(l, minor)
			}
		}
	}
}

func (w *weighing) removeLost(l *listing, minor int64) {
	next := slices.IndexFunc(l.listed, func(m int64) bool { return m > minor })
	switch {
	case l.typ == schema.TypeMetric && next >= 0: // a metric can miss a page
		return
	case l.typ == schema.TypeField && !w.listedIn(l.parent()).has(minor): // it goes with its object or its kind
		return
	}
	thing := w.items[l.item].Thing
	w.addListed(Observation{Thing: thing, Says: Removed, Minor: schema.MinorAt(minor), Evidence: l.evidence})
	if next >= 0 {
		w.addListed(Observation{Thing: thing, Says: Added, Minor: schema.MinorAt(l.listed[next]), Evidence: l.evidence})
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

func isListedAPI(e *Event) bool { return e.Type == schema.TypeAPI && e.Note == nil }

// dropListKinds drops CronJobList, which says nothing more than CronJob.
func (w *weighing) dropListKinds() {
	isRedundant := map[Thing]bool{}
	for _, e := range lists.Filter(w.events, isListedAPI) {
		isRedundant[Thing{Type: e.Type, Name: e.Name, Kind: e.Kind + "List"}] = e.Kind != ""
	}
	w.drop(func(e *Event) bool { return e.Note == nil && isRedundant[e.Thing] })
}

// endKindsWithTheirVersion moves a kind's removal forward, unless the version was used again for that kind.
func (w *weighing) endKindsWithTheirVersion() {
	wholeRemovals := groupBy(lists.Filter(w.events, func(e *Event) bool {
		return e.Type == schema.TypeAPI && e.Kind == "" && e.Says == Removed && e.Evidence != ByPrerelease
	}), func(e *Event) string { return e.Name })

	for kind, events := range groupBy(lists.Filter(w.events, func(e *Event) bool { return e.Evidence == ByAPIList }), w.identity) {
		for _, whole := range wholeRemovals[kind.Name] {
			end := whole.Release.MinorOrder
			wasThere := slices.ContainsFunc(events, func(e *Event) bool { return e.Says == Deprecated && e.Release.MinorOrder < end })
			for _, e := range events {
				if wasThere && e.Says == Removed && e.Release.MinorOrder > end {
					e.Minor, e.Release, e.Since = whole.Minor, firstOf(whole.Minor), startOf(end)
				}
			}
		}
	}
}

// dropFalseRemovals drops the removal of a name that the lists have in that minor, and go on having.
func (w *weighing) dropFalseRemovals() {
	w.drop(func(e *Event) bool {
		if e.Says != Removed || e.isChecked {
			return false
		}
		l, minor := w.listingOf(w.itemOf(e.Thing)), e.Release.MinorOrder
		return l.listed.has(minor) && l.outlives(minor, forever)
	})
}
