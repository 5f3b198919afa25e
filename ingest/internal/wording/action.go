package wording

import (
	"cmp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

var actionPhrases = []string{"action required", "action-required", "action_required", "actions required", "action is required"}

// noAction lists the places where such a phrase asks for nothing.
var noAction = newRules(
	rule{
		name:            "action is denied",
		words:           actionPhrases,
		before:          `\b(?:no|without)(?: \w+){0,2} \[?`,
		examples:        []string{"No action required", "No further user action is required"},
		counterexamples: []string{"Gongs ring no more. Action required: buy a bell"},
	},
	rule{
		name:            "the action is none",
		words:           actionPhrases,
		after:           `\]?:? (?:none|no|n/a)(?:\.|$)`,
		examples:        []string{"Action required: none", "[action required] N/A."},
		counterexamples: []string{"Action required: no gong may be left"},
	},
	rule{
		name:     "action is the end of another word",
		words:    actionPhrases,
		before:   `\w`,
		examples: []string{"The transaction required a gong"},
	},
)

// ActionEvidence returns what says that an annotated entry requires action: "heading", "breaking", "text" or nothing.
func ActionEvidence(e *schema.Entry) string {
	if !e.ActionRequired {
		return ""
	}
	return cmp.Or(flaggedBy(e.Marks), "text")
}

// flaggedBy returns the evidence that is outside a note's text, if any.
func flaggedBy(marks []schema.Mark) string {
	switch {
	case slices.Contains(marks, schema.MarkUrgent):
		return "heading"
	case slices.Contains(marks, schema.MarkBreaking):
		return "breaking"
	}
	return ""
}

// requiresAction reports whether the text says that the reader must act.
func requiresAction(text string) bool {
	return strings.Contains(text, "required") && saidOutside(text, actionPhrases, noAction)
}
