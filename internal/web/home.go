package web

import (
	"slices"
	"time"

	"github.com/changelogdb/changelogdb/queries"
)

type homeBody struct {
	remarks
	Support        *timeline
	BySIG, ByMinor []bar
	Settling       []settlingMinor
	Releases       table
	Projects       table
}

// maxBars keeps a chart to a glance. A link beside it leads to all the counts.
const maxBars = 12

func homePage(v *visit) (reply, error) {
	support, err := v.ask("support")
	if err != nil {
		return nil, err
	}
	bySIG, err := v.ask("regression-counts", "by", "sig")
	if err != nil {
		return nil, err
	}
	byMinor, err := v.ask("regression-counts", "by", "minor")
	if err != nil {
		return nil, err
	}
	body := homeBody{
		remarks: v.links.remarks(support, bySIG),
		Support: supportTimeline(v.links, records(support), time.Now()),
		BySIG:   regressionBars(v.links, bySIG),
		ByMinor: regressionBars(v.links, byMinor),
	}
	if body.Settling, err = v.settlingCharts(); err != nil {
		return nil, err
	}

	releases, err := v.ask("releases", "final", "true", "highest", "5")
	if err != nil {
		return nil, err
	}
	body.Releases = newTable(v.links, records(releases), "minor")

	projects, err := v.ask("projects")
	if err != nil {
		return nil, err
	}
	body.Projects = projectsTable(v.links, projects, time.Now())
	return v.page("home", v.links.ProjectName(), body), nil
}

// regressionBars returns none if there is no regression to count.
func regressionBars(l links, counts *queries.Answer) (bars []bar) {
	rows := records(counts)
	if !slices.ContainsFunc(rows, func(r record) bool { return r.number("regressions") > 0 }) {
		return nil
	}
	for _, r := range rows[:min(len(rows), maxBars)] {
		bars = append(bars, bar{Label: r.text("sig") + r.text("minor"), Href: l.counted(r), Count: r.number("regressions")})
	}
	return scaleBars(bars)
}

// projectsTable says how long ago each was loaded, which is quicker to judge than when.
func projectsTable(l links, projects *queries.Answer, now time.Time) table {
	rows := records(projects)
	t := newTable(l, rows)
	for i, c := range t.Columns {
		for n, r := range rows {
			if moment, err := time.Parse(time.RFC3339, r.text(c.name)); err == nil {
				t.Rows[n][i].Items = append([]item{{Text: ago(now.Sub(moment)), Class: "whole"}}, t.Rows[n][i].Items...)
				t.Rows[n][i].Items[1].Class = "whole muted"
			}
		}
	}
	return t
}
