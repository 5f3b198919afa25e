package facts

import (
	"strings"
	"testing"
)

// said returns what a reading says of names, with a semicolon between the observations.
func said(r Reading) string {
	var all []string
	for _, fact := range r.Facts {
		for _, o := range fact.(nameRecord).Observations {
			words := []string{string(o.Minor), o.Says, o.Name, o.Kind, o.Program, o.LockedTo, o.Replacement}
			all = append(all, strings.Join(strings.Fields(strings.Join(words, " ")), " "))
		}
	}
	return strings.Join(all, "; ")
}

func TestReadAPIs(t *testing.T) {
	const list = `deprecated-versions:
  - {version: tea.k8s.io/v1beta1, kind: Teapot, deprecated-in: "", removed-in: v1.70.0, replacement-api: tea.k8s.io/v1, component: k8s}
  - {version: tea.k8s.io/v1alpha1, kind: Tea, deprecated-in: 1.60, component: k8s}
  - {version: tea.k8s.io/v1beta2, kind: Teapot, removed-in: soon, component: k8s}
  - just words
  - {version: kites.example.org/v1alpha1, kind: Kite, removed-in: v0.6.0, component: kites}
`
	r, err := readAPIs(list, Options{Project: "kubernetes/kubernetes"})
	const want = "1.70 removed tea.k8s.io/v1beta1 Teapot tea.k8s.io/v1; 1.60 deprecated tea.k8s.io/v1alpha1"
	if err != nil || said(r) != want || len(r.Warnings) != 2 || !strings.Contains(r.Warnings[0], `line 4 is left out: "soon"`) {
		t.Errorf("got %+v, %v", r, err)
	}

	r, err = readAPIs(list, Options{Project: "example/kites"})
	if want := "0.6 removed kites.example.org/v1alpha1 Kite"; err != nil || said(r) != want {
		t.Errorf("another project: got %+v, %v", r, err)
	}
}

func TestAKindInTheWrongCaseIsReported(t *testing.T) {
	for kind, isKept := range map[string]bool{"TEAPOT": false, "teapot": false, "TeaPot": true, "VPC": true} {
		list := "deprecated-versions: [{version: pots.k8s.io/v1beta1, kind: " + kind + ", removed-in: v1.70.0, component: k8s}]"
		r, err := readAPIs(list, Options{Project: "kubernetes/kubernetes"})
		isReported := strings.Contains(strings.Join(r.Warnings, "\n"), "the kind "+kind)
		if err != nil || (len(r.Facts) == 1) != isKept || isReported == isKept {
			t.Errorf("%s: got %+v, %v", kind, r, err)
		}
	}
}

func TestReadFeatureGates(t *testing.T) {
	r, err := readFeatureGates(`
- name: BigGongs
  versionedSpecs:
  - {default: false, preRelease: Beta, version: 1.70}
  - {default: true, preRelease: Beta, version: "1.70", minCompatibilityVersion: "1.70"}
  - {default: true, lockToDefault: true, preRelease: GA, version: "1.72"}
- name: BigGongs
  versionedSpecs: [{preRelease: Alpha, version: "1.60"}]
- name: OddGongs
  versionedSpecs: [{preRelease: Gamma, version: "1.60"}]
- name: CutOff
`, Options{})
	const want = "1.72 listed BigGongs; 1.70 added BigGongs; 1.70 beta BigGongs; 1.71 default-on BigGongs; 1.72 stable BigGongs; 1.72 locked BigGongs true"
	if err != nil || said(r) != want || len(r.Warnings) != 3 {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestAFileThatIsNoList(t *testing.T) {
	for _, text := range []string{"", "[]", "{}", "words", "a: [", "- a: b", "kind: Deployment"} {
		for what, read := range map[string]func(string, Options) (Reading, error){"APIs": readAPIs, "feature gates": readFeatureGates} {
			if _, err := read(text, Options{}); err == nil || !strings.Contains(err.Error(), "expected a list of "+what) {
				t.Errorf("%q as %s: got %v", text, what, err)
			}
		}
	}
}
