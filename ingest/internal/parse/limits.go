package parse

import (
	"fmt"
	"strings"
)

// goldmark takes quadratic time on deep nesting and on markup that is opened
// and never closed, so both are bounded before it runs.
const (
	maxParagraphBytes = 64 << 10
	maxParagraphMarks = 250
	maxDepth          = 32
	maxHeadingBytes   = 1 << 10 // each note under a heading keeps a copy of it
)

// text is plainText for a whole note. Where lines and goldmark disagree on what
// is code or a list, a note can be one paragraph past the limits.
func (p *parser) text(line int, markdown string) string {
	if len(markdown) > maxParagraphMarks && countMarks(markdown)*len(markdown) > 2*maxParagraphMarks*maxParagraphBytes {
		p.refusal = Problem{line, "this note has more links, tags and emphases than the limit for its length"}
		return ""
	}
	return plainText(markdown)
}

func checkLimits(lines []line) error {
	var (
		start, size, marks int
		indents            []int // of the open list items
	)
	for _, l := range lines {
		if l.kind != textLine || size == 0 {
			start, size, marks = l.number, 0, 0
		}
		if l.kind == blankLine {
			continue
		}
		size += len(l.text)
		marks += countMarks(l.text)
		depth := nesting(l.text)
		if depth > 0 {
			for len(indents) > 0 && indents[len(indents)-1]+2 > l.indent {
				indents = indents[:len(indents)-1]
			}
			depth += len(indents)
			indents = append(indents, l.indent)
		}
		switch {
		case size > maxParagraphBytes:
			return Problem{start, fmt.Sprintf("this paragraph is longer than the limit of %d KiB", maxParagraphBytes>>10)}
		case depth > maxDepth:
			return Problem{l.number, fmt.Sprintf("this list or quote is nested deeper than the limit of %d levels", maxDepth)}
		case marks > maxParagraphMarks:
			return Problem{start, fmt.Sprintf("this paragraph opens more than the limit of %d links, tags and emphases", maxParagraphMarks)}
		case l.kind == headingLine && size > maxHeadingBytes:
			return Problem{start, fmt.Sprintf("this heading is longer than the limit of %d KiB", maxHeadingBytes>>10)}
		case l.kind == headingLine:
			size = 0
		}
	}
	return nil
}

// countMarks counts the characters that may open inline markup. An underscore
// inside a word, as in a metric's name, does not.
func countMarks(text string) int {
	n := strings.Count(text, "[") + strings.Count(text, "<") + strings.Count(text, "*")
	for i := range len(text) {
		if text[i] == '_' && (i == 0 || i == len(text)-1 || !isAlphanumeric(text[i-1]) || !isAlphanumeric(text[i+1])) {
			n++
		}
	}
	return n
}

// nesting counts the list and quote markers that open a line.
func nesting(text string) (depth int) {
	for ; ; depth++ {
		text = strings.TrimLeft(text, " \t")
		afterNumber := strings.TrimLeft(text, digits)
		switch {
		case strings.HasPrefix(text, ">"):
			text = text[1:]
		case len(afterNumber) > 1 && (afterNumber[1] == ' ' || afterNumber[1] == '\t') && strings.IndexByte("-*+.)", afterNumber[0]) >= 0:
			text = afterNumber[1:]
		default:
			return depth
		}
	}
}

const digits = "0123456789"

func isAlphanumeric(c byte) bool {
	return '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}
