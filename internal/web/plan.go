package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/changelogdb/changelogdb/internal/inventory"
	"github.com/changelogdb/changelogdb/internal/plan"
	"github.com/changelogdb/changelogdb/queries"
)

type planBody struct {
	Form  *form
	Paste field
	Lines []pastedLine

	Plan    *document
	Address string // of the plan without the pasted files
	Command string
}

// Rows makes the box as tall as its text, so that both scroll with the numbers of the lines.
func (b planBody) Rows() int { return max(10, len(b.Lines)+1) }

// planPage answers GET, and POST with pasted files. Those can hold secrets, so they are never part of an address.
func planPage(v *visit) (reply, error) {
	steps, err := queries.Get("plan-steps") // whose parameters are the plan's
	if err != nil {
		return nil, err
	}
	given := givenValues(v.Form, steps.Params)
	var pasted string
	if v.Method == http.MethodPost {
		pasted, given = given.Get("files"), without(given, "files")
		if name, value, ok := strings.Cut(given.Get(suggestionButton), "="); ok {
			given = without(with(given, name, value), suggestionButton)
		}
		if pasted == "" && !given.Has("format") {
			return redirect(address("/plan", given)), nil // to an address that can be shared
		}
	}
	format, given := given.Get("format"), without(given, "format")
	if format != "" && format != "html" {
		return v.downloadPlan(steps, given, pasted, format)
	}

	body := &planBody{Form: v.newForm("/plan", steps, given), Paste: field{Name: "files", Value: pasted}, Lines: numberLines(pasted), Address: address("/plan", given)}
	body.Form.isPosted = pasted != ""
	p := v.page("plan", "Plan an upgrade", body)
	p.hasScript = true
	if awaitsItsGoal := len(without(given, "project", "from")) == 0; awaitsItsGoal && pasted == "" && v.wrongProject == nil {
		return p, nil
	}

	made, err := v.buildPlan(steps, given, pasted)
	if wrong, ok := errors.AsType[*queries.ParamError](err); ok {
		if wrong.Param == body.Paste.Name && pasted != "" {
			body.Paste.Problem = capitalize(wrong.Problem) + "."
		} else {
			body.Form.show(wrong)
		}
		p.status = http.StatusBadRequest
		return p, nil
	} else if err != nil {
		return nil, err
	}

	p.Title = fmt.Sprintf("Upgrade %s %s to %s", shortName(v.Project), made.From, made.To)
	given = with(given, "project", v.ProjectParam())
	body.Address, body.Command = address("/plan", given), commandLine("plan", steps.Params, given)
	body.Plan = newDocument(v.links, made, markLines(body.Lines, made.Findings()))
	return p, nil
}

func (v *visit) buildPlan(steps *queries.Question, given url.Values, pasted string) (*plan.Plan, error) {
	if err := steps.Check(given); err != nil { // a mistyped name must not go unnoticed
		return nil, err
	}
	opts := plan.Options{
		Project: cmp.Or(given.Get("project"), v.Project), From: given.Get("from"), To: given.Get("to"), On: given.Get("on"), Vendor: given.Get("vendor"),
	}
	if pasted != "" {
		opts.ReadFiles = func(subject inventory.Subject) (*inventory.Inventory, error) { return v.readPasted(subject, pasted) }
	}
	return plan.Build(v.Context(), v.tx, opts)
}

func (v *visit) downloadPlan(steps *queries.Question, given url.Values, pasted, format string) (reply, error) {
	if format != "markdown" && format != "json" {
		return nil, &queries.ParamError{Param: "format", Problem: fmt.Sprintf("%.40q is not one of markdown, json", format)}
	}
	made, err := v.buildPlan(steps, given, pasted)
	if err != nil {
		return nil, err
	}
	if format == "json" {
		return &download{name: "plan", format: format, content: made.JSON()}, nil
	}
	return &download{name: "plan", format: format, content: []byte(made.Markdown())}, nil
}

// A redirect has the browser GET another address.
type redirect string

func (r redirect) send(w http.ResponseWriter) error {
	w.Header().Set("Location", string(r))
	w.WriteHeader(http.StatusSeeOther)
	return nil
}
