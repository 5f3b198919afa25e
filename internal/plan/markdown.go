package plan

import (
	"fmt"
	"strconv"
	"strings"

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
		d.step(i+1, step)
	}
	if len(p.OpenCVEs) > 0 {
		d.add("## CVEs still open in " + escape(p.To))
		d.add(cveList(p.OpenCVEs, true))
	}
	d.limits()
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

func (d *document) projectName() string {
	if d.isKubernetes() {
		return "Kubernetes"
	}
	return escape(d.Project)
}

func (d *document) summary() {
	total := d.Summary
	var points []string
	switch {
	case len(d.Steps) == 1:
	case d.isKubernetes():
		points = append(points, fmt.Sprintf("**%d steps**, since a cluster goes up one minor at a time.", len(d.Steps)))
	default:
		points = append(points, fmt.Sprintf("**%d steps**, one for each minor. If the project lets you skip one, its notes still apply.", len(d.Steps)))
	}
	points = append(points,
		d.filesPoint(),
		fmt.Sprintf("**%s action.**", count(total.Actions, "note requires", "notes require")),
		d.securityPoint(),
	)
	if last := d.Steps[len(d.Steps)-1]; last.Support.phrase() != "" {
		point := "**" + escape(last.Minor) + " " + last.Support.phrase() + ".**"
		if d.FromSupport.phrase() != "" && !strings.HasPrefix(d.From, "v"+last.Minor+".") {
			point += " The minor that you run " + d.FromSupport.phrase() + "."
		}
		points = append(points, point)
	}
	d.add("## Summary")
	d.add("- " + strings.Join(points, "\n- "))
	d.add(d.summaryTable())
	d.add("A zero means that none is known. The last section says what the plan cannot know.")
}

func (d *document) filesPoint() string {
	total := d.Summary
	switch {
	case d.FilesRead == 0:
		return "**None of your files were checked.** Give your manifests and configuration to see what breaks in them."
	case total.Breaks == 0:
		return fmt.Sprintf("**Nothing is known to break** in your files, and %s to review.", count(total.Review, "name is", "names are"))
	}
	return fmt.Sprintf("**%s** in your files, and %d more to review. Change each before its step.", count(total.Breaks, "name breaks", "names break"), total.Review)
}

func (d *document) securityPoint() string {
	point := "**No known CVE is closed**"
	if n := d.Summary.ClosedCVEs; n > 0 {
		point = "**" + count(n, "known CVE is", "known CVEs are") + " closed**"
	}
	if n := len(d.OpenCVEs); n > 0 {
		point += ", and " + count(n, "is", "are") + " still open at the end"
	}
	if n := d.Summary.LostFixes; n > 0 {
		point += ". **" + count(n, "fix is", "fixes are") + " lost**, which a later patch would keep"
	}
	return point + "."
}

func (d *document) summaryTable() string {
	header := []string{"Step", "Land on"}
	if d.FilesRead > 0 {
		header = append(header, "Breaks", "To review")
	}
	header = append(header, "Required actions", "Removals, deprecations", "Changed defaults", "Known issues", "CVEs closed", "Fixes lost")

	var rows [][]string
	if len(d.BeforeYouStart) > 0 {
		row := make([]string, len(header))
		row[0], row[2], row[3] = "Before", strconv.Itoa(len(byName(d.BeforeYouStart, breaks))), strconv.Itoa(len(byName(d.BeforeYouStart, review)))
		rows = append(rows, row)
	}
	for i, step := range d.Steps {
		c := step.Summary
		counts := []int{c.Breaks, c.Review, c.Actions, c.Removals, c.Defaults, c.KnownIssues, c.ClosedCVEs, c.LostFixes}
		if d.FilesRead == 0 {
			counts = counts[2:]
		}
		row := []string{strconv.Itoa(i + 1), escape(step.To)}
		for _, n := range counts {
			row = append(row, strconv.Itoa(n))
		}
		rows = append(rows, row)
	}
	return table(header, rows)
}

func (d *document) step(number int, s Step) {
	d.addf("## Step %d: %s to %s", number, escape(s.From), escape(s.To))
	d.add(s.landing())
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
	d.add("## What this plan rests on")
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

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}
