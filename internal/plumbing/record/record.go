// Package record reads the rows of an answer by the names of their columns.
package record

import (
	"slices"
	"strconv"
	"time"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
)

// A Row has a value of [render.Rows] for each of its columns. NULL reads as the zero value.
type Row struct {
	Columns []string
	Values  []any
}

// Has reports whether the row has a column.
func (r Row) Has(column string) bool { return slices.Contains(r.Columns, column) }

// Value panics for a column that the row lacks, so that one which was renamed cannot pass for NULL.
func (r Row) Value(column string) any {
	i := slices.Index(r.Columns, column)
	if i < 0 {
		panic("the row has no column " + column)
	}
	return r.Values[i]
}

// Text returns any value as text.
func (r Row) Text(column string) string { return render.Plain(r.Value(column)) }

// Optional is Text for a column that only some answers have.
func (r Row) Optional(column string) string {
	if !r.Has(column) {
		return ""
	}
	return r.Text(column)
}

// Is reports whether a boolean is true.
func (r Row) Is(column string) bool { return r.Value(column) == true }

// Number returns an integer.
func (r Row) Number(column string) int {
	n, _ := strconv.Atoi(r.Text(column)) // NULL is 0
	return n
}

// Date returns a day.
func (r Row) Date(column string) (day time.Time, isKnown bool) {
	day, err := time.Parse(time.DateOnly, r.Text(column))
	return day, err == nil
}

// List returns the elements of an array, a single value as a list of one, and NULL as none.
func (r Row) List(column string) (texts []string) {
	values, isArray := r.Value(column).([]any)
	if !isArray {
		values = []any{r.Value(column)}
	}
	for _, value := range values {
		if text := render.Plain(value); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// With returns a copy of the row in which one column has another value.
func (r Row) With(column string, value any) Row {
	r.Values = slices.Clone(r.Values)
	r.Values[slices.Index(r.Columns, column)] = value
	return r
}

// Rows are some rows of one answer. Their methods keep the order.
type Rows []Row

// All gives each row its columns.
func All(columns []string, rows [][]any) (all Rows) {
	for _, values := range rows {
		all = append(all, Row{columns, values})
	}
	return all
}

// First returns at most n rows.
func (rows Rows) First(n int) Rows { return rows[:min(len(rows), n)] }

// Where returns the rows to keep.
func (rows Rows) Where(keep func(Row) bool) Rows { return lists.Filter(rows, keep) }

// Having returns the rows in which a column has this text.
func (rows Rows) Having(column, text string) Rows {
	return rows.Where(func(r Row) bool { return r.Text(column) == text })
}

// Lacking returns the rows in which a column has any other text.
func (rows Rows) Lacking(column, text string) Rows {
	return rows.Where(func(r Row) bool { return r.Text(column) != text })
}

// Flagged returns the rows in which a boolean is true.
func (rows Rows) Flagged(column string) Rows {
	return rows.Where(func(r Row) bool { return r.Is(column) })
}

// Distinct returns the values of a column, or the elements of its arrays, each once.
func (rows Rows) Distinct(column string) (values []string) {
	for _, r := range rows {
		values = append(values, r.List(column)...)
	}
	return lists.Distinct(values)
}

// Max returns the highest number in a column, or 0.
func (rows Rows) Max(column string) (most int) {
	for _, r := range rows {
		most = max(most, r.Number(column))
	}
	return most
}

// GroupBy splits the rows by the value of a column.
func (rows Rows) GroupBy(column string) []Rows {
	return lists.GroupBy(rows, func(r Row) string { return r.Text(column) })
}
