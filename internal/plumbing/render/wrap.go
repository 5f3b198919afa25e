package render

import (
	"strings"

	"github.com/rivo/uniseg"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// A span is text as it reads, and as it is written to a terminal.
type span struct{ text, painted string }

func bare(text string) span { return span{text, text} }

func (s span) width() int { return columns(s.text) }

func join(spans ...span) (joined span) {
	for _, s := range spans {
		joined.text += s.text
		joined.painted += s.painted
	}
	return joined
}

func spaces(n int) span { return bare(strings.Repeat(" ", max(n, 0))) }

func words(text string, mark Mark) []span {
	var spans []span
	for word := range strings.FieldsSeq(text) {
		spans = append(spans, mark.paint(Safe(word)))
	}
	return spans
}

// Wrap breaks text into lines of at most width columns.
func Wrap(text string, width int) []string {
	var lines []string
	for _, line := range fill(words(text, Mark{}), " ", width) {
		lines = append(lines, line.text)
	}
	return lines
}

// fill fills lines with words. It breaks inside a word, and so inside a flag or
// a URL, only if the word is wider than a line.
func fill(words []span, space string, width int) (lines []span) {
	var line span
	used := 0
	add := func(separator string, piece span) {
		if used > 0 && used+len(separator)+piece.width() > width {
			lines = append(lines, line)
			line, used = span{}, 0
		}
		if used > 0 {
			piece = join(bare(separator), piece)
		}
		line = join(line, piece)
		used += piece.width()
	}
	for _, word := range words {
		if word.width() <= width {
			add(space, word)
			continue
		}
		separator := space
		for graphemes := uniseg.NewGraphemes(word.text); graphemes.Next(); separator = "" {
			add(separator, bare(graphemes.Str()))
		}
	}
	if line.text != "" {
		lines = append(lines, line)
	}
	return lines
}

// bullet matches what opens an item of a list: "- ", "  * " or "12. ".
var bullet = lazyregexp.New(`^\s*([-*+•]|\d{1,3}[.)]) +`)

// fillProse wraps text, and keeps its lists and indents. An item's later lines hang under its first.
func fillProse(text string, mark Mark, width int) (lines []span) {
	for _, paragraph := range paragraphs(text) {
		indent := len(paragraph) - len(strings.TrimLeft(paragraph, " "))
		opening := paragraph[:max(indent, len(bullet.FindString(paragraph)))]
		if columns(opening) > width/2 {
			opening = ""
		}
		margin := bare(Safe(opening))
		for _, line := range fill(words(paragraph[len(opening):], mark), " ", width-margin.width()) {
			lines = append(lines, join(margin, line))
			margin = spaces(margin.width())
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
	if strings.ContainsFunc(text, func(r rune) bool { return r > '~' }) {
		return uniseg.StringWidth(text)
	}
	return len(text)
}
