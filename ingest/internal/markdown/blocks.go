package markdown

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

func (s *splitter) cutFrontMatter() {
	if len(s.Lines) < 2 {
		return
	}
	mark, rest := s.Lines[0].Text, s.Lines[1:]
	isYAML := mark == "---" && rest[0].Kind == Text // and not a rule
	isTOML := mark == "+++"
	if !isYAML && !isTOML {
		return
	}
	end := slices.IndexFunc(rest, func(l Line) bool { return l.Text == mark })
	if end < 0 || slices.ContainsFunc(rest[:end], func(l Line) bool { return s.endsItem(l.Text) }) {
		return
	}
	s.FrontMatter, s.Lines = rest[:end], rest[end+1:]
}

// findCode finds the fenced code blocks. A fence that is never closed must not
// swallow the rest of the file, so it ends at the next outermost bullet or heading.
func (s *splitter) findCode() {
	lines := s.Lines
	searched := 0 // no fence closes before this index, which keeps the search linear
	for i := 0; i < len(lines); {
		opening := lines[i]
		if !opensFence(opening) || isUnderline(lines, i) {
			i++
			continue
		}
		end, closed := s.fenceEnd(opening, max(i+1, searched))
		if !closed {
			searched = end
			if n := slices.IndexFunc(lines[i+1:end], isOutermost); n >= 0 {
				end = i + 1 + n
			}
			if opening.Indent == 0 {
				s.warn(opening.Number, "this code block is not closed; it is taken to end at the next heading or bullet")
			}
		}
		for ; i < end; i++ {
			lines[i].Kind = Code
		}
	}
}

var fenceWithLanguage = lazyregexp.New("^(?:`+|~+) ?\\w+$")

// fenceEnd returns the index after the fence that closes opening, or else that
// of the first line that cannot be in its block.
func (s *splitter) fenceEnd(opening Line, from int) (end int, closed bool) {
	fence := fenceOf(opening)
	for i := from; i < len(s.Lines); i++ {
		l := s.Lines[i]
		leavesItem := opening.Indent >= 2 && isOutermost(l)
		isWholeItem := l.Kind == Bullet && l.Indent < 2 && s.endsItem(l.Text)
		if leavesItem || isWholeItem {
			return i, false
		}
		if strings.HasPrefix(fenceOf(l), fence) {
			opensNext := l.Indent == 0 && fenceWithLanguage.MatchString(l.Text)
			if opensNext {
				return i, false
			}
			return i + 1, true
		}
	}
	return len(s.Lines), false
}

func isOutermost(l Line) bool {
	return l.Kind == Heading || l.Kind == Bullet && l.Indent == 0
}

// opensFence tells a fence from a line that opens with a code span: ```like this```.
func opensFence(l Line) bool {
	return fenceOf(l) != "" && !strings.Contains(strings.TrimLeft(l.Body(), "`"), "`")
}

// fenceOf returns the run of backticks or tildes that opens a line, if it is long enough for a fence.
func fenceOf(l Line) string {
	text := strings.TrimLeft(l.Text, " \t")
	if !strings.HasPrefix(text, "```") && !strings.HasPrefix(text, "~~~") {
		return ""
	}
	return text[:len(text)-len(strings.TrimLeft(text, text[:1]))]
}

// isUnderline tells reStructuredText's long row of backticks, or its "~~~~~" as long as the title above it, from a fence.
func isUnderline(lines []Line, i int) bool {
	l := lines[i]
	return i > 0 && isRule(l) && startsParagraph(lines, i-1) && (len(l.Text) >= len(lines[i-1].Text) || l.Text[0] == '`')
}

const longestFence = 5 // that anyone writes

var underlineLevels = map[byte]uint8{'=': 1, '-': 2, '~': 3, '^': 3, '`': 3}

// findUnderlinedHeadings reads headings underlined with "===", "---", "~~~", "^^^" or backticks, and
// blanks horizontal rules.
func findUnderlinedHeadings(lines []Line) {
	for i, l := range lines {
		if !isRule(l) {
			continue
		}
		lines[i] = Line{Number: l.Number}
		level, underlines := underlineLevels[l.Text[0]]
		if underlines && i > 0 && (startsParagraph(lines, i-1) || endsList(lines, i-1, l) || level == 1 && isOuterText(lines[i-1])) {
			lines[i-1].Kind, lines[i-1].Level = Heading, level
		}
	}
}

// isRule reports whether a line is three or more of one mark, and nothing else.
func isRule(l Line) bool {
	if l.Kind != Text || len(l.Text) < 3 {
		return false
	}
	mark := l.Text[:1]
	isMark := strings.ContainsAny(mark, "=-~^*_") || mark == "`" && len(l.Text) > longestFence
	return isMark && strings.Trim(l.Text, mark) == ""
}

// startsParagraph reports whether lines[i] is the first of a paragraph outside any list.
func startsParagraph(lines []Line, i int) bool {
	afterBreak := i == 0 || lines[i-1].Kind == Blank || lines[i-1].Kind == Heading
	return afterBreak && isOuterText(lines[i])
}

func isOuterText(l Line) bool { return l.Kind == Text && l.Indent == 0 }

// endsList reports whether lines[i] is a heading that follows a list item with no
// blank line. Its underline is as long as it, which a rule below a wrapped item is not.
func endsList(lines []Line, i int, underline Line) bool {
	l := lines[i]
	followsItem := i > 0 && (lines[i-1].Kind == Bullet || lines[i-1].Indent > 0)
	return followsItem && isOuterText(l) && len(underline.Text) >= len(l.Text)
}

// blankComments blanks the HTML comments that start a line and end one. One that
// is still open where the next starts was never closed, and hides nothing.
func blankComments(lines []Line) {
	const none = -1
	start := none
	for i, l := range lines {
		if l.Kind == Text && strings.HasPrefix(l.Text, "<!--") {
			start = i
		}
		if start == none || !strings.Contains(l.Text, "-->") {
			continue
		}
		if strings.HasSuffix(l.Text, "-->") {
			for j := start; j <= i; j++ {
				lines[j] = Line{Number: lines[j].Number}
			}
		}
		start = none
	}
}
