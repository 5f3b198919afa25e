package parse

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
)

// A line is a line of Markdown, and the credit that ends on it.
type line struct {
	markdown.Line
	credit creditForm
}

func newLines(source []markdown.Line) []line {
	lines := make([]line, len(source))
	for i, l := range source {
		lines[i].Line = l
	}
	return lines
}

// titleLines returns a heading's title as a paragraph, for where it is kept as text.
func titleLines(s section) []line {
	title := markdown.Line{Text: s.title, Number: s.line, Kind: markdown.Text}
	return []line{{Line: title}, {}}
}

func (l line) isBlank() bool  { return l.Kind == markdown.Blank }
func (l line) isBullet() bool { return l.Kind == markdown.Bullet }
func (l line) isText() bool   { return l.Kind == markdown.Text }

// isNote reports whether the line is evidence of a note, as opposed to prose or navigation.
func (l line) isNote() bool {
	if l.isBullet() {
		return !l.isLinkOnly()
	}
	return l.isText() && endsInAttribution(l.Text)
}

// startsParagraph reports whether lines[i] is the first of a paragraph outside any list.
func startsParagraph(lines []line, i int) bool {
	afterBreak := i == 0 || lines[i-1].isBlank()
	return afterBreak && lines[i].isText() && lines[i].Indent == 0
}

// paragraphs cuts lines into paragraphs and list items, each with the text that is wrapped from it.
// Any other line stands alone.
func paragraphs(lines []line) (all [][]line) {
	for start, end := 0, 0; start < len(lines); start = end {
		canWrap := lines[start].isText() || lines[start].isBullet()
		for end = start + 1; canWrap && end < len(lines) && lines[end].isText(); {
			end++
		}
		all = append(all, lines[start:end])
	}
	return all
}

// isCredited reports whether any attribution or byline ends on the line.
func (l line) isCredited() bool { return l.credit != noCredit }

// isSurelyCredited leaves out a bracket of bare PRs, with which Kubernetes' prose cites them too.
func (l line) isSurelyCredited() bool { return l.credit == midLineCredit || l.credit == fullCredit }

func anyCredited(lines []line) bool { return slices.ContainsFunc(lines, line.isCredited) }

func countCredited(lines []line) (n int) {
	for _, l := range lines {
		if l.isCredited() {
			n++
		}
	}
	return n
}

func trimBlank(lines []line) []line {
	for len(lines) > 0 && lines[0].Text == "" {
		lines = lines[1:]
	}
	for len(lines) > 0 && lines[len(lines)-1].Text == "" {
		lines = lines[:len(lines)-1]
	}
	return lines
}

func join(lines []line) string {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.Text
	}
	return strings.Join(texts, "\n")
}

// lineFinder returns a function from rising offsets in the joined lines to the index of their line.
func lineFinder(lines []line) func(offset int) int {
	i, lineEnd := -1, -1
	return func(offset int) int {
		for lineEnd < offset {
			i++
			lineEnd += len(lines[i].Text) + 1
		}
		return i
	}
}

// dedent returns the Markdown of a note: its first line as given, and the others
// without the indentation that goes with it.
func dedent(first string, lines []line) string {
	if len(lines) == 1 {
		return first
	}
	margin := len(lines[0].Text) - len(first)
	for _, l := range lines[1:] {
		if spaces := leadingSpaces(l.Text); spaces > 0 {
			margin = min(margin, spaces)
		}
	}
	var b strings.Builder
	b.WriteString(first)
	for i := 1; i < len(lines); i++ {
		l := lines[i]
		if l.isBlank() && lines[i-1].isBlank() {
			continue
		}
		b.WriteByte('\n')
		b.WriteString(l.Text[min(margin, leadingSpaces(l.Text)):])
	}
	return b.String()
}

func leadingSpaces(text string) int { return len(text) - len(strings.TrimLeft(text, " \t")) }

// oneLine returns Markdown as plain text on one line.
func oneLine(source string) string { return markdown.Squeeze(markdown.PlainText(source)) }

// text returns the plain text of a whole note, or notes a refusal if that would take too long.
func (p *parser) text(line int, source string) string {
	if markdown.IsTooDense(source) {
		p.pastLimit(Problem{Line: line, Message: "this note has more links, tags and emphases than the limit for its length"})
		return ""
	}
	if !p.isKubernetes() {
		source = markdown.WithoutTemplates(source)
	}
	return markdown.PlainText(p.definitions.Inline(source))
}

func (p *parser) pastLimit(problem Problem) {
	if p.isLenient {
		p.warn(problem.Line, "%s, so it is left out", problem.Message)
	} else {
		p.refusal = problem
	}
}
