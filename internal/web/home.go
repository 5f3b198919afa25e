package web

import (
	"time"

	"github.com/changelogdb/changelogdb/internal/plumbing/record"
)

func homePage(v *visit) (reply, error) {
	support := v.ask("support")
	return v.page("home", shortName(v.Project), data{
		"Support":  support,
		"Timeline": supportTimeline(support.Rows, time.Now()),
		"BySIG":    v.ask("regression-counts", "by", "sig"),
		"ByMinor":  v.ask("regression-counts", "by", "minor").Rows,
		"Settling": v.ask("settling", "highest", "4").Rows,
		"Releases": v.ask("releases", "final", "true", "highest", "5").Rows,
		"Projects": v.tableWithAges(v.ask("projects").Rows, time.Now()),
	}), nil
}

// tableWithAges says how long ago each moment was, which is quicker to judge than when.
func (l links) tableWithAges(rows record.Rows, now time.Time) table {
	t := l.Table(rows)
	for i, c := range t.Columns {
		for n, r := range rows {
			if moment, err := time.Parse(time.RFC3339, r.Text(c.name)); err == nil {
				when := t.Rows[n][i].Items[0].Text
				t.Rows[n][i].Items = []item{{Text: ago(now.Sub(moment)), Class: "whole"}, {Text: when, Class: "whole muted"}}
			}
		}
	}
	return t
}
