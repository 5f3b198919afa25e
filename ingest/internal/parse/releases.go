package parse

import (
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

var baseHeading = lazyregexp.New(`(?i)^change(?:log|s) since (\S+?):?$`)

// readRelease fills in r from the lines under its heading.
func (p *parser) readRelease(r *Release, lines []markdown.Line) {
	p.version, p.generated, p.lastPR = r.Version, false, 0
	p.cutDateLine(r, lines)
	if !p.isKubernetes() {
		r.Yanked = r.Yanked || !r.Version.IsZero() && yankedLine.MatchString(firstWritten(lines).Body())
		p.cutLateDateLine(r, lines)
		promoteCommitLines(lines)
		p.promoteCaptions(lines)
		p.promoteNumberedLists(lines)
		dropCheckboxes(lines)
		p.byChangesets = p.isByChangesets(r.Version, lines)
	}
	sections := p.splitSections(lines)
	if !p.isKubernetes() {
		sections = joinSteps(sections)
		p.warnOfPastedHeadings(sections)
	}
	p.keepNotes(sections)
	if !r.Version.IsZero() {
		r.Base = baseOf(sections)
	}
	entries := p.readSections(r, sections)
	if !p.isKubernetes() {
		p.weighMarks(entries)
	}
	r.Entries = mergeRepeats(entries)
	r.Advisories = distinct(r.Advisories, func(a Advisory) string { return a.ID })
	r.Dependencies = distinct(r.Dependencies, func(d Dependency) Dependency { return d })
}

// keepNotes finds the credits in each section, and drops the lines that tell of no change.
func (p *parser) keepNotes(sections []section) {
	for i := range sections {
		s := &sections[i]
		s.lines = dropBoilerplate(s.lines, s.path)
		p.generated = findAttributions(s.lines) || p.generated || s.path.has(kubernetes.ChangesByKind)
	}
	if p.isKubernetes() {
		return
	}
	for i, s := range sections {
		if !p.generated {
			p.findBylines(s.lines)
		}
		sections[i].lines = dropNotNotes(s)
	}
}

// baseOf returns the first version that a heading "Changelog since" names, or zero.
func baseOf(sections []section) (base schema.Version) {
	for _, s := range sections {
		if m := baseHeading.FindStringSubmatch(s.title); m != nil && base.IsZero() {
			base, _ = schema.ParseVersion(m[1])
		}
	}
	return base
}

// readSections gives r its CVE blocks and dependencies, and returns the notes.
func (p *parser) readSections(r *Release, sections []section) []schema.Entry {
	var entries []schema.Entry
	for i := 0; i < len(sections); i++ {
		s := sections[i]
		// A CVE block or a dependency says something of a release. With none, it is kept
		// as text, as is a block among the known issues, which is no fix.
		switch isBlock := isAdvisoryHeading(s.title); {
		case isBlock && (r.Version.IsZero() || s.path[:len(s.path)-1].kind() == schema.KindKnownIssue):
			s.lines = slices.Insert(s.lines, 0, titleLines(s)...)
		case isBlock:
			advisories, n, rest := p.readAdvisory(sections[i:])
			r.Advisories = append(r.Advisories, advisories...)
			i += n - 1
			s.lines = rest
		case !r.Version.IsZero():
			s.lines = p.readDependencies(r, s)
		}
		entries = append(entries, p.readNotes(s)...)
	}
	return entries
}

// callsOff is the words of "Release canceled." and "This version was withdrawn".
const callsOff = `(?:this )?(?:release|version)(?: was| has been| is)? (?:cancell?ed|yanked|withdrawn|retracted|redacted|revoked|pulled|aborted)`

var yankedLine = lazyregexp.New(`(?i)^\W*(?:` + callsOff + `\b|(?:note: )?(?:retracted|yanked|withdrawn)\W*$)`)

// distinct keeps the first of the items that have the same key.
func distinct[T any, K comparable](items []T, key func(T) K) []T {
	if len(items) < 2 {
		return items
	}
	seen := make(map[K]bool, len(items))
	return slices.DeleteFunc(items, func(item T) bool {
		repeated := seen[key(item)]
		seen[key(item)] = true
		return repeated
	})
}
