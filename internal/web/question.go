package web

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/changelogdb/changelogdb/queries"
)

const (
	rowsPerPage    = 50
	maxRowsPerPage = 1000
)

// pageParams are the names in a question's address that are not the question's.
var pageParams = []string{"format", "limit", "page"}

type questionBody struct {
	Help   []sentence // paragraphs
	Form   *form
	Found  []found
	Answer *answerBody
}

// OpensHelp reports whether there are no rows, when the help on what that means matters most. But it must not push gaps off the screen.
func (b questionBody) OpensHelp() bool {
	return b.Answer != nil && b.Answer.Total == 0 && len(b.Answer.Gaps) == 0
}

type answerBody struct {
	Project string
	remarks
	Total        int
	Table        table
	Pager        *pager
	Downloads    []item
	Command, SQL string
}

type pager struct {
	Position       string
	Previous, Next string
}

func questionPage(v *visit) (reply, error) {
	name := v.PathValue("name")
	if !slices.Contains(queries.Names(), name) {
		return v.catalogue(http.StatusNotFound, fmt.Sprintf("There is no question %.60q, but there are these", name))
	}
	q, err := queries.Get(name)
	if err != nil {
		return nil, err
	}
	if !v.mayAsk(q) {
		return nil, errFleetHidden
	}
	given := givenValues(v.values, q.Params)
	if format := given.Get("format"); format != "" && format != "html" {
		return v.download(q, given)
	}

	body := questionBody{Help: v.links.help(q.Help)}
	if body.Form, err = v.newForm("/q/"+name, q, given); err != nil {
		return nil, err
	}
	p := v.page("question", q.Title, &body, item{Text: "Questions", Href: v.links.Questions()}, item{Text: name})

	needsValues := slices.ContainsFunc(q.Params, func(p queries.Param) bool { return p.Required })
	isProjectValid := v.wrongProject == nil || q.TakesAllProjects && given.Get("project") == queries.AllProjects
	if isBlank := len(with(given, "project", "")) == 0; isBlank && needsValues && isProjectValid {
		return p, nil
	}
	body.Answer, err = v.answer(q, given)
	if wrong, ok := errors.AsType[*queries.ParamError](err); ok {
		body.Form.show(wrong)
		p.status = http.StatusBadRequest
		return p, nil
	}
	body.Form.foldUnused()
	const little = 3
	isPlainSearch := name == "search" && v.wrongProject == nil && len(with(ownValues(given), "project", "")) == 1
	if err == nil && isPlainSearch && body.Answer.Total < little {
		body.Found, err = v.find(strings.TrimSpace(given.Get("text")), &queries.Answer{})
	}
	return p, err
}

// answer reads the page of rows that the address asks for.
func (v *visit) answer(q *queries.Question, given url.Values) (*answerBody, error) {
	size, err := wholeNumber(given, "limit", rowsPerPage)
	if err != nil {
		return nil, err
	}
	if size == 0 || size > maxRowsPerPage {
		size = maxRowsPerPage
	}
	number, err := wholeNumber(given, "page", 1)
	if err != nil {
		return nil, err
	}
	number = max(number, 1)

	values := ownValues(given)
	if !values.Has("project") && !q.IsAboutFleet() {
		values.Set("project", v.links.Project)
	}
	request := queries.Request{Values: values, Limit: size, Offset: (number - 1) * size, CountAll: true}
	answer, err := q.Run(v.Context(), v.tx, request)
	if err != nil {
		return nil, err
	}
	pages := max(1, (answer.Total+size-1)/size)
	if number > pages { // an old link, to an answer that has shrunk since
		return v.answer(q, with(given, "page", strconv.Itoa(pages)))
	}

	if values.Get("project") == v.links.Project && !q.IsAboutFleet() {
		values = with(values, "project", v.links.ProjectParam())
	}
	path := "/q/" + q.Name
	body := &answerBody{
		Project: answer.Project,
		remarks: v.links.remarks(answer),
		Total:   answer.Total,
		Table:   newTable(v.links, records(answer)),
		Command: commandLine("query "+q.Name, q.Params, values),
		SQL:     answer.SQL,
		Downloads: []item{
			{Text: "CSV", Href: address(path, with(values, "format", "csv"))},
			{Text: "JSON", Href: address(path, with(values, "format", "json"))},
			{Text: "Markdown", Href: address(path, with(values, "format", "markdown"))},
		},
	}
	if pages > 1 {
		first, last := request.Offset+1, request.Offset+len(answer.Rows)
		body.Pager = &pager{Position: fmt.Sprintf("%s to %s of %s", thousands(first), thousands(last), thousands(answer.Total))}
		if number > 1 {
			body.Pager.Previous = address(path, with(given, "page", strconv.Itoa(number-1))) + "#count"
		}
		if number < pages {
			body.Pager.Next = address(path, with(given, "page", strconv.Itoa(number+1))) + "#count"
		}
	}
	return body, nil
}

// ownValues returns the values that are for the question.
func ownValues(given url.Values) url.Values {
	for _, name := range pageParams {
		given = with(given, name, "")
	}
	return given
}

func wholeNumber(given url.Values, name string, otherwise int) (int, error) {
	if !given.Has(name) {
		return otherwise, nil
	}
	n, err := strconv.ParseUint(given.Get(name), 10, 31)
	if err != nil {
		return 0, &queries.ParamError{Param: name, Problem: fmt.Sprintf("%.40q is not a number such as 2", given.Get(name))}
	}
	return int(n), nil
}
