package render

import (
	"bufio"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

const (
	gap = "  "
	// The last column wraps to fit, but prose in a narrower one is unreadable.
	minWrapWidth = 40
)

// writeTable writes aligned columns if they fit, and otherwise each row as a
// short paragraph. With no width, each row is one line, for grep.
func writeTable(out *bufio.Writer, rows Rows, width int) {
	if len(rows.Values) == 0 || len(rows.Columns) == 0 {
		return
	}
	cells := make([][]string, 1, 1+len(rows.Values))
	for _, name := range rows.Columns {
		cells[0] = append(cells[0], oneLine(name))
	}
	for _, row := range rows.Values {
		line := make([]string, len(row))
		for i, value := range row {
			line[i] = oneLine(Plain(value))
		}
		cells = append(cells, line)
	}

	last := len(rows.Columns) - 1
	widths := make([]int, last+1)
	for _, row := range cells {
		for i, cell := range row {
			if i < last || width > 0 {
				widths[i] = max(widths[i], columns(cell))
			}
		}
	}
	margin := 0
	for _, w := range widths[:last] {
		margin += w + len(gap)
	}
	if width > 0 && margin+min(widths[last], minWrapWidth) > width {
		writeRecords(out, cells[0], cells[1:], rows.Values, rows.Prose, width)
		return
	}

	rule := make([]string, last+1)
	for i, name := range cells[0] {
		rule[i] = strings.Repeat("-", columns(name))
	}
	for _, row := range slices.Insert(cells, 1, rule) {
		var line strings.Builder
		for i, cell := range row[:last] {
			line.WriteString(cell + strings.Repeat(" ", widths[i]-columns(cell)) + gap)
		}
		if width > 0 {
			row[last] = strings.Join(wrap(strings.Fields(row[last]), " ", width-margin), "\n"+strings.Repeat(" ", margin))
		}
		out.WriteString(strings.TrimRight(line.String()+row[last], " ") + "\n")
	}
}

// writeRecords writes each row's short values side by side, named, and its long ones
// below. What is empty or false goes without saying.
func writeRecords(out *bufio.Writer, names []string, rows [][]string, values [][]any, prose string, width int) {
	const indent = "    "
	for n, row := range rows {
		var fields, lines []string
		flush := func() { lines, fields = append(lines, wrap(fields, gap+" ", width)...), nil }
		for i, cell := range row {
			field := names[i] + ": " + cell
			switch {
			case cell == "" || values[n][i] == false:
			case names[i] == prose:
				flush()
				for _, line := range wrap(strings.Fields(cell), " ", width-len(indent)) {
					lines = append(lines, indent+line)
				}
			case columns(field) > width:
				flush()
				lines = append(lines, strings.Join(wrap(strings.Fields(field), " ", width-len(gap)), "\n"+gap))
			default:
				fields = append(fields, field)
			}
		}
		flush()
		if n > 0 {
			out.WriteByte('\n')
		}
		out.WriteString(strings.Join(lines, "\n") + "\n")
	}
}

// Wrap breaks text into lines of at most width columns.
func Wrap(text string, width int) []string { return wrap(strings.Fields(text), " ", width) }

// wrap fills lines with words. It breaks inside a word, and so inside a flag or
// a URL, only if the word is wider than a line.
func wrap(words []string, space string, width int) (lines []string) {
	line, used := "", 0
	add := func(separator, piece string) {
		w := columns(piece)
		if used > 0 && used+len(separator)+w > width {
			lines, line, used = append(lines, line), "", 0
		}
		if used > 0 {
			line, used = line+separator, used+len(separator)
		}
		line, used = line+piece, used+w
	}
	for _, word := range words {
		if columns(word) <= width {
			add(space, word)
			continue
		}
		for separator, g := space, uniseg.NewGraphemes(word); g.Next(); separator = "" {
			add(separator, g.Str())
		}
	}
	if line != "" {
		lines = append(lines, line)
	}
	return lines
}

func oneLine(text string) string { return Safe(strings.Join(strings.Fields(text), " ")) }

// columns returns the width of text on a terminal.
func columns(text string) int {
	if strings.ContainsFunc(text, func(r rune) bool { return r > '~' }) {
		return uniseg.StringWidth(text)
	}
	return len(text)
}
