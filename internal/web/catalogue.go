package web

import (
	"net/http"
	"slices"

	"github.com/changelogdb/changelogdb/queries"
)

// A shelf is some questions under a heading.
type shelf struct {
	Heading   string
	Questions []*queries.Question
}

// shelves sorts the questions by what a visitor came for. One that is not named here is listed last.
var shelves = []struct {
	heading string
	names   []string
}{
	{"Upgrading", []string{"upgrade", "deprecations", "lifecycle", "lost-fixes", "touched", "check"}},
	{"Security and support", []string{"exposure", "go-to", "cves", "cves-closed", "support", "dependency", "go-versions"}},
	{"Your fleet", []string{"fleet", "findings", "news"}},
	{"Finding a change", []string{"symptom", "search", "regressions", "backports", "history", "release", "releases"}},
	{"Activity", []string{"regression-trend", "sig-activity", "authors", "author"}},
}

func questionsPage(v *visit) (reply, error) { return v.catalogue(http.StatusOK, "Questions") }

func (v *visit) catalogue(status int, title string) (reply, error) {
	var listed []shelf
	add := func(heading string, names []string) error {
		s := shelf{Heading: heading}
		for _, name := range names {
			q, err := queries.Get(name)
			if err != nil {
				return err
			}
			if q.PartOf == "" && v.mayAsk(q) {
				s.Questions = append(s.Questions, q)
			}
		}
		if len(s.Questions) > 0 {
			listed = append(listed, s)
		}
		return nil
	}
	others := slices.Clone(queries.Names())
	for _, s := range shelves {
		if err := add(s.heading, s.names); err != nil {
			return nil, err
		}
		others = slices.DeleteFunc(others, func(name string) bool { return slices.Contains(s.names, name) })
	}
	if err := add("Other questions", others); err != nil {
		return nil, err
	}
	p := v.page("questions", title, listed, item{Text: "Questions"})
	p.status = status
	return p, nil
}
