package web

import (
	"cmp"
	"errors"
	"net/http"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/record"
	"github.com/changelogdb/changelogdb/queries"
)

// An answer is that of a question, with rows that are read by the names of their columns.
type answer struct {
	queries.Answer
	Rows record.Rows
}

// Used returns a parameter's value as the question took it, such as v1.28.15 for 1.28.
func (a answer) Used(param string) string { return strings.Join(a.Values[param], ",") }

// ask runs a question, with names and values in turn. If it fails, so does the visit,
// and this answer and all later ones are empty. A page therefore need not check each.
func (v *visit) ask(question string, pairs ...string) answer {
	a, wrong := v.try(question, pairs...)
	if wrong != nil {
		v.fail(wrong)
	}
	return a
}

// try is ask for a page that has its own words for a wrong value.
func (v *visit) try(question string, pairs ...string) (answer, *queries.ParamError) {
	return v.run(question, queries.Request{Values: givenValues(valuesOf(pairs...), nil)})
}

// run asks about the visit's project, unless the request names one or the question spans the fleet.
func (v *visit) run(question string, request queries.Request) (answer, *queries.ParamError) {
	q, err := v.question(question)
	if v.fail(err); v.err != nil {
		return answer{}, nil //nolint:nilerr // the visit keeps it
	}
	if request.Values["project"] == nil && !q.IsAboutFleet() {
		request.Values = with(request.Values, "project", v.Project)
	}
	a, err := q.Run(v.Context(), v.tx, request)
	if err == nil {
		return answer{*a, record.All(a.Columns, a.Rows)}, nil
	}
	wrong, isWrong := errors.AsType[*queries.ParamError](err)
	if !isWrong {
		v.fail(err)
	}
	return answer{}, wrong
}

// fail keeps the first error.
func (v *visit) fail(err error) { v.err = cmp.Or(v.err, err) }

// errFleetHidden is the same whether or not there is a fleet.
var errFleetHidden = &refusal{
	status: http.StatusNotFound, title: "The fleet is not shown here",
	Advice: "What clusters run is private, and this page has no login. Beyond loopback, and through a proxy, it is served only with --show-fleet.",
}

// question returns one that this visitor may ask.
func (v *visit) question(name string) (*queries.Question, error) {
	q, err := queries.Get(name)
	if err == nil && q.IsAboutFleet() && !v.showsFleet {
		return nil, errFleetHidden
	}
	return q, err
}
