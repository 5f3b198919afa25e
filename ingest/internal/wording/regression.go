package wording

var regressionWord = []string{"regression"}

// noRegression lists the places where that word names no regression that happened.
var noRegression = newRules(
	rule{
		name:     "a regression is tested for",
		words:    regressionWord,
		after:    `s?[ -](?:test|suite|coverage)`,
		examples: []string{"Added regression tests for the gong fix"},
	},
	rule{
		name:            "a regression is denied",
		words:           regressionWord,
		before:          `\b` + anyOf(`not (?:an? |the )?`, `(?:no|without)`+upToTheNoun),
		examples:        []string{"This is not a regression", "Faster gongs, without any performance regression"},
		counterexamples: []string{"Fixed a gong not ringing regression"},
	},
	rule{
		name:     "a regression is warded off",
		words:    regressionWord,
		before:   `\b` + anyOf(`prevent(?:s|ing)?`, `avoid(?:s|ing)?`, `against`, `catch(?:es)?`, `detects?`) + upToTheNoun,
		examples: []string{"Fixed gongs to prevent performance regressions", "Guards against a regression"},
	},
	rule{
		name:            "a regression is only feared",
		words:           regressionWord,
		before:          `\b` + anyOf(`observ(?:es?|ing)`, `encounter(?:s|ing)?`, `(?:may|might|could) \w+`) + upToTheNoun,
		examples:        []string{"Users observing a regression can opt out", "This may cause a latency regression"},
		counterexamples: []string{"Fixed an observability regression", "Fixed an observed regression"},
	},
)

// upToTheNoun matches an article and an adjective, as in "prevent a performance regression".
const upToTheNoun = `(?: an?| any)?(?: \w+)? `

// saysFixed lists the ways in which a note that names a regression says that it is over.
var saysFixed = newRules(
	rule{
		name:            "a verb of fixing",
		words:           []string{"fix", "resolv", "address", "correct", "repair", "mitigat"},
		pattern:         `\b` + anyOf(`(?:bug|hot)?fix`, `resolv`, `address(?:es|ed)`, `correct(?:s|ed)`, `repair`, `mitigat`),
		examples:        []string{"Fixed a regression", "Bugfix: a regression in gongs", "Addresses a regression"},
		counterexamples: []string{"A regression in the address prefix"},
	},
	rule{
		name:     "a verb of undoing",
		words:    []string{"revert", "restor", "roll"},
		pattern:  `\b` + anyOf(`revert`, `restor`, `roll(?:s|ed)? back`),
		examples: []string{"Reverts the louder gong, a regression", "Rolled back a regression"},
	},
	rule{
		name:     "a regression in the past tense",
		words:    regressionWord,
		pattern:  anyOf(`(?:was a|caused) regression`, `regression that existed`),
		examples: []string{"Gongs ring again. Their silence was a regression"},
	},
)

// fixesRegression reports whether the text says that it fixes a regression.
func fixesRegression(text string) bool {
	return saidOutside(text, regressionWord, noRegression) && saysFixed.match(text)
}
