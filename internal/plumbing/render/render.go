// Package render writes rows as a table, JSON, CSV or Markdown. The values are
// other people's text, and stay text in each format.
package render

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
)

// Rows are a result. A value is nil, a bool, a string, a json.Number, a
// json.RawMessage, or a []any of these.
type Rows struct {
	Columns []string
	Values  [][]any

	// Prose names the column, if any, that a table shows as a paragraph.
	Prose string
}

// Number returns n as a value of Rows.
func Number(n int) json.Number { return json.Number(strconv.Itoa(n)) }

// Formats lists the formats.
var Formats = []string{"table", "json", "csv", "markdown"}

// Write writes rows in one of Formats. A table is for a pipe; a [Terminal] writes one for a person.
func Write(w io.Writer, rows Rows, format string) error {
	out := bufio.NewWriterSize(w, 64<<10) // it keeps the first error for Flush
	switch format {
	case "table":
		if len(rows.Values) > 0 && len(rows.Columns) > 0 {
			writeLines(out, rows)
		}
	case "json":
		writeJSON(out, rows)
	case "csv":
		if err := writeCSV(out, rows); err != nil {
			return err
		}
	case "markdown":
		writeMarkdown(out, rows)
	default:
		return fmt.Errorf("unknown format %q", format)
	}
	return out.Flush()
}

// Plain returns a value as people read it.
func Plain(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case string:
		return v
	case json.RawMessage:
		return string(v)
	case []any:
		items := make([]string, len(v))
		for i, item := range v {
			items[i] = Plain(item)
		}
		return strings.Join(items, ", ")
	}
	return fmt.Sprint(value)
}

// Safe replaces the characters that a terminal would obey, and keeps line breaks and tabs.
func Safe(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && isControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func isControl(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r)
}
