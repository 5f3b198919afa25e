package parse

import (
	"slices"
	"strings"
)

type lineKind uint8

const (
	blankLine lineKind = iota
	textLine
	bulletLine
	headingLine
	codeLine // of a fenced block, its fences too
)

type line struct {
	text   string // without trailing space
	joined string // another note on the same line of the file, which has a line of its own here
	number int
	indent int // in columns; for a heading, its level
	kind   lineKind
	signed strength // of the attribution that ends on this line
}

// body returns the text of a bullet or a heading without its marker.
func (l line) body() string {
	text := strings.TrimSpace(l.text)
	switch l.kind {
	case bulletLine:
		return strings.TrimSpace(text[1:])
	case headingLine:
		return strings.TrimSpace(strings.TrimSuffix(strings.TrimRight(strings.TrimLeft(text, "#"), "#"), " "))
	}
	return text
}

// isNote reports whether the line is evidence of a note, as opposed to prose or navigation.
func (l line) isNote() bool {
	return l.kind == bulletLine && !l.isLinkOnly() || l.kind == textLine && endsInAttribution(l.text)
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// splitLines classifies the lines of text, less its front matter and comments.
func (p *parser) splitLines(text string) []line {
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	lines := make([]line, 0, strings.Count(text, "\n")+1)
	number := 0
	for text := range strings.Lines(text) {
		number++
		if strings.HasPrefix(text, "\x1b[") {
			p.warn(number, "this line starts with a terminal's colour code, so it is read as text and not as a heading or a bullet")
		}
		first, rest := splitJoined(strings.TrimRight(text, " \t\n\u00a0"))
		lines = append(lines, classify(first, number))
		if rest == "" {
			continue
		}
		next := classify(rest, number)
		if next.kind == bulletLine {
			lines[len(lines)-1].joined = rest
		}
		lines = append(lines, next)
	}
	lines = dropFrontMatter(lines)
	p.markCode(lines)
	markUnderlinedHeadings(lines)
	return dropComments(lines)
}

// splitJoined restores a line break that pasting lost between an attribution
// and the heading or bullet after it, or that joining files lost before a comment.
func splitJoined(text string) (first, rest string) {
	if strings.HasSuffix(text, "-->") {
		if i := strings.LastIndex(text, "<!--"); i > 0 {
			return strings.TrimRight(text[:i], " \t"), text[i:]
		}
	}
	for _, joint := range []string{"))#", "]#", "))* ", "))- ", "]- "} {
		if i := strings.Index(text, joint); i >= 0 {
			i += strings.IndexAny(joint, "#*-")
			if classify(text[i:], 0).kind != textLine && endsInAttribution(text[:i]) {
				return text[:i], text[i:]
			}
		}
	}
	return text, ""
}

func classify(text string, number int) line {
	l := line{text: text, number: number, kind: textLine}
	rest := strings.TrimLeft(text, " \t")
	margin := text[:len(text)-len(rest)]
	if item, ok := strings.CutPrefix(rest, "•"); ok { // pasted from a rendered page
		rest = "+" + item
	}
	l.indent = len(margin) + 3*strings.Count(margin, "\t")
	level := len(rest) - len(strings.TrimLeft(rest, "#"))
	spaceAt := func(i int) bool {
		return len(rest) > i && (rest[i] == ' ' || rest[i] == '\t' || strings.HasPrefix(rest[i:], "\u00a0"))
	}
	switch {
	case rest == "":
		l.kind = blankLine
	// Further in, a "#" belongs to the text of a note.
	case l.indent < 2 && 1 <= level && level <= 6 && spaceAt(level):
		l.kind, l.indent = headingLine, level
	case strings.IndexByte("-*+", rest[0]) >= 0 && spaceAt(1):
		l.kind = bulletLine
		if rest[0] == '+' {
			l.text = margin + "-" + rest[1:]
		}
	}
	return l
}

func dropFrontMatter(lines []line) []line {
	if len(lines) < 2 || lines[0].text != "---" || lines[1].kind != textLine {
		return lines
	}
	end := slices.IndexFunc(lines[1:], func(l line) bool { return l.text == "---" })
	if end < 0 || slices.ContainsFunc(lines[:end+1], func(l line) bool { return endsInAttribution(l.text) }) {
		return lines
	}
	return lines[end+2:]
}

// markCode finds the fenced code blocks. A fence that is never closed must not
// swallow the notes after it, so it ends at the next outermost bullet or heading.
func (p *parser) markCode(lines []line) {
	unclosedUntil := 0 // no fence closes before this index, which keeps the search linear
	for i := 0; i < len(lines); i++ {
		opening := lines[i]
		fence := fenceOf(opening)
		if fence == "" || strings.Contains(strings.TrimLeft(opening.body(), "`"), "`") {
			continue
		}
		outermost := func(l line) bool { return l.kind == headingLine || l.kind == bulletLine && l.indent == 0 }
		end, closed := max(i+1, unclosedUntil), false
		for ; end < len(lines) && !closed; end++ {
			l := lines[end]
			if outermost(l) && opening.indent > 0 || l.kind == bulletLine && l.indent < 2 && endsInAttribution(l.text) {
				break
			}
			closed = strings.HasPrefix(fenceOf(l), fence)
		}
		if !closed {
			unclosedUntil = end
			if n := slices.IndexFunc(lines[i+1:end], outermost); n >= 0 {
				end = i + 1 + n
			}
			if opening.indent == 0 {
				p.warn(opening.number, "this code block is not closed; it is taken to end at the next heading or bullet")
			}
		}
		for ; i < end; i++ {
			lines[i].kind = codeLine
		}
		i--
	}
}

func fenceOf(l line) string {
	text := strings.TrimLeft(l.text, " \t")
	if !strings.HasPrefix(text, "```") && !strings.HasPrefix(text, "~~~") {
		return ""
	}
	return text[:len(text)-len(strings.TrimLeft(text, text[:1]))]
}

// markUnderlinedHeadings reads headings underlined with "===" or "---", and
// drops horizontal rules.
func markUnderlinedHeadings(lines []line) {
	for i, l := range lines {
		if l.kind != textLine || len(l.text) < 3 || strings.Trim(l.text, l.text[:1]) != "" || !strings.ContainsAny(l.text, "=-*_") {
			continue
		}
		lines[i] = line{number: l.number}
		level := strings.Index("=-", l.text[:1]) + 1
		if level > 0 && i > 0 && lines[i-1].kind == textLine && lines[i-1].indent == 0 && (i == 1 || lines[i-2].kind == blankLine) {
			lines[i-1].kind, lines[i-1].indent = headingLine, level
		}
	}
}

// dropComments blanks the HTML comments that start a line and end one. One that
// is still open where the next starts was never closed, and hides nothing.
func dropComments(lines []line) []line {
	start := -1
	for i, l := range lines {
		if l.kind == textLine && strings.HasPrefix(l.text, "<!--") {
			start = i
		}
		if start < 0 || !strings.Contains(l.text, "-->") {
			continue
		}
		for ; start <= i && strings.HasSuffix(l.text, "-->"); start++ {
			lines[start] = line{number: lines[start].number}
		}
		start = -1
	}
	return lines
}
