package parse

import (
	"slices"
	"strings"
	"unicode"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

const longestCaption = 200 // bytes, with its markup

const markWords = `\W*(?:actions? required|breaking changes?|breaking backwards? compatibility)`

var (
	emphasized    = lazyregexp.New(`^(?:\*{1,3}[^*]+\*{1,3}|_{1,3}[^_]+_{1,3}):?$`)
	numberedTitle = whole(`\*\*\d+\. [^*]{1,60}[^*.]\*\*`)
	codeAlone     = whole("`[^` ]+`[,.;]?")
	numbered      = lazyregexp.New(`\d\.\d|#\d`)
	sinceRelease  = lazyregexp.New(` since ` + versionPattern + `:?$`)
	notice        = lazyregexp.New(`(?i)(?:notice|note|warning|breaking change)\W*$`)
	// "Action required if upgrading from 1.1" and "Breaking changes since 1.1", which need no colon
	qualifiedLabel = whole(`(?i)` + markWords + ` (?:if|when|unless|from|since) .*[^.]`)
	// "Action required for users of 1.1:"
	opensWithMark = lazyregexp.New(`(?i)^` + markWords + `\b`)
)

// promoteCaptions makes headings of the lines that do a heading's work: "Fixes:",
// "**Bugfixes:**", "BUG FIXES:". A caption ends the one before it, unless it only
// names a topic of a known one that had no list or text of its own.
func (p *parser) promoteCaptions(lines []markdown.Line) {
	awaitsList, hasTopics := false, false // of the last known caption
	isInTopic := false                    // of a guide, which is one note, labels and all
	for i, l := range lines {
		endsLikeCaption := strings.TrimRight(l.Text, ":*_") != l.Text
		mayStandAlone := i == 0 || lines[i-1].Kind != markdown.Text
		isShort := len(l.Text) < 40 || opensWithMark.MatchString(lookAhead(l.Text))
		switch {
		case l.Kind == markdown.Heading:
			awaitsList, hasTopics = false, false
			isInTopic = p.readsGuide && l.Text != "" && !p.meaningOf(headingText(l)).isKnown()
		case l.Kind == markdown.Bullet:
			awaitsList = false
		case isInTopic:
		case l.Kind == markdown.Text && l.Indent == 0 && mayStandAlone && (endsLikeCaption || isShort) && p.isCaptionLine(l, lines[i+1:]):
			lines[i].Kind, lines[i].Level = markdown.Heading, markdown.CaptionLevel
			isKnown := p.meaningOf(oneLine(l.Text)).isKnown()
			hasTopics, awaitsList = !isKnown && (hasTopics || awaitsList), isKnown
			if hasTopics {
				lines[i].Level++
			}
		case l.Kind == markdown.Text:
			awaitsList = awaitsList && strings.HasSuffix(l.Text, ":")
		}
	}
}

// listFollows reports whether a list comes first, or after one short paragraph.
func listFollows(below []markdown.Line) bool {
	const reach = 8
	var kinds []markdown.Kind
	for _, l := range below[:min(len(below), reach)] {
		kinds = append(kinds, l.Kind)
	}
	kinds = slices.DeleteFunc(slices.Compact(kinds), func(k markdown.Kind) bool { return k == markdown.Blank })
	return slices.Contains(kinds[:min(len(kinds), 2)], markdown.Bullet) && kinds[0] != markdown.Heading
}

func (p *parser) isCaptionLine(l markdown.Line, below []markdown.Line) bool {
	const mostWords = 4
	next := slices.IndexFunc(below, isWritten)
	// Above a line of prose, it may speak of that paragraph alone: "Deprecation notice:".
	opensParagraph := next == 0 && below[0].Kind == markdown.Text && !p.endsInByline(below[0].Text)
	introducesList := opensParagraph && !startsWith(below[0].Text, unicode.IsLower) && listFollows(below) && !notice.MatchString(l.Text)
	if next < 0 || opensParagraph && !introducesList || len(l.Text) > longestCaption {
		return false
	}
	title := oneLine(l.Text)
	if !baseHeading.MatchString(title) {
		title = sinceRelease.ReplaceAllString(title, ":") // "Fixes since 1.1" is a label like "Fixes:"
	}
	isMarkedUp := strings.HasSuffix(title, ":") || emphasized.MatchString(l.Text)
	leadsToList := below[next].Kind == markdown.Bullet
	isBrief := len(strings.Fields(undecorated(title))) <= mostWords && !numbered.MatchString(title)
	isKnown := p.meaningOf(title).isKnown() || isAboutPeople(title)
	switch {
	case isKnown && isBrief:
		isQuoted := strings.HasPrefix(l.Text, ">")
		return isMarkedUp || isQuoted || leadsToList
	case isKnown: // "This release has the following breaking changes:"
		isAboutOtherRelease := numbered.MatchString(title) && !opensWithMark.MatchString(title)
		isLabel := strings.HasSuffix(title, ":") || leadsToList && qualifiedLabel.MatchString(title)
		return isLabel && listFollows(below) && !isAboutOtherRelease && (opensWithMark.MatchString(title) || !sentenceEnd.MatchString(title))
	}
	if numberedTitle.MatchString(l.Text) {
		return true
	}
	return isBrief && isMarkedUp && leadsToList && !isTitled(title, "for example") && !codeAlone.MatchString(below[next].Body())
}
