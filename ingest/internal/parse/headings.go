package parse

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// A section is a heading and the lines up to the next one.
type section struct {
	title string
	line  int
	path  path // ends with its own heading
	lines []line
}

// A path is the headings above a line, outermost first.
type path []heading

// A heading says something about the notes under it. A caption counts as one:
// a line or a bullet that only names the list below it.
type heading struct {
	title string
	level int
	meaning
	sig  schema.SIG
	bare bool // it names its SIG without the word "SIG"

	isAnnounced bool // it is taken for one level deeper, since the text of a peer leads to it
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
	if sortsByKind := len(below) == 0 && len(trimBlank(s.lines)) == 0 || len(below) > 0 && below[0].isOrdinary(); sortsByKind {
		return s.path
	}
	return s.path[:marked]
}

var ordinaryKinds = []schema.Kind{
	schema.KindFeature, schema.KindBug, schema.KindDocumentation, schema.KindDependency, schema.KindCleanup, schema.KindKnownIssue, schema.KindTheme,
}

var listOfAll = whole(`(?i)(?:all|other|notable|noteworthy|full list of) (?:\w+ )?(?:changes|commits)|commits|(?:full )?changelog|what.s changed|default value changes`)

// isOrdinary reports whether a heading stands for changes that ask nothing of their reader, or for all changes.
func (h heading) isOrdinary() bool {
	return slices.Contains(ordinaryKinds, h.kind) || listOfAll.MatchString(undecorated(h.title))
}

// enter returns the path of the lines under h.
func (p path) enter(h heading) path {
	// The generator never files kinds under "Urgent": they follow it where a
	// cut took out the heading between them.
	closesUrgent := kubernetes.IsKindHeading(h.title)
	open := slices.DeleteFunc(slices.Clone(p), func(above heading) bool {
		return above.level >= h.level || above.isUrgent() && closesUrgent
	})
	namesRelease := baseHeading.MatchString(h.title) || notesTitle.MatchString(h.title)
	if h.title == "" || namesRelease {
		return open
	}
	if isDependencyChange(h.title) && open.kind() == schema.KindDependency {
		h.meaning = meaning{} // there, "Removed" is no removal of a feature
	}
	return append(open, h)
}

// headingText returns a line's plain text. The generator's headings keep their
// spelling, whatever the letter case in the file.
func headingText(l markdown.Line) string {
	title, _ := kubernetes.GeneratorHeading(oneLine(l.Body()))
	return title
}

var notesTitle = lazyregexp.New(`(?i)^(?:\w+ )?v?[\d.]+ release notes$`)

func (p *parser) newHeading(title string, level int) heading {
	if level >= markdown.CaptionLevel {
		title = strings.TrimSuffix(title, ":")
	}
	h := heading{title: title, level: level, meaning: p.meaningOf(title)}
	if p.byChangesets && isTitled(title, majorChanges) {
		h.marks = []schema.Mark{schema.MarkBreaking}
	}
	if !p.isKubernetes() && hasWarningSign(title) {
		h.marks = append(slices.Clip(h.marks), schema.MarkWarning)
	}
	h.sig, h.bare = headingSIG(strings.ToLower(strings.TrimSuffix(title, ":")))
	return h
}

const majorChanges = "major changes"

// isByChangesets reports whether a release has "Patch Changes", or raises the major version and has no
// heading of a kind beside its "Major Changes". Anywhere else, those are just the big ones.
func (p *parser) isByChangesets(v schema.Version, lines []markdown.Line) bool {
	titled := func(words string) func(markdown.Line) bool {
		return func(l markdown.Line) bool { return l.Kind == markdown.Heading && isTitled(l.Body(), words) }
	}
	major := slices.IndexFunc(lines, titled(majorChanges))
	if major < 0 || lines[major].Level >= markdown.SummaryLevel {
		return false
	}
	isOtherKind := func(l markdown.Line) bool {
		isPeer := l.Kind == markdown.Heading && l.Level == lines[major].Level
		return isPeer && !isTitled(l.Body(), majorChanges) && p.meaningOf(headingText(l)).isKnown()
	}
	if slices.ContainsFunc(lines, titled("patch changes")) {
		return true
	}
	p.majorMeansBig = p.majorMeansBig || !v.IsZero() && !v.RaisesMajor()
	return v.RaisesMajor() && !p.majorMeansBig && !slices.ContainsFunc(lines, isOtherKind)
}

func isTitled(title, words string) bool {
	return strings.Contains(strings.ToLower(title), words) && strings.EqualFold(undecorated(title), words)
}

// last returns the nearest heading.
func (p path) last() heading { return p[len(p)-1] }

func (p path) has(title string) bool {
	return slices.ContainsFunc(p, func(h heading) bool { return h.title == title })
}

// marks come from all the headings.
func (p path) marks() []schema.Mark {
	var marks []schema.Mark
	for _, h := range p {
		marks = append(marks, h.marks...)
	}
	return marks
}

var conditionOfLabel = lazyregexp.New(`(?i)\S \(?((?:if|when|unless) [^()]+?)\)?:?$`)

// condition returns the "If upgrading from 1.1" of the nearest label that asks for action on one, or "".
func (p path) condition() string {
	for _, h := range slices.Backward(p) {
		if len(h.marks) == 0 || !opensWithMark.MatchString(h.title) {
			continue
		}
		if m := conditionOfLabel.FindStringSubmatch(h.title); m != nil {
			return strings.ToUpper(m[1][:1]) + m[1][1:]
		}
	}
	return ""
}

func (h heading) isUrgent() bool { return slices.Contains(h.marks, schema.MarkUrgent) }

// kind comes from the nearest heading that names one.
func (p path) kind() schema.Kind {
	for _, h := range slices.Backward(p) {
		if h.kind != "" {
			return h.kind
		}
	}
	return schema.KindOther
}

func (p path) String() string {
	titles := make([]string, len(p))
	for i, h := range p {
		titles[i] = h.title
	}
	return strings.Join(titles, " / ")
}
