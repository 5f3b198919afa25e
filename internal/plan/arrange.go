package plan

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/inventory"
)

// The severities of the question "check" that a plan has.
const (
	breaks = "breaks"
	review = "review"
)

// addEvents lists each event by name, unless a note in the step tells of it.
func (s *Step) addEvents(events []Event) {
	saysNoMore := func(n Note) bool { return onlyNamesGates(n, events) }
	s.Removals.Notes = slices.DeleteFunc(s.Removals.Notes, saysNoMore)
	s.Defaults.Notes = slices.DeleteFunc(s.Defaults.Notes, saysNoMore)

	notes := slices.Concat(s.Actions, s.Removals.Notes, s.Defaults.Notes)
	for _, e := range events {
		switch {
		case slices.ContainsFunc(notes, func(n Note) bool { return overlap(n.PRs, e.PRs) }):
		case strings.HasPrefix(e.Event, "default-"):
			s.Defaults.Names = append(s.Defaults.Names, e)
		default:
			s.Removals.Names = append(s.Removals.Names, e)
		}
	}
}

// onlyNamesGates reports whether a note is one of the dozens in each minor that
// read "Removed the generally available feature gate X". A list of names tells those better.
func onlyNamesGates(n Note, events []Event) bool {
	const roomBesideNames = 90 // characters: enough for "graduated to GA in 1.28 and was unconditionally enabled"
	rest, namesAGate := len(n.Text), false
	for _, e := range events {
		if !overlap(n.PRs, e.PRs) {
			continue
		}
		if e.Type != inventory.FeatureGate {
			return false
		}
		rest, namesAGate = rest-len(e.Name), true
	}
	return namesAGate && rest <= roomBesideNames
}

func overlap(a, b []int) bool {
	return slices.ContainsFunc(a, func(pr int) bool { return slices.Contains(b, pr) })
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
		if f.Type == inventory.Flag {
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
			Removals: len(s.Removals.Notes) + len(s.Removals.Names), Defaults: len(s.Defaults.Notes) + len(s.Defaults.Names),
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
