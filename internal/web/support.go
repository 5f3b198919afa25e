package web

import (
	"slices"
	"strconv"
	"time"

	"github.com/changelogdb/changelogdb/internal/plumbing/record"
)

// The timeline has every minor that is still supported, and at least minLanes: the
// one or two that have just ended are those that people are still upgrading from.
const minLanes, maxLanes = 5, 10

// supportTimeline draws the rows of the support question, which come newest first.
// It returns nil if no minor has both a status and a first day.
func supportTimeline(rows record.Rows, today time.Time) *timeline {
	var minors record.Rows
	for _, r := range rows {
		_, hasStart := r.Date("released_on")
		status := r.Text("status")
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
		t.Lanes = append(t.Lanes, lane{Row: r, Spans: supportSpans(r, days)})
	}
	return t
}

// daysShown returns a range that holds the minors' dates, and today unless that is long after them.
func daysShown(minors record.Rows, today time.Time) (first, last time.Time) {
	var days []time.Time
	for _, r := range minors {
		for _, column := range []string{"released_on", "end_of_active_support", "end_of_life"} {
			if day, isKnown := r.Date(column); isKnown {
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

func supportSpans(r record.Row, days axis) []span {
	dayOr := func(column string, otherwise float64) float64 {
		if day, isKnown := r.Date(column); isKnown {
			return dayNumber(day)
		}
		return otherwise
	}
	start := dayOr("released_on", days.from)
	if r.Text("status") == "end-of-life" {
		return []span{days.span(start, dayOr("end_of_life", start), quiet)} // a point, if no one says when it ended
	}
	end := dayOr("end_of_life", days.to) // with no date, it runs off the chart
	if activeEnd := dayOr("end_of_active_support", end); activeEnd < end {
		return []span{days.span(start, end, caution), days.span(start, activeEnd, good)}
	}
	return []span{days.span(start, end, good)}
}

func dayNumber(day time.Time) float64 { return float64(day.Unix() / (24 * 60 * 60)) }
