package wording

import (
	"strings"
	"testing"
)

func TestEveryRuleMatchesItsExamples(t *testing.T) {
	for _, r := range allRules {
		t.Run(r.name, func(t *testing.T) {
			if r.name == "" || len(r.examples) == 0 {
				t.Errorf("a rule needs a name and an example: %+v", r)
			}
			if r.pattern != "" && r.before+r.after != "" {
				t.Error("a rule gives a pattern, or before and after, but not both")
			}
			for _, text := range r.examples {
				if !r.matches(strings.ToLower(text)) {
					t.Errorf("does not match its example %q", text)
				}
			}
			for _, text := range r.counterexamples {
				if r.matches(strings.ToLower(text)) {
					t.Errorf("matches its counterexample %q", text)
				}
			}
		})
	}
}
