package plan

import (
	"slices"
	"sort"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/schema"
)

// stepOf returns the step that brings a release or a minor. It is nil for one that the start has, and for none.
func (p *Plan) stepOf(release string) *Step {
	version, _ := schema.ParseVersion(release) // the zero Version is older than any
	if minor, err := schema.ParseMinor(release); err == nil {
		version = minor.First()
	}
	firstToHaveIt := sort.Search(len(p.Steps), func(i int) bool {
		start, _ := schema.ParseVersion(p.Steps[i].From)
		return version.Compare(start) <= 0
	})
	if firstToHaveIt == 0 {
		return nil
	}
	return &p.Steps[firstToHaveIt-1]
}

// addEvents lists the events by name, and sets apart the notes that then say nothing more.
func (s *Step) addEvents(events []Event) {
	for _, e := range events {
		if strings.HasPrefix(e.Event, "default-") {
			s.setDefault(e)
		} else {
			s.Removals.Names = append(s.Removals.Names, e)
		}
	}
	for i, n := range s.Removals.Notes {
		if n.onlyRemovesGates(events) {
			s.Removals.Notes[i].For = forGateList
		}
	}
}

// setDefault drops any earlier event of the name, since a default is told as it stands in the end.
func (s *Step) setDefault(e Event) {
	s.Defaults.Names = append(slices.DeleteFunc(s.Defaults.Names, func(earlier Event) bool { return earlier.Name == e.Name }), e)
}

// turnOffAgain tells of a gate that a patch of the step's minor turned off. The note that turned it on stays, and says so.
func (s *Step) turnOffAgain(gate string, by Note) {
	for _, notes := range [][]Note{s.Actions, s.Defaults.Notes} {
		for i, n := range notes {
			if slices.Equal(n.gates, []string{gate}) && !n.has("turns-off") && n.Release != by.Release {
				notes[i].UndoneIn = by.Release
			}
		}
	}
	s.setDefault(Event{Type: schema.TypeFeatureGate, Name: gate, Event: "default-off", Release: by.Release, Evidence: "note", PRs: by.PRs, isAgain: true})
	if !slices.ContainsFunc(s.notes(), by.isSameChange) {
		s.Defaults.Notes = append(s.Defaults.Notes, by)
	}
}

// noteLists returns the notes of the step's own releases, and its known issues, to be changed in place.
func (s *Step) noteLists() [][]Note {
	return [][]Note{s.Actions, s.Removals.Notes, s.Defaults.Notes, s.Behaviour, s.KnownIssues}
}

func (s *Step) notes() []Note { return slices.Concat(s.noteLists()...) }

// Findings returns those of all the steps, after those that no step causes.
func (p *Plan) Findings() []Finding {
	all := slices.Clone(p.BeforeYouStart)
	for _, step := range p.Steps {
		all = append(all, step.Findings...)
	}
	return all
}

// Events returns what happens to names on the way, and then the events of the findings.
func (p *Plan) Events() (all []Event) {
	for _, step := range p.Steps {
		all = append(append(all, step.Removals.Names...), step.Defaults.Names...)
	}
	return append(all, lists.Map(p.Findings(), func(f Finding) Event { return f.Event })...)
}

func (n Note) has(trait string) bool { return slices.Contains(n.traits, trait) }

func (n Note) isSameChange(other Note) bool { return overlap(n.PRs, other.PRs) || n.Text == other.Text }

// tells reports whether an event comes from the note.
func (n Note) tells(e Event) bool { return overlap(n.PRs, e.PRs) }

func (e Event) isToldBy(notes []Note) bool {
	return slices.ContainsFunc(notes, func(n Note) bool { return n.tells(e) })
}

func overlap(a, b []int) bool {
	return slices.ContainsFunc(a, func(pr int) bool { return slices.Contains(b, pr) })
}

// onlyRemovesGates reports whether a note is one of the dozens in each minor that
// read "Removed the generally available feature gate X". A list of names tells those better.
func (n Note) onlyRemovesGates(events []Event) bool {
	const roomBesideNames = 110 // characters: enough for "that graduated to GA in 1.28 and was unconditionally enabled"
	own, rest := lists.Filter(events, n.tells), len(n.Text)
	for _, e := range own {
		if e.Type != schema.TypeFeatureGate || e.Event != "removed" {
			return false
		}
		rest -= len(e.Name)
	}
	return len(own) > 0 && rest <= roomBesideNames
}

// Size counts the notes, and the names that none of them tells of.
func (c Changes) Size() int {
	notes := lists.Filter(c.Notes, func(n Note) bool { return n.For != forGateList })
	return len(notes) + len(lists.Filter(c.Names, func(e Event) bool { return !e.isToldBy(notes) }))
}

// count fills in the summaries.
func (p *Plan) count() {
	fixedBy := map[*Step][]Note{}
	for _, fix := range p.FixedRegressions {
		step := p.stepOf(fix.Release)
		fixedBy[step] = append(fixedBy[step], fix)
	}
	total := &p.Summary
	total.Breaks, total.Review = len(byName(p.Findings(), breaks)), len(byName(p.Findings(), review))
	for i := range p.Steps {
		s := &p.Steps[i]
		s.NotShown = max(0, s.changes-s.countShown(fixedBy[s]))
		s.Summary = Counts{
			Breaks: len(byName(s.Findings, breaks)), Review: len(byName(s.Findings, review)),
			Actions: len(s.Actions), Removals: s.Removals.Size(), Defaults: s.Defaults.Size(),
			Behaviour: len(s.Behaviour), KnownIssues: len(s.KnownIssues), ClosedCVEs: len(s.ClosedCVEs), LostFixes: len(s.LostFixes),
		}
		total.Actions += s.Summary.Actions
		total.Removals += s.Summary.Removals
		total.Defaults += s.Summary.Defaults
		total.Behaviour += s.Summary.Behaviour
		total.KnownIssues += s.Summary.KnownIssues
		total.ClosedCVEs += s.Summary.ClosedCVEs
		total.LostFixes += s.Summary.LostFixes
	}
}

// countShown counts the step's own changes whose notes the plan has, with the regressions
// that it fixes. A known issue that a later release fixes is not its own.
func (s *Step) countShown(fixed []Note) int {
	own := lists.Filter(s.notes(), func(n Note) bool { return n.FixedIn == "" })
	return len(own) + len(lists.Filter(fixed, func(fix Note) bool { return !slices.ContainsFunc(own, fix.isSameChange) }))
}
