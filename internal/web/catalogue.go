package web

import (
	"errors"
	"net/http"

	"github.com/changelogdb/changelogdb/queries"
)

// A shelf is some questions under a heading.
type shelf struct {
	Heading   string
	names     []string
	Questions []*queries.Question // those that the visitor may ask
}

// questionsPage sorts the questions by what a visitor came for.
func questionsPage(v *visit) (reply, error) { return v.catalogue(http.StatusOK, "Questions"), nil }

func (v *visit) catalogue(status int, title string) *page {
	shelves := []shelf{
		{Heading: "Upgrading", names: []string{"upgrade", "deprecations", "lifecycle", "lost-fixes", "touched", "check"}},
		{Heading: "Security and support", names: []string{"exposure", "go-to", "cves", "cves-closed", "support", "dependency", "go-versions"}},
		{Heading: "Your fleet", names: []string{"fleet", "findings", "news"}},
		{Heading: "Finding a change", names: []string{"symptom", "search", "regressions", "backports", "history", "release", "releases"}},
		{Heading: "Activity", names: []string{"regression-trend", "sig-activity", "authors", "author"}},
		{Heading: "Other questions", names: queries.Names()},
	}
	isShelved := map[string]bool{}
	for i, s := range shelves {
		for _, name := range s.names {
			q, err := v.question(name)
			if err == nil && q.PartOf == "" && !isShelved[name] {
				shelves[i].Questions, isShelved[name] = append(shelves[i].Questions, q), true
			} else if !errors.Is(err, errFleetHidden) {
				v.fail(err)
			}
		}
	}
	p := v.page("questions", title, shelves)
	p.status = status
	return p
}
