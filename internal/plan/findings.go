package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/schema"
)

// The severities of the question "check" that a plan has.
const (
	breaks = "breaks"
	review = "review"
)

// uses are the findings that differ only in their file and line.
type uses []Finding

// byName groups the findings of one severity, in the order of their first use.
func byName(findings uses, severity string) []uses {
	return lists.GroupBy(uses(lists.Filter(findings, func(f Finding) bool { return f.Severity == severity })), func(f Finding) [6]string {
		return [6]string{f.Type, f.Name, f.Kind, f.Event.Event, f.Release, f.owner()}
	})
}

// owner returns the program that a name belongs to, if two programs' names of its type are two things.
func (e Event) owner() string {
	if belongsToOneProgram(e.Type) {
		return e.Component
	}
	return ""
}

// belongsToOneProgram is false for a gate, which programs share.
func belongsToOneProgram(nameType string) bool {
	return nameType == schema.TypeFlag || nameType == schema.TypeField || nameType == schema.TypeValue
}

func (d *document) Breaking() []uses { return byName(d.Findings(), breaks) }

// ToReview returns the names that a brief plan folds, since they were deprecated before it starts, or else the others.
func (d *document) ToReview(folded bool) []uses {
	return lists.Filter(byName(d.Findings(), review), func(u uses) bool {
		isOld := u[0].Event.Event == "deprecated" && u[0].Release != "" && d.stepOf(u[0].Release) == nil
		return folded == (isOld && d.IsBrief())
	})
}

// FindingList has an item for each name. A note that tells of several follows the last of them.
func (d *document) FindingList(names []uses) string {
	var items []string
	notes := slices.Concat(lists.Map(d.Steps, func(s Step) []Note { return s.notes() })...)
	source := func(u uses) string { return fmt.Sprint(u[0].Release, u[0].PRs, u[0].Text) }
	for _, sameNote := range lists.GroupBy(names, source) {
		for i, u := range sameNote {
			blocks := []block{paragraph(toTick + d.findingLine(u))}
			if i == len(sameNote)-1 {
				blocks = append(blocks, d.quotes(u[0], notes)...)
			}
			items = append(items, listItem("- ", blocks))
		}
	}
	return strings.Join(items, "\n")
}

func (d *document) findingLine(u uses) string {
	f := u[0]
	when := "Now" // no step causes what holds already, or what has no known release
	if step := d.stepOf(f.Release); step != nil {
		when = "Before " + escape(step.To)
	}
	what := strings.TrimSpace(escape(f.owner()) + " " + schema.NameTypeOf(f.Type).One)
	happens := f.inWords()
	if f.Release != "" {
		happens += " in " + escape(f.Release)
	}
	if f.Doubt != "" {
		happens += ", but " + escape(f.Doubt)
	}
	switch {
	case f.InterimReplacement != "" && f.Replacement != "":
		happens += "; use " + code(f.Replacement) + ", or " + code(f.InterimReplacement) + " until that is served"
	case f.InterimReplacement != "":
		happens += "; its successor " + code(f.InterimReplacement) + " goes too"
	case f.Replacement != "":
		happens += "; use " + code(f.Replacement)
	}
	return fmt.Sprintf("**%s:** %s %s, at %s: %s (%s).", when, what, f.name(), u.places(), happens, d.source(f.Event))
}

// quotes returns the notes behind a finding that have not been told yet.
func (d *document) quotes(f Finding, all []Note) []block {
	own := Note{PRs: f.PRs, Text: f.Text}
	notes := lists.Filter(all, own.isSameChange)
	if len(notes) == 0 && strings.HasSuffix(f.Evidence, "note") {
		notes = []Note{own}
	}
	return lists.Map(d.Untold(notes), func(n Note) block {
		return block{markdown: "> " + strings.ReplaceAll(joinBlocks(n.blocks(d.shown(toGlance))), "\n", "\n> ")}
	})
}

// places gives the first few. The JSON has them all.
func (u uses) places() string {
	const few = 8
	places := lists.Distinct(lists.Map(u, func(f Finding) string { return code(f.Place()) }))
	if more := len(places) - few; more > 1 {
		places = append(places[:few], fmt.Sprintf("and %d more", more))
	}
	return strings.Join(places, ", ")
}

// Place returns FILE:LINE.
func (f Finding) Place() string { return fmt.Sprintf("%s:%d", f.File, f.Line) }
