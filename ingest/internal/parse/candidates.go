package parse

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// A candidate is a heading that may start a release.
type candidate struct {
	releaseTitle
	markdown.Line
	index int // in the lines of the file
}

func (c candidate) isDated() bool { return !c.date.time.IsZero() }

var htmlTag = lazyregexp.New(`</?\w+>`) // conventional-changelog puts a patch's heading in <small>

// findCandidates returns the headings that read as a release's, and the rest.
func (p *parser) findCandidates(lines []markdown.Line) (found, rest []candidate) {
	for i, l := range lines {
		if l.Kind != markdown.Heading || l.Level >= markdown.SummaryLevel {
			continue
		}
		title := htmlTag.ReplaceAllString(oneLine(p.definitions.Inline(l.Body())), "")
		if t, ok := readReleaseTitle(strings.ReplaceAll(title, "][]", "]")); ok {
			found = append(found, candidate{t, l, i})
		} else {
			rest = append(rest, candidate{Line: l, index: i})
		}
	}
	return found, rest
}

var (
	// "##1.2.0", and "  ## 1.2.0", which the list above it would swallow
	slippedHeading = lazyregexp.New(`^(#{1,6}| {2,3}#{2,6} )\[?v?\d+\.\d+\.\d`)
	versionLine    = lazyregexp.New(`(?i)^ {0,3}[*_\[]*(?:version |release )?v?\d+\.\d+\.\d`)
)

// promoteVersionLines makes headings of the releases that are not written as one:
// "##1.2.0", "1.2.0 (2031-06-15)", "**2031-06-15 - Kettle 1.2.0**" and, in a file with no other releases, "**1.2.0**".
func promoteVersionLines(lines []markdown.Line, hasVersions bool) (found bool) {
	var last markdown.Line // that was promoted
	for i, l := range lines {
		if l.Kind != markdown.Text || len(l.Text) > markdown.MaxHeadingBytes {
			continue
		}
		level := 0
		opensParagraph := i == 0 || lines[i-1].Kind != markdown.Text
		needsDate := hasVersions
		if l.Indent > 0 { // it may be part of a list item, unless the release before was indented alike
			needsDate = l.Indent != last.Indent
		}
		if m := slippedHeading.FindStringSubmatch(l.Text); m != nil {
			level = strings.Count(m[1], "#")
		} else if opensParagraph && versionLine.MatchString(l.Text) && isReleaseLine(l, needsDate) {
			level = 1
		} else if opensParagraph && emphasized.MatchString(l.Text) && isReleaseLine(l, true) {
			level = 1
		}
		if level > 0 {
			lines[i].Kind, lines[i].Level, found = markdown.Heading, uint8(level), true
			last = l
		}
	}
	return found
}

func isReleaseLine(l markdown.Line, needsDate bool) bool {
	title, ok := readReleaseTitle(oneLine(l.Text))
	if !ok || title.hasRemark || title.version.IsZero() {
		return false
	}
	isCalendarDay := title.date.text == strings.Trim(l.Text, "*_") // "2031.06.15" dates the heading above it
	return !needsDate || title.date.text != "" && !isCalendarDay
}

// "Boil faster (#12)## 1.2.0". One hash alone could be that of "C# 1.2.0".
var joinedHeading = lazyregexp.New(`^(.*?[^#\s])(?: ?(#{2,3})|(?:[).\]])(#)) \[?(?:[a-z][\w-]*-)?v?\d+\.\d+\.\d`)

// restoreLostBreaks gives its own line to a release's heading that a generator joined to the line before.
func restoreLostBreaks(lines []markdown.Line) []markdown.Line {
	restored := make([]markdown.Line, 0, len(lines))
	for _, l := range lines {
		var at []int
		if l.Kind != markdown.Code && strings.Contains(strings.TrimLeft(l.Text, " #"), "# ") {
			at = joinedHeading.FindStringSubmatchIndex(l.Text)
		}
		if isInCodeSpan := at != nil && strings.Count(l.Text[:at[3]], "`")%2 == 1; at == nil || isInCodeSpan {
			restored = append(restored, l)
			continue
		}
		start, end := max(at[4], at[6]), max(at[5], at[7]) // of the hashes, in either group
		heading := markdown.Line{Text: l.Text[start:], Number: l.Number, Kind: markdown.Heading, Level: uint8(end - start)}
		l.Text = strings.TrimRight(l.Text[:start], " ")
		restored = append(restored, l, heading)
	}
	return restored
}

var releaseInCode = lazyregexp.New(`^##+ \[?v?\d+\.\d+\.\d`)

// warnOfReleaseInCode tells of a fence that a later block's fence seems to close, so that it hides the releases between them.
func (p *parser) warnOfReleaseInCode(lines []markdown.Line) {
	isHidden := func(l markdown.Line) bool { return l.Kind == markdown.Code && releaseInCode.MatchString(l.Text) }
	if i := slices.IndexFunc(lines, isHidden); i >= 0 {
		p.warn(lines[i].Number, "this heading is inside a code block, so it starts no release; if it should, close the block above it")
	}
}
