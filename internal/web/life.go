package web

import (
	"slices"

	"github.com/changelogdb/changelogdb/internal/plumbing/english"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/plumbing/record"
)

// stageTones holds the events that start a stage of a name's life, which lasts
// until the next. Any other event, such as a changed default, is a point.
var stageTones = map[string]tone{"added": quiet, "alpha": quiet, "beta": info, "stable": good, "deprecated": caution}

func endsAStage(event string) bool {
	_, startsAnother := stageTones[event]
	return startsAnother || event == "removed" || event == "renamed"
}

// lifeTimeline draws a lane for each event and minor, along the minors from the first event on.
func lifeTimeline(loaded []string, events record.Rows) *timeline {
	events = events.Lacking("release", "")
	if len(events) == 0 {
		return nil
	}
	minors := minorsOfLife(loaded, events)
	t, places := timelineOf(minors)
	place := func(r record.Row) float64 { return float64(slices.Index(minors, minorOf(r.Text("release")))) }
	endOfStage := func(start record.Row) float64 {
		for _, r := range events {
			// Within one minor, a gate that is added as beta has no time before beta, and
			// one that is stable and will be removed is in both stages.
			endsAtOnce := isGone(r) || start.Text("event") == "added" && r.Text("event") != "added"
			follows := place(r) > place(start) || place(r) == place(start) && endsAtOnce
			if follows && ends(r, start) {
				return place(r)
			}
		}
		return places.to
	}

	for _, same := range lists.GroupBy(events, func(r record.Row) string { return r.Text("event") + minorOf(r.Text("release")) }) {
		event, from := same[0].Text("event"), place(same[0])
		var spans []span
		if stageTone, isStage := stageTones[event]; isStage {
			spans = append(spans, places.span(from, slices.Max(lists.Map(same, endOfStage)), stageTone))
		}
		spans = append(spans, places.span(from, from, toneOf(event)))
		t.Lanes = append(t.Lanes, lane{same[0], spans, subjectsOf(same, events)})
	}
	return t
}

func isGone(r record.Row) bool { return r.Text("event") == "removed" || r.Text("event") == "renamed" }

// ends reports whether an event ends the stage that another started. A flag can leave one
// program and stay in another, but many notes do not say which program they are about.
func ends(later, earlier record.Row) bool {
	agree := func(column string) bool {
		a, b := later.Text(column), earlier.Text(column)
		return a == b || a == "" || b == ""
	}
	return endsAStage(later.Text("event")) && agree("name") && agree("kind") && agree("component")
}

// minorsOfLife lists the minors from the first event to the newest that is loaded, or to the
// last event if that is later or ends the name's life. Lists of gates run ahead of the releases.
func minorsOfLife(loaded []string, events record.Rows) []string {
	first, last := minorOf(events[0].Text("release")), events[len(events)-1]
	allAreGone := !slices.ContainsFunc(events, func(r record.Row) bool {
		return !slices.ContainsFunc(events, func(later record.Row) bool { return isGone(later) && ends(later, r) })
	})
	minors := slices.DeleteFunc(slices.Clone(loaded), func(minor string) bool {
		return compareMinors(minor, first) < 0 || allAreGone && compareMinors(minor, minorOf(last.Text("release"))) > 0
	})
	for _, r := range events {
		minors = append(minors, minorOf(r.Text("release")))
	}
	return sortedMinors(minors)
}

// subjectsOf says which names, kinds or programs some events are about, where the name's events differ in that.
func subjectsOf(some, all record.Rows) string {
	var subjects []string
	for _, column := range []string{"name", "kind", "component"} {
		if len(all.Distinct(column)) > 1 {
			subjects = append(subjects, some.Distinct(column)...)
		}
	}
	shown := len(subjects)
	if shown > 3 {
		shown = 2
	}
	return english.List(subjects, shown)
}
