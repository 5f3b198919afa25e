package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/schema"
)

// maxPlaces is how many uses of one name the Markdown gives. The JSON has them all.
const maxPlaces = 8

// yourFiles comes before the steps, and takes from them the notes that it quotes.
func (d *document) yourFiles() (breaksID, reviewID string) {
	if len(d.Findings()) == 0 {
		return "", ""
	}
	d.add(2, "Your files")
	return d.section("What breaks in your files", d.findingList(breaks)), d.section("To review in your files", d.findingList(review))
}

// findingList has an item for each name. A note that tells of several follows the last of them.
func (d *document) findingList(severity string) string {
	var items []string
	for _, sameNote := range bySource(byName(d.Findings(), severity)) {
		for i, u := range sameNote {
			blocks := []block{paragraph("[ ] " + d.findingLine(u))}
			if i == len(sameNote)-1 {
				blocks = append(blocks, d.quotes(u[0])...)
			}
			items = append(items, listItem("- ", blocks))
		}
	}
	return strings.Join(items, "\n")
}

func (d *document) findingLine(u uses) string {
	f := u[0]
	what := schema.NameTypeOf(f.Type).One
	if belongsToOneProgram(f.Type) && f.Component != "" {
		what = escape(f.Component) + " " + what
	}
	happens := words(eventWords, f.Event.Event)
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
	return fmt.Sprintf("**%s:** %s %s, at %s: %s (%s).", d.when(f), what, f.name(), u.places(), happens, d.source(f.Event))
}

// when says by when a finding must be dealt with. No step causes one that holds already, or whose release is not known.
func (d *document) when(f Finding) string {
	step := d.stepOf(f.Release)
	if step == nil {
		return "Now"
	}
	return "Before " + escape(step.To)
}

// quotes returns the notes behind a finding that have not been told yet.
func (d *document) quotes(f Finding) (quoted []block) {
	notes := slices.DeleteFunc(d.notes(), func(n Note) bool { return !overlap(n.PRs, f.PRs) && n.Text != f.Text })
	if len(notes) == 0 && strings.HasSuffix(f.Evidence, "note") {
		notes = []Note{{PRs: f.PRs, Text: f.Text}}
	}
	for _, n := range d.untold(notes) {
		var paragraphs []string
		for _, b := range n.blocks() {
			paragraphs = append(paragraphs, b.markdown)
		}
		quoted = append(quoted, block{markdown: "> " + strings.ReplaceAll(join(paragraphs...), "\n", "\n> ")})
	}
	return quoted
}

func (u uses) places() string {
	var places []string
	for _, f := range u {
		places = append(places, code(f.Place()))
	}
	places = lists.Distinct(places)
	if more := len(places) - maxPlaces; more > 1 {
		places = append(places[:maxPlaces], fmt.Sprintf("and %d more", more))
	}
	return strings.Join(places, ", ")
}

// Place returns FILE:LINE.
func (f Finding) Place() string { return fmt.Sprintf("%s:%d", f.File, f.Line) }

// bySource brings together the names that one note tells of, in the order of their first use.
func bySource(names []uses) [][]uses {
	return lists.GroupBy(names, func(u uses) string { return fmt.Sprint(u[0].Release, u[0].PRs, u[0].Text) })
}
