package plan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/inventory"
	"github.com/changelogdb/changelogdb/schema"
)

// The severities of the question "check" that a plan has.
const (
	breaks = "breaks"
	review = "review"
)

// addEvents lists the events by name, and sets apart the notes that then say nothing more.
func (s *Step) addEvents(events []Event) {
	for _, e := range events {
		if isDefault(e) {
			// A default is told as it stands in the end, and the events come in their order.
			s.Defaults.Names = slices.DeleteFunc(s.Defaults.Names, func(earlier Event) bool { return earlier.Name == e.Name })
			s.Defaults.Names = append(s.Defaults.Names, e)
		} else {
			s.Removals.Names = append(s.Removals.Names, e)
		}
	}
	for i, n := range s.Removals.Notes {
		if onlyRemovesGates(n, events) {
			s.Removals.Notes[i].For = forGateList
		}
	}
}

func isDefault(e Event) bool { return strings.HasPrefix(e.Event, "default-") }

// turnOffAgain tells of a gate that a patch of the step's minor turned off. The note that turned it on stays, and says so.
func (s *Step) turnOffAgain(gate string, by Note) {
	for _, notes := range [][]Note{s.Actions, s.Defaults.Notes} {
		for i, n := range notes {
			if slices.Equal(n.gates, []string{gate}) && !n.has("turns-off") && n.Release != by.Release {
				notes[i].UndoneIn = by.Release
			}
		}
	}
	s.Defaults.Names = append(
		slices.DeleteFunc(s.Defaults.Names, func(e Event) bool { return e.Name == gate }),
		Event{Type: schema.TypeFeatureGate, Name: gate, Event: "default-off", Release: by.Release, Evidence: "note", PRs: by.PRs, isAgain: true},
	)
	if !slices.ContainsFunc(s.notes(), func(n Note) bool { return overlap(n.PRs, by.PRs) || n.Text == by.Text }) {
		s.Defaults.Notes = append(s.Defaults.Notes, by)
	}
}

// notes returns those of the step's own releases, and its known issues.
func (s *Step) notes() []Note {
	return slices.Concat(s.Actions, s.Removals.Notes, s.Defaults.Notes, s.Behaviour, s.KnownIssues)
}

func (p *Plan) notes() (all []Note) {
	for _, step := range p.Steps {
		all = append(all, step.notes()...)
	}
	return all
}

// size counts the notes, and the names that none of them tells of.
func (c Changes) size() int {
	notes := slices.DeleteFunc(slices.Clone(c.Notes), func(n Note) bool { return n.For == forGateList })
	size := len(notes)
	for _, e := range c.Names {
		if !e.isToldBy(notes) {
			size++
		}
	}
	return size
}

func (e Event) isToldBy(notes []Note) bool {
	return slices.ContainsFunc(notes, func(n Note) bool { return overlap(n.PRs, e.PRs) })
}

// onlyRemovesGates reports whether a note is one of the dozens in each minor that
// read "Removed the generally available feature gate X". A list of names tells those better.
func onlyRemovesGates(n Note, events []Event) bool {
	const roomBesideNames = 110 // characters: enough for "that graduated to GA in 1.28 and was unconditionally enabled"
	rest, namesAGate := len(n.Text), false
	for _, e := range events {
		if !overlap(n.PRs, e.PRs) {
			continue
		}
		if e.Type != inventory.FeatureGate || e.Event != "removed" {
			return false
		}
		rest, namesAGate = rest-len(e.Name), true
	}
	return namesAGate && rest <= roomBesideNames
}

// byComponent sorts notes by their component's name, and those with none last.
func byComponent(notes []Note) []Note {
	const last = "~"
	return slices.SortedStableFunc(slices.Values(notes), func(a, b Note) int {
		return cmp.Compare(cmp.Or(a.Component, last), cmp.Or(b.Component, last))
	})
}

func overlap(a, b []int) bool {
	return slices.ContainsFunc(a, func(pr int) bool { return slices.Contains(b, pr) })
}

// belongsToOneProgram reports whether two programs' names of this type are two things. They share their gates.
func belongsToOneProgram(nameType string) bool {
	return nameType == inventory.Flag || nameType == inventory.Field || nameType == inventory.Value
}

// uses are the findings that differ only in their file and line.
type uses []Finding

// byName groups the findings of one severity, in the order of their first use.
func byName(findings []Finding, severity string) []uses {
	var groups []uses
	index := map[[6]string]int{}
	for _, f := range findings {
		if f.Severity != severity {
			continue
		}
		key := [6]string{f.Type, f.Name, f.Kind, f.Event.Event, f.Release}
		if belongsToOneProgram(f.Type) {
			key[5] = f.Component
		}
		if _, ok := index[key]; !ok {
			index[key] = len(groups)
			groups = append(groups, nil)
		}
		groups[index[key]] = append(groups[index[key]], f)
	}
	return groups
}

// Findings returns those of all the steps, after those that no step causes.
func (p *Plan) Findings() []Finding {
	all := slices.Clone(p.BeforeYouStart)
	for _, step := range p.Steps {
		all = append(all, step.Findings...)
	}
	return all
}

// shownOf counts the step's own changes whose notes the plan has. A known issue that a later release fixes is not its own.
func (p *Plan) shownOf(s *Step) int {
	shown := slices.DeleteFunc(s.notes(), func(n Note) bool { return n.FixedIn != "" })
	count := len(shown)
	for _, fix := range p.FixedRegressions {
		if p.stepOf(fix.Release) == s && !slices.ContainsFunc(shown, func(n Note) bool { return overlap(n.PRs, fix.PRs) || n.Text == fix.Text }) {
			count++
		}
	}
	return count
}

// count fills in the summaries.
func (p *Plan) count() {
	total := &p.Summary
	total.Breaks, total.Review = len(byName(p.Findings(), breaks)), len(byName(p.Findings(), review))
	for i := range p.Steps {
		s := &p.Steps[i]
		s.Summary = Counts{
			Breaks: len(byName(s.Findings, breaks)), Review: len(byName(s.Findings, review)),
			Actions:  len(s.Actions),
			Removals: s.Removals.size(), Defaults: s.Defaults.size(),
			Behaviour: len(s.Behaviour), KnownIssues: len(s.KnownIssues), ClosedCVEs: len(s.ClosedCVEs), LostFixes: len(s.LostFixes),
		}
		s.NotShown = max(0, s.changes-p.shownOf(s))
		total.Actions += s.Summary.Actions
		total.Removals += s.Summary.Removals
		total.Defaults += s.Summary.Defaults
		total.Behaviour += s.Summary.Behaviour
		total.KnownIssues += s.Summary.KnownIssues
		total.ClosedCVEs += s.Summary.ClosedCVEs
		total.LostFixes += s.Summary.LostFixes
	}
}
