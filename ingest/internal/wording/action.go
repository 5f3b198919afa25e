package wording

import "strings"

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

// requiresAction reports whether the text says that the reader must act.
func requiresAction(text string) bool {
	return strings.Contains(text, "required") && saidOutside(text, actionPhrases, noAction)
}
