package parse

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/schema"
)

// A section is a heading and the lines up to the next one.
type section struct {
	title string
	line  int
	path  path // ends with its own heading
	lines []line
}

func (p *parser) splitSections(lines []markdown.Line) []section {
	var (
		sections []section
		open     path
	)
	for _, s := range markdown.Sections(lines) {
		h := p.newHeading(headingText(s.Heading), int(s.Heading.Level))
		if !p.isKubernetes() && len(sections) > 0 {
			before := sections[len(sections)-1]
			if before.leadsTo(h) {
				h.level, h.isAnnounced = h.level+1, true
			}
			open = before.pathAbove(h)
		}
		open = open.enter(h)
		sections = append(sections, section{h.title, s.Heading.Number, open, newLines(s.Lines)})
	}
	for i, s := range sections {
		hasSubsection := i+1 < len(sections) && len(sections[i+1].path) > len(s.path)
		if !p.isKubernetes() && !hasSubsection && s.isOnlySentence() {
			sections[i].lines = titleLines(s)
		}
	}
	return sections
}

// isOnlySentence reports whether a section says all that it has to say in its heading.
func (s section) isOnlySentence() bool {
	const fewestWords = 6
	if len(s.path) == 0 || len(trimBlank(s.lines)) > 0 {
		return false
	}
	title := undecorated(s.title)
	isMarkedNews := callsForAttention(s.path.last().marks) && strings.Contains(title, ": ") // "BREAKING: drop gongs"
	return isMarkedNews || len(strings.Fields(title)) >= fewestWords
}

var stepTitle = opening(`(?i)step ?\d|\d+[.)](?: |\pL)`)

// joinSteps makes one section of the steps under a notice, so that none is shown without the others.
func joinSteps(sections []section) (joined []section) {
	followsStep := false
	for _, s := range sections {
		isStep := stepTitle.MatchString(s.title) && slices.Contains(s.path.marks(), schema.MarkNotice)
		if isStep {
			s.lines = append(titleLines(s), s.lines...)
		}
		if isStep && followsStep {
			last := &joined[len(joined)-1]
			last.lines = append(append(last.lines, line{}), s.lines...)
		} else {
			joined = append(joined, s)
		}
		followsStep = isStep
	}
	return joined
}

// warnOfPastedHeadings tells of a heading that keeps coming back after a marked one, as those of a PR's template do.
func (p *parser) warnOfPastedHeadings(sections []section) {
	const often = 3
	marked := slices.IndexFunc(sections, func(s section) bool { return callsForAttention(s.path.marks()) })
	if marked < 0 {
		return
	}
	seen := map[string]int{}
	for _, s := range sections[marked:] {
		if len(s.path) != 1 || s.path.last().title != s.title || s.path.last().isKnown() || s.path.last().level >= markdown.SummaryLevel {
			continue
		}
		if seen[s.title]++; seen[s.title] == often {
			p.warn(s.line, "%q comes again and again in this release; if it was pasted in, the notes below it lack the mark of %q", s.title, sections[marked].title)
			return
		}
	}
}

// leadsTo reports whether the next heading goes on with a marked section that ends in a colon, though it is written as its peer.
func (s section) leadsTo(next heading) bool {
	if len(s.path) == 0 || next.title == "" || next.isKnown() || next.isOrdinary() {
		return false
	}
	own, lines := s.path.last(), trimBlank(s.lines)
	if own.isAnnounced {
		return next.level+1 == own.level
	}
	return next.level == own.level && callsForAttention(own.marks) && len(lines) > 0 && lines[len(lines)-1].announces()
}

// pathAbove returns the headings of s that may stand above the next one. A mark ends at a heading
// of ordinary changes, whatever its level: "Fixed" one level too deep does not say that each fix breaks.
// But a mark that opens with such a heading sorts its own notes by kind.
func (s section) pathAbove(next heading) path {
	marked := slices.IndexFunc(s.path, func(h heading) bool { return callsForAttention(h.marks) })
	if marked < 0 || !next.isOrdinary() {
		return s.path
	}
	below := s.path[marked+1:]
	opensWithNext := len(below) == 0 && len(trimBlank(s.lines)) == 0
	openedWithOrdinary := len(below) > 0 && below[0].isOrdinary()
	if opensWithNext || openedWithOrdinary {
		return s.path
	}
	return s.path[:marked]
}
