package web

import (
	"cmp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/record"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/queries"
)

// A found is the answer to one thing in the text of the search box.
type found struct {
	Heading item
	Lead    sentence
	Remarks remarks
	Facts   []fact
	Table   table
	More    item // the question that has all of its rows
}

// maxFoundRows keeps several answers to a screen or two.
const maxFoundRows = 10

// findPage takes whatever was typed or pasted into the search box.
func findPage(v *visit) (reply, error) {
	text := strings.TrimSpace(v.Form.Get("text"))
	var all []found
	if text != "" {
		said, wrong := v.run("search", queries.Request{Values: valuesOf("text", text), Limit: maxFoundRows, CountAll: true})
		if wrong != nil {
			return nil, wrong
		}
		all = v.find(text, said)
	}
	return v.page("find", "Search", data{"Text": render.Safe(text), "Found": all}), nil
}

// A finder gathers the answers to one text.
type finder struct {
	*visit
	clues
	text  string
	runs  string // the first release or minor that the text names, and that is loaded
	found []found
}

// find answers the ids, versions and names in a text, and then gives the notes: those that
// say it, which may be none, and if they are few, those that are most like it.
func (v *visit) find(text string, said answer) []found {
	f := &finder{visit: v, clues: readClues(text), text: text}
	names, advisories := f.recognize()
	for _, id := range advisories {
		f.addAdvisory(id)
	}
	for _, pr := range f.prs {
		f.addChange(pr)
	}
	for _, name := range names {
		f.addName(name)
	}
	for _, version := range f.versions {
		f.addVersion(version)
	}
	if len(said.Rows) > 0 {
		section := found{Heading: item{Text: "Notes that say this"}, Table: v.Table(said.Rows)}
		f.found = append(f.found, section.of(said.Total, v.Question("search", "text", text)))
	}
	const few = 5
	if said.Total < few && (f.hasMore || len(f.found) == 0) {
		f.addAlike(said.Rows)
	}
	return f.found
}

// of leads to the question that has all rows, if the table lacks some.
func (section found) of(total int, question string) found {
	if total > len(section.Table.Rows) {
		section.More = item{Text: "All " + count(total, "row", "rows"), Href: question}
	}
	return section
}

func (f *finder) add(section found, rows record.Rows, question string, hidden ...string) {
	section.Table = f.Table(rows.First(maxFoundRows), hidden...)
	f.found = append(f.found, section.of(len(rows), question))
}

// recognize asks which of the words are names, and whether the text is the title of an advisory.
func (f *finder) recognize() (names, advisories []string) {
	pairs := []string{"text", f.text}
	for _, word := range f.words {
		pairs = append(pairs, "words", word)
	}
	known := f.ask("recognize", pairs...).Rows
	names, advisories = known.Having("what", "name").Distinct("value"), f.advisories
	if len(advisories) == 0 {
		advisories = known.Lacking("what", "name").Distinct("value")
	}
	// One word may be a name in any spelling, such as a flag without its dashes.
	if len(names) == 0 && f.hasMore && len(strings.Fields(f.text)) == 1 {
		names = []string{f.text}
	}
	const few = 4
	return names[:min(len(names), few)], advisories
}

func (f *finder) addAdvisory(id string) {
	fixes := f.ask("cves", "id", id)
	section := found{Heading: item{Text: render.Safe(id), Href: f.Question("cves", "id", id)}, Remarks: f.Remarks(fixes)}
	hidden := []string{"text", "rating", "score"}
	if cves := fixes.Rows.Distinct("cve"); len(cves) == 1 {
		first := fixes.Rows[0]
		section.Heading.Text, hidden = render.Safe(cves[0]), append(hidden, "cve")
		section.Lead = f.prose(render.Safe(first.Text("text")))
		section.Facts = []fact{{"Rating", f.Items("rating", first.List("rating"))}, {"Score", f.Items("score", first.List("score"))}}
	}
	f.add(section, fixes.Rows, section.Heading.Href, hidden...)
}

