package plan

import (
	"encoding/json"
	"strconv"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/plumbing/record"
)

// stepFrom reads a row of plan-steps. The JSON has a list, never null, where a step has nothing.
func stepFrom(r record.Row) Step {
	return Step{
		Minor: r.Text("minor"), To: r.Text("release"), ReleasedOn: orNull(r, "released_on"), Newest: r.Text("newest_release"),
		Support:       Support{r.Text("status"), orNull(r, "end_of_active_support"), orNull(r, "end_of_life")},
		SkippedMinors: r.Number("skipped_minors"),

		Findings: []Finding{}, Actions: []Note{}, KnownIssues: []Note{}, ClosedCVEs: []CVE{}, LostFixes: []Note{}, Behaviour: []Note{},
		Removals: Changes{[]Note{}, []Event{}}, Defaults: Changes{[]Note{}, []Event{}},

		changes: r.Number("changes"), gatesNeverOn: map[string]bool{},
	}
}

// noteFrom reads what plan-notes, plan-fixes and plan-gates all say of a note.
func noteFrom(r record.Row) Note {
	return Note{PRs: prsFrom(r), Text: r.Text("text"), Markdown: r.Text("markdown")}
}

// cveFrom reads a row of plan-fixes, or of exposure, which adds its status.
func cveFrom(r record.Row) CVE {
	return CVE{
		ID: r.Text("cve"), Rating: r.Text("rating"), Score: json.Number(r.Text("score")),
		FixedIn: r.Text("fixed_in"), URL: r.Text("url"), Text: r.Text("text"), Status: r.Optional("status"),
	}
}

// eventFrom reads a row of lifecycle or of check.
func eventFrom(r record.Row) Event {
	return Event{
		Type: r.Text("type"), Name: r.Text("name"), Kind: r.Text("kind"), Component: r.Text("component"), Event: r.Text("event"),
		Release: r.Text("release"), Replacement: r.Text("replacement"), Evidence: r.Text("evidence"), PRs: prsFrom(r),
	}
}

// findingFrom reads a row of check.
func findingFrom(r record.Row) Finding {
	return Finding{
		Severity: r.Text("severity"), File: r.Text("file"), Line: r.Number("line"), Event: eventFrom(r),
		Text: r.Text("text"), InterimReplacement: r.Text("interim_replacement"), Doubt: r.Text("doubt"),
	}
}

func prsFrom(r record.Row) []int {
	return lists.Map(r.List("prs"), func(pr string) int {
		number, _ := strconv.Atoi(pr) // the column holds integers
		return number
	})
}

func orNull(r record.Row, column string) *string {
	if r.Value(column) == nil {
		return nil
	}
	return new(r.Text(column))
}
