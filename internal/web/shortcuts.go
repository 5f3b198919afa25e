package web

import (
	"errors"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/queries"
)

var looksLikeCVE = lazyregexp.New(`(?i)^CVE-\d{4}-\d+$`)

// shortcuts leads from a search to the pages about what was typed. People put
// a PR or a release into any search box, and the text of the notes has neither.
func (v *visit) shortcuts(typed string) (found []item, err error) {
	if href := v.links.version(typed); href != "" {
		found = append(found, item{Text: "Go to " + v.links.ProjectName() + " " + typed, Href: href})
	}
	if looksLikeCVE.MatchString(typed) {
		id := strings.ToUpper(typed)
		found = append(found, item{Text: "See which patch of each minor fixes " + id, Href: v.links.Question("cves", "id", id)})
	}

	notes, err := v.askIfValid("change", "pr", typed)
	if err != nil {
		return nil, err
	}
	if notes.Total > 0 {
		pr := notes.Values["pr"][0]
		found = append(found, item{Text: "Go to the change that PR #" + pr + " made", Href: v.links.change(pr)})
	}

	history, err := v.askIfValid("history", "name", typed)
	if err != nil {
		return nil, err
	}
	if history.Total > 0 {
		found = append(found, item{Text: "See what happened to " + render.Safe(typed) + ", release by release", Href: v.links.name(typed)})
	}
	return found, nil
}

// askIfValid gives an empty answer for a value that the question cannot take.
func (v *visit) askIfValid(question string, pairs ...string) (*queries.Answer, error) {
	answer, err := v.ask(question, pairs...)
	if _, isWrong := errors.AsType[*queries.ParamError](err); isWrong {
		return &queries.Answer{}, nil
	}
	return answer, err
}
