package plan

import (
	"fmt"
	"html"
	"slices"
	"strings"
	"unicode"

	"github.com/changelogdb/changelogdb/internal/plumbing/english"
	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/queries"
	"github.com/changelogdb/changelogdb/schema"
)

// A Part is a heading and what stands under it, up to the next. The Markdown and the page are both made of parts.
type Part struct {
	ID       string // which links within the plan lead to
	Heading  string // plain text
	Level    int    // of the heading: 2 or 3, or 0 for a part that is folded away behind it
	Markdown string // GitHub's, with no HTML but FoldStart and FoldEnd
}

// A document is a plan on its way to being parts.
type document struct {
	*Plan
	rollout    profile.Rollout
	otherNotes func(from, to string) string

	parts []Part
	ids   map[string]int  // how many headings have had each
	told  map[string]bool // the notes that have their place, by their key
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
	d := &document{Plan: p, rollout: profile.Of(p.Project).Rollout, otherNotes: otherNotes, ids: map[string]int{}, told: map[string]bool{}}
	d.add(2, "Summary")
	d.yourFiles()
	var tasks []string
	for i, step := range p.Steps {
		// Some projects have a minor each week, and their empty steps would bury the others.
		const manySteps = 12
		if len(p.Steps) <= manySteps || step.Summary != (Counts{}) || step.To == p.To {
			tasks = append(tasks, d.step(i+1, step))
		}
	}
	d.fixes()
	d.fold("What this plan rests on", d.restsOn())
	d.parts[0].Markdown = d.summary(tasks) // last, since it counts what the steps show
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

// add adds a part, and returns its ID. That of a fold leaves out the count after its colon.
func (d *document) add(level int, heading string, blocks ...string) string {
	id := slug(heading)
	if name, _, _ := strings.Cut(heading, ":"); level == 0 {
		id = slug(name)
	}
	if d.ids[id]++; d.ids[id] > 1 {
		id = fmt.Sprintf("%s-%d", id, d.ids[id]-1)
	}
	d.parts = append(d.parts, Part{ID: id, Heading: heading, Level: level, Markdown: join(blocks...)})
	return id
}

// section adds a part under the last of level 2, unless it is empty.
func (d *document) section(heading, markdown string) (id string) {
	if markdown == "" {
		return ""
	}
	return d.add(3, heading, markdown)
}

// fold adds a part that takes a click to read, unless it is empty.
func (d *document) fold(heading, markdown string) {
	if markdown != "" {
		d.add(0, heading, markdown)
	}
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

// untold returns the notes that have no place yet, and takes them as told.
func (d *document) untold(notes []Note) (fresh []Note) {
	for _, n := range notes {
		if !d.told[n.key()] {
			d.told[n.key()], fresh = true, append(fresh, n)
		}
	}
	return fresh
}

func (n Note) key() string { return fmt.Sprint(n.PRs, n.Text) }

// fixes tells what the whole upgrade fixes, and what it leaves open.
func (d *document) fixes() {
	if d.Summary.ClosedCVEs+len(d.FixedRegressions)+len(d.OpenCVEs) == 0 {
		return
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
	if d.isBrief() {
		d.fold(fmt.Sprint("CVEs closed: ", len(closed)), cveList(closed, false))
	} else {
		d.section("CVEs closed", cveList(closed, false))
	}

	regressions := d.untold(d.FixedRegressions)
	var elsewhere string
	if n := len(d.FixedRegressions) - len(regressions); n > 0 {
		elsewhere = english.Count(n, "of them is", "of them are") + " told above."
	}
	d.fold(fmt.Sprint("Regressions fixed: ", len(d.FixedRegressions)), join(elsewhere, d.noteList(regressions, "", whole)))
	d.fold(fmt.Sprint("CVEs still open: ", len(d.OpenCVEs)), cveList(d.OpenCVEs, true))
}

func (d *document) restsOn() string {
	points := []string{"Notes are quoted from the project's changelogs, and sorted by their headings, labels and wording. A change that no note tells of is not here."}
	for _, notice := range d.Notices {
		if isGap := slices.ContainsFunc(d.Gaps, func(g queries.Gap) bool { return g.Message == notice }); !isGap {
			points = append(points, paragraph(escape(notice)).markdown)
		}
	}
	return bullets(points)
}
