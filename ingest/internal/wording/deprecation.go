package wording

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
		after:    `ion (?:of|notice|warning for)`,
		examples: []string{"Announced the deprecation of gongs"},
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
		after:    optional(`be `) + `(?:served|serves?|supported|supports?|available|enabled by default|published|built|shipped)\b`,
		examples: []string{"Gongs are no longer served"},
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
	return deprecations.match(text) || removals.match(text) && !fixes.match(text)
}
