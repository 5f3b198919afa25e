package web

import (
	"fmt"
	"strings"
)

// A settlingMinor is one small chart of the home page: the regressions that were open at each of its releases.
type settlingMinor struct {
	Minor   item
	Columns []settlingColumn
}

type settlingColumn struct {
	Patch       string // .3
	Open        int
	Href, Title string
	Height      int // in pixels
}

const tallestColumn = 72

// settlingCharts draws the newest minors on one scale. It returns none if no release has a regression.
func (v *visit) settlingCharts() (charts []settlingMinor, err error) {
	answer, err := v.ask("settling", "newest", "4")
	if err != nil {
		return nil, err
	}
	rows, most := records(answer), 0
	for _, r := range rows {
		most = max(most, r.number("open"))
	}
	if most == 0 {
		return nil, nil
	}

	for _, releases := range groupBy(rows, "minor") {
		minor := releases[0].text("minor")
		chart := settlingMinor{Minor: item{Text: minor, Href: v.links.Question("settling", "minor", minor)}}
		for _, r := range releases {
			release, open := r.text("release"), r.number("open")
			chart.Columns = append(chart.Columns, settlingColumn{
				Patch: strings.TrimPrefix(release, "v"+minor), Open: open, Height: tallestColumn * open / most,
				Href: v.links.Question("exposure", "release", release), Title: fmt.Sprintf("%s: %d open", release, open),
			})
		}
		charts = append(charts, chart)
	}
	return charts, nil
}
