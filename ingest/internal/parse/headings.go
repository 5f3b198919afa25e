package parse

import (
	"regexp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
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

// A path is the headings above a line, outermost first.
type path []heading

// A heading says something about the notes under it. A bullet that only labels
// a group counts as one.
type heading struct {
	title  string
	level  int
	kind   schema.Kind // empty if it names none
	urgent bool
	sig    schema.SIG
	bare   bool // it names its SIG without the word "SIG"
}

func splitSections(lines []markdown.Line) []section {
	var (
		sections []section
		open     path
	)
	for _, s := range markdown.Sections(lines) {
		h := newHeading(headingText(s.Heading), int(s.Heading.Level))
		open = open.enter(h)
		sections = append(sections, section{h.title, s.Heading.Number, open, newLines(s.Lines)})
	}
	return sections
}

// enter returns the path of the lines under h.
func (p path) enter(h heading) path {
	// The generator never files kinds under "Urgent": they follow it where a
	// cut took out the heading between them.
	closesUrgent := kubernetes.IsKindHeading(h.title)
	open := slices.DeleteFunc(slices.Clone(p), func(above heading) bool {
		return above.level >= h.level || above.urgent && closesUrgent
	})
	namesRelease := baseHeading.MatchString(h.title) || releaseTitle.MatchString(h.title)
	if h.title == "" || namesRelease {
		return open
	}
	return append(open, h)
}

// headingText returns a line's plain text. The generator's headings keep their
// spelling, whatever the letter case in the file.
func headingText(l markdown.Line) string {
	title, _ := kubernetes.GeneratorHeading(oneLine(l.Body()))
	return title
}

var (
	releaseTitle  = regexp.MustCompile(`(?i)^(?:\w+ )?v?[\d.]+ release notes$`)
	urgentHeading = regexp.MustCompile(`^urgent|^actions? required|before (?:you )?upgrad`)

	// A heading must be about its kind and no more: "Deprecation of klog flags" is the title of a theme.
	kindHeadings = []struct {
		kind    schema.Kind
		pattern *regexp.Regexp
	}{
		{schema.KindAPIChange, regexp.MustCompile(`^(?:(?:other )?api changes?|changes to api resources)$`)},
		{schema.KindFeature, regexp.MustCompile(`^(?:(?:new|notable|experimental|additional|alpha) )*feature(?:s| updates)?$`)},
		{schema.KindDeprecation, regexp.MustCompile(`^(?:(?:new|other|removed) )?deprecations?(?: and removals?)?$|^(?:removed and )?deprecated(?: metrics)?$`)},
		{schema.KindBug, regexp.MustCompile(`^(?:bugs?(?: or regressions?| ?fixes)?|fixe[sd])$`)},
		{schema.KindCleanup, regexp.MustCompile(`^(?:other \(cleanup or flake\)|cleanups?)$`)},
		{schema.KindDocumentation, regexp.MustCompile(`^documentation$`)},
		{schema.KindDesign, regexp.MustCompile(`^design$`)},
		{schema.KindFailingTest, regexp.MustCompile(`^failing tests?$`)},
		{schema.KindDependency, regexp.MustCompile(`^(?:external )?dependenc(?:y|ies|y version information)$`)},
		{schema.KindKnownIssue, regexp.MustCompile(`known issues?\b`)},
		{schema.KindTheme, regexp.MustCompile(`\bthemes\)?$|what.s new|^highlights$`)},
		{schema.KindOther, regexp.MustCompile(`^(?:other (?:notable |\(bug|changes)|uncategorized$)`)},
	}
)

func newHeading(title string, level int) heading {
	h := heading{title: title, level: level}
	lower := strings.ToLower(strings.TrimSuffix(title, ":"))
	for _, k := range kindHeadings {
		if k.pattern.MatchString(lower) {
			h.kind = k.kind
			break
		}
	}
	h.urgent = urgentHeading.MatchString(lower) && !strings.Contains(lower, "no action")
	h.sig, h.bare = headingSIG(lower)
	return h
}

// last returns the nearest heading.
func (p path) last() heading { return p[len(p)-1] }

func (p path) has(title string) bool {
	return slices.ContainsFunc(p, func(h heading) bool { return h.title == title })
}

func (p path) isUrgent() bool {
	return slices.ContainsFunc(p, func(h heading) bool { return h.urgent })
}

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
