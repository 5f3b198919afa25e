package parse

import (
	"fmt"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// A dateLog holds the dates that are in doubt until the whole file is read, and what its other dates show.
type dateLog struct {
	doubts               []dateDoubt
	dayFirst, monthFirst bool // some date can be read only so
}

type dateDoubt struct {
	writtenDate
	release *Release
	line    int
}

// setDate gives r a date, unless it has one.
func (p *parser) setDate(r *Release, date writtenDate, line int) {
	switch {
	case date.text == "" || r.Version.IsZero() || !r.Date.IsZero():
	case date.time.IsZero():
		p.dates.doubts = append(p.dates.doubts, dateDoubt{date, r, line})
	default:
		r.Date = date.time
		p.dates.dayFirst = p.dates.dayFirst || !date.dayFirst.IsZero() && date.monthFirst.IsZero()
		p.dates.monthFirst = p.dates.monthFirst || !date.monthFirst.IsZero() && date.dayFirst.IsZero()
	}
}

// settleDates reads "06/07/2031" in the order that the file's other dates have.
// What stays in doubt gives one warning, since a file tends to write all its dates alike.
func (p *parser) settleDates() {
	for _, d := range p.dates.doubts {
		switch {
		case !d.release.Date.IsZero(), p.dates.dayFirst == p.dates.monthFirst:
		case p.dates.dayFirst:
			d.release.Date = d.dayFirst
		default:
			d.release.Date = d.monthFirst
		}
	}
	doubts := slices.DeleteFunc(p.dates.doubts, func(d dateDoubt) bool { return !d.release.Date.IsZero() })
	if len(doubts) == 0 {
		return
	}
	first, others := doubts[0], ""
	if n := len(doubts) - 1; n > 0 {
		others = fmt.Sprintf(", nor do %d more from theirs", n)
	}
	p.warn(first.line, "%q is not one certain day, so its release gets no date from it%s; write it as YYYY-MM-DD", first.text, others)
}

// dateLine is a paragraph that only dates its release, once the date is taken out.
var dateLine = lazyregexp.New(`(?i)^\W*(?:` +
	`(?:release date|released?(?: on| at)?|date|published(?: on| at)?)?` +
	`|the release notes have been generated for .* on` +
	`)\W*(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)?\W*(?:\d\d:[\d:]+ ?\w*)?\W*?(?:\([^()]{0,40}\))?\W*$`)

// datedRemark is a line that dates its release, and goes on to say more.
var datedRemark = lazyregexp.New(`(?i)^\W*(?:release date|released(?: on)?)\W*$`)

// cutDateLine blanks the paragraph or heading that dates a release, if one stands just below the release's own.
func (p *parser) cutDateLine(r *Release, lines []markdown.Line) {
	const reach = 8 // lines below the heading
	lines = lines[:min(len(lines), reach)]
	for start, l := range lines {
		if l.Kind == markdown.Heading {
			p.cutDate(r, lines[start:start+1], l.Body())
			return
		}
		isBelowLabel := start > 1 && lines[start-2].Kind == markdown.Bullet && releaseDateLabel.MatchString(lines[start-2].Body())
		if l.Kind != markdown.Text || isBelowLabel && l.Indent > 0 {
			continue
		}
		end := start + 1
		for end < len(lines) && lines[end].Kind == markdown.Text {
			end++
		}
		paragraph := lines[start:end]
		if p.cutDate(r, paragraph[:1], l.Text) || p.cutDate(r, paragraph, join(newLines(paragraph))) {
			return
		}
	}
}

var releaseDateLabel = opening(`(?i)(?:> )?[*_]*(?:release )?date\b`)

// cutLateDateLine reads a "Release date:" that stands further down, in a list of facts or below a notice. The notice's label ends there.
func (p *parser) cutLateDateLine(r *Release, lines []markdown.Line) {
	for i, l := range lines {
		if l.Kind == markdown.Bullet && l.Indent == 0 && releaseDateLabel.MatchString(l.Body()) {
			const longestItem = 3 // the label, a blank line and the date
			near := newLines(lines[i:min(len(lines), i+longestItem)])
			end := itemEnd(near, 0)
			if p.cutDate(r, lines[i:i+end], dedent(l.Body(), near[:end])) {
				return
			}
		}
		if l.Kind == markdown.Text && releaseDateLabel.MatchString(l.Text) && p.cutDate(r, lines[i:i+1], l.Text) {
			lines[i] = markdown.Line{Number: l.Number, Kind: markdown.Heading, Level: markdown.CaptionLevel}
			return
		}
	}
}

// cutDate blanks lines and gives r their date, if their source says no more than that.
func (p *parser) cutDate(r *Release, lines []markdown.Line, source string) bool {
	const longest = 400
	if len(source) > longest {
		return false
	}
	text := oneLine(source)
	date := findDate(text)
	if date.text == "" {
		return false
	}
	before, after, _ := strings.Cut(text, date.text)
	if !dateLine.MatchString(before + after) {
		if datedRemark.MatchString(before) {
			p.setDate(r, date, lines[0].Number)
		}
		return false
	}
	p.setDate(r, date, lines[0].Number)
	r.Yanked = r.Yanked || yankedMark.MatchString(after)
	clear(lines)
	return true
}
