package parse

import (
	"cmp"
	"strings"
	"time"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

const (
	yearPattern  = `(?P<year>(?:19|20)\d\d)`
	dayPattern   = `(?P<day>\d\d?)(?:st|nd|rd|th)?`
	monthPattern = `(?P<month>(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*)\.?`
)

// dateForms are the ways to write a date. Those with dots come last, since a calendar version looks the same.
var dateForms = []struct {
	pattern     *lazyregexp.Regexp
	eitherOrder bool // the day may stand before the month or after it
}{
	{pattern: datePattern(yearPattern + `[-/ ](?P<month>\d\d?|[a-z]{3})[-/ ](?P<day>\d\d?)(?:T[\d:.+Z-]+)?`)}, // 2031-06-15
	{pattern: datePattern(monthPattern + `,? ` + dayPattern + `,? ` + yearPattern)},                           // June 15th, 2031
	{pattern: datePattern(dayPattern + `\.?[ -](?:of )?` + monthPattern + `,?[ -]` + yearPattern)},            // 15 Jun 2031
	{pattern: datePattern(`(?P<day>\d\d?)[-/](?P<month>\d\d?)[-/]` + yearPattern), eitherOrder: true},         // 15/06/2031
	{pattern: datePattern(yearPattern + `\.(?P<month>\d\d?)\.(?P<day>\d\d?)`)},                                // 2031.06.15
	{pattern: datePattern(`(?P<day>\d\d?)\.(?P<month>\d\d)\.` + yearPattern)},                                 // 15.06.2031
}

func datePattern(pattern string) *lazyregexp.Regexp { return lazyregexp.New(`(?i)\b` + pattern + `\b`) }

// A writtenDate is a date in a text. Its time is zero if it is no day, or could be two.
type writtenDate struct {
	text string
	time time.Time

	// Where the day may stand before the month or after it, the day that each order gives, or zero.
	dayFirst, monthFirst time.Time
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
		date := writtenDate{text: m.text(), time: calendarDay(year, month, day)}
		if form.eitherOrder {
			date.dayFirst, date.monthFirst = date.time, calendarDay(year, day, month)
			date.time = cmp.Or(date.dayFirst, date.monthFirst)
			if couldBeTwo := !date.monthFirst.IsZero() && !date.monthFirst.Equal(date.time); couldBeTwo {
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
