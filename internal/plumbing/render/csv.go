package render

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"strings"
)

func writeCSV(out io.Writer, rows Rows) error {
	w := csv.NewWriter(out)
	record := make([]string, len(rows.Columns))
	for i, name := range rows.Columns {
		record[i] = csvCell(name)
	}
	err := w.Write(record)
	for n := 0; n < len(rows.Values) && err == nil; n++ {
		for i, value := range rows.Values[n] {
			record[i] = csvCell(value)
		}
		err = w.Write(record)
	}
	w.Flush()
	return err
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
