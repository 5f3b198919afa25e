package plan

import (
	"maps"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/inventory"
)

// The severities of the question "check" that a plan has.
const (
	breaks = "breaks"
	review = "review"
)

// addEvents lists the events by name, and leaves out the notes that then say nothing more.
func (s *Step) addEvents(events []Event) {
	for _, e := range events {
		if strings.HasPrefix(e.Event, "default-") {
			s.Defaults.Names = append(s.Defaults.Names, e)
		} else {
			s.Removals.Names = append(s.Removals.Names, e)
		}
	}
	s.Removals.Notes = slices.DeleteFunc(s.Removals.Notes, func(n Note) bool { return onlyRemovesGates(n, events) })
}

// size counts the notes, and the names that none of them tells of.
func (c Changes) size() int {
	size := len(c.Notes)
	for _, e := range c.Names {
		if !e.isToldBy(c.Notes) {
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

// A section holds the notes about one component, or about none in particular.
type section struct {
	component string
	notes     []Note
}

// byComponent sorts notes by their component's name, and those with none last.
func byComponent(notes []Note) []section {
	grouped := map[string][]Note{}
	for _, n := range notes {
		grouped[n.Component] = append(grouped[n.Component], n)
	}
	var sections []section
	for _, component := range slices.Sorted(maps.Keys(grouped)) {
		if component != "" {
			sections = append(sections, section{component, grouped[component]})
		}
	}
	if others := grouped[""]; others != nil {
		sections = append(sections, section{"", others})
	}
	return sections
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

func (p *Plan) findings() []Finding {
	all := slices.Clone(p.BeforeYouStart)
	for _, step := range p.Steps {
		all = append(all, step.Findings...)
	}
	return all
}

// count fills in the summaries.
func (p *Plan) count() {
	total := &p.Summary
	total.Breaks, total.Review = len(byName(p.findings(), breaks)), len(byName(p.findings(), review))
	for i := range p.Steps {
		s := &p.Steps[i]
		s.Summary = Counts{
			Breaks: len(byName(s.Findings, breaks)), Review: len(byName(s.Findings, review)),
			Actions:  len(s.Actions),
			Removals: s.Removals.size(), Defaults: s.Defaults.size(),
			KnownIssues: len(s.KnownIssues), ClosedCVEs: len(s.ClosedCVEs), LostFixes: len(s.LostFixes),
		}
		total.Actions += s.Summary.Actions
		total.Removals += s.Summary.Removals
		total.Defaults += s.Summary.Defaults
		total.KnownIssues += s.Summary.KnownIssues
		total.ClosedCVEs += s.Summary.ClosedCVEs
		total.LostFixes += s.Summary.LostFixes
	}
}
