package web

import (
	"errors"
	"net/http"
	"net/url"
	"slices"

	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/queries"
)

type kepBody struct {
	Number string
	Facts  []fact
	remarks
	Stages          *timeline
	Events, Changes table
}

func (l links) kep(number string) string { return l.address("/kep/"+url.PathEscape(number), nil) }

func kepPage(v *visit) (reply, error) {
	story, err := v.ask("kep", "number", v.PathValue("number"))
	if wrong, ok := errors.AsType[*queries.ParamError](err); ok {
		return nil, notFound("There is no such proposal here", wrong, v.links.kep)
	} else if err != nil {
		return nil, err
	}
	about := func(topic string) []record {
		return where(records(story), func(r record) bool { return r.text("topic") == topic })
	}
	body := kepBody{
		Number:  story.Values["number"][0],
		remarks: v.links.remarks(story),
		Stages:  stagesTimeline(v.links, about("stage")),
		Events:  newTable(v.links, byEvidence(about("gate")), "topic"),
		Changes: newTable(v.links, about("change"), "topic"),
	}
	title := "KEP-" + body.Number
	for _, proposal := range about("proposal") {
		title += ": " + render.Safe(proposal.text("text"))
		body.Facts = []fact{
			{"Status", v.links.items("status", proposal.list("event"))},
			{"Owning SIG", v.links.items("owning_sig", proposal.list("sigs"))},
			{"Feature gates", v.links.items("names", distinct(about("gate"), "name"))},
		}
	}

	p := v.page("kep", title, body, item{Text: "Proposals", Href: v.links.Question("kep")})
	if len(story.Rows) == 0 {
		p.status = http.StatusNotFound
	}
	return p, nil
}

// stagesTimeline draws a lane for each stage, up to the next that is reached. A plan is only a point.
func stagesTimeline(l links, stages []record) *timeline {
	if len(stages) == 0 {
		return nil
	}
	minors := sortedMinors(slices.Concat(l.minors, distinct(stages, "minor")))
	minors = minors[slices.Index(minors, stages[0].text("minor")):]

	t, places := timelineOf(minors)
	place := func(r record) float64 { return float64(slices.Index(minors, r.text("minor"))) }
	isReached := func(r record) bool { return r.text("evidence") == "proposal" }

	for i, r := range stages {
		stage, from, to := r.text("event"), place(r), places.to
		if later := where(stages[i+1:], isReached); len(later) > 0 {
			to = place(later[0])
		}
		ln := lane{Label: badge(stage), Summary: stage + " in " + r.text("minor"), Remarks: []item{l.item("minor", r.text("minor"))}}
		ln.Spans = []span{places.span(from, to, toneOf(stage)), places.span(from, from, toneOf(stage))}
		if !isReached(r) {
			ln.Summary += ", only a plan"
			ln.Spans = []span{places.span(from, from, quiet)}
			ln.Remarks = append(ln.Remarks, item{Text: "only a plan", Class: "muted small"})
		}
		t.Lanes = append(t.Lanes, ln)
	}
	return t
}
