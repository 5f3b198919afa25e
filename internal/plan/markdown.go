package plan

import (
	"fmt"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/english"
	"github.com/changelogdb/changelogdb/schema"
)

// A document is a plan on its way to Markdown.
type document struct {
	*Plan
	blocks []string
}

// Markdown returns the plan in GitHub's flavour, with no raw HTML.
func (p *Plan) Markdown() string {
	d := &document{Plan: p}
	d.addf("# Upgrade plan: %s %s to %s", d.projectName(), escape(p.From), escape(p.To))
	d.summary()
	if len(p.BeforeYouStart) > 0 {
		d.add("## Before you start")
		d.add("No step causes these: they hold for " + escape(p.From) + " already, or their release is not known.")
		d.section("Already broken in your files", d.findingsTable(p.BeforeYouStart, breaks, true))
		d.section("To review in your files", d.findingsTable(p.BeforeYouStart, review, true))
	}
	for i, step := range p.Steps {
		if d.shows(step) {
			d.step(i+1, step)
		}
	}
	if len(p.OpenCVEs) > 0 {
		d.add("## CVEs still open in " + escape(p.To))
		d.add(cveList(p.OpenCVEs, true))
	}
	return strings.Join(d.blocks, "\n\n") + "\n"
}

func (d *document) add(block string)                { d.blocks = append(d.blocks, block) }
func (d *document) addf(format string, args ...any) { d.add(fmt.Sprintf(format, args...)) }

// section adds a heading and its blocks, unless they are all empty.
func (d *document) section(heading string, blocks ...string) {
	if strings.Join(blocks, "") == "" {
		return
	}
	d.add("### " + heading)
	for _, b := range blocks {
		if b != "" {
			d.add(b)
		}
	}
}

func (d *document) isKubernetes() bool { return d.Project == schema.Kubernetes }

// shows reports whether a step has a section. Some projects have a minor each week, and their empty steps would bury the others.
func (d *document) shows(s Step) bool {
	const manySteps = 12
	return len(d.Steps) <= manySteps || s.Summary != Counts{} || s.To == d.To
}

func (d *document) projectName() string {
	if d.isKubernetes() {
		return "Kubernetes"
	}
	return escape(d.Project)
}

func (d *document) step(number int, s Step) {
	d.addf("## Step %d: %s to %s", number, escape(s.From), escape(s.To))
	d.add(s.landing())
	if s.SkippedMinors > 0 {
		d.add("**This step skips " + english.Count(s.SkippedMinors, "minor that is", "minors that are") + " not loaded, and lacks those notes.**")
	}
	if none := d.noneKnown(s.Summary); len(none) > 0 {
		d.add("None known in this step: " + strings.Join(none, "; ") + ".")
	}
	d.section("What breaks in your files", d.findingsTable(s.Findings, breaks, false))
	d.section("To review in your files", d.findingsTable(s.Findings, review, false))
	d.section("Required actions", d.noteList(s.Actions, "[ ] "))
	d.section("Removals and deprecations", d.changes(s.Removals, s.Actions)...)
	d.section("Changed defaults", d.changes(s.Defaults, s.Actions)...)
	d.section("Known issues", d.noteList(s.KnownIssues, ""))
	d.section("CVEs closed", cveList(s.ClosedCVEs, false))
	d.section("Fixes lost", d.noteList(s.LostFixes, ""))
}

// noneKnown names the sections that a step lacks, since a step is often pasted without the summary.
func (d *document) noneKnown(c Counts) []string {
	var none []string
	add := func(isEmpty bool, things string) {
		if isEmpty {
			none = append(none, things)
		}
	}
	add(c.Breaks == 0 && d.FilesRead > 0, "breaks in your files")
	add(c.Actions == 0, "required actions")
	add(c.Removals == 0, "removals or deprecations")
	add(c.Defaults == 0, "changed defaults")
	add(c.KnownIssues == 0, "known issues")
	add(c.ClosedCVEs == 0, "closed CVEs")
	add(c.LostFixes == 0, "lost fixes")
	return none
}

// landing says which patch to land on, and how long it is supported.
func (s Step) landing() string {
	text := "Land on **" + escape(s.To) + "**"
	if s.ReleasedOn != nil {
		text += ", released on " + *s.ReleasedOn
	}
	text += "."
	if s.Newest != "" && s.Newest != s.To {
		text += " The newest release of " + escape(s.Minor) + " is " + escape(s.Newest) + "."
	}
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
	case "supported":
		return "is supported" + date(" until ", s.EndOfLife)
	case "unreleased":
		return "is not released yet"
	}
	return ""
}

func (d *document) limits() {
	d.add("### What this plan rests on")
	points := []string{
		"Notes are quoted from the project's changelogs, and sorted by their headings, labels and wording. " +
			"A change that no note tells of is not here. For all the others: " +
			code(fmt.Sprintf("changelogdb query upgrade --project %s --from %s --to %s", d.Project, d.From, d.To)),
	}
	for _, notice := range d.Notices {
		points = append(points, paragraph(escape(notice)).markdown)
	}
	d.add("- " + strings.Join(points, "\n- "))
}
