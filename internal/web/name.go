package web

import (
	"fmt"
	"net/http"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/plumbing/record"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
)

// maxOtherNotes is how many notes that only name it are shown. A common flag is in hundreds.
const maxOtherNotes = 25

func namePage(v *visit) (reply, error) {
	name := v.PathValue("name")
	history, _ := v.try("history", "name", name, "all", "true")
	events, others := history.Rows.Lacking("event", ""), reversed(history.Rows.Having("event", ""))

	var hidden []string
	if names := history.Rows.Distinct("name"); len(names) == 1 {
		name, hidden = names[0], []string{"name", "type"}
	}
	p := v.page("name", render.Safe(name), data{
		"History":    history,
		"Life":       lifeTimeline(v.minors, events),
		"Events":     v.Table(byEvidence(events), hidden...),
		"Others":     v.Table(others.First(maxOtherNotes), append(hidden, "evidence")...),
		"MoreOthers": max(len(others)-maxOtherNotes, 0),
	})
	if len(history.Rows) == 0 {
		// A name that only the reference lists has no history, but it exists and answers link to it.
		if known, _ := v.try("recognize", "text", name, "words", name); len(known.Rows.Having("what", "name")) == 0 {
			p.status = http.StatusNotFound
		}
	}
	return p, nil
}

// byEvidence makes one row of those that differ only in their event, so that a note
// which takes a gate to stable and locks it is shown once.
func byEvidence(events record.Rows) (merged record.Rows) {
	for _, same := range lists.GroupBy(events, func(r record.Row) string { return fmt.Sprintf("%q", r.With("event", nil).Values) }) {
		merged = append(merged, same[0].With("event", lists.Map(same.Distinct("event"), func(event string) any { return event })))
	}
	return merged
}
