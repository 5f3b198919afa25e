package render

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
)

func writeCSV(out io.Writer, rows Rows) error {
	records := [][]string{lists.Map(rows.Columns, func(name string) string { return csvCell(name) })}
	for _, row := range rows.Values {
		records = append(records, lists.Map(row, csvCell))
	}
	return csv.NewWriter(out).WriteAll(records)
}

// csvCell puts an apostrophe before text that a spreadsheet would run as a formula.
func csvCell(value any) string {
	cell := Safe(Plain(value))
	_, isNumber := value.(json.Number)
	startsAFormula := strings.HasPrefix(cell, "\t") || strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0
	if startsAFormula && !isNumber {
		return "'" + cell
	}
	return cell
}
