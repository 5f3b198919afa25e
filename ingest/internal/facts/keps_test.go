package facts

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestReadKEPs(t *testing.T) {
	r, err := readKEPs(`[
		{"name": "9001-old", "kepNumber": "9001", "title": "Old gongs", "status": "replaced"},
		{"name": "9001-gongs", "kepNumber": "9001", "title": " Gongs ", "owningSig": "sig-Networking", "status": "Implemented", "stage": "stable",
			"milestone": {"alpha": "1.70", "beta": "v1.71, v1.72", "stable": "TBD", "removed": "0.0"},
			"featureGates": [{"name": "loudGongs"}, {"name": "n/a"}, {"name": "Gongs{vendor}"}, {"name": ""}], "markdown": "# Gongs"},
		{"name": "9003-bells", "kepNumber": "9002", "title": "Bells", "featureGates": null},
		{"name": "0000-template", "kepNumber": "0000", "title": "Template"},
		{"kepNumber": "9004", "title": ["Not text"]}
	]`, Options{})
	want := []any{
		kep{
			Number: 9001, Title: "Gongs", OwningSIG: "network", Status: "implemented", Stage: "stable",
			AlphaIn: "1.70", BetaIn: "1.71", FeatureGates: []string{"LoudGongs"},
		},
		kep{Number: 9003, Title: "Bells", FeatureGates: []string{}},
	}
	if diff := cmp.Diff(want, r.Facts); diff != "" || err != nil {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
	if len(r.Warnings) != 1 || !strings.Contains(r.Warnings[0], "proposal 5") {
		t.Errorf("warnings: %q", r.Warnings)
	}

	for _, wrong := range []string{`[]`, `null`, `{"versions": {}}`, `[{"tag_name": "v1.0.0"}]`, `[{"kepNumber": "1"`} {
		if _, err := readKEPs(wrong, Options{}); err == nil {
			t.Errorf("%s was taken", wrong)
		}
	}
}
