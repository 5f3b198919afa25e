package plan

import (
	"fmt"
	"html"
	"slices"
	"strings"
	"unicode"

	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/queries"
	"github.com/changelogdb/changelogdb/schema"
)

// A Part is a heading and what stands under it, up to the next. The Markdown and the page are both made of parts.
type Part struct {
	ID       string // which links within the plan lead to
	Heading  string // plain text
	Level    int    // of the heading: 2 or 3, or 0 for a part that is folded away behind it
	Markdown string // GitHub's, with no HTML
}

// A document is a plan on its way to being parts.
type document struct {
	*Plan
	otherNotes func(from, to string) string

	parts []Part
	ids   map[string]int  // how many headings have had each
	told  map[string]bool // the notes that have their place, by their text
}

// Title names the project and both ends.
func (p *Plan) Title() string {
	name := p.Project
	if p.Project == schema.Kubernetes {
		name = "Kubernetes"
	}
	return fmt.Sprintf("%s %s to %s", name, p.From, p.To)
}

// Parts lays the plan out. otherNotes returns Markdown that leads to all the notes between two releases.
func (p *Plan) Parts(otherNotes func(from, to string) string) []Part {
	d := &document{Plan: p, otherNotes: otherNotes, ids: map[string]int{}, told: map[string]bool{}}
	d.parts = []Part{{ID: "summary", Heading: "Summary", Level: 2}}

	// The summary is written last, since it links to the others.
	var at places
	at.breaks, at.review = d.yourFiles()
	for i, step := range p.Steps {
		if d.shows(step) {
			at.steps = append(at.steps, d.step(i+1, step))
		}
	}
	at.closed, at.regressions, at.open = d.fixes()
	at.notices = d.fold("What this plan rests on", d.restsOn())
	d.parts[0].Markdown = d.summary(at)
	return d.parts
}

// Markdown returns the plan in GitHub's flavour. Its only HTML is the details element, which folds.
func (p *Plan) Markdown() string {
	blocks := []string{"# Upgrade plan: " + escape(p.Title())}
	for _, part := range p.Parts(p.upgradeCommand) {
		if part.Level == 0 {
			blocks = append(blocks, fmt.Sprintf("<details id=%q><summary>%s</summary>", part.ID, html.EscapeString(oneLine(part.Heading))), part.Markdown, "</details>")
		} else {
			blocks = append(blocks, strings.Repeat("#", part.Level)+" "+escape(part.Heading), part.Markdown)
		}
	}
	return join(blocks...) + "\n"
}

func (p *Plan) upgradeCommand(from, to string) string {
	return code(fmt.Sprintf("changelogdb query upgrade %s %s --project %s", from, to, p.Project))
}

// add adds a part, and returns its ID.
func (d *document) add(level int, heading string, blocks ...string) string {
	id := slug(heading)
	if d.ids[id]++; d.ids[id] > 1 {
		id = fmt.Sprintf("%s-%d", id, d.ids[id]-1)
	}
	d.parts = append(d.parts, Part{ID: id, Heading: heading, Level: level, Markdown: join(blocks...)})
	return id
}

// section adds a part under the last of level 2, unless it is empty.
func (d *document) section(heading string, blocks ...string) (id string) {
	if join(blocks...) == "" {
		return ""
	}
	return d.add(3, heading, blocks...)
}

// fold adds a part that takes a click to read, unless it is empty.
func (d *document) fold(heading string, blocks ...string) (id string) {
	if join(blocks...) == "" {
		return ""
	}
	return d.add(0, heading, blocks...)
}

// slug returns the ID that GitHub gives a heading.
func slug(heading string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

// join puts an empty line between blocks, and leaves out the empty ones.
func join(blocks ...string) string {
	return strings.Join(nonEmpty(blocks...), "\n\n")
}

func nonEmpty(texts ...string) (kept []string) {
	for _, text := range texts {
		if text != "" {
			kept = append(kept, text)
		}
	}
	return kept
}

// untold returns the notes that have no place yet, and takes them as told.
func (d *document) untold(notes []Note) (fresh []Note) {
	for _, n := range notes {
		if key := fmt.Sprint(n.PRs, n.Text); !d.told[key] {
			d.told[key], fresh = true, append(fresh, n)
		}
	}
	return fresh
}

// shows reports whether a step has a section. Some projects have a minor each week, and their empty steps would bury the others.
func (d *document) shows(s Step) bool {
	const manySteps = 12
	return len(d.Steps) <= manySteps || s.Summary != Counts{} || s.To == d.To
}

func (d *document) rollout() profile.Rollout { return profile.Of(d.Project).Rollout }

func (d *document) restsOn() string {
	points := []string{"Notes are quoted from the project's changelogs, and sorted by their headings, labels and wording. A change that no note tells of is not here."}
	for _, notice := range d.Notices {
		if isGap := slices.ContainsFunc(d.Gaps, func(g queries.Gap) bool { return g.Message == notice }); !isGap {
			points = append(points, paragraph(escape(notice)).markdown)
		}
	}
	return bullets(points)
}
