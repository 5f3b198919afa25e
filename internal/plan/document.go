package plan

import (
	_ "embed"
	"fmt"
	"html"
	"slices"
	"strings"
	"sync"
	"text/template"
	"unicode"

	"github.com/changelogdb/changelogdb/internal/plumbing/english"
	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

// A Part is a heading and what stands under it, up to the next. The Markdown and the page are both made of parts.
type Part struct {
	ID       string // which links within the plan lead to
	Heading  string // plain text
	Level    int    // of the heading: 2 or 3, or 0 for a part that is folded away behind it
	Markdown string // GitHub's, with no HTML but FoldStart and FoldEnd
}

// A document is a plan on its way to being parts. plan.md.tmpl lays it out, and calls its methods.
type document struct {
	*Plan
	Rollout    profile.Rollout
	OtherNotes func(from, to string) string
	Tasks      []task

	parts []Part
	text  strings.Builder // of the last part, so far
	ids   map[string]int  // how many headings have had each
	told  map[string]bool // the notes that have their place, by their key
}

// A task is a step as the summary has it.
type task struct {
	To, ID string
	Counts []string // that link to its sections
}

//go:embed plan.md.tmpl
var layoutText string

var layout = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("plan").Funcs(template.FuncMap{
		"escape": escape, "count": english.Count, "cveList": cveList, "join": strings.Join,
		"line":  func(text string) string { return paragraph(escape(text)).markdown },
		"inc":   func(n int) int { return n + 1 },
		"minus": func(a, b int) int { return a - b },
	}).Parse(layoutText))
})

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
	d := &document{Plan: p, Rollout: profile.Of(p.Project).Rollout, OtherNotes: otherNotes, ids: map[string]int{}, told: map[string]bool{}}
	if err := layout().Execute(&d.text, d); err != nil {
		panic(err) // it writes to memory, so only a mistake in the template can fail
	}
	d.endPart()
	summary := len(d.parts) - 1
	return slices.Concat(d.parts[summary:], d.parts[:summary])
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

// Heading starts a part. Like all that the template calls for its effect, it returns no text.
func (d *document) Heading(level int, heading string) string {
	id := slug(heading)
	if name, _, _ := strings.Cut(heading, ":"); level == 0 {
		id = slug(name) // without its count
	}
	if d.ids[id]++; d.ids[id] > 1 {
		id = fmt.Sprintf("%s-%d", id, d.ids[id]-1)
	}
	d.endPart()
	d.parts = append(d.parts, Part{ID: id, Heading: heading, Level: level})
	return ""
}

// Fold starts a part that takes a click to read.
func (d *document) Fold(heading ...any) string { return d.Heading(0, fmt.Sprint(heading...)) }

func (d *document) endPart() {
	if len(d.parts) > 0 {
		d.lastPart().Markdown = strings.Trim(d.text.String(), " \n")
	}
	d.text.Reset()
}

func (d *document) lastPart() *Part { return &d.parts[len(d.parts)-1] }

// StartStep starts a step's part and its task.
func (d *document) StartStep(number int, s Step) string {
	d.Heading(2, fmt.Sprintf("Step %d: %s to %s", number, s.From, s.To))
	d.Tasks = append(d.Tasks, task{To: s.To, ID: d.lastPart().ID})
	return ""
}

// Count tells the step's task how much the current part holds.
func (d *document) Count(n int, one, many string) string {
	current := &d.Tasks[len(d.Tasks)-1]
	current.Counts = append(current.Counts, "["+english.Count(n, one, many)+"](#"+d.lastPart().ID+")")
	return ""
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
