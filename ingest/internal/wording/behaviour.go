package wording

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

var renamings = newRules(
	rule{
		name:     "something is renamed",
		words:    []string{"renam"},
		examples: []string{"Rename gong.size to gong.width"},
	},
	rule{
		name:            "something has another name or place",
		pattern:         `\b(?:is|are) now (?:called|named)\b|\b(?:replaced (?:by|with)|superseded by|moved (?:to|under)|in favou?r of)\b`,
		words:           []string{"now called", "now named", "replaced", "superseded", "moved", "in favo"},
		examples:        []string{"ring_twice is now called double_ring", "gong.size has been moved to bell.size"},
		counterexamples: []string{"Removed tolling"},
	},
)

var changedBehaviours = newRules(
	rule{
		name:     "something is no longer done",
		words:    []string{"no longer"},
		examples: []string{"The gong no longer rings at night"},
	},
	rule{
		name:     "something is now stricter",
		words:    []string{"now "},
		after:    `(?:be )?(?:requir|reject|refus|enforc|fail|ignor|mandatory|disallow|stricter)`,
		examples: []string{"The gong now requires a mallet", "An empty size will now be rejected"},
	},
	rule{
		name:            "behaviour is said to change",
		words:           []string{"behavio"},
		pattern:         `\bchang\w+ (?:\w+ ){0,3}behaviou?r|\bbehaviou?r(?:al)? (?:\w+ ){0,3}chang`,
		examples:        []string{"This changes the behaviour of gongs", "The behavior of gongs has changed"},
		counterexamples: []string{"Document the behaviour of gongs"},
	},
)

var changedHeading = lazyregexp.New(`(?i)(?:^|/ )\W*(?:changed|(?:\w+ )?behaviou?r(?:al)? changes?)\W*(?:$|/|;)`)

// kindsOfNoEffect change nothing that a user's set-up relies on.
var kindsOfNoEffect = []schema.Kind{schema.KindDocumentation, schema.KindDependency, schema.KindFailingTest, schema.KindKnownIssue}

// BehaviourTraits returns "changes-behaviour" if a note says that something works
// otherwise than it did, and "renames" too if that is by another name.
func BehaviourTraits(e *schema.Entry) []string {
	text := strings.ToLower(Squeeze(e.Text))
	isFix := e.Kind == schema.KindBug || strings.HasPrefix(text, "fix") // where "no longer" speaks of the bug
	switch {
	case slices.Contains(kindsOfNoEffect, e.Kind) || asksNothing.match(text):
		return nil
	case renamings.match(text):
		return []string{"changes-behaviour", "renames"}
	case hasChangeTag(text) || changedHeading.MatchString(e.Section) || !isFix && changedBehaviours.match(text):
		return []string{"changes-behaviour"}
	}
	return nil
}

var changeTag = lazyregexp.New(`^\[(?:\w+/)?change(?:/\w+)?]`)

// hasChangeTag reports whether a note opens with [CHANGE], by which the Prometheus family means one that may break.
func hasChangeTag(text string) bool {
	return strings.HasPrefix(text, "[") && changeTag.MatchString(text)
}
