package names

import (
	"slices"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/schema"
)

func (w *weighing) takeLists() {
	for _, list := range w.Lists {
		for _, o := range list.Observations {
			if o.isEvent() && o.Says != Hidden && !w.isOutdated(list, o) {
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

// hideMetrics takes the word of the last page that has a metric, since a deprecation may be put off or withdrawn.
// The later removal of its code stays an event, for those who have had the metric shown again.
func (w *weighing) hideMetrics() {
	for _, list := range w.Lists {
		for _, o := range lists.Filter(list.Observations, func(o Observation) bool { return o.Says == Hidden }) {
			life := lists.Filter(w.events, func(e *Event) bool { return e.Type == o.Type && e.Name == o.Name })
			isGoneByThen := slices.ContainsFunc(life, func(e *Event) bool { return isFinalRemoval(e) && e.Minor.Compare(o.Minor) <= 0 })
			if isGoneByThen || list.minor() != w.listedIn(w.itemOf(o.Thing)).last() {
				continue
			}
			o.Says = Removed
			for _, e := range life {
				o.Replacement = max(o.Replacement, e.Replacement)
			}
			hidden := w.addListed(o)
			hidden.isChecked, hidden.Detail = true, "Its deprecation period is over, so it is hidden unless --show-hidden-metrics-for-version is set."
		}
	}
}
