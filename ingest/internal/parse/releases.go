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
		r.Yanked = r.Yanked || !r.Version.IsZero() && saysYanked(lines)
		p.cutLateDateLine(r, lines)
		promoteCommitLines(lines)
		p.promoteCaptions(lines)
		promoteNumberedLists(lines)
		dropCheckboxes(lines)
	}
	p.byChangesets = !p.isKubernetes() && p.isByChangesets(r.Version, lines)
	sections := p.splitSections(lines)
	for i := range sections {
		s := &sections[i]
		s.lines = dropBoilerplate(s.lines, s.path)
		p.generated = findAttributions(s.lines) || p.generated || s.path.has(kubernetes.ChangesByKind)
		if m := baseHeading.FindStringSubmatch(s.title); m != nil && r.Base.IsZero() && !r.Version.IsZero() {
			r.Base, _ = schema.ParseVersion(m[1]) // it stays unknown if that is no version
		}
	}
	if !p.isKubernetes() {
		for i, s := range sections {
			if !p.generated {
				p.findBylines(s.lines)
			}
			sections[i].lines = dropNotNotes(s)
		}
	}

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
	if !p.isKubernetes() {
		p.weighMarks(entries)
	}
	r.Entries = mergeRepeats(entries)
	r.Advisories = distinct(r.Advisories, func(a Advisory) string { return a.ID })
	r.Dependencies = distinct(r.Dependencies, func(d Dependency) Dependency { return d })
}

// callsOff is the words of "Release canceled." and "This version was withdrawn".
const callsOff = `(?:this )?(?:release|version)(?: was| has been| is)? (?:cancell?ed|yanked|withdrawn|retracted|redacted|revoked|pulled|aborted)`

var yankedLine = lazyregexp.New(`(?i)^\W*` + callsOff + `\b`)

// saysYanked reports whether the first line below a release's heading calls the release off.
func saysYanked(lines []markdown.Line) bool {
	first := slices.IndexFunc(lines, isWritten)
	return first >= 0 && yankedLine.MatchString(lines[first].Body())
}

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
