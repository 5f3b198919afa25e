// Package findings serves pull requests with the rows of the question "check": it tells
// which are new since an earlier run, and writes them as SARIF. It judges no name.
package findings

import (
	"slices"
	"strconv"

	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/queries"
)

// A Finding is one row, by the names of its columns.
type Finding struct {
	Severity, File, Type, Name, Event, Component, Kind string
	Line                                               int
	Release, Text, Replacement, Doubt                  string

	// IsKnown says that the baseline has it.
	IsKnown bool `json:"-"`
}

// Of returns the rows of an answer, in their order.
func Of(answer *queries.Answer) []Finding {
	found := make([]Finding, len(answer.Rows))
	for i, row := range answer.Rows {
		text := func(column string) string { return render.Plain(row[slices.Index(answer.Columns, column)]) }
		line, _ := strconv.Atoi(text("line")) // NULL is 0
		found[i] = Finding{
			Severity: text("severity"), File: text("file"), Line: line, Type: text("type"), Name: text("name"),
			Event: text("event"), Component: text("component"), Kind: text("kind"),
			Release: text("release"), Text: text("text"), Replacement: text("replacement"), Doubt: text("doubt"),
		}
	}
	return found
}

// CountNew counts the findings of some severities that no baseline has.
func CountNew(found []Finding, severities ...string) (count int) {
	for _, f := range found {
		if !f.IsKnown && slices.Contains(severities, f.Severity) {
			count++
		}
	}
	return count
}
