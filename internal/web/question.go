package web

import (
	"cmp"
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

func questionPage(v *visit) (reply, error) {
	name := v.PathValue("name")
	if !slices.Contains(queries.Names(), name) {
		return v.catalogue(http.StatusNotFound, fmt.Sprintf("There is no question %.60q, but there are these", name)), nil
	}
	q, err := v.question(name)
	if err != nil {
		return nil, err
	}
	given := givenValues(v.Form, q.Params)
	if format := given.Get("format"); format != "" && format != "html" {
		return v.download(q, given)
	}

	form := v.newForm("/q/"+name, q, given)
	body := data{"Name": name, "Help": v.help(q.Help), "Form": form, "Answer": nil, "Found": nil}
	p := v.page("question", q.Title, body)

	needsValues := slices.ContainsFunc(q.Params, func(p queries.Param) bool { return p.Required })
	isProjectValid := v.wrongProject == nil || q.TakesAllProjects && given.Get("project") == queries.AllProjects
	if isBlank := len(without(given, "project")) == 0; isBlank && needsValues && isProjectValid {
		return p, nil
	}
	rows, wrong := v.readPage(q, given)
	if wrong != nil {
		form.show(wrong)
		p.status = http.StatusBadRequest
		return p, nil
	}
	body["Answer"] = rows
	form.foldUnused()
	const little = 3
	isPlainSearch := name == "search" && v.wrongProject == nil && len(without(ownValues(given), "project")) == 1
	if isPlainSearch && rows.Total < little {
		body["Found"] = v.find(strings.TrimSpace(given.Get("text")), answer{})
	}
	return p, nil
}

// A pageOfRows is the part of an answer that an address asks for.
type pageOfRows struct {
	answer
	First, Last    int    // the numbers of its rows, from 1
	Previous, Next string // the addresses of those pages, if there are any
	Remarks        remarks
	Command        string

	path   string
	values url.Values // that ask the same elsewhere
}

// Download returns the address of all rows.
func (p pageOfRows) Download(format string) string {
	return address(p.path, with(p.values, "format", format))
}

func (v *visit) readPage(q *queries.Question, given url.Values) (*pageOfRows, *queries.ParamError) {
	size, wrongSize := wholeNumber(given, "limit", rowsPerPage)
	number, wrongNumber := wholeNumber(given, "page", 1)
	if wrong := cmp.Or(wrongSize, wrongNumber); wrong != nil {
		return nil, wrong
	}
	if size == 0 || size > maxRowsPerPage {
		size = maxRowsPerPage
	}
	number = max(number, 1)
	values, skipped := ownValues(given), (number-1)*size
	a, wrong := v.run(q.Name, queries.Request{Values: values, Limit: size, Offset: skipped, CountAll: true})
	if wrong != nil {
		return nil, wrong
	}
	pages := max(1, (a.Total+size-1)/size)
	onPage := func(n int) url.Values { return with(given, "page", strconv.Itoa(n)) }
	if number > pages { // an old link, to an answer that has shrunk since
		return v.readPage(q, onPage(pages))
	}

	if cmp.Or(values.Get("project"), v.Project) == v.Project && !q.IsAboutFleet() {
		values = with(values, "project", v.ProjectParam())
	}
	p := &pageOfRows{
		answer: a, Remarks: v.Remarks(a), First: skipped + 1, Last: skipped + len(a.Rows),
		Command: commandLine("query "+q.Name, q.Params, values), path: "/q/" + q.Name, values: values,
	}
	if number > 1 {
		p.Previous = address(p.path, onPage(number-1))
	}
	if number < pages {
		p.Next = address(p.path, onPage(number+1))
	}
	return p, nil
}

// ownValues returns the values that are for the question.
func ownValues(given url.Values) url.Values { return without(given, pageParams...) }

func wholeNumber(given url.Values, name string, otherwise int) (int, *queries.ParamError) {
	if !given.Has(name) {
		return otherwise, nil
	}
	n, err := strconv.ParseUint(given.Get(name), 10, 31)
	if err != nil {
		return 0, &queries.ParamError{Param: name, Problem: fmt.Sprintf("%.40q is not a number such as 2", given.Get(name))}
	}
	return int(n), nil
}
