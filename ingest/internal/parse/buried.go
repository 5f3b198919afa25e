package parse

import (
	"slices"
	"strings"
	"unicode"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

var anyVersion = lazyregexp.New(`\d+\.\d+(?:\.\d+)?(?:-(?:alpha|beta|rc)[.\d]*\d)?`)

// warnOfBuriedReleases tells of lines that seem to head a release and were not taken for one,
// whatever their form: each has a version that the file lacks, just where that version belongs.
func (p *parser) warnOfBuriedReleases(starts []candidate, lines []markdown.Line) {
	known := map[schema.Version]bool{}
	for _, c := range starts {
		known[c.version], known[c.alias] = true, true
	}
	for n, open := range starts {
		if open.version.IsZero() {
			continue
		}
		next := candidate{index: len(lines)}
		if n+1 < len(starts) {
			next = starts[n+1]
		}
		for i := open.index + 1; i < next.index; i++ {
			isPeer := lines[i].Kind == markdown.Heading && lines[i].Level <= open.Level
			title := possibleTitle(lines, i, isPeer)
			v, _ := looseVersion(anyVersion.FindString(title))
			if v.IsZero() || known[v] {
				continue
			}
			isBetween := !next.version.IsZero() && v.Compare(open.version)*v.Compare(next.version) < 0
			isDatedAndOlder := findDate(title).text != "" && v.Compare(open.version) < 0
			isStageOfOpen := v.IsPrerelease() && v.Minor() == open.version.Minor()
			isOlderPeer := isPeer && v.Major() == open.version.Major() && v.Compare(open.version) < 0
			if isBetween || isDatedAndOlder || isOlderPeer || isStageOfOpen {
				p.warn(lines[i].Number, `this line seems to head %s, but the notes below it are read as those of %s; if it does, write it as "## %[1]s"`, v, open.version)
				break
			}
		}
	}
}

var comparesReleases = lazyregexp.New(`(?i)\b(?:upgrad|migrat|since|from|before|than|prior|predat|support)`)

// possibleTitle returns the plain text of lines[i] if that has a version and is a heading,
// or a short line that opens a paragraph and is no sentence. Else it returns "".
// A heading at the level of the releases may have any words, unless they compare two releases.
func possibleTitle(lines []markdown.Line, i int, isPeer bool) string {
	const mostWords = 5 // beside a date
	l := lines[i]
	opensParagraph := l.Kind == markdown.Text && l.Indent == 0 && lines[i-1].Kind != markdown.Text
	if l.Kind != markdown.Heading && !opensParagraph || !anyVersion.MatchString(l.Text) {
		return ""
	}
	title := oneLine(lookAhead(l.Body()))
	if isPeer && !comparesReleases.MatchString(title) {
		return title
	}
	date := findDate(title).text
	isSentence := len(strings.Fields(strings.Replace(title, date, "", 1))) > mostWords || strings.HasSuffix(title, ".")
	isSentence = isSentence || l.Kind != markdown.Heading && conventionalTag.MatchString(title) && startsWith(title, unicode.IsLower)
	if isSentence || aboutVersion.MatchString(title) && date == "" || isNotNoteText(title) {
		return ""
	}
	return title
}

// warnOfStrays tells of each release whose major version is far from all others. It may be a slip, or another program's.
func (p *parser) warnOfStrays(starts []candidate) {
	starts = slices.DeleteFunc(slices.Clone(starts), func(c candidate) bool { return c.version.IsZero() })
	inMajor := map[int]int{}
	for _, c := range starts {
		inMajor[c.version.Major()]++
	}
	for i := 1; i+1 < len(starts); i++ {
		above, v, below := starts[i-1].version, starts[i].version, starts[i+1].version
		isOutOfOrder := v.Compare(above)*v.Compare(below) > 0
		isAlone := inMajor[v.Major()] == 1 && above.Major() == below.Major() && inMajor[v.Major()+1] == 0
		if isOutOfOrder && isAlone {
			p.warn(starts[i].Number, "%s stands between %s and %s, and is taken for a release all the same", v, above, below)
		}
	}
}

// warnOfUnshipped tells of notes that are taken for unreleased, though they stand among releases that have shipped.
func (p *parser) warnOfUnshipped(starts []candidate) {
	var shipped schema.Version
	for i, c := range starts {
		isStray := c.version.IsZero() && i+1 < len(starts)
		isOlder := !c.version.IsZero() && c.version.Compare(shipped) < 0
		switch {
		case !c.unreleased:
			shipped = c.version
		case !shipped.IsZero() && (isStray || isOlder):
			p.warn(c.Number, "the notes under this heading are taken for unreleased, though it stands below %s; if they have shipped, mend it or take it out", shipped)
			return
		}
	}
}

var linkToNotes = lazyregexp.New(`(?i)https?://\S*(?:/releases/tag/|release-?notes|/blog/|changelog)`)

// linksToNotes reports whether a line seems to say that the notes of its release are elsewhere.
func linksToNotes(l markdown.Line) bool { return linkToNotes.MatchString(l.Text) }
