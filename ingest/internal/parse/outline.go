package parse

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/schema"
)

// A part is a release and the lines under its heading.
type part struct {
	release *Release
	lines   []markdown.Line
}

// A candidate is a heading that may start a release.
type candidate struct {
	releaseTitle
	markdown.Line
	index int // in the lines of the file
}

// splitReleases cuts lines at the release headings. The preamble stands above the first.
func (p *parser) splitReleases(lines []markdown.Line, own schema.Version) (preamble []markdown.Line, parts []part) {
	starts := releaseStarts(findCandidates(lines), own)
	if len(starts) == 0 {
		return lines, nil
	}
	names := p.ownNames(starts)
	leftOut := map[string][]candidate{}
	for i, c := range starts {
		end := len(lines)
		if i+1 < len(starts) {
			end = starts[i+1].index
		}
		// Notes that get no version keep their heading, as their section.
		unversioned := part{&Release{}, lines[c.index:end:end]}
		switch isOthers := !slices.Contains(names, c.name); {
		case isOthers && c.isPackage:
			leftOut[c.name] = append(leftOut[c.name], c)
		case isOthers:
			p.warn(c.Number, "this is a release of %s, unlike the others, so its notes get no version", c.name)
			parts = append(parts, unversioned)
		case c.isOdd:
			p.warn(c.Number, `this heading has no version that can be read, so its notes get none; write it as "## v1.2.3"`)
			parts = append(parts, unversioned)
		case c.unreleased:
			unversioned.release.Unreleased = true
			parts = append(parts, unversioned)
		case !isStub(lines[c.index+1 : end]):
			r := &Release{Version: c.version, Alias: c.alias, Yanked: c.yanked, Line: c.Number}
			p.setDate(r, c.date, c.Number)
			p.doc.Product = cmp.Or(p.doc.Product, c.name)
			parts = append(parts, part{r, lines[c.index+1 : end : end]})
		}
	}
	for name, releases := range leftOut {
		p.warn(releases[0].Number, "%s is another package, so its releases are left out (%d in this file)", name, len(releases))
	}
	return lines[:starts[0].index], parts
}

func findCandidates(lines []markdown.Line) []candidate {
	var found []candidate
	for i, l := range lines {
		if l.Kind != markdown.Heading || l.Level >= markdown.SummaryLevel {
			continue
		}
		if title, ok := readReleaseTitle(oneLine(l.Body())); ok {
			found = append(found, candidate{title, l, i})
		}
	}
	if !slices.ContainsFunc(found, func(c candidate) bool { return !c.version.IsZero() }) {
		numberByDate(found)
	}
	return found
}

// numberByDate gives calendar versions to the headings of a changelog that has only dates.
func numberByDate(candidates []candidate) {
	for i, c := range candidates {
		if c.isOdd && !c.date.time.IsZero() {
			candidates[i].version, _ = schema.ParseVersion(c.date.time.Format("2006.1.2"))
			candidates[i].isOdd = false
		}
	}
}

// releaseStarts returns the candidates that end what stands above them. own is
// the version that the file's name gives, if any.
func releaseStarts(candidates []candidate, own schema.Version) []candidate {
	var (
		starts []candidate
		open   = candidate{releaseTitle: releaseTitle{version: own}}
	)
	fullLevel := levelOfFullVersions(candidates)
	for _, c := range candidates {
		isAboveOrBeside := len(starts) == 0 || c.Level <= open.Level
		var isStart bool
		switch isFirst := len(starts) == 0; {
		case c.isOdd && isFirst: // it may be a title, "# v1.x", or a template, "## vX.Y.Z"
			isStart = c.Level == fullLevel && own.IsZero() && strings.ContainsAny(c.Text, digits)
		case c.version.IsZero():
			isStart = isAboveOrBeside
		case c.isShort:
			isStart = isAboveOrBeside && c.startsMinor(open.version, fullLevel)
		case c.name != "" && !c.isPackage:
			isAboutOther := !own.IsZero() && c.version != own // "## Go 1.22.1" in v2.0.0.md
			isRepeat := !isFirst && c.version == open.version // "# Kubernetes v1.16.0 Release Notes"
			isStart = isAboveOrBeside && !c.hasRemark && !isAboutOther && !isRepeat
		case c.hasRemark:
			isStart = isAboveOrBeside && c.version != open.version
		default:
			// Far down and with no date, a version heads the known issues of some tool.
			const deepest = 3
			isStart = isAboveOrBeside || c.Level <= deepest || !c.date.time.IsZero()
		}
		if isStart {
			starts, open = append(starts, c), c
		}
	}
	return starts
}

// levelOfFullVersions returns the level of the first heading with three numbers, or 0.
func levelOfFullVersions(candidates []candidate) uint8 {
	for _, c := range candidates {
		if !c.version.IsZero() && !c.isShort {
			return c.Level
		}
	}
	return 0
}

// startsMinor reports whether a heading with two numbers is that of a .0 release,
// and not a title such as "Kubernetes 1.11 Release Notes".
func (c candidate) startsMinor(open schema.Version, fullLevel uint8) bool {
	isDated := !c.date.time.IsZero()
	standsLikeOthers := fullLevel == 0 || c.Level == fullLevel && c.name == ""
	return c.version != open && (isDated || standsLikeOthers && !c.hasRemark)
}

// ownNames returns the names, before a version, that stand for this project: none,
// its repository's, and any that the file uses more than those.
func (p *parser) ownNames(starts []candidate) []string {
	_, repository, _ := strings.Cut(p.Project, "/")
	names := []string{""}
	counts, plain := map[string]int{}, 0
	var commonest candidate
	for _, c := range starts {
		if c.version.IsZero() {
			continue
		}
		lastWord := c.name[strings.LastIndex(c.name, "/")+1:]
		if c.name == "" || strings.ReplaceAll(lastWord, " ", "-") == repository {
			plain++
			if !slices.Contains(names, c.name) {
				names = append(names, c.name)
			}
			continue
		}
		if counts[c.name]++; counts[c.name] > counts[commonest.name] {
			commonest = c
		}
	}
	if plain == 0 || counts[commonest.name] > plain && !commonest.isPackage {
		names = append(names, commonest.name)
	}
	return names
}

var pointer = regexp.MustCompile(`(?i)\b(?:see|moved to|refer to|found (?:in|at))\b[^.]{0,40}\[[^\]]*]\((?:[^)]*/)?(?:change|history|news|release)[\w.-]*\.md(?:#[^)]*)?\)\W*$`)

// isStub reports whether all that stands under a heading is a line that points to another changelog.
func isStub(lines []markdown.Line) bool {
	isWritten := func(l markdown.Line) bool { return l.Kind != markdown.Blank }
	first := slices.IndexFunc(lines, isWritten)
	if first < 0 || slices.ContainsFunc(lines[first+1:], isWritten) {
		return false
	}
	const longest = 200
	l := lines[first]
	return l.Kind == markdown.Text && len(l.Text) < longest && pointer.MatchString(l.Text)
}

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
		if first.hasHeading() {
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
