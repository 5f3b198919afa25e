package web

import (
	"cmp"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/queries"
)

// errFleetHidden is the same whether or not there is a fleet.
var errFleetHidden = &refusal{
	status: http.StatusNotFound, title: "The fleet is not shown here",
	Advice: "What clusters run is private, and this page has no login. Beyond loopback, and through a proxy, it is served only with --show-fleet.",
}

// mayAsk reports whether this server answers a question.
func (v *visit) mayAsk(q *queries.Question) bool { return v.showsFleet || !q.IsAboutFleet() }

func clusterAddress(name string) string { return "/fleet/" + url.PathEscape(name) }

// askFleet runs a question about all projects, with names and values in turn. An empty value is left out.
func (v *visit) askFleet(question string, pairs ...string) (*queries.Answer, error) {
	return v.run(question, queries.Request{Values: givenValues(valuesOf(pairs), nil)})
}

// A standing is how one version in a cluster is doing, from the worst to the best.
type standing int

const (
	pastItsEnd standing = iota
	needsAPatch
	cannotTell
	nothingToPatch
)

var standings = []struct {
	words string
	tone  tone
}{
	pastItsEnd:     {"past an end of life", danger},
	needsAPatch:    {"with CVEs to patch", caution},
	cannotTell:     {"unknown, for a gap", quiet},
	nothingToPatch: {"with nothing to patch", good},
}

func standingOf(r record) standing {
	switch {
	case r.text("support") == "end-of-life":
		return pastItsEnd
	case r.number("to_patch") > 0:
		return needsAPatch
	case r.text("gaps") != "" || r.text("release") == "":
		return cannotTell
	}
	return nothingToPatch
}

func worstOf(rows []record) standing {
	worst := nothingToPatch
	for _, r := range rows {
		worst = min(worst, standingOf(r))
	}
	return worst
}

// A tile shows one row of the question fleet.
type tile struct {
	Project, Version string
	Tone             tone
	State            string
	Remarks          []string
}

func newTile(r record) tile {
	t := tile{Project: shortName(r.text("project")), Version: r.text("version"), Tone: standings[standingOf(r)].tone}
	if release := r.text("release"); release != "" { // a vendor's suffix would not fit
		t.Version = strings.TrimSpace(release + " " + strings.ToUpper(r.text("vendor")))
	}
	toPatch := count(r.number("to_patch"), "CVE", "CVEs") + " to patch"
	t.State = []string{pastItsEnd: "End of life", needsAPatch: toPatch, cannotTell: "Cannot tell", nothingToPatch: "Nothing to patch"}[standingOf(r)]
	if standingOf(r) == cannotTell && r.text("release") == "" {
		t.State = "Not loaded"
	}
	remark := func(applies bool, text string) {
		if applies {
			t.Remarks = append(t.Remarks, text)
		}
	}
	remark(standingOf(r) == pastItsEnd && r.number("to_patch") > 0, toPatch)
	remark(standingOf(r) < cannotTell && r.text("go_to") != "", "Go to "+r.text("go_to"))
	remark(t.State == "Cannot tell", "Gaps: "+r.text("gaps"))
	remark(r.text("support") == "extended-support", "Extended support")
	remark(r.number("accepted") > 0, r.text("accepted")+" accepted")
	remark(r.text("breaks") != "", r.text("next_minor")+" breaks "+count(len(r.list("breaks")), "name", "names"))
	return t
}

func shortName(project string) string { return links{Project: project}.ProjectName() }

// A gapList is folded, since a fleet may have a gap for each of its projects.
type gapList struct {
	Open string // the names of those that are not accepted
	All  queries.Gaps
}

func newGapList(gaps queries.Gaps) gapList { return gapList{strings.Join(gaps.Open(), ", "), gaps} }

type fleetBody struct {
	Totals   []total
	Gaps     gapList
	Projects []string
	Rows     []gridRow
	Notices  []sentence
}

type total struct {
	Clusters int
	Words    string
	Tone     tone
}

type gridRow struct {
	Name, Href string
	Cells      [][]tile // one for each project, with a tile for each version
}

func fleetPage(v *visit) (reply, error) {
	answer, err := v.askFleet("fleet", "on", v.values.Get("on"))
	if err != nil {
		return nil, err
	}
	body := fleetBody{Gaps: newGapList(answer.Gaps), Notices: v.links.notices(answer.Notices)}
	for _, s := range standings {
		body.Totals = append(body.Totals, total{Words: s.words, Tone: s.tone})
	}
	projects := commonestFirst(records(answer))
	for _, project := range projects {
		body.Projects = append(body.Projects, shortName(project))
	}

	clusters := groupBy(records(answer), "cluster")
	worst := map[string]standing{}
	for _, rows := range clusters {
		name := rows[0].text("cluster")
		worst[name] = worstOf(rows)
		body.Totals[worst[name]].Clusters++
		row := gridRow{Name: name, Href: address(clusterAddress(name), with(nil, "on", v.values.Get("on"))), Cells: make([][]tile, len(projects))}
		for _, r := range rows {
			column := slices.Index(projects, r.text("project"))
			row.Cells[column] = append(row.Cells[column], newTile(r))
		}
		body.Rows = append(body.Rows, row)
	}
	slices.SortStableFunc(body.Rows, func(a, b gridRow) int { return cmp.Compare(worst[a.Name], worst[b.Name]) })
	return v.page("fleet", "Fleet", body), nil
}

func commonestFirst(rows []record) []string {
	uses := map[string]int{}
	for _, r := range rows {
		uses[r.text("project")]++
	}
	return slices.SortedFunc(maps.Keys(uses), func(a, b string) int { return cmp.Or(uses[b]-uses[a], cmp.Compare(a, b)) })
}
