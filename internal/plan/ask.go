package plan

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/queries"
)

// values are a question's parameters. An empty one is left out.
type values map[string]string

// An asker asks questions about one project, in one transaction.
type asker struct {
	tx      pgx.Tx
	project string

	// What their answers lack, each said once. The notices have the words of the gaps too.
	gaps    queries.Gaps
	notices []string
}

// addGap leaves out one whose words are part of another's.
func (a *asker) addGap(gap queries.Gap) {
	if !slices.ContainsFunc(a.gaps, func(had queries.Gap) bool { return strings.Contains(had.Message, gap.Message) }) {
		a.gaps, a.notices = append(a.gaps, gap), appendNew(a.notices, gap.Message)
	}
}

// ask runs a question, and reads each of its rows into a Row, whose fields columns names.
func ask[Row any](ctx context.Context, a *asker, question string, given values, columns func(*Row) fields) ([]Row, *queries.Answer, error) {
	q, err := queries.Get(question)
	if err != nil {
		return nil, nil, err
	}
	request := queries.Request{Values: map[string][]string{}}
	given["project"] = a.project
	for name, value := range given {
		if value != "" {
			request.Values[name] = []string{value}
		}
	}
	answer, err := q.Run(ctx, a.tx, request)
	if err != nil {
		return nil, nil, err
	}
	a.project, a.notices = answer.Project, appendNew(a.notices, answer.Notices...)
	for _, gap := range answer.Gaps {
		a.addGap(gap)
	}

	rows := make([]Row, len(answer.Rows))
	for i, row := range answer.Rows {
		for column, field := range columns(&rows[i]) {
			at := slices.Index(answer.Columns, column)
			if at < 0 || !set(field, row[at]) {
				return nil, nil, fmt.Errorf("the answer to %s has no column %s that fits a %T", question, column, field)
			}
		}
	}
	return rows, answer, nil
}

// fields holds a pointer to each field of a row, by the name of its column.
type fields map[string]any

// set stores one value of an answer, and reports whether it has the field's type. NULL leaves the field empty.
func set(field, value any) (fits bool) {
	if value == nil {
		return true
	}
	switch field := field.(type) {
	case *string:
		*field, fits = value.(string)
	case **string:
		*field = new(string)
		return set(*field, value)
	case *bool:
		*field, fits = value.(bool)
	case *json.Number:
		*field, fits = value.(json.Number)
	case *int:
		number, _ := value.(json.Number)
		n, err := number.Int64()
		*field, fits = int(n), err == nil
	case *[]int:
		fits = setList(field, value)
	case *[]string:
		fits = setList(field, value)
	}
	return fits
}

func setList[T any](field *[]T, value any) bool {
	elements, fits := value.([]any)
	*field = make([]T, len(elements))
	for i, element := range elements {
		fits = fits && set(&(*field)[i], element)
	}
	return fits
}

// appendNew adds the items that the list does not have yet.
func appendNew[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
