package web

import (
	"net/http"
	"slices"

	"github.com/changelogdb/changelogdb/internal/plumbing/record"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
)

func kepPage(v *visit) (reply, error) {
	story, wrong := v.try("kep", "number", v.PathValue("number"))
	if wrong != nil {
		return nil, notFound("There is no such proposal here", wrong, v.kep)
	}
	title := "KEP-" + story.Used("number")
	for _, proposal := range story.Rows.Having("topic", "proposal") {
		title += ": " + render.Safe(proposal.Text("text"))
	}
	p := v.page("kep", title, data{"Story": story, "Stages": stagesTimeline(v.minors, story.Rows.Having("topic", "stage"))})
	if len(story.Rows) == 0 {
		p.status = http.StatusNotFound
	}
	return p, nil
}

// stagesTimeline draws a lane for each stage, up to the next that is reached. A plan is only a point.
func stagesTimeline(loaded []string, stages record.Rows) *timeline {
	if len(stages) == 0 {
		return nil
	}
	minors := sortedMinors(slices.Concat(loaded, stages.Distinct("minor")))
	minors = minors[slices.Index(minors, stages[0].Text("minor")):]
	t, places := timelineOf(minors)
	place := func(r record.Row) float64 { return float64(slices.Index(minors, r.Text("minor"))) }

	for i, r := range stages {
		from, to := place(r), places.to
		if reachedLater := stages[i+1:].Having("evidence", "proposal"); len(reachedLater) > 0 {
			to = place(reachedLater[0])
		}
		spans := []span{places.span(from, from, quiet)}
		if stageTone := toneOf(r.Text("event")); r.Text("evidence") == "proposal" {
			spans = []span{places.span(from, to, stageTone), places.span(from, from, stageTone)}
		}
		t.Lanes = append(t.Lanes, lane{Row: r, Spans: spans})
	}
	return t
}
