package wording

import (
	"slices"

	"github.com/changelogdb/changelogdb/schema"
)

var (
	deprecat     = []string{"deprecat"}
	removeOrDrop = []string{"remov", "drop"}

	// sentenceStart matches what stands before a verb that opens a note, a sentence or a list item.
	sentenceStart = anyOf(`^`, `[.:;\]] `, `- `)
)

var deprecations = newRules(
	rule{
		name:            "a clause opens with deprecating",
		words:           deprecat,
		before:          anyOf(sentenceStart, `, and `, `\b(?:also|we|to) `),
		after:           `e|ing`,
		examples:        []string{"Deprecated the gong", "Kubeadm: deprecating gongs", "We deprecate gongs"},
		counterexamples: []string{"Fixed watching through the deprecated gong endpoint"},
	},
	rule{
		name:     "something is deprecated",
		words:    deprecat,
		before:   `\b(?:is|are|was|were|been|be|being|now|as|and|has|have|officially) ` + optional(`\w+ly `, `also `),
		after:    `e|ing`,
		examples: []string{"The gong is now deprecated", "Marked the gong as deprecated"},
	},
	rule{
		name:     "deprecated, with what follows from it",
		words:    deprecat,
		after:    `ed (?:in favou?r|and will|warning)`,
		examples: []string{"Gong flag deprecated in favor of the bell"},
	},
	rule{
		name:     "something replaces what is deprecated",
		words:    deprecat,
		before:   `replace[sd]? the `,
		after:    `ed`,
		examples: []string{"The bell replaces the deprecated gong"},
	},
	rule{
		name:     "a deprecation is announced",
		words:    deprecat,
		after:    `ion (?:of|for|notice|warning for)\b`,
		examples: []string{"Announced the deprecation of gongs", "Started the deprecation for gongs"},
	},
	rule{
		name:     "deprecate in the present tense",
		words:    deprecat,
		before:   `\s`,
		after:    `es?\b`,
		examples: []string{"This release deprecates gongs"},
	},
)

var removals = newRules(
	rule{
		name:            "a clause opens with removing",
		words:           removeOrDrop,
		before:          anyOf(sentenceStart, `\b(?:also|we|has|have|pr|fully|completely|finally) `),
		after:           optional(`e[sd]?`, `ing`, `s`, `ped`) + ` `,
		examples:        []string{"Kubeadm: remove the gong flag", "Dropped support for gongs"},
		counterexamples: []string{"Gongs can drop packets"},
	},
	rule{
		name:            "a second verb removes a feature",
		words:           removeOrDrop,
		before:          `\band `,
		after:           `e[sd]? ` + anyOf(`support`, `the following`, `the deprecated`, `the \S+ (?:flag|feature)`),
		examples:        []string{"Added bells and removed the --gong flag"},
		counterexamples: []string{"Drains the node and removes the pod"},
	},
	rule{
		name:     "something was or will be removed",
		words:    removeOrDrop,
		before:   `\b(?:been|were|was|now|will be|would be|to be|and) ` + optional(`\w+ly `, `now `, `also `),
		after:    `p?ed\b`,
		examples: []string{"The gong driver has now been removed.", "Gongs will be dropped soon"},
	},
	rule{
		name:            "something is removed for good",
		words:           removeOrDrop,
		before:          `\b(?:is|are|being) ` + optional(`\w+ly `, `also `),
		after:           `p?ed` + anyOf(`$`, `[.,:;]`, ` (?:in|as|and|since|because)\b`, ` from (?:the )?(?:kube|api|v?\d)\b`),
		examples:        []string{"The gong is removed", "Gongs are removed in 1.72"},
		counterexamples: []string{"The finalizer is removed when the gong rings"},
	},
	rule{
		name:     "a removal is announced",
		words:    removeOrDrop,
		after:    `al (?:of|in)\b`,
		examples: []string{"Gongs are scheduled for removal in 1.74"},
	},
	rule{
		name:     "something is no longer offered",
		words:    []string{"no longer "},
		after:    optional(`be `) + `(?:serv(?:e[sd]?|ing)|supported|supports?|enabled by default|published|built|shipped)\b`,
		examples: []string{"Gongs are no longer served", "The server is no longer serving gongs"},
	},
	rule{
		name:            "something is no longer possible",
		words:           []string{"no longer "},
		before:          `\b(?:is|are|was|were|will|now|and|it's) ` + optional(`\w+ly `, `also `, `thus `),
		after:           optional(`be `) + `(?:available|allowed|possible|permitted|accepted)\b`,
		examples:        []string{"Gongs are no longer available", "It is no longer possible to ring a gong", "Two gongs are no longer allowed"},
		counterexamples: []string{"Added an option that makes reserved gongs no longer available for any pod"},
	},
	rule{
		name:            "something is now off by default",
		words:           []string{" by default"},
		pattern:         `\b(?:now|been|switched|turned|reverted to|changed to|back to) (?:\w+ )?(?:off|disabled) by default`,
		examples:        []string{"Gongs are now switched off by default"},
		counterexamples: []string{"Added gongs, which are disabled by default"},
	},
	rule{
		name:     "a note opens with disabling by default",
		words:    []string{" by default"},
		pattern:  `(?:^|: )disable[sd]? [^.]{1,80} by default`,
		examples: []string{"Kubelet: disabled the gong port by default"},
	},
)

// Removing a limit takes nothing away.
var lifted = newRules(
	rule{
		name:            "a limit is removed",
		words:           removeOrDrop,
		after:           `(?:e[sd]?|s|ped)? ` + optional(`the `, `an? `, `some `) + optional(`\w+ `) + `(?:restriction|limitation|requirement)s?\b`,
		examples:        []string{"Removed restrictions on the gong flag", "Drop the old requirement for a bell"},
		counterexamples: []string{"Removed the gong flag and its restrictions"},
	},
)

// The word may stand in a message that a fix is about.
var quotedWarnings = newRules(
	rule{
		name:     "a fix quotes a warning",
		words:    deprecat,
		pattern:  `^` + optional(`[\w/. -]{1,40}: `) + `(?:fix|resolve|silence)[^"]*"[^"]*deprecat[^"]*" (?:warning|message|log)`,
		examples: []string{`Fixed an incorrect "v1 Gong is deprecated" warning`},
	},
)

// What a fix sees removed is a pod or a finalizer, not a feature.
var fixes = newRules(
	rule{
		name:     "a note opens with a fix",
		pattern:  `^` + optional(`[\w/. -]{1,40}: `) + `(?:fix|resolve|bugfix)`,
		examples: []string{"Fixed a crash when a gong was removed", "Kubelet: resolves a leak"},
	},
)

// deprecates reports whether the text says that something is deprecated,
// removed, no longer served or now off by default.
func deprecates(text string) bool {
	if deprecations.match(text) && !quotedWarnings.match(text) {
		return true
	}
	onlyLifts := func() bool { return lifted.match(text) && !saidOutside(text, removeOrDrop, lifted) }
	return removals.match(text) && !fixes.match(text) && !onlyLifts()
}

// isMarkedAsGoing reports whether a heading or a tag says so, whatever the text says.
func isMarkedAsGoing(e *schema.Entry) bool {
	return e.Kind == schema.KindDeprecation || slices.Contains(e.Marks, schema.MarkDeprecation) || slices.Contains(e.Marks, schema.MarkRemoval)
}
