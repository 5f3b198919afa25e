package render

import (
	"bufio"
	"io"
	"slices"
	"strings"
)

// A Terminal shows a table to a person.
type Terminal struct {
	Width int

	// Mark says how to set off a value, or one item of a list, in a column of a row.
	// If it is nil, no escape sequence is written.
	Mark func(row []any, column, value string) Mark
}

const (
	minProseWidth = 40 // prose in a narrower column is unreadable
	listWidth     = 24 // to which lists are wrapped, if the columns do not fit otherwise
)

// Write writes aligned columns if they fit, and otherwise each row as a short paragraph.
func (t Terminal) Write(w io.Writer, rows Rows) error {
	if len(rows.Values) == 0 || len(rows.Columns) == 0 {
		return nil
	}
	out := bufio.NewWriter(w)
	if widths, ok := t.fit(rows); ok {
		t.writeColumns(out, rows, widths)
		return out.Flush()
	}
	for n, row := range rows.Values {
		if n > 0 {
			out.WriteByte('\n')
		}
		t.writeRecord(out, rows, row)
	}
	return out.Flush()
}

// fit returns the width of each column. The prose, or else the last column, gets
// the room that the others leave, and ok says whether that is enough.
func (t Terminal) fit(rows Rows) (widths []int, ok bool) {
	flexible := slices.Index(rows.Columns, rows.Prose)
	if flexible < 0 {
		flexible = len(rows.Columns) - 1
	}
	natural, wrapped := measure(rows)
	roomBeside := func(widths []int) int {
		room := t.Width
		for i, width := range widths {
			if i != flexible {
				room -= width + len(gap)
			}
		}
		return room
	}
	needed := natural[flexible]
	if roomBeside(natural) >= needed {
		return natural, true
	}
	room := roomBeside(wrapped)
	wrapped[flexible] = min(needed, room)
	return wrapped, room >= min(needed, minProseWidth)
}

// measure returns each column's width with its values on one line, and with its lists wrapped.
func measure(rows Rows) (natural, wrapped []int) {
	for i, name := range rows.Columns {
		widest := columns(oneLine(name))
		widestWrapped := widest
		for _, row := range rows.Values {
			width := columns(oneLine(Plain(row[i])))
			widest = max(widest, width)
			if items, isList := row[i].([]any); isList && width > listWidth {
				width = listWidth
				for _, item := range items {
					width = max(width, columns(oneLine(Plain(item))+","))
				}
			}
			widestWrapped = max(widestWrapped, width)
		}
		natural, wrapped = append(natural, widest), append(wrapped, widestWrapped)
	}
	return natural, wrapped
}

func (t Terminal) writeColumns(out *bufio.Writer, rows Rows, widths []int) {
	cells := make([][]string, len(widths)) // the lines of each
	for i, name := range rows.Columns {
		cells[i] = []string{t.label(oneLine(name), Bold), t.label(rule(name), Faint)}
	}
	writeSideBySide(out, cells, widths)
	for _, row := range rows.Values {
		for i, name := range rows.Columns {
			cells[i] = t.lines(row, name, row[i], widths[i])
		}
		writeSideBySide(out, cells, widths)
	}
}

func writeSideBySide(out *bufio.Writer, cells [][]string, widths []int) {
	height := 1
	for _, lines := range cells {
		height = max(height, len(lines))
	}
	for n := range height {
		var line string
		for i, lines := range cells {
			var piece string
			if n < len(lines) {
				piece = lines[n]
			}
			line += piece + spaces(widths[i]-columns(piece)) + gap
		}
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
}

// writeRecord writes a row's short values side by side, named, and its long ones on
// lines of their own. What is empty or false goes without saying.
func (t Terminal) writeRecord(out *bufio.Writer, rows Rows, row []any) {
	const indent = 4
	var short []string
	margin := 0 // what follows the prose is indented with it
	write := func(margin int, lines ...string) {
		for _, line := range lines {
			out.WriteString(spaces(margin) + line + "\n")
		}
	}
	flush := func() {
		write(margin, fill(short, gap+" ", t.Width-margin)...)
		short = nil
	}
	for i, name := range rows.Columns {
		if row[i] == false || oneLine(Plain(row[i])) == "" {
			continue
		}
		if name == rows.Prose {
			flush()
			margin = indent
			write(margin, t.lines(row, name, row[i], t.Width-margin)...)
			continue
		}
		label := t.label(oneLine(name)+":", Faint)
		valueMargin := margin + columns(label+" ")
		switch value := t.lines(row, name, row[i], max(t.Width-valueMargin, 1)); {
		case len(value) == 0: // a list of empty items
		case len(value) == 1:
			short = append(short, label+" "+value[0])
		case t.Width-valueMargin >= minProseWidth:
			flush()
			write(margin, label+" "+value[0])
			write(valueMargin, value[1:]...)
		default:
			flush()
			write(margin, label)
			write(margin+len(gap), t.lines(row, name, row[i], t.Width-margin-len(gap))...)
		}
	}
	flush()
}

// lines returns a value of a row, marked and wrapped.
func (t Terminal) lines(row []any, column string, value any, width int) []string {
	mark := func(value any) Mark {
		if t.Mark == nil {
			return Mark{}
		}
		return t.Mark(row, column, Plain(value))
	}
	items, isList := value.([]any)
	if !isList {
		return fillProse(Plain(value), mark(value), width)
	}
	var pieces []string
	for _, item := range items {
		if len(pieces) > 0 {
			pieces[len(pieces)-1] += ","
		}
		pieces = append(pieces, words(Plain(item), mark(item))...)
	}
	return fill(pieces, " ", width)
}

// label returns one of the table's own words.
func (t Terminal) label(text string, color Color) string {
	if t.Mark == nil {
		return text
	}
	return Mark{Color: color}.paint(text)
}
