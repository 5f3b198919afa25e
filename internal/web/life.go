package web

import (
	"fmt"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
)

// stageTones holds the events that start a stage of a name's life, which lasts
// until the next. Any other event, such as a changed default, is a point.
var stageTones = map[string]tone{"added": quiet, "alpha": quiet, "beta": info, "stable": good, "deprecated": caution}

func endsAStage(event string) bool {
	_, startsAnother := stageTones[event]
	return startsAnother || event == "removed" || event == "renamed"
}

// lifeTimeline draws a lane for each event and minor, along the minors from the first event on.
func lifeTimeline(l links, events []record) *timeline {
	events = where(events, func(r record) bool { return r.text("release") != "" })
	if len(events) == 0 {
		return nil
	}
	minors := minorsOfLife(l, events)
	t, places := timelineOf(minors)
	place := func(r record) float64 { return float64(slices.Index(minors, minorOf(r.text("release")))) }
	endOfStage := func(start record) float64 {
		for _, r := range events {
			// Within one minor, a gate that is added as beta has no time before beta, and
			// one that is stable and will be removed is in both stages.
			endsAtOnce := isGone(r) || start.text("event") == "added" && r.text("event") != "added"
			follows := place(r) > place(start) || place(r) == place(start) && endsAtOnce
			if follows && ends(r, start) {
				return place(r)
			}
		}
		return places.to
	}

	for _, same := range lists.GroupBy(events, func(r record) string { return r.text("event") + minorOf(r.text("release")) }) {
		event, release, from := same[0].text("event"), same[0].text("release"), place(same[0])
		ln := lane{Label: badge(event), Summary: fmt.Sprintf("%s in %s", event, release), Remarks: []item{l.item("release", release)}}
		ln.Spans = []span{places.span(from, from, toneOf(event))}

		if stageTone, isStage := stageTones[event]; isStage {
			to := from
			for _, r := range same {
				to = max(to, endOfStage(r))
			}
			ln.Spans = append([]span{places.span(from, to, stageTone)}, ln.Spans...)
		}
		if subjects := subjectsOf(same, events); subjects != "" {
			ln.Remarks = append(ln.Remarks, item{Text: subjects, Class: "muted small"})
		}
		t.Lanes = append(t.Lanes, ln)
	}
	return t
}

func isGone(r record) bool { return r.text("event") == "removed" || r.text("event") == "renamed" }

// ends reports whether an event ends the stage that another started. A flag can leave one
// program and stay in another, but many notes do not say which program they are about.
func ends(later, earlier record) bool {
	agree := func(column string) bool {
		a, b := later.text(column), earlier.text(column)
		return a == b || a == "" || b == ""
	}
	return endsAStage(later.text("event")) && agree("name") && agree("kind") && agree("component")
}

// minorsOfLife lists the minors from the first event to the newest that is loaded, or to the
// last event if that is later or ends the name's life. Lists of gates run ahead of the releases.
func minorsOfLife(l links, events []record) []string {
	first, last := minorOf(events[0].text("release")), events[len(events)-1]
	allAreGone := !slices.ContainsFunc(events, func(r record) bool {
		return !slices.ContainsFunc(events, func(later record) bool { return isGone(later) && ends(later, r) })
	})
	minors := slices.DeleteFunc(slices.Clone(l.minors), func(minor string) bool {
		return compareMinors(minor, first) < 0 || allAreGone && compareMinors(minor, minorOf(last.text("release"))) > 0
	})
	for _, r := range events {
		minors = append(minors, minorOf(r.text("release")))
	}
	return sortedMinors(minors)
}

// subjectsOf says which names, kinds or programs some events are about, where the name's events differ in that.
func subjectsOf(some, all []record) string {
	var subjects []string
	for _, column := range []string{"name", "kind", "component"} {
		if len(distinct(all, column)) > 1 {
			subjects = append(subjects, distinct(some, column)...)
		}
	}
	const few = 2
	if len(subjects) > few+1 {
		return render.Safe(fmt.Sprintf("%s and %d more", strings.Join(subjects[:few], ", "), len(subjects)-few))
	}
	return render.Safe(strings.Join(subjects, ", "))
}
