package web

import (
	"errors"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/queries"
)

type findBody struct {
	Text  string
	Found []found
}

// A found is the answer to one thing in the text of the search box.
type found struct {
	Heading item
	Lead    sentence
	remarks
	Facts []fact
	Table table
	More  item // the question that has all of its rows
}

// maxFoundRows keeps several answers to a screen or two.
const maxFoundRows = 10

// findPage takes whatever was typed or pasted into the search box.
func findPage(v *visit) (reply, error) {
	text := strings.TrimSpace(v.values.Get("text"))
	body := findBody{Text: render.Safe(text)}
	if text == "" {
		return v.page("find", "Search", body), nil
	}
	said, err := v.run("search", queries.Request{Values: valuesOf([]string{"project", v.links.Project, "text", text}), Limit: maxFoundRows, CountAll: true})
	if err != nil {
		return nil, err
	}
	body.Found, err = v.find(text, said)
	return v.page("find", "Search", body), err
}

// A finder gathers the answers to one text.
type finder struct {
	*visit
	clues
	text    string
	release string // the first that the text names, and that is loaded
	found   []found
}

// find answers the ids, versions and names in a text, and then gives the notes: those that
// say it, which may be none, and if they are few, those that are most like it.
func (v *visit) find(text string, said *queries.Answer) ([]found, error) {
	f := &finder{visit: v, clues: readClues(text), text: text}
	names, advisories, err := f.recognize()
	if err != nil {
		return nil, err
	}
	for _, sort := range []struct {
		values []string
		answer func(string) error
	}{{advisories, f.advisory}, {f.prs, f.change}, {names, f.name}, {f.versions, f.version}} {
		for _, value := range sort.values {
			if err := sort.answer(value); err != nil {
				return nil, err
			}
		}
	}
	if len(said.Rows) > 0 {
		f.add(found{Heading: item{Text: "Notes that say this"}}, records(said), said.Total, v.links.Question("search", "text", text))
	}
	const few = 5
	if said.Total < few && (f.hasMore || len(f.found) == 0) {
		err = f.symptom(records(said))
	}
	return f.found, err
}

func (f *finder) add(section found, rows []record, total int, question string, hidden ...string) {
	section.Table = newTable(f.links, rows[:min(len(rows), maxFoundRows)], hidden...)
	if total > len(section.Table.Rows) {
		section.More = item{Text: "All " + count(total, "row", "rows"), Href: question}
	}
	f.found = append(f.found, section)
}

func (f *finder) recognize() (names, advisories []string, err error) {
	pairs := []string{"text", f.text}
	for _, word := range f.words {
		pairs = append(pairs, "words", word)
	}
	known, err := f.ask("recognize", pairs...)
	if err != nil {
		return nil, nil, err
	}
	advisories = f.advisories
	for _, r := range records(known) {
		if r.text("what") == "name" {
			names = append(names, r.text("value"))
		} else if len(f.advisories) == 0 {
			advisories = append(advisories, r.text("value"))
		}
	}
	// One word may be a name in any spelling, such as a flag without its dashes.
	if len(names) == 0 && f.hasMore && len(strings.Fields(f.text)) == 1 {
		names = []string{f.text}
	}
	const few = 4
	return names[:min(len(names), few)], advisories, nil
}

func (f *finder) advisory(id string) error {
	fixes, err := f.ask("cves", "id", id)
	if err != nil {
		return err
	}
	rows := records(fixes)
	section := found{Heading: item{Text: render.Safe(id), Href: f.links.Question("cves", "id", id)}, remarks: f.links.remarks(fixes)}
	hidden := []string{"text", "rating", "score"}
	if cves := distinct(rows, "cve"); len(cves) == 1 {
		section.Heading.Text, hidden = render.Safe(cves[0]), append(hidden, "cve")
		section.Lead = f.links.prose(render.Safe(rows[0].text("text")))
		section.Facts = []fact{{"Rating", f.links.items("rating", rows[0].list("rating"))}, {"Score", f.links.items("score", rows[0].list("score"))}}
	}
	f.add(section, rows, len(rows), section.Heading.Href, hidden...)
	return nil
}

func (f *finder) change(pr string) error {
	notes, err := f.askIfValid("change", "pr", pr)
	if err != nil {
		return err
	}
	if notes.Total == 0 {
		f.found = append(f.found, found{Heading: item{Text: "PR " + render.Safe(pr)}, Lead: sentence{{Text: noSuchChange(f.links, "PR", pr)}}})
		return nil
	}
	minors, err := f.ask("change-minors", "pr", pr)
	if err != nil {
		return err
	}
	number := notes.Values["pr"][0]
	for _, main := range withFlag(records(notes), "is_main") {
		rows := where(records(minors), func(r record) bool { return r.text("change") == main.text("change") })
		section := found{Heading: item{Text: "Change #" + number, Href: f.links.change(number)}, Lead: f.links.prose(render.Safe(main.text("text")))}
		f.add(section, rows, len(rows), section.Heading.Href, "change")
	}
	return nil
}

