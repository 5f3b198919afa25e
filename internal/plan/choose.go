package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/queries"
)

// What the template takes for each of its parts.

// Shows reports whether a step has a part. Some projects have a minor each week, and their empty steps would bury the others.
func (d *document) Shows(s Step) bool {
	const manySteps = 12
	return len(d.Steps) <= manySteps || s.Summary != (Counts{}) || s.To == d.To
}

// Untold returns the notes that have no place yet, and takes them as told.
func (d *document) Untold(notes []Note) (fresh []Note) {
	for _, n := range notes {
		if key := fmt.Sprint(n.PRs, n.Text); !d.told[key] {
			d.told[key], fresh = true, append(fresh, n)
		}
	}
	return fresh
}

// Own is Untold for the notes that may concern the reader.
func (d *document) Own(notes []Note) []Note { return d.untoldFor("", notes) }

func (d *document) untoldFor(audience string, notes []Note) []Note {
	return d.Untold(lists.Filter(notes, func(n Note) bool { return n.For == audience }))
}

// OwnChanges is Own, sorted by the component's name, and those with none last.
func (d *document) OwnChanges(all Changes, withNames bool) Changes {
	const last = "~"
	own := Changes{Notes: d.Own(all.Notes)}
	slices.SortStableFunc(own.Notes, func(a, b Note) int { return cmp.Compare(cmp.Or(a.Component, last), cmp.Or(b.Component, last)) })
	if withNames {
		own.Names = all.Names
	}
	return own
}

// ClosedCVEs returns those of all steps. If there are several, each says which step closes it.
func (d *document) ClosedCVEs() (closed []CVE) {
	for _, s := range d.Steps {
		for _, cve := range s.ClosedCVEs {
			if len(d.Steps) > 1 {
				cve.FixedIn = s.To
			}
			closed = append(closed, cve)
		}
	}
	return closed
}

func (d *document) CVEsInDoubt() int {
	return len(lists.Filter(d.OpenCVEs, func(c CVE) bool { return doubts[c.Status] != "" }))
}

func (d *document) LeavesItsMinor() bool {
	return !strings.HasPrefix(d.From, "v"+d.Steps[len(d.Steps)-1].Minor+".")
}

// Limits returns the notices that are not gaps.
func (d *document) Limits() []string {
	return lists.Filter(d.Notices, func(notice string) bool {
		return !slices.ContainsFunc(d.Gaps, func(g queries.Gap) bool { return g.Message == notice })
	})
}
