package web

import (
	"slices"
	"strconv"

	"golang.org/x/mod/semver"

	"github.com/changelogdb/changelogdb/internal/plumbing/record"
)

// Charts are SVG in percent of their width and with no viewBox, so that they
// stretch to any screen while their text keeps its size. The templates draw them.

// A percent is a place or a length along a chart.
type percent float64

func (p percent) String() string { return strconv.FormatFloat(float64(p), 'f', 2, 64) + "%" }

func percentOf(n, most int) percent { return 100 * percent(n) / percent(most) }

func pixelsOf(n, most, tallest int) int { return tallest * n / most }

// A timeline has lanes under one axis.
type timeline struct {
	Ticks []tick
	Now   *tick
	Lanes []lane
}

type tick struct {
	X     percent
	Label string
}

// A lane draws a row. Its page has the words around it, in the templates lane-label, lane-summary and lane-remarks.
type lane struct {
	record.Row
	Spans    []span
	Subjects string // what it is about, where the lanes differ in that
}

// A span is a stretch of a lane, or a point if it has no width.
type span struct {
	X, Width percent
	Tone     tone
}

// An axis maps numbers, such as days, to places on a timeline.
type axis struct{ from, to float64 }

// at returns the place of a value, or the nearer end if it is off the axis.
func (a axis) at(value float64) percent {
	if a.to <= a.from {
		return 0
	}
	return percent(100 * min(max((value-a.from)/(a.to-a.from), 0), 1))
}

func (a axis) span(from, to float64, t tone) span {
	return span{X: a.at(from), Width: max(a.at(to)-a.at(from), 0), Tone: t}
}

// timelineOf returns an empty timeline along some minors, and its axis, on which a minor's place is its index.
func timelineOf(minors []string) (*timeline, axis) {
	places := axis{from: -0.5, to: float64(len(minors)) - 0.5}
	var ticks []tick
	for i, minor := range minors {
		ticks = append(ticks, tick{places.at(float64(i)), minor})
	}
	return &timeline{Ticks: thinTicks(ticks)}, places
}

func compareMinors(a, b string) int { return semver.Compare("v"+a, "v"+b) }

// sortedMinors returns each once, from the lowest.
func sortedMinors(minors []string) []string {
	return slices.Compact(slices.SortedFunc(slices.Values(minors), compareMinors))
}

// maxTicks is as many labels as fit an axis on a phone.
const maxTicks = 7

// thinTicks keeps every nth tick, so that no two labels touch.
func thinTicks(ticks []tick) (kept []tick) {
	step := (len(ticks) + maxTicks - 1) / maxTicks
	for i := 0; i < len(ticks); i += step {
		kept = append(kept, ticks[i])
	}
	return kept
}
