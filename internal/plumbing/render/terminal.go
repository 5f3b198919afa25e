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
	} else {
		t.writeRecords(out, rows)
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
	cells := make([][]span, len(widths)) // the lines of each
	for i, name := range rows.Columns {
		cells[i] = []span{t.label(oneLine(name), Bold), t.label(rule(name), Faint)}
	}
	writeSideBySide(out, cells, widths)
	for _, row := range rows.Values {
		for i, name := range rows.Columns {
			cells[i] = t.lines(row, name, row[i], widths[i])
		}
		writeSideBySide(out, cells, widths)
	}
}

func writeSideBySide(out *bufio.Writer, cells [][]span, widths []int) {
	height := 1
	for _, lines := range cells {
		height = max(height, len(lines))
	}
	for n := range height {
		var line span
		for i, lines := range cells {
			var piece span
			if n < len(lines) {
				piece = lines[n]
			}
			line = join(line, piece, spaces(widths[i]-piece.width()), bare(gap))
		}
		out.WriteString(strings.TrimRight(line.painted, " ") + "\n")
	}
}

func (t Terminal) writeRecords(out *bufio.Writer, rows Rows) {
	for n, row := range rows.Values {
		if n > 0 {
			out.WriteByte('\n')
		}
		for _, line := range t.record(rows, row) {
			out.WriteString(line.painted + "\n")
		}
	}
}

// record returns a row's short values side by side, named, and its long ones on
// lines of their own. What is empty or false goes without saying.
func (t Terminal) record(rows Rows, row []any) (lines []span) {
	const indent = 4
	var short []span
	margin := 0 // what follows the prose is indented with it
	add := func(margin int, more []span) {
		for _, line := range more {
			lines = append(lines, join(spaces(margin), line))
		}
	}
	flush := func() {
		add(margin, fill(short, gap+" ", t.Width-margin))
		short = nil
	}
	for i, name := range rows.Columns {
		if row[i] == false || oneLine(Plain(row[i])) == "" {
			continue
		}
		if name == rows.Prose {
			flush()
			margin = indent
			add(margin, t.lines(row, name, row[i], t.Width-margin))
			continue
		}
		label := join(t.label(oneLine(name)+":", Faint), spaces(1))
		room := t.Width - margin - label.width()
		switch value := t.lines(row, name, row[i], max(room, 1)); {
		case len(value) == 0: // a list of empty items
		case len(value) == 1:
			short = append(short, join(label, value[0]))
		case room >= minProseWidth:
			flush()
			add(margin, []span{join(label, value[0])})
			add(margin+label.width(), value[1:])
		default:
			flush()
			add(margin, []span{t.label(oneLine(name)+":", Faint)})
			add(margin+len(gap), t.lines(row, name, row[i], t.Width-margin-len(gap)))
		}
	}
	flush()
	return lines
}

// lines returns a value of a row, marked and wrapped.
func (t Terminal) lines(row []any, column string, value any, width int) []span {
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
	var pieces []span
	for i, item := range items {
		if i > 0 && len(pieces) > 0 {
			pieces[len(pieces)-1] = join(pieces[len(pieces)-1], bare(","))
		}
		pieces = append(pieces, words(Plain(item), mark(item))...)
	}
	return fill(pieces, " ", width)
}

// label returns one of the table's own words.
func (t Terminal) label(text string, color Color) span {
	if t.Mark == nil {
		return bare(text)
	}
	return Mark{Color: color}.paint(text)
}
