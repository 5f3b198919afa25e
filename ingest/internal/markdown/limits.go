package markdown

import (
	"fmt"
	"iter"
	"strings"
)

// goldmark takes quadratic time on deep nesting and on markup that is opened
// and never closed, so both are bounded before it runs.
const (
	maxParagraphBytes = 64 << 10
	maxParagraphMarks = 250
	maxDepth          = 32

	// MaxHeadingBytes is small because all that stands under a heading may keep a copy of it.
	MaxHeadingBytes = 1 << 10
)

// IsTooDense reports whether PlainText could be slow on source, though its lines
// passed CheckLimits. Where Split and goldmark disagree on what is code or a list,
// goldmark can see one paragraph that is past the limits.
func IsTooDense(source string) bool {
	const mostWork = 2 * maxParagraphMarks * maxParagraphBytes
	mayBe := len(source)*len(source) > mostWork // each byte is at most one mark
	return mayBe && countMarkup(source)*len(source) > mostWork
}

// CheckLimits returns a Problem if lines are past the limits. They must pass before their text goes to PlainText.
func CheckLimits(lines []Line) error {
	for _, problem := range pastLimits(lines) {
		return problem
	}
	return nil
}

// BlankPastLimits blanks each paragraph that CheckLimits would refuse, and says why.
func BlankPastLimits(lines []Line) (problems []Problem) {
	for paragraph, problem := range pastLimits(lines) {
		for i, l := range paragraph {
			paragraph[i] = Line{Number: l.Number}
		}
		problems = append(problems, problem)
	}
	return problems
}

func pastLimits(lines []Line) iter.Seq2[[]Line, Problem] {
	return func(yield func([]Line, Problem) bool) {
		var lists openLists
		for start, end := 0, 0; start < len(lines); start = end {
			canGoOn := lines[start].Kind != Blank && lines[start].Kind != Heading
			for end = start + 1; canGoOn && end < len(lines) && lines[end].Kind == Text; {
				end++
			}
			if problem, found := checkParagraph(lines[start:end], &lists); found && !yield(lines[start:end], problem) {
				return
			}
		}
	}
}

func checkParagraph(paragraph []Line, lists *openLists) (problem Problem, found bool) {
	start, size, marks := paragraph[0].Number, 0, 0
	for _, l := range paragraph {
		size += len(l.Text)
		marks += countMarkup(l.Text)
		switch {
		case size > maxParagraphBytes:
			return Problem{start, fmt.Sprintf("this paragraph is longer than the limit of %d KiB", maxParagraphBytes>>10)}, true
		case lists.enter(l) > maxDepth:
			return Problem{l.Number, fmt.Sprintf("this list or quote is nested deeper than the limit of %d levels", maxDepth)}, true
		case marks > maxParagraphMarks:
			return Problem{start, fmt.Sprintf("this paragraph opens more than the limit of %d links, tags and emphases", maxParagraphMarks)}, true
		case l.Kind == Heading && size > MaxHeadingBytes:
			return Problem{start, fmt.Sprintf("this heading is longer than the limit of %d KiB", MaxHeadingBytes>>10)}, true
		}
	}
	return Problem{}, false
}

// openLists holds the indentation of each list item or quote that is open.
type openLists []int

// enter returns how deep the item or quote that l opens is nested, or 0 if it opens none.
func (open *openLists) enter(l Line) (depth int) {
	markers := countMarkers(l.Text)
	if markers == 0 {
		return 0
	}
	parents := *open
	for len(parents) > 0 && l.Indent < parents[len(parents)-1]+2 {
		parents = parents[:len(parents)-1]
	}
	depth = len(parents) + markers
	parents = append(parents, l.Indent)
	*open = parents
	return depth
}

// countMarkup counts the characters that may open inline markup. An underscore
// inside a word, as in a metric's name, does not.
func countMarkup(text string) int {
	n := strings.Count(text, "[") + strings.Count(text, "<") + strings.Count(text, "*")
	for i := range len(text) {
		if text[i] == '_' && !isInsideWord(text, i) {
			n++
		}
	}
	return n
}

func isInsideWord(text string, i int) bool {
	return 0 < i && i < len(text)-1 && IsAlphanumeric(text[i-1]) && IsAlphanumeric(text[i+1])
}

// countMarkers counts the list and quote markers that open a line.
func countMarkers(text string) (n int) {
	for ; ; n++ {
		text = strings.TrimLeft(text, " \t")
		marker := strings.TrimLeft(text, "0123456789")
		opensItem := len(marker) > 1 && strings.ContainsAny(marker[:1], "-*+.)") && strings.ContainsAny(marker[1:2], " \t")
		switch {
		case strings.HasPrefix(text, ">"):
			text = text[1:]
		case opensItem:
			text = marker[1:]
		default:
			return n
		}
	}
}

// IsAlphanumeric reports whether c is an ASCII letter or digit.
func IsAlphanumeric(c byte) bool {
	return '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}
