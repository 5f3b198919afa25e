package plan

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/english"
)

func (d *document) summary() {
	var points []string
	switch {
	case slices.ContainsFunc(d.Steps, func(s Step) bool { return s.SkippedMinors > 0 }):
		points = append(points, "**This plan is incomplete:** it skips a minor that is not loaded. Load it, and plan again.")
	case len(d.Steps) == 1:
	case d.isKubernetes():
		points = append(points, fmt.Sprintf("**%d steps**, since a cluster goes up one minor at a time.", len(d.Steps)))
	default:
		points = append(points, fmt.Sprintf("**%d steps**, one for each minor. If the project lets you skip one, its notes still apply.", len(d.Steps)))
	}
	points = append(points, d.filesPoint(), d.actionsPoint(), d.securityPoint())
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
	if hidden := slices.DeleteFunc(slices.Clone(d.Steps), d.shows); len(hidden) > 0 {
		d.addf("Left out: %s with nothing but zeros.", english.Count(len(hidden), "step", "steps"))
	}
	d.add("A zero means that none is known.")
	d.limits()
}

func (d *document) filesPoint() string {
	total := d.Summary
	switch {
	case d.FilesRead == 0:
		return "**None of your files were checked.** Give your manifests and configuration to see what breaks in them."
	case total.Breaks == 0:
		return fmt.Sprintf("**Nothing is known to break** in your files, and %s to review.", english.Count(total.Review, "name is", "names are"))
	}
	return fmt.Sprintf("**%s** in your files, and %d more to review. Change each before its step.", english.Count(total.Breaks, "name breaks", "names break"), total.Review)
}

func (d *document) actionsPoint() string {
	if d.Summary.Actions == 0 {
		return "**No note is marked as requiring action.** Read the removals even so."
	}
	return "**" + english.Count(d.Summary.Actions, "note requires", "notes require") + " action.**"
}

func (d *document) securityPoint() string {
	point := "**No known CVE is closed**"
	if n := d.Summary.ClosedCVEs; n > 0 {
		point = "**" + english.Count(n, "known CVE is", "known CVEs are") + " closed**"
	}
	open := len(slices.DeleteFunc(slices.Clone(d.OpenCVEs), func(c CVE) bool { return c.doubt() != "" }))
	if open > 0 {
		point += ", and " + english.Count(open, "is", "are") + " still open at the end"
	}
	if doubtful := len(d.OpenCVEs) - open; doubtful > 0 {
		point += "; " + english.Count(doubtful, "other is", "others are") + " probably fixed there"
	}
	if n := d.Summary.LostFixes; n > 0 {
		point += ". **" + english.Count(n, "fix is", "fixes are") + " lost**, which a later patch would keep"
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
		if !d.shows(step) {
			continue
		}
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
