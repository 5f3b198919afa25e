package parse

import (
	"fmt"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

// goldmark takes quadratic time on deep nesting and on markup that is opened
// and never closed, so both are bounded before it runs.
const (
	maxParagraphBytes = 64 << 10
	maxParagraphMarks = 500
	maxDepth          = 32
	maxHeadingBytes   = 1 << 10 // each note under a heading keeps a copy of it
)

// A budget bounds the rows that a file makes, and with them the time to load
// it. A real changelog has under 3,000 notes to the MiB, and 40 SIGs in all.
type budget struct {
	notes, links int
	sigs         map[schema.SIG]bool
}

const (
	maxNotesPerMiB = 15_000
	maxLinksPerMiB = 75_000
	maxSIGs        = 100
)

func newBudget(size int) *budget {
	mebibytes := size>>20 + 1
	return &budget{maxNotesPerMiB * mebibytes, maxLinksPerMiB * mebibytes, map[schema.SIG]bool{}}
}

func (b *budget) spend(r *Release) error {
	b.notes -= 1 + len(r.Entries) + len(r.Dependencies) + len(r.Advisories)
	for _, e := range r.Entries {
		b.links -= len(e.PRs) + len(e.Authors) + len(e.SIGs) + len(e.Mentions)
		for _, sig := range e.SIGs {
			b.sigs[sig] = true
		}
	}
	switch line := max(r.Line, 1); {
	case b.notes < 0:
		return Problem{line, fmt.Sprintf("the file has more than the limit of %d notes and releases for each MiB", maxNotesPerMiB)}
	case b.links < 0:
		return Problem{line, fmt.Sprintf("the notes name more than the limit of %d PRs, authors, SIGs and other things for each MiB", maxLinksPerMiB)}
	case len(b.sigs) > maxSIGs:
		return Problem{line, fmt.Sprintf("the file names more than the limit of %d SIGs", maxSIGs)}
	}
	return nil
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
