package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/english"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
)

// toTick gives an item a box.
const toTick = "[ ] "

// step adds the sections of one step, and returns its task for the summary, which counts them.
func (d *document) step(number int, s Step) (task string) {
	id := d.add(2, fmt.Sprintf("Step %d: %s to %s", number, s.From, s.To), d.stepLead(s))
	own := func(notes []Note) []Note { return d.untold(forWhom(notes, "")) }
	notes := func(heading, one, many string, notes []Note, prefix string) string {
		return counted(len(notes), one, many, d.section(heading, d.noteList(notes, prefix, d.shown(toActOn))))
	}
	changes := func(heading, one, many string, c Changes) string {
		list := oneList(d.nameList(c.Names, s.notes()), d.noteList(byComponent(c.Notes), "", whole))
		const short = 60 // words
		if !d.isBrief() || countWords(list) <= short {
			return counted(c.size(), one, many, d.section(heading, list))
		}
		id := d.add(3, heading)
		d.fold(fmt.Sprint("Read all ", c.size()), list)
		return counted(c.size(), one, many, id)
	}

	removedNames := s.Removals.Names
	if d.FilesRead > 0 {
		removedNames = nil // those that the files have are told already, and the others are for reference
	}
	counts := nonEmpty(
		notes("Required actions", "required action", "required actions", own(s.Actions), toTick),
		notes("Changed behaviour", "change of behaviour", "changes of behaviour", own(s.Behaviour), ""),
		notes("Known issues", "known issue", "known issues", own(s.KnownIssues), ""),
		notes("Fixes lost", "lost fix", "lost fixes", s.LostFixes, ""),
		changes("Removals and deprecations", "removal or deprecation", "removals and deprecations", Changes{own(s.Removals.Notes), removedNames}),
		changes("Changed defaults", "changed default", "changed defaults", Changes{own(s.Defaults.Notes), s.Defaults.Names}),
	)
	d.forOthers(s)
	if d.FilesRead > 0 {
		d.fold(fmt.Sprint("All removed and deprecated names: ", len(s.Removals.Names)), d.nameList(s.Removals.Names, s.notes()))
	}

	task = "Go to [" + escape(s.To) + "](#" + id + ")."
	if len(counts) > 0 {
		task += " First see " + strings.Join(counts, ", ") + "."
	}
	return task
}

// stepLead says which patch to land on, how long it is supported, and what the step lacks.
func (d *document) stepLead(s Step) string {
	lead := "Land on **" + escape(s.To) + "**"
	if s.ReleasedOn != nil {
		lead += ", released on " + *s.ReleasedOn
	}
	lead += "."
	if support := d.inWords(s.Support); support != "" {
		lead += " This minor " + support + "."
	}
	if s.SkippedMinors > 0 {
		lead += " **This step skips " + english.Count(s.SkippedMinors, "minor that is", "minors that are") + " not loaded, and lacks those notes.**"
	}
	if s.Summary.Actions == 0 {
		lead += " No note is marked as requiring action."
	}
	if s.NotShown > 0 {
		lead += " Not shown: " + english.Count(s.NotShown, "other note", "other notes") + ", in " + d.otherNotes(s.From, s.To) + "."
	}
	return lead
}

// byComponent sorts notes by their component's name, and those with none last.
func byComponent(notes []Note) []Note {
	const last = "~"
	return slices.SortedStableFunc(slices.Values(notes), func(a, b Note) int {
		return cmp.Compare(cmp.Or(a.Component, last), cmp.Or(b.Component, last))
	})
}

// forOthers folds what is unlikely to concern the reader, by the reason for thinking so.
func (d *document) forOthers(s Step) {
	var groups []string
	var all, toDo int
	for _, others := range []struct{ audience, heading string }{
		{forControlPlane, "Your vendor's control plane"},
		{forInstaller, "Users of " + d.rollout.Installer},
		{forDevelopers, "Authors of plugins and Go programs"},
		{forGatesOff, "Gates that are off and unset"},
		{forOtherNames, "Names that your files lack"},
		{forGateList, "Removed gates"},
	} {
		actions := d.untold(forWhom(s.Actions, others.audience))
		notes := d.untold(forWhom(s.notes(), others.audience))
		if n := len(actions) + len(notes); n > 0 {
			groups = append(groups, fmt.Sprintf("**%s: %d**", others.heading, n), oneList(d.noteList(actions, toTick, whole), d.noteList(notes, "", whole)))
			all, toDo = all+n, toDo+len(actions)
		}
	}
	heading := "For others: " + english.Count(all, "note", "notes")
	if toDo > 0 {
		heading += fmt.Sprintf(", %d requiring action", toDo)
	}
	d.fold(heading, join(groups...))
}

func forWhom(notes []Note, audience string) []Note {
	return lists.Filter(notes, func(n Note) bool { return n.For == audience })
}
