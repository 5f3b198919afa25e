package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/english"
	"github.com/changelogdb/changelogdb/queries"
)

// places holds the IDs of the parts that the summary links to. That of an empty part is empty.
type places struct {
	breaks, review            string
	closed, regressions, open string
	notices                   string
	steps                     []stepPlaces
}

// counted returns "3 names" as a link to a part, or nothing for none.
func counted(n int, one, many, id string) string {
	if n == 0 {
		return ""
	}
	return linkTo(english.Count(n, one, many), id)
}

func linkTo(label, id string) string {
	if id == "" {
		return label
	}
	return "[" + label + "](#" + id + ")"
}

// summary is the first screen: the verdict, the gaps, why to upgrade, and what to do.
func (d *document) summary(at places) string {
	return join(d.verdictLine(at), d.gapList(), d.addOnList(), d.why(at), "**What to do**", d.toDo(at), d.order())
}

func (d *document) verdictLine(at places) string {
	var verdict string
	switch {
	case d.Verdict == queries.Fail:
		verdict = "**Not ready: " + counted(d.Summary.Breaks, "name breaks", "names break", at.breaks) + " in your files.**"
	case d.FilesRead == 0:
		verdict = "**Cannot tell what breaks: none of your files were checked.**"
	case d.Verdict == queries.Unknown:
		verdict = "**Cannot tell: this plan has gaps.** Nothing was found to break in your files."
	default:
		verdict = "**Nothing is known to break in your files.**"
	}
	if d.Summary.Review > 0 {
		verdict += " " + counted(d.Summary.Review, "name needs review", "names need review", at.review) + "."
	}
	if slices.ContainsFunc(d.Steps, func(s Step) bool { return s.SkippedMinors > 0 }) {
		verdict += " **This plan is incomplete:** it skips a minor that is not loaded."
	}
	return verdict + " " + linkTo("Limits", at.notices) + "."
}

// gapList has one item for each gap, however many questions met it.
func (d *document) gapList() string {
	var items []string
	for _, name := range d.Gaps.Open() {
		var messages []string
		for _, gap := range d.Gaps {
			if gap.Name == name {
				messages = append(messages, escape(gap.Message))
			}
		}
		items = append(items, "**Gap "+escape(name)+":** "+strings.Join(messages, " "))
	}
	return bullets(items)
}

func (d *document) addOnList() string {
	var items []string
	for _, a := range d.AddOns {
		items = append(items, "**"+escape(a.Project+" "+a.Version)+":** "+escape(a.State))
	}
	if len(items) == 0 {
		return ""
	}
	return join("**The rest of the cluster**", bullets(items))
}

func (d *document) why(at places) string {
	sentences := []string{"No CVE or regression that you have is known to be fixed."}
	if fixed := nonEmpty(
		counted(d.Summary.ClosedCVEs, "CVE", "CVEs", at.closed),
		counted(len(d.FixedRegressions), "regression", "regressions", at.regressions),
	); len(fixed) > 0 {
		sentences[0] = "It fixes " + strings.Join(fixed, " and ") + " that you have now."
	}
	if phrase := d.FromSupport.phrase(); phrase != "" && !strings.HasPrefix(d.From, "v"+d.Steps[len(d.Steps)-1].Minor+".") {
		sentences = append(sentences, "Your minor "+phrase+".")
	}
	open := len(slices.DeleteFunc(slices.Clone(d.OpenCVEs), func(c CVE) bool { return c.doubt() != "" }))
	if left := nonEmpty(
		counted(open, "CVE stays open", "CVEs stay open", at.open),
		counted(len(d.OpenCVEs)-open, "CVE is probably fixed", "CVEs are probably fixed", at.open),
	); len(left) > 0 {
		sentences = append(sentences, "In "+escape(d.To)+", "+strings.Join(left, ", and ")+".")
	}
	return "**Why upgrade.** " + strings.Join(sentences, " ")
}

func (d *document) toDo(at places) string {
	var tasks []string
	switch {
	case d.FilesRead == 0:
		tasks = append(tasks, "Plan again with your manifests and configuration.")
	case d.Summary.Breaks > 0:
		tasks = append(tasks, "Change what breaks in your files, each name before its step.")
	}
	for _, s := range at.steps {
		task := "Go to " + linkTo(escape(s.to), s.id) + "."
		if len(s.counts) > 0 {
			task += " First see " + strings.Join(s.counts, ", ") + "."
		}
		tasks = append(tasks, task)
	}
	for i, task := range tasks {
		tasks[i] = fmt.Sprintf("%d. %s", i+1, task)
	}
	list := strings.Join(tasks, "\n")
	if hidden := len(d.Steps) - len(at.steps); hidden > 0 {
		return join(list, "Left out: "+english.Count(hidden, "step", "steps")+" with nothing to do or to read. For their notes: "+d.otherNotes(d.From, d.To))
	}
	return list
}

// order says how to take a step, where the project has rules for that.
func (d *document) order() string {
	r := d.rollout()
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
