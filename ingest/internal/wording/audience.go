package wording

// The rules that tell whom a note is for. A plan folds away what is for others, so each is silent in doubt.

var forDevelopers = newRules(
	rule{
		name:  "it addresses those who write plugins or drivers",
		words: []string{"developers", "authors", "implement", "that call"},
		pattern: anyOf(
			`\b(?:plugin|driver|controller|operator)s? (?:developers|authors)\b`,
			`\b(?:developers|authors) of (?:\S+ ){0,3}(?:plugin|driver)s\b`,
			`\b(?:plugin|driver)s that (?:call|implement)\b`,
		),
		examples:        []string{"Action required for custom plugin developers", "For developers of out-of-tree gong plugins", "Gong drivers that call Ring must check it"},
		counterexamples: []string{"Developers of applications must ring twice"},
	},
	rule{
		name:     "it opens with a library",
		pattern:  `^\W?(?:(?:k8s\.io/)?(?:client-go|apimachinery|code-generator|component-base)|k8s\.io/[\w/-]+|e2e(?: \w+){0,2}|(?:the )?schedul(?:er|ing) framework)[:, ]`,
		examples: []string{"Client-go: removed the gong", "k8s.io/gong: renamed Ring", "E2E framework: removed gongs"},
	},
	rule{
		name:            "it is about a Go package",
		words:           []string{"k8s.io/"},
		pattern:         `(?:^|\b(?:from|in|package|module) )k8s\.io/[a-z]`,
		examples:        []string{"Removed old definitions from k8s.io/gong/pkg/apis"},
		counterexamples: []string{"The gong.k8s.io/v1beta1 API is gone", "See https://k8s.io/docs/gongs", "The label k8s.io/gong is gone"},
	},
	rule{
		name:            "it is about a Go method",
		words:           []string{"()"},
		pattern:         `\w\(\) method`,
		examples:        []string{"Removed streaming from the List() method of the gong client"},
		counterexamples: []string{"The gong() function of CEL is gone"},
	},
)

var aboutConfiguration = newRules(
	rule{
		name:            "it names what is given to a program",
		words:           []string{"--", "flag", "command", "feature", "config"},
		pattern:         `(?:^|\W)--[a-z]|\b(?:flags?|command[ -]line|feature[ -]?gates?|config|configuration (?:file|api|field))\b`,
		examples:        []string{"Removed --gong", "The Gong feature gate is gone", "Remove gongs from the scheduler config"},
		counterexamples: []string{"Pods with two gongs are now refused"},
	},
)

// A gate that brings old behaviour back is off and unset for just those whom the change reaches.
var offersWayBack = newRules(
	rule{
		name:     "the old behaviour can be had again",
		words:    []string{"restor", "reenabl", "re-enabl", "revert", "opt out", "opting out", " back", "still need", " behavio", " code"},
		pattern:  `\b(?:restor|re-?enabl|revert|opt(?:ing)? out|turn \w+ back|still need|(?:old|previous|legacy|former) (?:behavio|code))`,
		examples: []string{"Enable the LoudGongs gate to restore it", "Set Gongs=true for the previous behavior"},
	},
)

var saysAlpha = newRules(
	rule{
		name:            "it calls something alpha",
		words:           []string{"alpha"},
		pattern:         `(?:^|[ (])alpha\b`,
		examples:        []string{"The Gongs gate, formerly alpha, is gone"},
		counterexamples: []string{"Removed gong.k8s.io/v1alpha1", "It came in v1.70.0-alpha.1"},
	},
)

var turnsOff = newRules(
	rule{
		name:            "something is taken back to off",
		words:           []string{"disabled", " off", "false"},
		pattern:         `\b(?:revert|mov|switch|turn|chang|flip)\w* [^.]*\b(?:to|back) (?:be |being )?(?:disabled|off|false)\b`,
		examples:        []string{"Reverts the Gongs feature to disabled in v1.72", "Fixed by moving the Gongs gate back to disabled by default"},
		counterexamples: []string{"Fixed a crash when the Gongs gate is disabled"},
	},
	rule{
		name:            "something is disabled by default from now on",
		words:           []string{" by default"},
		pattern:         `\b(?:disabl(?:e|es|ing)|^disabled) [^.]* by default|\b(?:now|again) (?:disabled|off) by default`,
		examples:        []string{"Disables the Gongs gate by default", "Gongs are now disabled by default"},
		counterexamples: []string{"Added the Gongs gate, which is disabled by default"},
	},
)
