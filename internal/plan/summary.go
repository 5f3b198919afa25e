package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/english"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/queries"
)

// counted returns "3 names" as a link to a part, or nothing for none.
func counted(n int, one, many, id string) string {
	if n == 0 {
		return ""
	}
	return "[" + english.Count(n, one, many) + "](#" + id + ")"
}

// summary is the first screen: the verdict, the gaps, why to upgrade, and what to do.
func (d *document) summary(steps []string) string {
	return join(d.verdictLine(), d.gapList(), d.addOnList(), d.why(), "**What to do**", d.toDo(steps), d.order())
}

func (d *document) verdictLine() string {
	var verdict string
	switch {
	case d.Verdict == queries.Fail:
		verdict = "**Not ready: " + counted(d.Summary.Breaks, "name breaks", "names break", "what-breaks-in-your-files") + " in your files.**"
	case d.FilesRead == 0:
		verdict = "**Cannot tell what breaks: none of your files were checked.**"
	case d.Verdict == queries.Unknown:
		verdict = "**Cannot tell: this plan has gaps.** Nothing was found to break in your files."
	default:
		verdict = "**Nothing is known to break in your files.**"
	}
	if d.Summary.Review > 0 {
		verdict += " " + counted(d.Summary.Review, "name needs review", "names need review", "to-review-in-your-files") + "."
	}
	if slices.ContainsFunc(d.Steps, func(s Step) bool { return s.SkippedMinors > 0 }) {
		verdict += " **This plan is incomplete:** it skips a minor that is not loaded."
	}
	return verdict + " [Limits](#what-this-plan-rests-on)."
}

// gapList has one item for each gap, however many questions met it.
func (d *document) gapList() string {
	var items []string
	for _, same := range lists.GroupBy(d.Gaps, func(g queries.Gap) string { return g.Name }) {
		message := strings.Join(lists.Map(same, func(g queries.Gap) string { return g.Message }), " ")
		blocks := Note{Text: message}.blocks(d.shown(toGlance))
		blocks[0].markdown = "**Gap " + escape(same[0].Name) + ":** " + blocks[0].markdown
		items = append(items, listItem("- ", blocks))
	}
	return oneList(items...)
}

func (d *document) addOnList() string {
	if len(d.AddOns) == 0 {
		return ""
	}
	return join("**The rest of the cluster**", bullets(lists.Map(d.AddOns, func(a AddOn) string {
		return "**" + escape(a.Project+" "+a.Version) + ":** " + escape(a.State)
	})))
}

func (d *document) why() string {
	why := "No CVE or regression that you have is known to be fixed."
	if fixed := nonEmpty(
		counted(d.Summary.ClosedCVEs, "CVE", "CVEs", "cves-closed"),
		counted(len(d.FixedRegressions), "regression", "regressions", "regressions-fixed"),
	); len(fixed) > 0 {
		why = "It fixes " + strings.Join(fixed, " and ") + " that you have now."
	}
	staysInItsMinor := strings.HasPrefix(d.From, "v"+d.Steps[len(d.Steps)-1].Minor+".")
	if support := d.inWords(d.FromSupport); support != "" && !staysInItsMinor {
		why += " Your minor " + support + "."
	}
	inDoubt := len(lists.Filter(d.OpenCVEs, func(c CVE) bool { return doubts[c.Status] != "" }))
	if left := nonEmpty(
		counted(len(d.OpenCVEs)-inDoubt, "CVE stays open", "CVEs stay open", "cves-still-open"),
		counted(inDoubt, "CVE is probably fixed", "CVEs are probably fixed", "cves-still-open"),
	); len(left) > 0 {
		why += " In " + escape(d.To) + ", " + strings.Join(left, ", and ") + "."
	}
	return "**Why upgrade.** " + why
}

// toDo takes a task for each step that is shown.
func (d *document) toDo(steps []string) string {
	var first string
	switch {
	case d.FilesRead == 0:
		first = "Plan again with your manifests and configuration."
	case d.Summary.Breaks > 0 && len(d.Steps) == 1:
		first = "Change what breaks in your files."
	case d.Summary.Breaks > 0:
		first = "Change what breaks in your files, each name before its step."
	}
	tasks := append(nonEmpty(first), steps...)
	for i, task := range tasks {
		tasks[i] = fmt.Sprintf("%d. %s", i+1, task)
	}
	if hidden := len(d.Steps) - len(steps); hidden > 0 {
		return join(oneList(tasks...), "Left out: "+english.Count(hidden, "step", "steps")+" with nothing to do or to read. For their notes: "+d.otherNotes(d.From, d.To))
	}
	return oneList(tasks...)
}

// order says how to take a step, where the project has rules for that.
func (d *document) order() string {
	r := d.rollout
	if len(r.ControlPlane) == 0 {
		if len(d.Steps) > 1 {
			return "If the project lets you skip a minor, its notes still apply."
		}
		return ""
	}
	first := r.ControlPlane[0] + " first, then the rest of the control plane"
	if d.Vendor != "" {
		first = "the control plane first"
	}
	skew := r.SkewOf(d.From)
	text := fmt.Sprintf("Upgrade %s, then drain and upgrade the nodes. A %s may be up to %d minors older than %s, and never newer.", first, r.NodeAgent, skew, r.ControlPlane[0])
	if len(d.Steps) > 1 {
		text = "Skip no minor. " + text
	}
	if len(d.Steps) > skew {
		text += " So the nodes cannot wait for the last step."
	}
	return text
}

// inWords returns the rest of a sentence about a minor, or nothing if its support is not known.
func (d *document) inWords(s Support) string {
	end := func(lead string) string {
		if s.EndOfLife == nil {
			return ""
		}
		return lead + *s.EndOfLife
	}
	if s.Status == "unreleased" && d.Vendor != "" {
		return "is not offered by your vendor yet"
	}
	return map[string]string{
		"end-of-life":      "reached its end of life" + end(" on "),
		"maintenance":      "gets only critical fixes" + end(", until "),
		"extended-support": "is in its vendor's extended support" + end(", until "),
		"supported":        "is supported" + end(" until "),
		"unreleased":       "is not released yet",
	}[s.Status]
}
