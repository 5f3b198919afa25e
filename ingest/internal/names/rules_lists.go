package names

import (
	"slices"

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
