package web

import (
	"fmt"
	"slices"
	"strconv"
	"time"
)

// The timeline has every minor that is still supported, and at least minLanes: the
// one or two that have just ended are those that people are still upgrading from.
const minLanes, maxLanes = 5, 10

// supportTimeline draws the rows of the support question, which come newest first.
// It returns nil if no minor has both a status and a first day.
func supportTimeline(l links, rows []record, today time.Time) *timeline {
	var minors []record
	for _, r := range rows {
		_, hasStart := r.date("released_on")
		status := r.text("status")
		if hasStart && status != "unknown" && len(minors) < maxLanes && (status != "end-of-life" || len(minors) < minLanes) {
			minors = append(minors, r)
		}
	}
	if len(minors) == 0 {
		return nil
	}

	first, last := daysShown(minors, today)
	days := axis{from: dayNumber(first), to: dayNumber(last)}
	t := &timeline{}
	for year := first.Year() + 1; year <= last.Year(); year++ {
		newYear := time.Date(year, time.January, 1, 0, 0, 0, 0, time.UTC)
		t.Ticks = append(t.Ticks, tick{days.at(dayNumber(newYear)), strconv.Itoa(year)})
	}
	t.Ticks = thinTicks(t.Ticks)
	if today.After(first) && today.Before(last) {
		t.Now = &tick{days.at(dayNumber(today)), "Today"}
	}
	for _, r := range minors {
		t.Lanes = append(t.Lanes, supportLane(l, r, days))
	}
	return t
}

// daysShown returns a range that holds the minors' dates, and today unless that is long after them.
func daysShown(minors []record, today time.Time) (first, last time.Time) {
	var days []time.Time
	for _, r := range minors {
		for _, column := range []string{"released_on", "end_of_active_support", "end_of_life"} {
			if day, isKnown := r.date(column); isKnown {
				days = append(days, day)
			}
		}
	}
	first, last = slices.MinFunc(days, time.Time.Compare), slices.MaxFunc(days, time.Time.Compare)
	if today.After(last) && today.Before(last.AddDate(3, 0, 0)) {
		last = today
	}
	margin := max(last.Sub(first)/20, 45*24*time.Hour) // room for the labels at the ends
	return first.Add(-margin), last.Add(margin)
}

func supportLane(l links, r record, days axis) lane {
	start, _ := r.date("released_on")
	end := days.to // a minor with no date for its end runs off the chart
	if day, isKnown := r.date("end_of_life"); isKnown {
		end = dayNumber(day)
	}
	activeEnd := end
	if day, isKnown := r.date("end_of_active_support"); isKnown {
		activeEnd = min(dayNumber(day), end)
	}

	minor, status, endOfLife := r.text("minor"), r.text("status"), r.text("end_of_life")
	ln := lane{Label: l.item("minor", minor), Summary: fmt.Sprintf("%s was released on %s", minor, r.text("released_on"))}
	switch {
	case status == "end-of-life" && endOfLife == "": // it has ended, and no one says when
		ln.Spans = []span{days.span(dayNumber(start), dayNumber(start), quiet)}
	case status == "end-of-life":
		ln.Spans = []span{days.span(dayNumber(start), end, quiet)}
	case activeEnd < end:
		ln.Spans = []span{days.span(dayNumber(start), end, caution), days.span(dayNumber(start), activeEnd, good)}
	default:
		ln.Spans = []span{days.span(dayNumber(start), end, good)}
	}

	newest := l.item("newest_release", r.text("newest_release"))
	newest.Class = "release"
	ln.Remarks = []item{newest, badge(status)}
	if endOfLife != "" {
		ends := "until "
		if status == "end-of-life" {
			ends = "since "
		}
		ln.Summary += ", and its end of life is " + endOfLife
		ln.Remarks = append(ln.Remarks, item{Text: ends + endOfLife, Class: "muted small"})
	}
	if !slices.Contains(l.minors, minor) {
		ln.Remarks = append(ln.Remarks, item{Text: "notes not loaded", Class: "badge caution"})
	}
	return ln
}

func dayNumber(day time.Time) float64 { return float64(day.Unix() / (24 * 60 * 60)) }
