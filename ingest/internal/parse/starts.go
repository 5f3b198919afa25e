package parse

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// An outline is what the headings of a whole file say about each of them.
type outline struct {
	own       schema.Version          // that the file is said to be about, or zero
	firstNote int                     // the index of its first note, or -1
	level     uint8                   // of its first heading with three numbers, or 0
	names     map[string]int          // how many headings have each name before their version
	versions  map[schema.Version]bool // of its headings with three numbers

	started bool      // a release heading has been seen
	open    candidate // the last one
}

// releaseStarts returns the candidates that end what stands above them.
func releaseStarts(candidates []candidate, own schema.Version, firstNote int) []candidate {
	o := outline{own: own, firstNote: firstNote, names: map[string]int{}, versions: map[schema.Version]bool{}}
	for _, c := range candidates {
		if c.version.IsZero() {
			continue
		}
		o.names[c.name]++
		o.versions[c.version] = o.versions[c.version] || !c.isShort
		if o.level == 0 && !c.isShort {
			o.level = c.Level
		}
	}
	if hasVersions := len(o.names) > 0 || !own.IsZero(); !hasVersions {
		numberOddOnes(candidates)
	}
	keepOneSeries(candidates)
	var starts []candidate
	for _, c := range candidates {
		if o.isStart(c) {
			starts = append(starts, c)
			o.started, o.open = true, c
		}
	}
	return starts
}

// numberOddOnes gives versions to the headings of a changelog that has only whole numbers, or only dates.
func numberOddOnes(candidates []candidate) {
	hasNumbers := slices.ContainsFunc(candidates, func(c candidate) bool { return c.wholeNumber != "" })
	for i := range candidates {
		switch c := &candidates[i]; {
		case !c.isOdd:
			continue
		case c.wholeNumber != "":
			c.version, _ = schema.ParseVersion(c.wholeNumber + ".0.0")
		case c.isDated() && !hasNumbers:
			c.version, _ = schema.ParseVersion(c.date.time.Format("2006.1.2"))
		}
		candidates[i].isOdd = candidates[i].version.IsZero()
	}
}

// keepOneSeries takes the higher of two versions for the release, in a file
// whose older releases are already past the lower: "1.11.0/0.33.0" above "1.10.0".
func keepOneSeries(candidates []candidate) {
	highestMajor, isPast := 0, false // of the releases below that have one version
	for _, c := range slices.Backward(candidates) {
		if !c.alias.IsZero() {
			isPast = isPast || highestMajor > c.version.Major()
		} else if c.name == "" && !c.isShort {
			highestMajor = max(highestMajor, c.version.Major())
		}
	}
	if !isPast {
		return
	}
	for i, c := range candidates {
		if !c.alias.IsZero() {
			candidates[i].version, candidates[i].alias = c.alias, c.version
		}
	}
}

var unreleasedWord = lazyregexp.New(`(?i)unreleased`)

func (o *outline) isStart(c candidate) bool {
	isOuter := !o.started || c.Level <= o.open.Level || c.Level == o.level
	repeatsOpen := o.started && c.version == o.open.version
	switch {
	case c.isOdd && !o.started: // it may be a title, "# v1.x", or a template, "## vX.Y.Z"
		return c.Level == o.level && o.own.IsZero() && strings.ContainsAny(c.Text, digits)
	case c.version.IsZero() && !o.own.IsZero(): // in a file of one release, "Upcoming" is a topic
		return isOuter && (c.isOdd || unreleasedWord.MatchString(c.Text))
	case c.version.IsZero():
		return isOuter
	case c.isShort:
		isStageOfOpen := c.version.IsPrerelease() && c.version.Minor() == o.open.version.Minor()
		return o.own.IsZero() && !repeatsOpen && (c.isDated() || isStageOfOpen || isOuter && o.isShortRelease(c))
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
	isNamedAlike := c.name == "" || c.name == o.open.name
	isOlderMinor := o.started && c.version.Major() == o.open.version.Major() && c.version.Compare(o.open.version) < 0
	return (isNamedAlike || isOlderMinor && !o.versions[c.version]) && c.Level == o.level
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

// releaseLikeTitles are no version that can be read, and still seem to name releases.
var releaseLikeTitles = []string{
	`(?:initial|first|older|old|earlier|previous|past|unsupported) (?:releases?|versions?)`,
	`(?:\w+ )?r?\d+[\d\W]*`, // Build 1234, June 2031
	`.*\d\.\d+\.\d.*`,       // Kettle Operator for Kubernetes 1.2.0
}

var (
	releaseLike = whole(`(?i:` + strings.Join(releaseLikeTitles, "|") + `)`)
	guideTitle  = lazyregexp.New(`(?i)\b(?:upgrad|migrat|updat|bump)`) // "Migrating from 1.2.0" is part of a release
)

// withOddPeers adds to starts the headings that were not read as a release's, but
// stand where only releases do and look like one. Their notes are not those of the release above.
func withOddPeers(starts, rest []candidate) []candidate {
	releasesAt, othersAt := map[uint8]int{}, map[uint8]int{}
	for _, c := range starts {
		releasesAt[c.Level]++
	}
	rest = slices.DeleteFunc(slices.Clone(rest), func(c candidate) bool { return c.index < starts[0].index })
	for _, c := range rest {
		othersAt[c.Level]++
	}
	var peers []candidate
	open := 0 // the release that c stands in
	for _, c := range rest {
		for open+1 < len(starts) && starts[open+1].index < c.index {
			open++
		}
		title := undecorated(oneLine(c.Body()))
		isPeer := c.Level == starts[open].Level && releasesAt[c.Level] > othersAt[c.Level]
		isAboutOpen := starts[open].isNamedIn(title) || baseHeading.MatchString(title) || guideTitle.MatchString(title)
		if isPeer && !isAboutOpen && releaseLike.MatchString(title) {
			c.isOdd = true
			peers = append(peers, c)
		}
	}
	starts = append(starts, peers...)
	slices.SortFunc(starts, func(a, b candidate) int { return a.index - b.index })
	return starts
}

// withChangesSince adds to starts a "Changes since 1.2.0" that stands above 1.2.0 as its peer. Its notes have not shipped.
func withChangesSince(starts, rest []candidate) []candidate {
	newest := starts[0]
	for _, c := range rest {
		if c.index > newest.index || c.Level != newest.Level {
			continue
		}
		m := baseHeading.FindStringSubmatch(oneLine(c.Body()))
		if m == nil {
			continue
		}
		if base, _ := looseVersion(m[1]); base == newest.version {
			c.unreleased = true
			return slices.Insert(starts, 0, c)
		}
	}
	return starts
}

// isNamedIn reports whether a title has the release's minor: "Upgrading to 1.3.0".
func (c candidate) isNamedIn(title string) bool {
	return !c.version.IsZero() && strings.Contains(title, string(c.version.Minor()))
}
