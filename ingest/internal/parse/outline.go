package parse

import (
	"cmp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// A part is a release and the lines under its heading.
type part struct {
	release *Release
	lines   []markdown.Line
}

// splitReleases cuts lines at the release headings. The preamble stands above
// the first. own is the version that the file is said to be about, if any.
func (p *parser) splitReleases(lines []markdown.Line, own schema.Version) (preamble []markdown.Line, parts []part) {
	candidates, rest := p.findCandidates(lines)
	if own.IsZero() && !p.isKubernetes() {
		hasVersions := slices.ContainsFunc(candidates, func(c candidate) bool { return !c.version.IsZero() })
		if promoteVersionLines(lines, hasVersions) {
			candidates, rest = p.findCandidates(lines)
		}
		p.warnOfReleaseInCode(lines)
	}
	for _, c := range candidates {
		p.headed[c.version], p.headed[c.alias] = true, true
	}
	starts := releaseStarts(candidates, own, slices.IndexFunc(lines, isLooseNote))
	if len(starts) == 0 {
		return lines, nil
	}
	if own.IsZero() && !p.isKubernetes() {
		starts = withChangesSince(withOddPeers(starts, rest), rest)
	}
	if !p.isKubernetes() {
		p.warnOfBuriedReleases(starts, lines)
		p.warnOfStrays(starts)
		p.warnOfUnshipped(starts)
	}
	names := p.ownNames(starts)
	others := map[string][]candidate{} // the releases of other packages and products, by name
	for i, c := range starts {
		end := len(lines)
		if i+1 < len(starts) {
			end = starts[i+1].index
		}
		// Notes that get no version keep their heading, as their section.
		unversioned := part{&Release{}, lines[c.index:end:end]}
		body := lines[c.index+1 : end : end]
		switch isOthers := !names[c.name]; {
		case isStub(body):
		case c.isOdd && !slices.ContainsFunc(body, isWritten): // it only groups the releases below: "# 2.x"
		case isOthers && c.isPackage:
			others[c.name] = append(others[c.name], c)
		case isOthers:
			others[c.name] = append(others[c.name], c)
			parts = append(parts, unversioned)
		case c.isOdd:
			p.warn(c.Number, `this heading has no version that can be read, so its notes get none; write it as "## v1.2.3"`)
			parts = append(parts, unversioned)
		case c.unreleased || saysUnreleased(body):
			unversioned.release.Unreleased = true
			parts = append(parts, unversioned)
		default:
			r := &Release{Version: c.version, Alias: c.alias, Yanked: c.yanked, Line: c.Number}
			p.flagged[c.version] = callsForAttention(p.meaningOf(c.remark).marks) || callsForAttention(p.marksIn(c.Text))
			p.setDate(r, c.date, c.Number)
			p.doc.Product = cmp.Or(p.doc.Product, c.name)
			parts = append(parts, part{r, slices.Concat(p.newsInHeading(c), body)})
		}
	}
	p.warnOfOthers(others)
	return lines[:starts[0].index], parts
}

// newsInHeading returns, as a paragraph, the remark of a release's heading that is too long for a code name.
func (p *parser) newsInHeading(c candidate) []markdown.Line {
	const longestName = 4 // words
	if p.isKubernetes() || !c.hasRemark || len(strings.Fields(c.remark)) <= longestName {
		return nil
	}
	return []markdown.Line{{Text: c.remark, Number: c.Number, Kind: markdown.Text}, {Number: c.Number}}
}

func (p *parser) warnOfOthers(others map[string][]candidate) {
	for name, releases := range others {
		if first := releases[0]; first.isPackage {
			p.warn(first.Number, "%s is another package, so its releases are left out (%d in this file)", name, len(releases))
		} else {
			p.warn(first.Number, "%q is not the name in the other release headings, so the notes of its releases get no version (%d in this file)", name, len(releases))
		}
	}
}

// ownNames returns the names, before a version, that stand for this project: none,
// its repository's, and any that the file uses more than those.
func (p *parser) ownNames(starts []candidate) map[string]bool {
	_, repository, _ := strings.Cut(p.Project, "/")
	names := map[string]bool{"": true}
	otherSeries := otherSeriesOf(starts)
	counts, plain := map[string]int{}, 0
	var commonest candidate
	for _, c := range starts {
		if c.version.IsZero() {
			continue
		}
		lastWord := c.name[strings.LastIndex(c.name, "/")+1:]
		if c.name == "" || strings.ReplaceAll(lastWord, " ", "-") == repository && !otherSeries[c.name] {
			plain++
			names[c.name] = true
			continue
		}
		if counts[c.name]++; counts[c.name] > counts[commonest.name] {
			commonest = c
		}
	}
	outnumbers := counts[commonest.name] > plain && !commonest.isPackage
	if plain == 0 || outnumbers {
		names[commonest.name] = true
	}
	return names
}

// otherSeriesOf returns the names whose releases stand between two plain ones and share
// a major with neither, as a chart's "kettle-0.3.0" does between 1.8.0 and 1.7.0.
func otherSeriesOf(starts []candidate) map[string]bool {
	names := map[string]bool{}
	above := -1 // the last release that has no name
	for i, c := range starts {
		if c.name != "" || c.version.IsZero() {
			continue
		}
		for _, named := range starts[above+1 : i] {
			major := named.version.Major()
			if above >= 0 && named.name != "" && major != c.version.Major() && major != starts[above].version.Major() {
				names[named.name] = true
			}
		}
		above = i
	}
	return names
}

var pointer = lazyregexp.New(`(?i)\b(?:see|moved to|refer to|found (?:in|at))\b[^.]{0,40}\[[^\]]*]\((?:[^)]*/)?(?:change|history|news|release)[\w.-]*\.md(?:#[^)]*)?\)\W*$`)

// isStub reports whether all that stands under a heading is a line that points to another changelog.
func isStub(lines []markdown.Line) bool {
	first := slices.IndexFunc(lines, isWritten)
	if first < 0 || slices.ContainsFunc(lines[first+1:], isWritten) {
		return false
	}
	const longest = 200
	l := lines[first]
	return l.Kind == markdown.Text && len(l.Text) < longest && pointer.MatchString(l.Text)
}

var unreleasedLine = lazyregexp.New(`(?i)^[\W_]*(?:unreleased|not (?:yet )?released(?: yet)?|release date\W+(?:unreleased|tb[acd]))[\W_]*$`)

// saysUnreleased reports whether "Unreleased" stands below a heading, in the place of its date.
func saysUnreleased(lines []markdown.Line) bool {
	first := firstWritten(lines)
	return first.Kind == markdown.Text && unreleasedLine.MatchString(first.Text)
}

// firstWritten returns the first line that is not blank, or else a blank one.
func firstWritten(lines []markdown.Line) markdown.Line {
	if i := slices.IndexFunc(lines, isWritten); i >= 0 {
		return lines[i]
	}
	return markdown.Line{}
}

func isWritten(l markdown.Line) bool { return l.Kind != markdown.Blank }

// joinRepeated makes one part of those that have the same version, or none.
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
		first := joined[i].release
		if first.hasHeading() && r.hasHeading() {
			p.warn(r.Line, "%s has a second heading here; the notes under both are kept", r.Version)
		}
		first.Alias = cmp.Or(first.Alias, r.Alias)
		first.Date = cmp.Or(first.Date, r.Date)
		first.Yanked = first.Yanked || r.Yanked
		first.Unreleased = first.Unreleased || r.Unreleased
		// A heading with no text closes the headings of the earlier part.
		joined[i].lines = append(joined[i].lines, markdown.Line{Number: r.Line, Kind: markdown.Heading, Level: 1})
		joined[i].lines = append(joined[i].lines, next.lines...)
	}
	return joined
}
