package parse

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
)

const (
	yearPattern  = `(?P<year>(?:19|20)\d\d)`
	dayPattern   = `(?P<day>\d\d?)(?:st|nd|rd|th)?`
	monthPattern = `(?P<month>(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*)\.?`
)

// dateForms are the ways to write a date. Those with dots come last, since a calendar version looks the same.
var dateForms = []struct {
	pattern     *regexp.Regexp
	eitherOrder bool // the day may stand before the month or after it
}{
	{pattern: datePattern(yearPattern + `[-/ ](?P<month>\d\d?|[a-z]{3})[-/ ](?P<day>\d\d?)(?:T[\d:.+Z-]+)?`)}, // 2031-06-15
	{pattern: datePattern(monthPattern + ` ` + dayPattern + `,? ` + yearPattern)},                             // June 15th, 2031
	{pattern: datePattern(dayPattern + `\.?[ -](?:of )?` + monthPattern + `,?[ -]` + yearPattern)},            // 15 Jun 2031
	{pattern: datePattern(`(?P<day>\d\d?)[-/](?P<month>\d\d?)[-/]` + yearPattern), eitherOrder: true},         // 15/06/2031
	{pattern: datePattern(yearPattern + `\.(?P<month>\d\d?)\.(?P<day>\d\d?)`)},                                // 2031.06.15
	{pattern: datePattern(`(?P<day>\d\d)\.(?P<month>\d\d)\.` + yearPattern)},                                  // 15.06.2031
}

func datePattern(pattern string) *regexp.Regexp { return regexp.MustCompile(`(?i)\b` + pattern + `\b`) }

// A writtenDate is a date in a text. Its time is zero if it is no day, or could be two.
type writtenDate struct {
	text string
	time time.Time
}

// findDate returns the date in s. Its text is empty if there is none.
func findDate(s string) writtenDate {
	if !strings.Contains(s, "20") && !strings.Contains(s, "19") {
		return writtenDate{}
	}
	for _, form := range dateForms {
		m := match(form.pattern, s)
		if !m.ok() {
			continue
		}
		year, month, day := m.group("year"), m.group("month"), m.group("day")
		date := writtenDate{m.text(), calendarDay(year, month, day)}
		if form.eitherOrder {
			switch swapped := calendarDay(year, day, month); {
			case date.time.IsZero():
				date.time = swapped
			case !swapped.IsZero() && !swapped.Equal(date.time):
				date.time = time.Time{}
			}
		}
		return date
	}
	return writtenDate{}
}

// calendarDay returns the zero time if there is no such day. The month is a number or an English name.
func calendarDay(year, month, day string) time.Time {
	layout := "2006 1 2"
	if len(month) >= len("Jan") {
		layout, month = "2006 Jan 2", month[:len("Jan")]
	}
	t, _ := time.Parse(layout, year+" "+month+" "+day)
	return t
}

// setDate gives r a date, unless it has one.
func (p *parser) setDate(r *Release, date writtenDate, line int) {
	switch {
	case date.text == "" || r.Version.IsZero() || !r.Date.IsZero():
	case date.time.IsZero():
		p.badDates = append(p.badDates, Problem{Line: line, Message: date.text})
	default:
		r.Date = date.time
	}
}

// warnOfBadDates gives one warning, since a file tends to write all its dates alike.
func (p *parser) warnOfBadDates() {
	if len(p.badDates) == 0 {
		return
	}
	first, others := p.badDates[0], ""
	if n := len(p.badDates) - 1; n > 0 {
		others = fmt.Sprintf(", nor do %d more from theirs", n)
	}
	p.warn(first.Line, "%q is not one certain day, so its release gets no date from it%s; write it as YYYY-MM-DD", first.Message, others)
}

// dateLine is a paragraph that only dates its release, once the date is taken out.
var dateLine = regexp.MustCompile(`(?i)^\W*(?:` +
	`(?:release date|released?(?: on| at)?|date|published(?: on| at)?)?` +
	`|the release notes have been generated for .* on` +
	`)\W*(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)?\W*(?:\d\d:[\d:]+ ?\w*)?\W*$`)

// cutDateLine blanks the paragraph that dates a release, if one stands just below its heading.
func (p *parser) cutDateLine(r *Release, lines []markdown.Line) {
	const reach, longest = 8, 400 // lines below the heading; bytes
	lines = lines[:min(len(lines), reach)]
	for start, l := range lines {
		if l.Kind == markdown.Heading {
			return
		}
		end := start + 1
		for end < len(lines) && lines[end].Kind == markdown.Text {
			end++
		}
		for _, paragraph := range [][]markdown.Line{lines[start : start+1], lines[start:end]} {
			source := join(newLines(paragraph))
			if l.Kind != markdown.Text || len(source) > longest {
				continue
			}
			text := oneLine(source)
			if date := findDate(text); date.text != "" && dateLine.MatchString(strings.Replace(text, date.text, "", 1)) {
				p.setDate(r, date, l.Number)
				clear(paragraph)
				return
			}
		}
	}
}
