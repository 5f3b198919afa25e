package lifecycle

import (
	"slices"
	"testing"

	"github.com/changelogdb/changelogdb/ingest/internal/names"
	"github.com/changelogdb/changelogdb/schema"
)

func read(text string) Reading {
	release, _ := schema.ParseVersion("v1.72.0")
	return Read(&schema.Entry{Text: text}, schema.Kubernetes, release)
}

func TestEveryRuleMatchesItsExamples(t *testing.T) {
	for _, r := range slices.Concat(actions, predicates) {
		t.Run(r.name, func(t *testing.T) {
			want := r.what
			if want == replaced {
				want = names.Renamed
			}
			isWanted := func(e names.Observation) bool {
				return e.Says == want && slices.Contains([]string{"BigGongs", "--gong", "gongSize", "gong_strikes_total"}, e.Name)
			}
			if len(r.examples) == 0 {
				t.Error("a rule needs an example")
			}
			for _, text := range r.examples {
				if events := read(text).Events; !slices.ContainsFunc(events, isWanted) {
					t.Errorf("its example %q gives %v", text, events)
				}
			}
			for _, text := range r.counterexamples {
				if events := read(text).Events; slices.ContainsFunc(events, isWanted) {
					t.Errorf("its counterexample %q gives %v", text, events)
				}
			}
		})
	}
}
