package plan

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/english"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/queries"
	"github.com/changelogdb/changelogdb/schema"
)

// toTick gives an item a box.
const toTick = "[ ] "

// eventWords holds the questions' terms as a sentence has them.
var eventWords = map[string]string{
	"default-on": "now on by default", "default-off": "now off by default", "locked": "locked to another value",
	"unlisted": "not listed for this release", "action-required": "named by a note that requires action",
}

func (e Event) inWords() string { return cmp.Or(eventWords[e.Event], escape(e.Event)) }

// InWords returns the rest of a sentence about a minor, or nothing if its support is not known.
func (d *document) InWords(s Support) string {
	end := func(lead string) string {
		if s.EndOfLife == nil {
			return ""
		}
		return lead + *s.EndOfLife
	}
	if s.Status == "unreleased" && d.Vendor != "" {
		return "is not offered by your vendor yet"
	}
	return map[string]string{
		"end-of-life":      "reached its end of life" + end(" on "),
		"maintenance":      "gets only critical fixes" + end(", until "),
		"extended-support": "is in its vendor's extended support" + end(", until "),
		"supported":        "is supported" + end(" until "),
		"unreleased":       "is not released yet",
	}[s.Status]
}

func (e Event) name() string {
	if e.Kind != "" {
		return code(e.Name) + " " + escape(e.Kind)
	}
	return code(e.Name)
}

// repeatsPrereleases reports whether a final release lists again what its pre-releases kept.
func (d *document) repeatsPrereleases() bool { return d.History == "branches" }

func (d *document) mayBeReverted(e Event) bool {
	return e.Evidence == "pre-release note" && d.repeatsPrereleases()
}

// source returns the PRs behind an event, or else the list that gives it.
func (d *document) source(e Event) string {
	switch {
	case len(e.PRs) == 0:
		return escape(e.Evidence)
	case d.mayBeReverted(e):
		return d.prLinks(e.PRs) + ", only in a pre-release"
	}
	return d.prLinks(e.PRs)
}

func (d *document) prLinks(prs []int) string {
	return strings.Join(lists.Map(prs, func(pr int) string { return link(fmt.Sprintf("#%d", pr), d.PRURLs[pr]) }), ", ")
}

// NameList has one item for each sort of event, such as "Flags removed". A name has its PRs unless a note of the step does.
func (d *document) NameList(s Step, events []Event) string {
	names, notes := map[string][]string{}, s.notes()
	for _, e := range events {
		name, remarks := e.name(), []string{}
		switch {
		case e.Type == schema.TypeFlag:
			name = code(e.Component + " " + e.Name)
		case e.Type == schema.TypeFeatureGate && e.Component == profile.Kubeadm:
			remarks = append(remarks, "kubeadm's own")
		}
		if e.isAgain {
			remarks = append(remarks, "again, since "+escape(e.Release))
		}
		if e.Replacement != "" {
			remarks = append(remarks, "use "+code(e.Replacement))
		}
		if len(e.PRs) > 0 && (!e.isToldBy(notes) || d.mayBeReverted(e)) {
			remarks = append(remarks, d.source(e))
		}
		things := cmp.Or(schema.NameTypeOf(e.Type).Many, "names")
		lead := strings.ToUpper(things[:1]) + things[1:] + " " + e.inWords()
		names[lead] = append(names[lead], name+parenthesized(remarks))
	}
	return bullets(lists.Map(slices.Sorted(maps.Keys(names)), func(lead string) string {
		slices.Sort(names[lead])
		return "**" + lead + ":** " + strings.Join(slices.Compact(names[lead]), ", ")
	}))
}

func parenthesized(remarks []string) string {
	if len(remarks) == 0 {
		return ""
	}
	return " (" + strings.Join(remarks, "; ") + ")"
}

// ChangeList has the names and then the notes. In a brief plan a long one is folded.
func (d *document) ChangeList(s Step, c Changes) string {
	const short = 60 // words
	list := oneList(d.NameList(s, c.Names), d.WholeList(c.Notes))
	if d.IsBrief() && countWords(list) > short {
		d.Fold("Read all ", c.Size())
	}
	return list
}

