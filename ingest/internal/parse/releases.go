package parse

import (
	"regexp"
	"slices"
	"time"

	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/schema"
)

var (
	releaseHeading = regexp.MustCompile(`(?i)^(?:release notes for |release |version )?\[?(v?\d+\.\d+\.\d+[\w.+-]*?)]?:?(?: (release notes|[^a-z].*))?$`)
	// A version that opens a heading, or has no more than a name or a date beside it.
	likeRelease = regexp.MustCompile(`(?i)^(?:\S+ (?:- )?)?\[?v?\d+\.\d+[\w.-]*]?(?: (?:- )?\(?[\d-]{10}\)?)?$|^v?\d+\.\d+\.\d+ |^\[?unreleased]?$`)
	headingDate = regexp.MustCompile(`\d{4}-\d\d-\d\d`)
	baseHeading = regexp.MustCompile(`(?i)^change(?:log|s) since (\S+?):?$`)
)

// A part is a release and the lines under its heading.
type part struct {
	release *Release
	lines   []markdown.Line
}

// splitReleases cuts lines at the release headings.
func (p *parser) splitReleases(lines []markdown.Line) (preamble []markdown.Line, parts []part, err error) {
	preamble = lines
	start := 0
	for i, l := range lines {
		if l.Kind != markdown.Heading || l.Level > 3 {
			continue
		}
		// Further down, and with no date, a version heads the known issues of some tool.
		title := headingText(l)
		m := releaseHeading.FindStringSubmatch(title)
		if m == nil || l.Level == 3 && !headingDate.MatchString(title) {
			if len(parts) > 0 && likeRelease.MatchString(title) {
				p.warn(l.Number, `this heading starts no release, so its notes go with those above; if it is one, write it as "# v1.2.3"`)
			}
			continue
		}
		r := &Release{Line: l.Number}
		if r.Version, err = schema.ParseVersion(m[1]); err != nil {
			return nil, nil, Problem{Line: l.Number, Message: "release heading: " + err.Error()}
		}
		if date := headingDate.FindString(m[2]); date != "" {
			if r.Date, err = time.Parse(time.DateOnly, date); err != nil {
				p.warn(l.Number, "%s is not a date, so %s gets none from its heading", date, r.Version)
			}
		}
		if len(parts) == 0 {
			preamble = lines[:i]
		} else {
			parts[len(parts)-1].lines = lines[start:i]
		}
		start = i + 1
		parts = append(parts, part{r, lines[start:]})
	}
	return preamble, parts, nil
}

// joinRepeated makes one part of those that have the same version.
func (p *parser) joinRepeated(parts []part) []part {
	var joined []part
	index := map[schema.Version]int{}
	for _, next := range parts {
		r := next.release
		i, repeated := index[r.Version]
		if !repeated {
			index[r.Version] = len(joined)
			joined = append(joined, part{r, slices.Clip(next.lines)})
			continue
		}
		if joined[i].release.Line > 0 {
			p.warn(r.Line, "%s has a second heading here; the notes under both are kept", r.Version)
		}
		// A heading with no text closes the headings of the earlier part.
		joined[i].lines = append(append(joined[i].lines, markdown.Line{Number: r.Line, Kind: markdown.Heading, Level: 1}), next.lines...)
	}
	return joined
}

// readRelease fills in r from the lines under its heading.
func (p *parser) readRelease(r *Release, lines []markdown.Line) {
	p.generated, p.lastPR = false, 0
	sections := splitSections(lines)
	for i := range sections {
		s := &sections[i]
		s.lines = dropBoilerplate(s.lines, s.path)
		p.generated = markAttributions(s.lines) || p.generated || s.path.has(kubernetes.ChangesByKind)
		if m := baseHeading.FindStringSubmatch(s.title); m != nil && r.Base.IsZero() && !r.Version.IsZero() {
			r.Base, _ = schema.ParseVersion(m[1]) // it stays unknown if that is no version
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
	r.Entries = mergeRepeats(entries)
	r.Advisories = distinct(r.Advisories, func(a Advisory) string { return a.ID })
	r.Dependencies = distinct(r.Dependencies, func(d Dependency) Dependency { return d })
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
