// Package markdown cuts Markdown into lines and sections, and turns it into
// plain text. It knows no changelog.
//
// It works by lines because people indent so unevenly that a CommonMark tree
// nests siblings and cuts list items in two. goldmark only makes the plain text.
package markdown

import (
	"fmt"
	"strings"
)

// A Kind says what a line is.
type Kind uint8

// The kinds of line.
const (
	Blank Kind = iota
	Text
	Bullet
	Heading
	Code // of a fenced block, its fences too
)

// A Line is one line of a file, or one of two that lost the break between them.
type Line struct {
	Text   string // without trailing space
	Joined string // a bullet that follows on the same line of the file, and is the next Line
	Number int    // from 1
	Indent int    // in columns
	Level  uint8  // of a heading
	Kind   Kind
}

// Body returns the text of a line without its indentation and its bullet or heading marks.
func (l Line) Body() string {
	text := strings.TrimSpace(l.Text)
	switch l.Kind {
	case Bullet:
		return strings.TrimSpace(text[1:])
	case Heading:
		return strings.TrimSpace(strings.Trim(text, "#"))
	}
	return text
}

// A Problem is a doubt about a line or, as an error, a reason to refuse the text.
type Problem struct {
	Line    int
	Message string
}

func (p Problem) Error() string { return fmt.Sprintf("%d: %s", p.Line, p.Message) }

// A File is the lines of a text. Its comments and horizontal rules are blank.
type File struct {
	FrontMatter []Line // without the marks around it
	Lines       []Line
	Warnings    []Problem
}

// A splitter holds what Split has read so far.
type splitter struct {
	File
	endsItem func(text string) bool
}

// Split classifies the lines of text.
//
// endsItem reports whether a line ends in something that only the end of a list
// item has. That mends pasted text: such a line is neither code nor front matter,
// and a bullet or a heading right after it has lost its line break.
func Split(text string, endsItem func(text string) bool) File {
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	s := splitter{endsItem: endsItem}
	s.Lines = make([]Line, 0, strings.Count(text, "\n")+1)
	number := 0
	for text := range strings.Lines(text) {
		number++
		s.add(strings.TrimRight(text, " \t\n\u00a0"), number)
	}
	s.cutFrontMatter()
	s.findCode()
	findUnderlinedHeadings(s.Lines)
	blankComments(s.Lines)
	findHTMLHeadings(s.Lines)
	return s.File
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (s *splitter) warn(line int, message string) {
	s.Warnings = append(s.Warnings, Problem{line, message})
}

func (s *splitter) add(text string, number int) {
	if strings.HasPrefix(text, "\x1b[") {
		s.warn(number, "this line starts with a terminal's colour code, so it is read as text and not as a heading or a bullet")
	}
	before, after := s.cutAtLostBreak(text)
	first := classify(before, number)
	if after == "" {
		s.Lines = append(s.Lines, first)
		return
	}
	second := classify(after, number)
	if second.Kind == Bullet {
		first.Joined = after
	}
	s.Lines = append(s.Lines, first, second)
}

// lostBreaks are the end of a list item and the start of a heading or a bullet.
var lostBreaks = []struct{ end, start string }{
	{"))", "#"}, {"]", "#"}, {"))", "* "}, {"))", "- "}, {"]", "- "},
}

// cutAtLostBreak restores a line break that pasting lost after a list item, or
// that joining two files lost before a comment.
func (s *splitter) cutAtLostBreak(text string) (before, after string) {
	if strings.HasSuffix(text, "-->") {
		if i := strings.LastIndex(text, "<!--"); i > 0 {
			return strings.TrimRight(text[:i], " \t"), text[i:]
		}
	}
	for _, lost := range lostBreaks {
		i := strings.Index(text, lost.end+lost.start)
		if i < 0 {
			continue
		}
		before, after = text[:i+len(lost.end)], text[i+len(lost.end):]
		if classify(after, 0).Kind != Text && s.endsItem(before) {
			return before, after
		}
	}
	return text, ""
}

func classify(text string, number int) Line {
	const tabWidth = 4
	rest := strings.TrimLeft(text, " \t")
	margin := text[:len(text)-len(rest)]
	l := Line{Text: text, Number: number, Kind: Text, Indent: len(margin) + (tabWidth-1)*strings.Count(margin, "\t")}
	if item, ok := strings.CutPrefix(rest, "•"); ok { // pasted from a rendered page
		rest = "+" + item
	}
	afterHashes := strings.TrimLeft(rest, "#")
	hashes := len(rest) - len(afterHashes)
	atMargin := l.Indent < 2 // further in, a "#" belongs to the text of a list item
	switch {
	case rest == "":
		l.Kind = Blank
	case atMargin && 1 <= hashes && hashes <= 6 && startsWithSpace(afterHashes):
		l.Kind, l.Level = Heading, uint8(hashes)
	case strings.ContainsAny(rest[:1], "-*+") && startsWithSpace(rest[1:]):
		l.Kind = Bullet
		if rest[0] == '+' {
			l.Text = margin + "-" + rest[1:]
		}
	}
	return l
}

func startsWithSpace(s string) bool {
	return strings.HasPrefix(s, " ") || strings.HasPrefix(s, "\t") || strings.HasPrefix(s, "\u00a0")
}
