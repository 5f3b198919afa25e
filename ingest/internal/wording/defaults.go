package wording

import "strings"

const (
	// wordsOfSentence and wordsOfClause skip words, but not past the end of one, nor into the next item of a list.
	wordsOfSentence = `(?:[^ ]*[^ .-] )*`
	wordsOfClause   = `(?:[^ ]*[^ .,;] )*`

	// noteStart allows for a component before the first word: "kubelet: ".
	noteStart = `^(?:\S+: )?`
)

var changedDefaults = newRules(
	rule{
		name:            "a verb changes a default",
		pattern:         `\b(?:chang|increas|decreas|rais|reduc|lower|switch|bump)(?:e|es|ed|s)? ` + wordsOfSentence + `default\b`,
		examples:        []string{"Changed --gong behavior to default to loud", "Raised the default volume"},
		counterexamples: []string{"Changed the gong. Its default stays", "Changed gongs: - bells keep their default"},
	},
	rule{
		name:     "something joins a default",
		pattern:  `\badd(?:s|ed)? \S+ to (?:the )?default\b`,
		examples: []string{"Added gong.volume to default eviction settings"},
	},
	rule{
		name:            "a default has been changed",
		pattern:         `\bdefaults? ` + wordsOfClause + `(?:changed|changes|(?:is|are|was|were|been) (?:chang|increas|decreas|rais|reduc|lower)ed)\b`,
		examples:        []string{"The default value for gong-period has been increased"},
		counterexamples: []string{"With the default gong, the volume changes"},
	},
	rule{
		name:     "the default is now another",
		pattern:  noteStart + `(?:the )?default ` + wordsOfClause + `(?:is|are) now\b`,
		examples: []string{"The default port is now 7070", "Kubelet: default gongs are now brass"},
	},
	rule{
		name:     "something is now done by default, or no longer",
		pattern:  `\b(?:now|no longer) ` + wordsOfClause + `(?:by|a) default\b`,
		examples: []string{"Gongs will now use brass by default", "The server no longer assigns a default gong"},
	},
	rule{
		name:     "something is now the default",
		pattern:  `\b(?:now|no longer|becomes?) (?:the )?defaults?\b`,
		examples: []string{"Brass becomes the default", "The gong now defaults to brass"},
	},
)

// Something new has a default as well, and a fix may name the "default configuration".
var noChangedDefault = newRules(
	rule{
		name:     "a note opens with a fix or with something new",
		pattern:  noteStart + `(?:fix|resolv|introduc|added (?:an?|the|new|support) )`,
		examples: []string{"Fixed a crash after changing the default gong", "Kubelet: added a flag to change the default gong"},
	},
	rule{
		name:     "an alpha feature is off unless chosen",
		pattern:  `\balpha\b`,
		examples: []string{"The alpha gong now defaults to brass"},
	},
)

// changesDefault reports whether the text says that a default changed.
func changesDefault(text string) bool {
	return strings.Contains(text, "default") && changedDefaults.match(text) && !noChangedDefault.match(text)
}
