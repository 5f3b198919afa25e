package profile

import (
	"testing"

	"github.com/changelogdb/changelogdb/schema"
)

func TestWhenKubernetesHidesAMetric(t *testing.T) {
	for _, tc := range []struct {
		stability          string
		deprecated, hidden schema.Minor
	}{
		{"ALPHA", "1.27", "1.28"}, {"STABLE", "1.29", "1.30"},
		{"ALPHA", "1.34", "1.35"}, {"BETA", "1.34", "1.35"}, {"STABLE", "1.34", "1.37"},
		{"ALPHA", "1.36", "1.36"}, {"BETA", "1.36", "1.37"}, {"STABLE", "1.36", "1.39"},
	} {
		if got := Kubernetes.Hiding.Start(tc.deprecated, tc.stability); got != tc.hidden {
			t.Errorf("%s, deprecated in %s, is hidden from %s, want %s", tc.stability, tc.deprecated, got, tc.hidden)
		}
	}
}