// ForOthers folds what is unlikely to concern the reader, by the reason for thinking so.
func (d *document) ForOthers(s Step) string {
	var groups []string
	var all, toDo int
	for _, others := range []struct{ audience, heading string }{
		{forControlPlane, "Your vendor's control plane"},
		{forInstaller, "Users of " + d.Rollout.Installer},
		{forDevelopers, "Authors of plugins and Go programs"},
		{forGatesOff, "Gates that are off and unset"},
		{forOtherNames, "Names that your files lack"},
		{forGateList, "Removed gates"},
	} {
		actions, notes := d.untoldFor(others.audience, s.Actions), d.untoldFor(others.audience, s.notes())
		if n := len(actions) + len(notes); n > 0 {
			groups = append(groups, fmt.Sprintf("**%s: %d**", others.heading, n), oneList(d.noteList(actions, toTick, whole), d.WholeList(notes)))
			all, toDo = all+n, toDo+len(actions)
		}
	}
	heading := "For others: " + english.Count(all, "note", "notes")
	if toDo > 0 {
		heading += fmt.Sprintf(", %d requiring action", toDo)
	}
	if all > 0 {
		d.Fold(heading)
	}
	return join(groups...)
}

// GapList has one item for each gap, however many questions met it.
func (d *document) GapList() string {
	var items []string
	for _, same := range lists.GroupBy(d.Gaps, func(g queries.Gap) string { return g.Name }) {
		message := strings.Join(lists.Map(same, func(g queries.Gap) string { return g.Message }), " ")
		blocks := briefly(message, d.shown(toGlance), textBlocks)
		blocks[0].markdown = "**Gap " + escape(same[0].Name) + ":** " + blocks[0].markdown
		items = append(items, listItem("- ", blocks))
	}
	return oneList(items...)
}

func (d *document) Checklist(notes []Note) string { return d.noteList(notes, toTick, d.shown(toActOn)) }
func (d *document) BriefList(notes []Note) string { return d.noteList(notes, "", d.shown(toActOn)) }
func (d *document) WholeList(notes []Note) string { return d.noteList(notes, "", whole) }

// noteList writes notes as items, each starting with prefix. The end of a long one is folded after so many words.
func (d *document) noteList(notes []Note, prefix string, leastShown int) string {
	var items []string
	for _, n := range notes {
		blocks := n.blocks(leastShown)
		if len(blocks) == 0 || !blocks[0].isParagraph {
			blocks = slices.Insert(blocks, 0, paragraph("Note:"))
		}
		// The PRs follow the first paragraph, where a reader who skims finds them.
		blocks[0].markdown = prefix + n.lead() + blocks[0].markdown + parenthesized(d.remarks(n, joinBlocks(blocks)))
		items = append(items, listItem("- ", blocks))
	}
	return strings.Join(items, "\n")
}

func (n Note) lead() string {
	var lead []string
	if n.CVE != "" {
		lead = append(lead, escape(n.CVE))
	}
	if n.UndoneIn != "" {
		lead = append(lead, "Turned off again in "+escape(n.UndoneIn))
	}
	if n.FixedIn != "" {
		lead = append(lead, "Not fixed until "+escape(n.FixedIn))
	}
	if len(lead) == 0 {
		return ""
	}
	return "**" + strings.Join(lead, ". ") + ":** "
}

// remarks returns the PRs that a note's own text does not link, and what else to know of it.
func (d *document) remarks(n Note, markdown string) (remarks []string) {
	unlinked := lists.Filter(n.PRs, func(pr int) bool { return d.PRURLs[pr] == "" || !strings.Contains(markdown, "("+d.PRURLs[pr]+")") })
	if len(unlinked) > 0 {
		remarks = append(remarks, d.prLinks(unlinked))
	}
	if n.PrereleaseOnly && d.repeatsPrereleases() {
		remarks = append(remarks, "only in the notes of "+escape(n.Release))
	}
	return remarks
}

// cveList has one item for the CVEs that share their words, as those of one dependency's update do.
func cveList(cves []CVE, areOpen bool) string {
	var items []string
	for _, same := range lists.GroupBy(cves, func(c CVE) string { return c.Text }) {
		ids := lists.Map(same, func(c CVE) string { return link(escape(c.ID), c.URL) + parenthesized(c.remarks(areOpen)) })
		items = append(items, strings.Join(ids, ", ")+": "+escape(same[0].Text))
	}
	return bullets(items)
}

// doubts says, by its status, why an open CVE may not be open after all.
var doubts = map[string]string{
	"probably fixed":    "probably fixed by an update of its module",
	"named again later": "fixed, though perhaps in part",
}

func (c CVE) remarks(isOpen bool) []string {
	var fix string
	switch {
	case doubts[c.Status] != "":
		fix = doubts[c.Status] + ", and surely in " + escape(c.FixedIn)
	case c.FixedIn != "":
		fix = "fixed in " + escape(c.FixedIn)
	case isOpen:
		fix = "no fix yet"
	}
	return nonEmpty(escape(strings.TrimSpace(c.Rating+" "+c.Score.String())), fix)
}
