package web

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
)

type nameBody struct {
	Name  string
	Types string
	remarks
	Life           *timeline
	Events, Others table
	MoreOthers     int
}

// maxOtherNotes is how many notes that only name it are shown. A common flag is in hundreds.
const maxOtherNotes = 25

func namePage(v *visit) (reply, error) {
	name := v.PathValue("name")
	history, err := v.askIfValid("history", "name", name, "all", "true")
	if err != nil {
		return nil, err
	}
	rows := records(history)
	events := where(rows, func(r record) bool { return r.text("event") != "" })
	others := where(rows, func(r record) bool { return r.text("event") == "" })
	slices.Reverse(others) // newest first

	var hidden []string
	if names := distinct(rows, "name"); len(names) == 1 {
		name, hidden = names[0], []string{"name", "type"}
	}
	body := nameBody{
		Name:       render.Safe(name),
		remarks:    v.links.remarks(history),
		Life:       lifeTimeline(v.links, events),
		Events:     newTable(v.links, byEvidence(events), hidden...),
		Others:     newTable(v.links, others[:min(len(others), maxOtherNotes)], append(hidden, "evidence")...),
		MoreOthers: max(len(others)-maxOtherNotes, 0),
	}
	var types []string
	for _, nameType := range distinct(rows, "type") {
		types = append(types, inWords(nameType))
	}
	body.Types = strings.Join(types, ", ")

	p := v.page("name", body.Name, body, item{Text: "Names", Href: v.links.Question("history")})
	if len(rows) > 0 {
		return p, nil
	}
	// A name that only the reference lists has no history, but it exists and answers link to it.
	known, err := v.askIfValid("recognize", "text", name, "words", name)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(distinct(records(known), "what"), "name") {
		p.status = http.StatusNotFound
	}
	return p, nil
}

// byEvidence makes one row of those that differ only in their event, so that a note
// which takes a gate to stable and locks it is shown once.
func byEvidence(events []record) (merged []record) {
	withEvent := func(r record, event any) record {
		r.values = slices.Clone(r.values)
		r.values[slices.Index(r.columns, "event")] = event
		return r
	}
	for _, same := range lists.GroupBy(events, func(r record) string { return fmt.Sprintf("%q", withEvent(r, nil).values) }) {
		var all []any
		for _, event := range distinct(same, "event") {
			all = append(all, event)
		}
		merged = append(merged, withEvent(same[0], all))
	}
	return merged
}
