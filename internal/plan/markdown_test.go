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

func TestManyNotesStandUnderTheirComponents(t *testing.T) {
	var notes []Note
	for i := range 12 {
		notes = append(notes, Note{Component: []string{"", "kubelet", "kubeadm"}[i%3], Text: fmt.Sprint("Note ", i)})
	}
	d := document{Plan: &Plan{}}
	got := strings.Join(d.changes(Changes{Notes: notes}, nil), "\n")
	const want = `
#### kubeadm
- Note 2
- Note 5
- Note 8
- Note 11
#### kubelet
- Note 1
- Note 4
- Note 7
- Note 10
#### Others
- Note 0
- Note 3
- Note 6
- Note 9`
	if got != want {
		t.Errorf("got %s", got)
	}
}

func TestCVEsOfOneNoteShareAnItem(t *testing.T) {
	got := cveList([]CVE{{ID: "CVE-1", Text: "A bump"}, {ID: "CVE-2", Text: "A lid", FixedIn: "v2"}, {ID: "CVE-3", Text: "A bump", Rating: "Low"}}, true)
	if want := "- CVE-1 (no fix yet), CVE-3 (Low; no fix yet): A bump\n- CVE-2 (fixed in v2): A lid"; got != want {
		t.Errorf("got %s", got)
	}
}
