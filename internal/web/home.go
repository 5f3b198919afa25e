package web

import (
	"slices"
	"time"

	"github.com/changelogdb/changelogdb/queries"
)

type homeBody struct {
	Gaps           []gap
	Support        *timeline
	Notices        []sentence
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
	body := homeBody{Support: supportTimeline(v.links, records(support), time.Now())}
	ofRegressions, err := v.addRegressions(&body)
	if err != nil {
		return nil, err
	}
	isSaid := func(notice string) bool { return slices.Contains(support.Notices, notice) }
	body.Notices = v.links.notices(slices.Concat(support.Notices, slices.DeleteFunc(ofRegressions.Notices, isSaid)))
	body.Gaps = v.links.gaps(support.Gaps.With(ofRegressions.Gaps...))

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

// addRegressions adds the two charts, and returns one of their answers, which says what they lack.
func (v *visit) addRegressions(body *homeBody) (*queries.Answer, error) {
	bySIG, err := v.ask("regression-counts", "by", "sig")
	if err != nil {
		return nil, err
	}
	body.BySIG = regressionBars(v.links, bySIG)
	byMinor, err := v.ask("regression-counts", "by", "minor")
	if err != nil {
		return nil, err
	}
	body.ByMinor = regressionBars(v.links, byMinor)
	return bySIG, nil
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
