package markdown

import (
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// The levels below Markdown's six, of lines that do the work of a heading.
const (
	SummaryLevel = 7 // of a <details> block
	CaptionLevel = 8 // of a line such as "Fixes:"
)

var (
	htmlHeading = lazyregexp.New(`(?i)^<h([1-6])[^>]*>(.*)</h[1-6]>$`)
	summary     = lazyregexp.New(`(?i)^(?:<details[^>]*>\s*)?<summary[^>]*>(.*)</summary>(?:<p>|<br ?/?>)?$`)
	detailsTag  = lazyregexp.New(`(?i)^</?details[^>]*>$`)
	headingTag  = lazyregexp.New(`(?i)</?h[1-6][^>]*>`)
	spacer      = lazyregexp.New(`(?i)^(?:<a (?:name|id)=[^>]*>(?:</a>)?|<[bh]r ?/?>|</?p>)$`)
)

// findHTMLHeadings reads "<h2>" and the summary of a <details> block as headings,
// and blanks anchors and rules. What is indented belongs to a list item, and stays text.
func findHTMLHeadings(lines []Line) {
	inDetails := false
	for i, l := range lines {
		text := l.Body()
		if l.Kind != Text || !strings.HasPrefix(text, "<") {
			continue
		}
		isSummaryOfOpenBlock := inDetails && summary.MatchString(text)
		if l.Indent >= 2 && !isSummaryOfOpenBlock {
			continue
		}
		inDetails = strings.HasPrefix(text, "<details")
		heading := Line{Number: l.Number, Kind: Heading, Level: SummaryLevel}
		if m := htmlHeading.FindStringSubmatch(text); m != nil {
			heading.Text, heading.Level = m[2], m[1][0]-'0'
			lines[i] = heading
		} else if m := summary.FindStringSubmatch(text); m != nil {
			heading.Text = headingTag.ReplaceAllString(m[1], "")
			lines[i] = heading
		} else if detailsTag.MatchString(text) {
			lines[i] = heading // with no text, it ends the summary before it
		} else if spacer.MatchString(text) {
			lines[i] = Line{Number: l.Number}
		}
	}
}
