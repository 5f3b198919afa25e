package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/english"
)

// stepPlaces is what the summary says of a step.
type stepPlaces struct {
	id, to string
	counts []string // of its sections, each as a link
}

// A stepWriter adds the sections of one step, and counts them for the summary.
type stepWriter struct {
	*document
	Step
	at stepPlaces
}

func (d *document) step(number int, s Step) stepPlaces {
	w := &stepWriter{document: d, Step: s}
	w.at = stepPlaces{to: s.To, id: d.add(2, fmt.Sprintf("Step %d: %s to %s", number, s.From, s.To), d.stepLead(s))}
	own := func(notes []Note) []Note { return d.untold(forWhom(notes, "")) }

	w.notesSection("Required actions", "required action", "required actions", own(s.Actions), "[ ] ")
	w.notesSection("Changed behaviour", "change of behaviour", "changes of behaviour", own(s.Behaviour), "")
	w.notesSection("Known issues", "known issue", "known issues", own(s.KnownIssues), "")
	w.notesSection("Fixes lost", "lost fix", "lost fixes", s.LostFixes, "")

	removals := Changes{own(s.Removals.Notes), s.Removals.Names}
	if d.FilesRead > 0 {
		removals.Names = nil // those that the files have are told already, and the others are for reference
	}
	w.changesSection("Removals and deprecations", "removal or deprecation", "removals and deprecations", removals)
	w.changesSection("Changed defaults", "changed default", "changed defaults", Changes{own(s.Defaults.Notes), s.Defaults.Names})
	d.forOthers(s)
	return w.at
}

func (d *document) stepLead(s Step) string {
	lead := []string{s.landing()}
	if s.SkippedMinors > 0 {
		lead = append(lead, "**This step skips "+english.Count(s.SkippedMinors, "minor that is", "minors that are")+" not loaded, and lacks those notes.**")
	}
	if s.Summary.Actions == 0 {
		lead = append(lead, "No note is marked as requiring action.")
	}
	if s.NotShown > 0 {
		lead = append(lead, "Not shown: "+english.Count(s.NotShown, "other note", "other notes")+", in "+d.otherNotes(s.From, s.To)+".")
	}
	return strings.Join(lead, " ")
}

func (w *stepWriter) notesSection(heading, one, many string, notes []Note, prefix string) {
	id := w.section(heading, w.noteList(notes, prefix))
	w.at.counts = append(w.at.counts, nonEmpty(counted(len(notes), one, many, id))...)
}

// changesSection shows the names, and then the notes. A cluster's minor has dozens of those. Once the files have
// been checked, and so have drawn out the notes on their own names, the rest take a click unless they are short.
func (w *stepWriter) changesSection(heading, one, many string, c Changes) {
	const short = 60 // words
	list := strings.Join(nonEmpty(w.nameList(c.Names, w.notes()), w.noteList(byComponent(c.Notes), "")), "\n")
	var id string
	if isSifted := w.FilesRead > 0 && w.rollout().Installer != ""; isSifted && len(strings.Fields(list)) > short {
		id = w.add(3, heading)
		w.fold(fmt.Sprint("Read all ", c.size()), list)
	} else {
		id = w.section(heading, list)
	}
	w.at.counts = append(w.at.counts, nonEmpty(counted(c.size(), one, many, id))...)
}

// forOthers folds what is unlikely to concern the reader, by the reason for thinking so.
func (d *document) forOthers(s Step) {
	before := len(d.parts)
	for _, others := range []struct{ audience, heading string }{
		{forControlPlane, "Your vendor's control plane"},
		{forInstaller, "Users of " + d.rollout().Installer},
		{forDevelopers, "Authors of plugins and Go programs"},
		{forGatesOff, "Gates that are off and unset"},
		{forOtherNames, "Names that your files lack"},
		{forGateList, "Removed gates"},
	} {
		actions := d.untold(forWhom(s.Actions, others.audience))
		notes := d.untold(forWhom(s.notes(), others.audience))
		d.fold(others.heading+": "+countOfNotes(notes, actions), strings.Join(nonEmpty(d.noteList(actions, "[ ] "), d.noteList(notes, "")), "\n"))
	}
	if d.FilesRead > 0 {
		d.fold(fmt.Sprintf("All removed and deprecated names: %d", len(s.Removals.Names)), d.nameList(s.Removals.Names, s.notes()))
	}
	if folds := slices.Clone(d.parts[before:]); len(folds) > 0 {
		d.parts = d.parts[:before]
		d.add(3, "For others")
		d.parts = append(d.parts, folds...)
	}
}

func forWhom(notes []Note, audience string) []Note {
	return slices.DeleteFunc(slices.Clone(notes), func(n Note) bool { return n.For != audience })
}

func countOfNotes(notes, actions []Note) string {
	text := english.Count(len(notes)+len(actions), "note", "notes")
	if len(actions) > 0 {
		text += fmt.Sprintf(", %d requiring action", len(actions))
	}
	return text
}

// fixes tells what the whole upgrade fixes, and what it leaves open.
func (d *document) fixes() (closedID, regressionsID, openID string) {
	if d.Summary.ClosedCVEs+len(d.FixedRegressions)+len(d.OpenCVEs) == 0 {
		return "", "", ""
	}
	d.add(2, "CVEs and regressions")
	var closed []CVE
	for _, s := range d.Steps {
		for _, cve := range s.ClosedCVEs {
			if len(d.Steps) > 1 {
				cve.FixedIn = s.To
			}
			closed = append(closed, cve)
		}
	}
	closedID = d.section("CVEs closed", cveList(closed, false))

	regressions := d.untold(d.FixedRegressions)
	var elsewhere string
	if n := len(d.FixedRegressions) - len(regressions); n > 0 {
		elsewhere = english.Count(n, "of them is", "of them are") + " told above."
	}
	regressionsID = d.fold(fmt.Sprintf("Regressions fixed: %d", len(d.FixedRegressions)), elsewhere, d.noteList(regressions, ""))
	return closedID, regressionsID, d.fold(fmt.Sprintf("CVEs still open in %s: %d", d.To, len(d.OpenCVEs)), cveList(d.OpenCVEs, true))
}

// landing says which patch to land on, and how long it is supported.
func (s Step) landing() string {
	text := "Land on **" + escape(s.To) + "**"
	if s.ReleasedOn != nil {
		text += ", released on " + *s.ReleasedOn
	}
	text += "."
	if phrase := s.Support.phrase(); phrase != "" {
		text += " This minor " + phrase + "."
	}
	return text
}

// phrase returns the rest of a sentence about a minor, or nothing if its support is not known.
func (s Support) phrase() string {
	date := func(lead string, day *string) string {
		if day == nil {
			return ""
		}
		return lead + *day
	}
	switch s.Status {
	case "end-of-life":
		return "reached its end of life" + date(" on ", s.EndOfLife)
	case "maintenance":
		return "gets only critical fixes" + date(", until ", s.EndOfLife)
	case "extended-support":
		return "is in its vendor's extended support" + date(", until ", s.EndOfLife)
	case "supported":
		return "is supported" + date(" until ", s.EndOfLife)
	case "unreleased":
		return "is not released yet"
	}
	return ""
}
