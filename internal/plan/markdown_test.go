package plan

import (
	"fmt"
	"strings"
	"testing"
)

func TestALongPlanLeavesOutItsEmptySteps(t *testing.T) {
	p := &Plan{Project: "example/teapot", From: "v1.0.0", To: "v1.20.0"}
	for minor := range 20 {
		p.Steps = append(p.Steps, Step{From: fmt.Sprintf("v1.%d.0", minor), To: fmt.Sprintf("v1.%d.0", minor+1)})
	}
	p.Steps[4].Actions = []Note{{Text: "Warm the pot."}}
	p.count()

	got := p.Markdown()
	for _, want := range []string{"Left out: 18 steps", "## Step 5: v1.4.0 to v1.5.0", "- [ ] Warm the pot.", "## Step 20:"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in:\n%s", want, got)
		}
	}
	if n := strings.Count(got, "## Step"); n != 2 {
		t.Errorf("got %d steps", n)
	}
}

func TestEveryLinkWithinAPlanHasItsPart(t *testing.T) {
	step := func(from, to string) Step {
		return Step{From: from, To: to, Actions: []Note{{Text: "Warm " + to}}, Behaviour: []Note{{Text: "Pour " + to}}, ClosedCVEs: []CVE{{ID: "CVE-1"}}}
	}
	p := &Plan{Project: "example/teapot", From: "v1.0.0", To: "v1.2.0", Steps: []Step{step("v1.0.0", "v1.1.0"), step("v1.1.0", "v1.2.0")}}
	p.count()
	got := p.Markdown()
	for _, want := range []string{
		"[v1.2.0](#step-2-v110-to-v120). First see [1 required action](#required-actions-1), [1 change of behaviour](#changed-behaviour-1).",
		"[2 CVEs](#cves-closed)", "[Limits](#what-this-plan-rests-on)", `<details id="what-this-plan-rests-on">`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in:\n%s", want, got)
		}
	}
}

func TestCVEsOfOneNoteShareAnItem(t *testing.T) {
	got := cveList([]CVE{{ID: "CVE-1", Text: "A bump"}, {ID: "CVE-2", Text: "A lid", FixedIn: "v2"}, {ID: "CVE-3", Text: "A bump", Rating: "Low"}}, true)
	if want := "- CVE-1 (no fix yet), CVE-3 (Low; no fix yet): A bump\n- CVE-2 (fixed in v2): A lid"; got != want {
		t.Errorf("got %s", got)
	}
}
