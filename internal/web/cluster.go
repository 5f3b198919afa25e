package web

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/queries"
)

type clusterBody struct {
	Name     string
	Gaps     gapList
	Versions []versionCard
	Lists    []findingList
	News     []newsItem
	Notices  []sentence
}

type versionCard struct {
	Tile  tile
	Facts []fact
}

type findingList struct {
	Heading string
	IsOpen  bool
	Table   table
}

func clusterPage(v *visit) (reply, error) {
	name, day := v.PathValue("cluster"), v.values.Get("on")
	running, err := v.askFleet("fleet", "cluster", name, "on", day)
	if wrong, ok := errors.AsType[*queries.ParamError](err); ok && wrong.Param == "cluster" {
		return nil, notFound("There is no such cluster here", wrong, clusterAddress)
	} else if err != nil {
		return nil, err
	}
	findings, err := v.askFleet("findings", "cluster", name, "on", day)
	if err != nil {
		return nil, err
	}
	news, err := v.recentNews(name)
	if err != nil {
		return nil, err
	}
	const mostNews = 6
	body := clusterBody{Name: name, Gaps: newGapList(running.Gaps), News: news[:min(len(news), mostNews)], Notices: v.links.notices(running.Notices)}

	versions := records(running)
	slices.SortStableFunc(versions, func(a, b record) int { return cmp.Compare(standingOf(a), standingOf(b)) })
	for _, r := range versions {
		body.Versions = append(body.Versions, v.versionCard(r))
	}
	byHeading := map[string][]record{}
	for _, r := range records(findings) {
		byHeading[headingOf(r)] = append(byHeading[headingOf(r)], r)
	}
	for _, heading := range []string{toActOn, withNoPatch, regressions, accepted} {
		if rows := byHeading[heading]; len(rows) > 0 {
			body.Lists = append(body.Lists, findingList{heading, heading == toActOn, newTable(v.links, rows, "cluster", "type", "url")})
		}
	}
	p := v.page("cluster", name, body)
	p.Crumbs = []item{{Text: "Fleet", Href: "/fleet"}, {Text: name}}
	return p, nil
}

// The headings of a cluster's findings.
const (
	toActOn     = "To act on"
	withNoPatch = "CVEs with no patch"
	regressions = "Regressions"
	accepted    = "Accepted"
)

func headingOf(finding record) string {
	switch {
	case finding.text("accepted") != "":
		return accepted
	case finding.text("type") == "regression":
		return regressions
	case finding.text("type") == "cve" && finding.text("status") != "fixed in a later patch":
		return withNoPatch
	}
	return toActOn
}

func (v *visit) versionCard(r record) versionCard {
	l, card := v.links.forRow(r), versionCard{Tile: newTile(r)}
	add := func(label, column string, link func(value string) string) {
		f := fact{Label: label}
		for _, value := range r.list(column) {
			f.Items = append(f.Items, item{Text: value, Href: link(value)})
		}
		card.Facts = append(card.Facts, f)
	}
	plain := func(string) string { return "" }
	exposure := func(kind string) func(string) string {
		return func(string) string { return l.Question("exposure", "release", r.text("release"), "type", kind) }
	}
	if support := r.text("support"); support != "unknown" {
		card.Facts = append(card.Facts, fact{"Support", []item{badge(support)}})
	}
	add("End of life", "end_of_life", plain)
	add("Open CVEs", "cves", exposure("cve"))
	add("Regressions", "regressions", exposure("regression"))
	add("Go to", "go_to", func(to string) string {
		if l.version(to) == "" { // it is out, and not loaded
			return ""
		}
		return l.Plan("from", r.text("release"), "to", to)
	})
	add(r.text("next_minor")+" breaks", "breaks", func(name string) string { return l.name(strings.Fields(name)[0]) })
	add("Gaps", "gaps", func(string) string { return "#gaps" })
	add("From", "found_in", plain)
	return card
}
