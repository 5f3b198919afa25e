package render

import (
	"strings"

	"github.com/rivo/uniseg"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

func words(text string, mark Mark) (painted []string) {
	for word := range strings.FieldsSeq(text) {
		painted = append(painted, mark.paint(Safe(word)))
	}
	return painted
}

// Wrap breaks text into lines of at most width columns.
func Wrap(text string, width int) []string { return fill(words(text, Mark{}), " ", width) }

// fill fills lines with words. It breaks inside a word, and so inside a flag or
// a URL, only if the word is wider than a line. Such a word loses its mark.
func fill(words []string, space string, width int) (lines []string) {
	used := 0
	add := func(separator, piece string) {
		if len(lines) == 0 || used > 0 && used+len(separator)+columns(piece) > width {
			lines, used = append(lines, ""), 0
		}
		if used > 0 {
			piece = separator + piece
		}
		lines[len(lines)-1] += piece
		used += columns(piece)
	}
	for _, word := range words {
		if columns(word) <= width {
			add(space, word)
			continue
		}
		separator := space
		for graphemes := uniseg.NewGraphemes(escapes.ReplaceAllString(word, "")); graphemes.Next(); separator = "" {
			add(separator, graphemes.Str())
		}
	}
	return lines
}

// bullet matches what opens an item of a list: "- ", "  * " or "12. ".
var bullet = lazyregexp.New(`^\s*([-*+•]|\d{1,3}[.)]) +`)

// fillProse wraps text, and keeps its lists and indents. An item's later lines hang under its first.
func fillProse(text string, mark Mark, width int) (lines []string) {
	for _, paragraph := range paragraphs(text) {
		indent := len(paragraph) - len(strings.TrimLeft(paragraph, " "))
		opening := paragraph[:max(indent, len(bullet.FindString(paragraph)))]
		if columns(opening) > width/2 {
			opening = ""
		}
		margin := Safe(opening)
		for _, line := range fill(words(paragraph[len(opening):], mark), " ", width-columns(margin)) {
			lines = append(lines, margin+line)
			margin = spaces(columns(margin))
		}
	}
	return lines
}

// paragraphs returns the lines of text, but joins those that an editor broke at its margin.
func paragraphs(text string) (joined []string) {
	const narrowestMargin = 60
	wasBroken := false
	for line := range strings.Lines(strings.ReplaceAll(text, "\t", "    ")) {
		line = strings.TrimRight(line, " \r\n")
		if wasBroken && !bullet.MatchString(line) {
			joined[len(joined)-1] += " " + line
		} else {
			joined = append(joined, line)
		}
		wasBroken = len(line) >= narrowestMargin && !strings.ContainsAny(line[len(line)-1:], ".:;!?")
	}
	return joined
}

// columns returns the width of text on a terminal.
func columns(text string) int {
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return uniseg.StringWidth(escapes.ReplaceAllString(text, ""))
	}
	return len(text)
}
