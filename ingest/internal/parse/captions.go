package parse

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

var (
	emphasized = lazyregexp.New(`^(?:\*{1,3}[^*]+\*{1,3}|_{1,3}[^_]+_{1,3}):?$`)
	numbered   = lazyregexp.New(`\d\.\d|#\d`)
)

// promoteCaptions makes headings of the lines that do a heading's work: "Fixes:",
// "**Bugfixes:**", "BUG FIXES:".
func (p *parser) promoteCaptions(lines []markdown.Line) {
	for i, l := range lines {
		endsLikeCaption := strings.TrimRight(l.Text, ":*_") != l.Text
		mayStandAlone := i == 0 || lines[i-1].Kind != markdown.Text
		isShort := len(l.Text) < 40
		if l.Kind == markdown.Text && l.Indent == 0 && mayStandAlone && (endsLikeCaption || isShort) && p.isCaptionLine(l, lines[i+1:]) {
			lines[i].Kind, lines[i].Level = markdown.Heading, markdown.CaptionLevel
		}
	}
}

func (p *parser) isCaptionLine(l markdown.Line, below []markdown.Line) bool {
	const longestCaption, mostWords = 200, 4
	next := slices.IndexFunc(below, isWritten)
	// Above a line of prose it speaks of that paragraph alone: "Deprecation notice:".
	opensParagraph := next == 0 && below[0].Kind == markdown.Text && !p.endsInByline(below[0].Text)
	if next < 0 || opensParagraph || len(l.Text) > longestCaption {
		return false
	}
	title := oneLine(l.Text)
	isMarkedUp := strings.HasSuffix(title, ":") || emphasized.MatchString(l.Text)
	leadsToList := below[next].Kind == markdown.Bullet
	isBrief := len(strings.Fields(undecorated(title))) <= mostWords && !numbered.MatchString(title)
	isKnown := p.meaningOf(title).isKnown() || isAboutPeople(title)
	switch {
	case isKnown && isBrief:
		isQuoted := strings.HasPrefix(l.Text, ">")
		return isMarkedUp || isQuoted || leadsToList
	case isKnown: // "This release has the following breaking changes:"
		return strings.HasSuffix(title, ":") && leadsToList && !numbered.MatchString(title)
	}
	return isBrief && isMarkedUp && leadsToList
}
