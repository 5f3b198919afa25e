package web

import (
	"slices"
	"strconv"
	"time"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/queries"
)

// A record is a row of an answer, read by the names of its columns. A column that it lacks is NULL.
type record struct {
	columns []string
	values  []any
}

func records(answer *queries.Answer) []record {
	all := make([]record, len(answer.Rows))
	for i, values := range answer.Rows {
		all[i] = record{answer.Columns, values}
	}
	return all
}

func (r record) has(column string) bool { return slices.Contains(r.columns, column) }

func (r record) value(column string) any {
	if i := slices.Index(r.columns, column); i >= 0 {
		return r.values[i]
	}
	return nil
}

func (r record) text(column string) string { return render.Plain(r.value(column)) }
func (r record) is(column string) bool     { return r.value(column) == true }

func (r record) number(column string) int {
	n, _ := strconv.Atoi(r.text(column)) // NULL is 0
	return n
}

func (r record) date(column string) (day time.Time, isKnown bool) {
	day, err := time.Parse(time.DateOnly, r.text(column))
	return day, err == nil
}

// list returns the elements of an array, a single value as a list of one, and NULL as none.
func (r record) list(column string) (texts []string) {
	values, isArray := r.value(column).([]any)
	if !isArray {
		values = []any{r.value(column)}
	}
	for _, value := range values {
		if text := render.Plain(value); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// distinct returns the values of a column, or the elements of its arrays, in the order that they first appear.
func distinct(rows []record, column string) (values []string) {
	for _, r := range rows {
		values = append(values, r.list(column)...)
	}
	return lists.Distinct(values)
}

func where(rows []record, keep func(record) bool) []record {
	return slices.DeleteFunc(slices.Clone(rows), func(r record) bool { return !keep(r) })
}

// groupBy splits rows by the value of a column, in the order that the values first appear.
func groupBy(rows []record, column string) [][]record {
	return lists.GroupBy(rows, func(r record) string { return r.text(column) })
}
