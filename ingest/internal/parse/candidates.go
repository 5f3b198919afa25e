package parse

import (
	"regexp"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/schema"
)

// A candidate is a heading that may start a release.
type candidate struct {
	releaseTitle
	markdown.Line
	index int // in the lines of the file
}

func (c candidate) isDated() bool { return !c.date.time.IsZero() }

var htmlTag = regexp.MustCompile(`</?\w+>`) // conventional-changelog puts a patch's heading in <small>

func findCandidates(lines []markdown.Line) []candidate {
	var found []candidate
	for i, l := range lines {
		if l.Kind != markdown.Heading || l.Level >= markdown.SummaryLevel {
			continue
		}
		if title, ok := readReleaseTitle(htmlTag.ReplaceAllString(oneLine(l.Body()), "")); ok {
			found = append(found, candidate{title, l, i})
		}
	}
	return found
}

var (
	unspacedHeading = regexp.MustCompile(`^(#{1,6})\[?v?\d+\.\d+\.\d`)
	versionLine     = regexp.MustCompile(`(?i)^[*_\[]*(?:version |release )?v?\d+\.\d+\.\d`)
)

// promoteVersionLines makes headings of the releases that are not written as one:
// "##1.2.0" and, in a file with no other releases, "**1.2.0**" or "1.2.0 (2031-06-15)".
func promoteVersionLines(lines []markdown.Line, hasVersions bool) (found bool) {
	for i, l := range lines {
		if l.Kind != markdown.Text || len(l.Text) > markdown.MaxHeadingBytes {
			continue
		}
		level := 0
		if m := unspacedHeading.FindStringSubmatch(l.Text); m != nil {
			level = len(m[1])
		} else if !hasVersions && (i == 0 || lines[i-1].Kind != markdown.Text) && versionLine.MatchString(l.Text) {
			if title, ok := readReleaseTitle(oneLine(l.Text)); ok && !title.hasRemark {
				level = 1
			}
		}
		if level > 0 {
			lines[i].Kind, lines[i].Level, found = markdown.Heading, uint8(level), true
		}
	}
	return found
}

// An outline is what the headings of a whole file say about each of them.
type outline struct {
	own       schema.Version // that the file is said to be about, or zero
	firstNote int            // the index of its first note, or -1
	level     uint8          // of its first heading with three numbers, or 0
	names     map[string]int // how many headings have each name before their version

	started bool      // a release heading has been seen
	open    candidate // the last one
}

// releaseStarts returns the candidates that end what stands above them.
func releaseStarts(candidates []candidate, own schema.Version, firstNote int) []candidate {
	o := outline{own: own, firstNote: firstNote, names: map[string]int{}}
	for _, c := range candidates {
		if c.version.IsZero() {
			continue
		}
		o.names[c.name]++
		if o.level == 0 && !c.isShort {
			o.level = c.Level
		}
	}
	if hasVersions := len(o.names) > 0 || !own.IsZero(); !hasVersions {
		numberByDate(candidates)
	}
	var starts []candidate
	for _, c := range candidates {
		if o.isStart(c) {
			starts = append(starts, c)
			o.started, o.open = true, c
		}
	}
	return starts
}

// numberByDate gives calendar versions to the headings of a changelog that has only dates.
func numberByDate(candidates []candidate) {
	for i, c := range candidates {
		if c.isOdd && c.isDated() {
			candidates[i].version, _ = schema.ParseVersion(c.date.time.Format("2006.1.2"))
			candidates[i].isOdd = false
		}
	}
}

func (o *outline) isStart(c candidate) bool {
	isOuter := !o.started || c.Level <= o.open.Level || c.Level == o.level
	repeatsOpen := o.started && c.version == o.open.version
	switch {
	case c.isOdd && !o.started: // it may be a title, "# v1.x", or a template, "## vX.Y.Z"
		return c.Level == o.level && o.own.IsZero() && strings.ContainsAny(c.Text, digits)
	case c.version.IsZero():
		return isOuter
	case c.isShort:
		return o.own.IsZero() && !repeatsOpen && (c.isDated() || isOuter && o.isShortRelease(c))
	case c.name != "" && !c.isPackage:
		isLikeOpen := c.name == o.open.name
		return !repeatsOpen && !o.isAboutOtherProduct(c) && (isOuter || isLikeOpen || c.isDated())
	case c.hasRemark: // "1.2.0 migration guide"
		return !repeatsOpen && (isOuter || c.isDated())
	}
	// Far down and with no date, a version heads the known issues of some tool.
	const deepest = 3
	return isOuter || c.Level <= deepest || c.isDated()
}

// isShortRelease reports whether an undated heading with two numbers is that of a
// .0 release, and not a title such as "Kubernetes 1.11 Release Notes".
func (o *outline) isShortRelease(c candidate) bool {
	if c.hasRemark {
		return false
	}
	if allAreShort := o.level == 0; allAreShort {
		return c.name == "" || o.names[c.name] > 1
	}
	return c.name == "" && c.Level == o.level
}

// isAboutOtherProduct reports whether a heading with a name is a topic within
// a release, as "Go 1.22.1" is.
func (o *outline) isAboutOtherProduct(c candidate) bool {
	if !o.own.IsZero() {
		return c.version != o.own
	}
	followsLooseNotes := !o.started && 0 <= o.firstNote && o.firstNote < c.index
	isOneOff := o.names[c.name] == 1 && !c.isDated()
	return isOneOff && (c.hasRemark || followsLooseNotes)
}
