package parse

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

// A note is the lines of one entry.
type note struct {
	lines []line
	path  path
}

// readNotes returns the entries of a section: one for each note, and one for all its prose.
func (p *parser) readNotes(s section) []schema.Entry {
	var (
		notes []note
		prose []line
		lines = s.lines
		ends  = attributionEnds(lines)
		story = isStory(s)
	)
	for i, end := 0, 0; i < len(lines); i = end {
		first := lines[i]
		switch {
		case first.kind == blankLine:
			end = i + 1
		case p.generated && ends[i] > 0 && (first.kind == bulletLine || first.indent > 0):
			end = withTail(lines, ends, ends[i])
		case first.kind == bulletLine:
			end = itemEnd(lines, i)
		default:
			end = paragraphEnd(lines, i)
		}
		block := lines[i:end]
		isLinkList := len(prose) > 0 && first.isLinkOnly() && len(trimBlank(block)) == 1
		switch signed := countSigned(block, inline) > 0; {
		case first.kind == blankLine && len(prose) == 0:
		case !signed && (first.kind != bulletLine || story || isLinkList):
			prose = append(prose, block...)
		case p.generated || first.kind != bulletLine:
			notes = append(notes, note{block, s.path})
			if countSigned(block, weak) == 0 && s.path.has("Changes by Kind") {
				p.warn(first.number, "this note has no attribution, unlike the generated notes around it")
			}
		default:
			notes = append(notes, splitItem(block, s.path)...)
		}
	}

	var entries []schema.Entry
	for _, n := range notes {
		entries = append(entries, p.newEntry(n, true))
	}
	if prose = trimBlank(prose); len(prose) > 0 {
		entries = append(entries, p.newEntry(note{prose, s.path}, false))
	}
	return slices.DeleteFunc(entries, func(e schema.Entry) bool { return e.Text == "" && len(e.PRs) == 0 })
}

// isStory reports whether a section tells one thing in prose, so that its
// bullets are part of that and not notes.
func isStory(s section) bool {
	lines := trimBlank(s.lines)
	if len(lines) == 0 || lines[0].kind == bulletLine {
		return false
	}
	kind := s.path.kind()
	return isAdvisoryHeading(s.title) || kind == schema.KindTheme || kind == schema.KindKnownIssue && s.path[len(s.path)-1].kind == ""
}

// attributionEnds returns, for each line, the end of the generated note that
// would start there: the index after its attribution, or 0 if another note or a
// paragraph starts first. The generator indents all but a note's first line by
// two spaces, and nothing else about its indentation can be trusted.
func attributionEnds(lines []line) []int {
	ends := make([]int, len(lines)+1)
	for i := len(lines) - 1; i >= 0; i-- {
		switch {
		case lines[i].signed == strong:
			ends[i] = i + 1
		case i+1 < len(lines) && !startsOutermost(lines, i+1):
			ends[i] = ends[i+1]
		}
	}
	return ends
}

func startsOutermost(lines []line, i int) bool {
	l := lines[i]
	return l.kind == bulletLine && l.indent < 2 || l.kind == textLine && l.indent == 0 && lines[i-1].kind == blankLine
}

// withTail extends a note past its attribution over indented lines that follow
// at once and have no attribution of their own. After a blank line they are strays.
func withTail(lines []line, ends []int, end int) int {
	if end == len(lines) || lines[end].kind == blankLine || lines[end].indent < 2 || ends[end] > 0 {
		return end
	}
	for end < len(lines) && !startsOutermost(lines, end) {
		end++
	}
	return end
}

// itemEnd returns the end of the list item that starts at lines[i].
func itemEnd(lines []line, i int) int {
	indent := lines[i].indent
	for i++; i < len(lines); i++ {
		l := lines[i]
		if l.kind == bulletLine && l.indent < indent+2 || l.kind == textLine && l.indent <= indent && lines[i-1].kind == blankLine {
			break
		}
	}
	return i
}

func paragraphEnd(lines []line, i int) int {
	for i++; i < len(lines) && lines[i-1].signed != strong; i++ {
		if lines[i].kind == blankLine || lines[i].kind == bulletLine {
			break
		}
	}
	return i
}

// splitItem returns the notes in a hand-written list item. A child that has
// its own attribution is a note, and so is each child of a mere label.
func splitItem(item []line, above path) []note {
	item = trimBlank(item)
	if countSigned(item, weak) == 1 && item[len(item)-1].signed != unsigned && !isLabel(item) {
		return []note{{item, above}}
	}
	own, label := []line{item[0]}, isLabel(item)
	if label {
		own = nil
		above = append(slices.Clip(above), newHeading(strings.TrimSuffix(headingText(item[0]), ":"), 0))
	}
	var children []note
	for i, end := 1, 0; i < len(item); i = end {
		if end = i + 1; item[i].kind == bulletLine {
			end = itemEnd(item, i)
		}
		if item[i].kind == bulletLine && (label || countSigned(item[i:end], weak) > 0) {
			children = append(children, splitItem(item[i:end], above)...)
		} else {
			own = append(own, item[i:end]...)
		}
	}
	if own = trimBlank(own); len(own) == 0 {
		return children
	}
	return slices.Insert(children, 0, note{own, above})
}

// isLabel reports whether an item's own text only names a group: "- kubelet",
// "* **Cluster Lifecycle**".
func isLabel(item []line) bool {
	rest := trimBlank(item[1:])
	if item[0].signed != unsigned || len(rest) == 0 || rest[0].kind != bulletLine || len(item[0].text) > 200 {
		return false
	}
	title := headingText(item[0])
	words := len(strings.Fields(title))
	if strings.HasSuffix(title, ":") { // it may lead in to a list, which means nothing without it
		return words <= 2 || words <= 4 && countSigned(rest, weak) > 1
	}
	return words <= 4 && !strings.ContainsAny(title, ".")
}

func countSigned(lines []line, least strength) (n int) {
	for _, l := range lines {
		if l.signed >= least {
			n++
		}
	}
	return n
}

func trimBlank(lines []line) []line {
	for len(lines) > 0 && lines[0].text == "" {
		lines = lines[1:]
	}
	for len(lines) > 0 && lines[len(lines)-1].text == "" {
		lines = lines[:len(lines)-1]
	}
	return lines
}

func join(lines []line) string {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.text
	}
	return strings.Join(texts, "\n")
}
