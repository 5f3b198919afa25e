package parse

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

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
