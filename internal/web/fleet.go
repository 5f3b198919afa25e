package web

import (
	"cmp"
	"slices"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/plumbing/record"
)

// standings are the tones of a version in a cluster, from the worst to the best. templates/fleet_parts.html has their words.
var standings = []tone{danger, caution, quiet, good}

// standingOf judges a row of the question fleet.
func standingOf(r record.Row) tone {
	switch {
	case r.Text("support") == "end-of-life":
		return danger
	case r.Number("to_patch") > 0:
		return caution
	case r.Text("gaps") != "" || r.Text("release") == "":
		return quiet
	}
	return good
}

func worstFirst(rows record.Rows) record.Rows {
	rank := func(r record.Row) int { return slices.Index(standings, standingOf(r)) }
	return slices.SortedStableFunc(slices.Values(rows), func(a, b record.Row) int { return rank(a) - rank(b) })
}

func fleetPage(v *visit) (reply, error) {
	day := v.Form.Get("on")
	fleet := v.ask("fleet", "on", day)
	byWorst := map[tone][]record.Rows{} // the clusters, by the worst that each runs
	for _, cluster := range fleet.Rows.GroupBy("cluster") {
		worst := standingOf(worstFirst(cluster)[0])
		byWorst[worst] = append(byWorst[worst], cluster)
	}
	projects := fleet.Rows.GroupBy("project")
	slices.SortFunc(projects, func(a, b record.Rows) int { // the commonest first
		return cmp.Or(len(b)-len(a), cmp.Compare(a[0].Text("project"), b[0].Text("project")))
	})
	return v.page("fleet", "Fleet", data{
		"Fleet": fleet, "On": day, "Standings": standings, "ByWorst": byWorst,
		"Projects": lists.Map(projects, func(same record.Rows) string { return same[0].Text("project") }),
	}), nil
}

func clusterPage(v *visit) (reply, error) {
	name, day := v.PathValue("cluster"), v.Form.Get("on")
	running, wrong := v.try("fleet", "cluster", name, "on", day)
	if wrong != nil && wrong.Param == "cluster" {
		return nil, notFound("There is no such cluster here", wrong, func(nearest string) string { return v.Cluster(nearest, "") })
	} else if wrong != nil {
		return nil, wrong
	}
	findings := map[string]record.Rows{}
	for _, r := range v.ask("findings", "cluster", name, "on", day).Rows {
		findings[headingOf(r)] = append(findings[headingOf(r)], r)
	}
	const mostNews = 6
	news := v.recentNews(name)
	return v.page("cluster", name, data{
		"Running": running, "Versions": worstFirst(running.Rows), "News": news[:min(len(news), mostNews)],
		"Headings": []string{toActOn, withNoPatch, regressions, accepted}, "Findings": findings,
	}), nil
}

// The headings of a cluster's findings.
const (
	toActOn     = "To act on"
	withNoPatch = "CVEs with no patch"
	regressions = "Regressions"
	accepted    = "Accepted"
)

func headingOf(finding record.Row) string {
	switch {
	case finding.Text("accepted") != "":
		return accepted
	case finding.Text("type") == "regression":
		return regressions
	case finding.Text("type") == "cve" && finding.Text("status") != "fixed in a later patch":
		return withNoPatch
	}
	return toActOn
}
