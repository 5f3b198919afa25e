package render

import (
	"bufio"
	"slices"
	"strings"
)

const gap = "  "

// writeLines writes a table for a pipe, where each row is one line, for grep.
func writeLines(out *bufio.Writer, rows Rows) {
	lines := make([][]string, 2, 2+len(rows.Values))
	for _, name := range rows.Columns {
		lines[0] = append(lines[0], oneLine(name))
		lines[1] = append(lines[1], rule(name))
	}
	for _, row := range rows.Values {
		line := make([]string, len(row))
		for i, value := range row {
			line[i] = oneLine(Plain(value))
		}
		lines = append(lines, line)
	}

	last := len(rows.Columns) - 1
	widths := make([]int, last)
	for i := range widths {
		widths[i] = max(columns(lines[0][i]), usualWidth(lines[2:], i))
	}
	for _, cells := range lines {
		var line strings.Builder
		used, due := 0, 0 // after a cell that sticks out, the next ones catch up
		for i, cell := range cells[:last] {
			used += columns(cell)
			due += widths[i]
			padding := max(due-used, 0)
			line.WriteString(cell + spaces(padding) + gap)
			used += padding
		}
		out.WriteString(strings.TrimRight(line.String()+cells[last], " ") + "\n")
	}
}

// usualWidth returns the width of a column without its outliers, which stick out
// instead: one change of fifteen SIGs must not pad a thousand other rows.
func usualWidth(lines [][]string, column int) int {
	const alwaysPadded, neverPadded = 32, 72
	widths := make([]int, len(lines))
	for i, cells := range lines {
		widths[i] = columns(cells[column])
	}
	slices.Sort(widths)
	median := widths[(len(widths)-1)/2]
	limit := min(max(2*median, alwaysPadded), neverPadded)
	for _, width := range slices.Backward(widths) {
		if width <= limit {
			return width
		}
	}
	return 0
}

func rule(name string) string { return strings.Repeat("-", columns(oneLine(name))) }

func oneLine(text string) string { return Safe(strings.Join(strings.Fields(text), " ")) }
