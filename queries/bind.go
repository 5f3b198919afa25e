package queries

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// Check returns the [ParamError] that [Question.Run] would, as far as it can be
// known without a database.
func (q *Question) Check(values map[string][]string) error {
	_, err := q.bind(values)
	return err
}

func (q *Question) takes(name string) bool {
	_, ok := q.param(name)
	return ok || name == "project"
}

func (q *Question) bind(typed map[string][]string) (*statement, error) {
	// A mistyped name must not turn a filter off.
	for _, name := range slices.Sorted(maps.Keys(typed)) {
		if !q.takes(name) {
			return nil, q.refuse(ParamError{Param: name, Problem: q.Name + " has no such parameter"})
		}
	}

	project, err := q.bindProject(typed["project"])
	if err != nil {
		return nil, err
	}
	s := &statement{q: q, project: project, values: map[string][]string{}}
	for _, p := range q.Params {
		values, err := q.bindParam(p, typed[p.Name])
		if err != nil {
			return nil, err
		}
		if len(values) > 0 {
			s.values[p.Name] = values
		}
		if p.Type == "pr" {
			for _, repository := range repositoriesOf(typed[p.Name]) {
				s.addresses = append(s.addresses, address{p.Name, repository})
			}
		}
	}
	return s, nil
}

// bindParam returns a parameter's values in their usual spelling, or none for NULL.
func (q *Question) bindParam(p Param, typed []string) ([]string, error) {
	switch {
	case len(typed) > 0:
	case p.Required:
		return nil, q.refuse(ParamError{Param: p.Name, Problem: "a value is required", isMissing: true})
	case p.Default != "":
		typed = []string{p.Default}
	case p.Type == "flag":
		typed = []string{"false"}
	default:
		return nil, nil
	}
	if p.List {
		typed = strings.Split(strings.Join(typed, ","), ",")
	} else if !allEqual(typed) {
		return nil, q.refuse(givenTwice(p.Name))
	}

	t, err := typeOf(p)
	if err != nil {
		return nil, err
	}
	var values []string
	for _, text := range typed {
		text = strings.TrimSpace(text)
		if text == "" { // an unset shell variable must not turn a filter off
			return nil, q.refuse(ParamError{Param: p.Name, Problem: "the value is empty", asFlags: "--" + p.Name + " is empty"})
		}
		if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
			return nil, q.refuse(ParamError{Param: p.Name, Problem: "the value is not UTF-8 text"})
		}
		value, err := t.parse(text)
		if err != nil {
			return nil, q.refuse(ParamError{Param: p.Name, Problem: err.Error()})
		}
		if !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	return values, nil
}

func givenTwice(param string) ParamError {
	return ParamError{Param: param, Problem: "it takes one value, and is given two"}
}

func allEqual(values []string) bool {
	return len(slices.Compact(slices.Clone(values))) == 1
}