func (f *finder) addChange(pr string) {
	notes, _ := f.try("change", "pr", pr)
	if notes.Total == 0 {
		f.found = append(f.found, found{Heading: item{Text: "PR " + render.Safe(pr)}, Lead: sentence{{Text: f.noSuchChange("PR", pr)}}})
		return
	}
	minors := f.ask("change-minors", "pr", pr).Rows
	heading := item{Text: "Change #" + notes.Used("pr"), Href: f.change(notes.Used("pr"))}
	for _, main := range notes.Rows.Flagged("is_main") {
		section := found{Heading: heading, Lead: f.prose(render.Safe(main.Text("text")))}
		f.add(section, minors.Having("change", main.Text("change")), heading.Href, "change")
	}
}

// addName gives the events of a name, the latest first. "kind CronJob" beside an API version leaves out its other kinds.
func (f *finder) addName(name string) {
	history, _ := f.try("history", "name", name)
	events := history.Rows
	if len(events) == 0 {
		return
	}
	isOfItsKind := func(r record.Row) bool { return slices.Contains(f.kinds, r.Text("kind")) }
	if slices.ContainsFunc(events, isOfItsKind) {
		events = events.Where(func(r record.Row) bool { return r.Text("kind") == "" || isOfItsKind(r) })
	}
	var hidden []string
	if len(events.Distinct("name")) == 1 {
		hidden = []string{"name"}
	}
	section := found{Heading: item{Text: render.Safe(name), Href: f.Name(name)}, Remarks: f.Remarks(history)}
	f.add(section, reversed(byEvidence(events)), section.Heading.Href, hidden...)
}

// addVersion says where a release or a minor stands. Among other words, it only says which fixes to look for.
func (f *finder) addVersion(typed string) {
	support, _ := f.try("support", "release", typed)
	asked := support.Used("release")
	if asked == "" {
		return
	}
	section := found{Heading: item{Text: shortName(f.Project) + " " + render.Safe(asked)}, Facts: f.supportFacts(support)}
	question, param := "exposure", "release"
	if asked == minorOf(asked) {
		question, param = "releases", "minor"
	}
	about, notLoaded := f.try(question, param, typed)
	if notLoaded != nil {
		if !f.hasMore || support.Total > 0 { // else it may be any program's version
			section.Remarks = remarks{links: f.links, Notices: []string{notLoaded.Problem + "."}}
			section.Facts = append(section.Facts, fact{"The nearest loaded", f.Items("release", notLoaded.Nearest)})
			f.found = append(f.found, section)
		}
		return
	}
	if f.runs = cmp.Or(f.runs, asked); f.hasMore {
		return
	}
	section.Heading.Href, section.Remarks = f.Version(asked), f.Remarks(about)
	if question == "exposure" {
		section.Lead = sentence{{Text: "What it is exposed to. "}, {Text: "Plan an upgrade from it", Href: f.Plan("from", typed)}, {Text: "."}}
	}
	f.add(section, about.Rows, f.Question(question, param, typed), "minor", "affected", "url")
}

// addAlike ranks the changes that are most like the text, but for those that are shown already.
func (f *finder) addAlike(shown record.Rows) {
	pairs, heading := []string{"text", f.text}, "Changes that may fix it"
	if len(f.found) > 0 {
		heading = "Other changes that may bear on it"
	}
	if slices.Contains(f.releases, f.runs) || slices.Contains(f.releases, "v"+f.runs+".0") {
		pairs, heading = append(pairs, "release", f.runs), heading+" in "+f.runs
	}
	ranked := f.ask("symptom", pairs...)
	rows := ranked.Rows.Where(func(r record.Row) bool {
		return len(shown.Having("prs", r.Text("prs")).Having("versions", r.Text("versions"))) == 0
	})
	if len(rows) == 0 && len(f.found) > 0 {
		return
	}
	section, question := found{Heading: item{Text: heading}, Remarks: f.Remarks(ranked)}, f.Question("symptom", pairs...)
	if len(rows) > 0 && rows[0].Text("match") == "weak" {
		section.Remarks.Notices = append(section.Remarks.Notices, "The best of these shares few of your words, so none may be the one.")
	}
	if f.runs == "" {
		section.Lead = sentence{{Text: "Best first. "}, {Text: "Give the release that you run", Href: question}, {Text: " to rank the fixes that it lacks."}}
	}
	f.add(section, rows, question, "match")
}
