package web

import (
	"cmp"
	"fmt"
	"html/template"
	"net/http"
	"path"
	"slices"

	"github.com/changelogdb/changelogdb/internal/plumbing/render"
)

type changeBody struct {
	remarks
	Changes []change // one PR can have made several
}

type change struct {
	Badges        []item
	Note          template.HTML
	Place         string // where the note stands in its changelog
	Regression    *regression
	Minors        table
	AboutMinors   []sentence
	OtherWordings []wording
	Facts         []fact
}

// A regression holds the evidence that a change fixes one.
type regression struct {
	IsConfirmed        bool
	LabelledPRs        []item
	SaidIn             []item
	SaidWithoutRelease bool
	Blamed             []item
}

type wording struct {
	Releases  []item
	IsSimilar bool // only similar words tie it to the change
	Note      template.HTML
}

func changePage(v *visit) (reply, error) {
	param, value := "pr", cmp.Or(v.PathValue("pr"), v.values.Get("pr"))
	if value == "" {
		param, value = "text", v.values.Get("text")
	}
	notes, err := v.askIfValid("change", param, value)
	if err != nil {
		return nil, err
	}
	if notes.Total == 0 {
		return nil, &refusal{
			status: http.StatusNotFound, title: "There is no such change here",
			Advice: noSuchChange(v.links, cmp.Or(spellings[param], param), value),
		}
	}
	minors, err := v.ask("change-minors", param, value)
	if err != nil {
		return nil, err
	}

	body := changeBody{remarks: v.links.remarks(notes, minors)}
	for _, rows := range groupBy(records(notes), "change") {
		c, err := newChange(v.links, rows)
		if err != nil {
			return nil, err
		}
		c.addMinors(v.links, where(records(minors), func(r record) bool { return r.text("change") == rows[0].text("change") }))
		body.Changes = append(body.Changes, c)
	}
	title := "A change with no PR"
	if param == "pr" {
		title = "Change #" + notes.Values["pr"][0]
	} else if prs := distinct(records(notes), "prs"); len(prs) > 0 {
		title = "Change #" + prs[0]
	}
	return v.page("change", title, body), nil
}

func noSuchChange(l links, what, value string) string {
	return fmt.Sprintf("No loaded note of %s has the %s %.80q. Many PRs have no release note, and a new one may not be loaded yet.", l.Project, what, value)
}

// newChange lays out the notes of one change.
func newChange(l links, notes []record) (c change, err error) {
	main := notes[max(0, slices.IndexFunc(notes, func(r record) bool { return r.is("is_main") }))]
	if c.Note, err = noteHTML(main.text("markdown")); err != nil {
		return c, err
	}
	c.Place = fmt.Sprintf("From %s, line %s", main.text("source"), main.text("line"))
	if section := main.text("section"); section != "" {
		c.Place += ", under " + section
	}
	c.Place = render.Safe(c.Place)

	c.Regression = newRegression(l, notes)
	if len(withFlag(notes, "action_required")) > 0 {
		c.Badges = append(c.Badges, badge("action required"))
	}
	if c.Regression != nil && c.Regression.IsConfirmed {
		c.Badges = append(c.Badges, badge("regression"))
	}
	if len(withFlag(notes, "deprecates")) > 0 {
		c.Badges = append(c.Badges, badge("deprecates or removes"))
	}
	if len(withFlag(notes, "is_security")) > 0 && main.text("kind") != "security" {
		c.Badges = append(c.Badges, badge("security"))
	}
	c.Badges = append(c.Badges, badge(main.text("kind")))

	for _, same := range groupBy(where(notes, func(r record) bool { return r.text("text") != main.text("text") }), "text") {
		other := wording{Releases: l.items("release", distinct(same, "release")), IsSimilar: slices.Contains(distinct(same, "linked_by"), "similar-wording")}
		if other.Note, err = noteHTML(same[0].text("markdown")); err != nil {
			return c, err
		}
		c.OtherWordings = append(c.OtherWordings, other)
	}

	c.Facts = []fact{
		{"On GitHub", outsideLinks(distinct(notes, "pr_urls"), "#")},
		{"Listed in", l.items("release", distinct(notes, "release"))},
		{"Authors", l.items("authors", distinct(notes, "authors"))},
		{"SIGs", l.items("sigs", distinct(notes, "sigs"))},
		{"Names", l.items("names", distinct(notes, "names"))},
		{"CVEs", l.items("cves", distinct(notes, "cves"))},
		{"Proposals", slices.Concat(l.items("keps", distinct(notes, "keps")), outsideLinks(distinct(notes, "kep_urls"), ""))},
	}
	return c, nil
}

func newRegression(l links, notes []record) *regression {
	evidence := notes[0].text("regression_evidence") // it is the change's, so the same in every row
	if evidence == "" {
		return nil
	}
	saying := withFlag(notes, "says_regression")
	return &regression{
		IsConfirmed:        evidence != "heading",
		LabelledPRs:        l.items("prs", distinct(notes, "labelled_prs")),
		SaidIn:             l.items("release", distinct(saying, "release")),
		SaidWithoutRelease: len(saying) > 0 && len(distinct(saying, "release")) == 0,
		Blamed:             l.items("introduced_in", distinct(notes, "introduced_in")),
	}
}

// addMinors sums up in a sentence the minors at the end that only inherit the change, of which there may be dozens.
func (c *change) addMinors(l links, minors []record) {
	shown := len(minors)
	inherits := func(r record) bool { return r.text("release") != "" && r.text("status") != "listed" }
	for shown > 1 && inherits(minors[shown-1]) {
		shown--
	}
	c.Minors = newTable(l, minors[:shown], "change")

	var said []string
	statuses := distinct(minors, "status")
	if slices.Equal(statuses, []string{"pre-release only"}) {
		said = append(said, "No final release lists it. Most such changes shipped, and some were reverted.")
	} else if shown < len(minors) {
		said = append(said, fmt.Sprintf("Every later minor that is loaded inherits it, from %s on.", minors[shown].text("release")))
	}
	if slices.Contains(statuses, "not listed") {
		said = append(said, "A minor that does not list it lacks the change, never needed it, or has it under other words or with no note.")
	}
	c.AboutMinors = l.notices(said)
}

func withFlag(rows []record, column string) []record {
	return where(rows, func(r record) bool { return r.is(column) })
}

// outsideLinks names each address by its last part.
func outsideLinks(addresses []string, prefix string) (items []item) {
	for _, address := range addresses {
		if isWebAddress(address) {
			items = append(items, item{Text: prefix + render.Safe(path.Base(address)), Href: address})
		}
	}
	return items
}