// name gives the events of a name, the latest first. "kind CronJob" beside an API version leaves out its other kinds.
func (f *finder) name(name string) error {
	history, err := f.askIfValid("history", "name", name)
	if err != nil || history.Total == 0 {
		return err
	}
	events := records(history)
	if slices.ContainsFunc(events, func(r record) bool { return slices.Contains(f.kinds, r.text("kind")) }) {
		events = where(events, func(r record) bool { return r.text("kind") == "" || slices.Contains(f.kinds, r.text("kind")) })
	}
	section := found{Heading: item{Text: render.Safe(name), Href: f.links.name(name)}, remarks: f.links.remarks(history)}
	var hidden []string
	if len(distinct(events, "name")) == 1 {
		hidden = []string{"name"}
	}
	events = byEvidence(events)
	slices.Reverse(events)
	f.add(section, events, len(events), section.Heading.Href, hidden...)
	return nil
}

// version says where a release or a minor stands. Among other words, it only says which fixes to look for.
func (f *finder) version(typed string) error {
	support, err := f.askIfValid("support", "release", typed)
	if err != nil || support.Values == nil {
		return err
	}
	asked := support.Values["release"][0]
	isMinor := asked == minorOf(asked)
	title := f.links.ProjectName() + " " + render.Safe(asked)

	question, param := "exposure", "release"
	if isMinor {
		question, param = "releases", "minor"
	}
	answer, err := f.ask(question, param, typed)
	if wrong, ok := errors.AsType[*queries.ParamError](err); ok {
		if !f.hasMore || support.Total > 0 { // else it may be any program's version
			f.found = append(f.found, found{
				Heading: item{Text: title}, remarks: remarks{Notices: []sentence{f.links.ourWords(wrong.Problem + ".")}},
				Facts: append(supportFacts(f.links, support), fact{"The nearest loaded", f.links.items("release", wrong.Nearest)}),
			})
		}
		return nil
	} else if err != nil {
		return err
	}
	if f.release == "" {
		f.release = asked
	}
	if !f.hasMore {
		section := found{Heading: item{Text: title, Href: f.links.version(asked)}, remarks: f.links.remarks(answer), Facts: supportFacts(f.links, support)}
		if !isMinor {
			section.Lead = sentence{{Text: "What it is exposed to. "}, {Text: "Plan an upgrade from it", Href: f.links.Plan("from", typed)}, {Text: "."}}
		}
		f.add(section, records(answer), answer.Total, f.links.Question(question, param, typed), "minor", "affected", "url")
	}
	return nil
}

func (f *finder) symptom(shown []record) error {
	pairs, heading := []string{"text", f.text}, "Changes that may fix it"
	if len(f.found) > 0 {
		heading = "Other changes that may bear on it"
	}
	if slices.Contains(f.links.releases, f.release) || slices.Contains(f.links.releases, "v"+f.release+".0") {
		pairs, heading = append(pairs, "release", f.release), heading+" in "+f.release
	}
	ranked, err := f.ask("symptom", pairs...)
	if err != nil {
		return err
	}
	rows := where(records(ranked), func(r record) bool {
		return !slices.ContainsFunc(shown, func(s record) bool { return s.text("prs") == r.text("prs") && s.text("versions") == r.text("versions") })
	})
	section := found{Heading: item{Text: heading}, remarks: f.links.remarks(ranked)}
	if len(rows) == 0 && len(f.found) > 0 {
		return nil
	}
	if len(rows) > 0 && rows[0].text("match") == "weak" {
		section.Notices = append(section.Notices, sentence{{Text: "The best of these shares few of your words, so none may be the one."}})
	}
	question := f.links.Question("symptom", pairs...)
	if f.release == "" {
		section.Lead = sentence{{Text: "Best first. "}, {Text: "Give the release that you run", Href: question}, {Text: " to rank the fixes that it lacks."}}
	}
	f.add(section, rows, len(rows), question, "match")
	return nil
}

// askIfValid gives an empty answer for a value that the question cannot take.
func (v *visit) askIfValid(question string, pairs ...string) (*queries.Answer, error) {
	answer, err := v.ask(question, pairs...)
	if _, isWrong := errors.AsType[*queries.ParamError](err); isWrong {
		return &queries.Answer{}, nil
	}
	return answer, err
}
