package web

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/plumbing/record"
)

// rowsOf reads rows whose values stand between bars. The first names the columns.
func rowsOf(lines ...string) (rows record.Rows) {
	for _, line := range lines[1:] {
		r := record.Row{Columns: strings.Split(lines[0], "|")}
		for value := range strings.SplitSeq(line, "|") {
			r.Values = append(r.Values, value)
		}
		rows = append(rows, r)
	}
	return rows
}

// drawn gives each lane as its label and where its spans start and end, in whole percent.
func drawn(t *timeline) (lanes []string) {
	for _, l := range t.Lanes {
		lane := l.Optional("minor") + l.Optional("event")
		for _, s := range l.Spans {
			if s.Width > 0 {
				lane += fmt.Sprintf(" %s %.0f-%.0f", s.Tone, float64(s.X), float64(s.X+s.Width))
			}
		}
		lanes = append(lanes, lane)
	}
	return lanes
}

func TestSupportTimeline(t *testing.T) {
	rows := rowsOf("minor|status|released_on|end_of_active_support|end_of_life",
		"1.4|unknown|2099-01-01||",
		"1.3|supported|2098-01-01||",
		"1.2|maintenance|2094-01-01|2096-01-01|2100-01-01",
		"1.1|end-of-life|2090-01-01||2092-01-01",
		"1.0|end-of-life|||2091-01-01",
	)
	got := supportTimeline(rows, time.Date(2099, 1, 1, 0, 0, 0, 0, time.UTC))
	want := []string{"1.3 good 77-100", "1.2 caution 41-95 good 41-59", "1.1 quiet 5-23"}
	if !slices.Equal(drawn(got), want) || got.Now == nil || int(got.Now.X) != 86 || len(got.Ticks) > maxTicks {
		t.Errorf("got %q, today at %v, ticks %v", drawn(got), got.Now, got.Ticks)
	}
	if supportTimeline(rows[:1], time.Now()) != nil {
		t.Error("a timeline without support dates")
	}
}

func TestLifeTimeline(t *testing.T) {
	minors := []string{"1.7", "1.8", "1.9", "1.10", "1.11"}
	for name, c := range map[string]struct{ events, want []string }{
		"each stage lasts until the next": {
			[]string{"added|v1.7.0|", "beta|v1.8.0|", "default-on|v1.9.0|", "stable|v1.10.0|"},
			[]string{"added quiet 10-30", "beta info 30-70", "default-on", "stable good 70-100"},
		},
		"a flag leaves one program and stays in another": {
			[]string{"deprecated|v1.7.0|kubelet", "deprecated|v1.8.0|kube-proxy", "removed|v1.9.0|kube-proxy"},
			[]string{"deprecated caution 10-100", "deprecated caution 30-50", "removed"},
		},
		"the axis ends with its life": {
			[]string{"added|v1.7.0|", "beta|v1.7.0|", "removed|v1.8.0|"},
			[]string{"added", "beta info 25-75", "removed"},
		},
		"a list runs ahead of the releases": {
			[]string{"beta|v1.11.0|", "stable|v1.12.0|"},
			[]string{"beta info 25-75", "stable good 75-100"},
		},
	} {
		lines := lists.Map(c.events, func(event string) string { return event + "|--steep|" })
		got := drawn(lifeTimeline(minors, rowsOf(append([]string{"event|release|component|name|kind"}, lines...)...)))
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
