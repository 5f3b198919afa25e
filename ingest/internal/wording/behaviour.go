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

// The rules of this file err towards yes: they choose what a plan shows, where too much costs less than too little.

// instructions speak to the reader, and so count in a note of any kind.
var instructions = newRules(
	rule{
		name:            "the reader is obliged",
		words:           []string{"must", "should", "need", "have to", "has to", "required to"},
		before:          `\b(?:you|users?|operators|admins|administrators|customers|they|will|may|might|now)(?:'ll)? (?:\w+ )?`,
		examples:        []string{"You will need to ring twice", "Users should descale"},
		counterexamples: []string{"The gong should not hang"},
	},
	rule{
		name:     "something must be done",
		words:    []string{"must ", "needs to ", "need to ", "have to ", "has to "},
		after:    `(?:now |also |first )?be\b|now\b`,
		examples: []string{"Gongs must be brass"},
	},
	rule{
		name:            "the reader is asked",
		words:           []string{"please "},
		after:           `(?:\w+ly )?(?:use|up|ma[kn]|ensure|be |migrat|remov|delet|set|switch|chang|adjust|appl|re-|run|review|follow|do |add|mov|replac|consider|verify|skip|avoid)`,
		examples:        []string{"Please use the bell"},
		counterexamples: []string{"Please report any issues"},
	},
	rule{
		name:     "the reader is advised",
		words:    []string{"recommend", "advise", "encourage", "urge"},
		before:   `\b(?:we|is|are|it's) (?:\w+ )?`,
		examples: []string{"We strongly recommend a bell"},
	},
	rule{
		name:     "some readers are addressed",
		words:    []string{"if you", "unless you", "make sure you", "make sure to", "be sure to", "be aware", "remember to", "users who", "users of", "users relying", "existing users"},
		examples: []string{"If you ring gongs, read on"},
	},
	rule{
		name:     "an upgrade has an effect",
		words:    []string{"upgrad"},
		before:   `\b(?:when|after|before|during|upon|on|while|if|prior to|users|not) (?:you |the |an? )?`,
		examples: []string{"Gongs restart on upgrade"},
	},
	rule{
		name:     "the change sets something off",
		words:    []string{"will ", "may "},
		after:    `(?:trigger|cause|restart|lead to|result in|affect|impact)`,
		examples: []string{"This will trigger a restart"},
	},
	rule{
		name:            "something may break",
		words:           []string{"break", "incompatib"},
		before:          `\b(?:may|might|can|could|will|this|which|is|are|an?|of|some|several|many|potentially|backwards?|and)[ -]`,
		examples:        []string{"This may break old gongs", "See the list of breaking changes"},
		counterexamples: []string{"Add circuit breaking"},
	},
	rule{
		name:     "a version is the least that works",
		words:    []string{"minim", "at least", "or later", "or newer", "or higher", "or above", "or greater", "require"},
		pattern:  `\bminim(?:um|al)\b.{0,50}\b(?:version|v?\d+\.\d)|\d\S* or (?:later|newer|higher|above|greater)\b|\b(?:at least|requires?) (?:\w+ ){0,2}(?:>= ?)?v?\d+\.\d`,
		examples: []string{"The minimum version of Go is 1.40", "Needs Kubernetes 1.70 or later", "Requires Helm 3.8"},
	},
	rule{
		name:     "something does not work with it",
		words:    []string{"only compatible", "not compatible"},
		examples: []string{"This release is only compatible with brass gongs"},
	},
	rule{
		name:     "something is now stricter",
		words:    []string{"now "},
		after:    `(?:be |\w+ly )?(?:requir|reject|refus|enforc|fail|ignor|mandatory|disallow|stricter|immutable|need)`,
		examples: []string{"The gong now requires a mallet", "An empty size will now be rejected"},
	},
)

// losses take something away or ask for something new. In a fix, the same words speak of the bug.
var losses = newRules(
	rule{
		name:     "something is no longer done",
		words:    []string{"no longer", "will fail", "removes ", " gone", "anymore", "any more", "stop support", "end of support", "unsupported", "discontinu", "retire", "sunset", "obsolete"},
		examples: []string{"The gong no longer rings at night"},
	},
	rule{
		name:            "something is taken out",
		words:           []string{"remove", "removing", "drop", "disable", "disallow", "forbid"},
		before:          `^|[.:,\]-] |\b(?:is|are|was|were|been|has|have|we|and|now|also|\w+ly|this \w+) `,
		examples:        []string{"The gong was removed", "This release drops gongs"},
		counterexamples: []string{"Gongs will be removed some day", "Add a flag to disable gongs"},
	},
	rule{
		name:     "something is required",
		words:    []string{"require", "mandatory", "must ", "need to", "needs ", "manual", "re-appl", "reappl", "recreate", "re-create", "reinstall", "downtime"},
		examples: []string{"A mallet is required"},
	},
	rule{
		name:     "something holds from this release on",
		words:    []string{"from this ", "as of this "},
		after:    `version|release`,
		examples: []string{"From this version on, one gong is allowed"},
	},
	rule{
		name:            "something now works otherwise",
		words:           []string{"now "},
		after:           `(?:only|always|use|return|\w\w\w+s)\b`,
		examples:        []string{"The gong now listens on port 7070"},
		counterexamples: []string{"The gong is now a standard"},
	},
	rule{
		name:     "a default is another",
		words:    []string{"default"},
		pattern:  `\b(?:now|new|chang\w*|updat\w*|set|switch\w*|enabled?|disabled?|make|made|use)\b` + inSentence + `\bdefaults?\b|\bdefaults?\b` + inSentence + `\b(?:now|changed|updated|from)\b|\bnot\b.* by default|(?:^|: )defaults? to`,
		examples: []string{"Enable gongs by default", "The default size is now 3", "feat: Default to brass gongs"},
	},
	rule{
		name:            "something is changed",
		words:           []string{"chang", "switch", "migrat", "instead"},
		pattern:         `(?:^|[.:\]] |\b(?:is|are|was|were|been|has|have|we|this|will) )(?:chang|switch|migrat)|\bbehaviou?r(?:al)? (?:\w+ ){0,3}chang|\bchanged\b|\binstead\b`,
		examples:        []string{"This changes the behaviour of gongs", "The size of gongs has changed", "Ring a bell instead"},
		counterexamples: []string{"Document the behaviour of gongs", "Ring when the size changes"},
	},
)

// asksOrTakes reports whether a note tells its reader what to do, or what is not as it was.
func asksOrTakes(text string) bool {
	return instructions.match(text) || losses.match(text) || renamings.match(text) || changesDefault(text) || order.MatchString(text)
}

var order = lazyregexp.New(orders + ` (?:the|your|all|any)\b|\byour\b`)

// remarks are worth a look, though they ask for nothing.
var remarks = newRules(
	rule{
		name:     "the note has a remark",
		words:    []string{"note"},
		pattern:  `(?:^|[.:(>-] ?|\[!?)note(?:]| that)|\bnote:|please note`,
		examples: []string{"Note: gongs are loud", "Add bells. Note that they ring"},
	},
	rule{
		name:     "it points to a guide",
		words:    []string{"upgrade ", "upgrading ", "migration "},
		after:    `guide|notes|instructions|steps`,
		examples: []string{"See the upgrade guide"},
	},
	rule{
		name:     "it speaks of a breaking change",
		words:    []string{"breaking change", "incompatible change", "backward compatib", "backwards compatib"},
		examples: []string{"Work around a breaking change in gongs"},
	},
)

// mayMatterUnder finds the headings under which every note may matter to an upgrade.
var mayMatterUnder = lazyregexp.New(`(?i)(?:^|/ )\W*(?:changed|(?:\w+ )?notes?)\W*(?:$|/|;)|(?:^|[^-])\bbreaking|` +
	`\b(?:upgrad(?:e|ing)|migrat|notice|important|behaviou?r|remov|drop|renam|deprecat|no longer|must|need to|(?:in)?compatib|require|prerequisite|crds?\b|caveat|limitation|announce|default|supported)`)

// kindsOfNoEffect change nothing that a user's set-up relies on.
var kindsOfNoEffect = []schema.Kind{schema.KindDocumentation, schema.KindDependency, schema.KindFailingTest, schema.KindKnownIssue}

// BehaviourTraits returns "changes-behaviour" if a note may matter to whoever
// upgrades, and "renames" too if it gives something another name.
func BehaviourTraits(e *schema.Entry) []string {
	text := normalized(e.Text)
	hasEffect := !slices.Contains(kindsOfNoEffect, e.Kind)
	isFix := e.Kind == schema.KindBug || strings.HasPrefix(text, "fix")
	isSetApart := slices.ContainsFunc(e.Marks, func(m schema.Mark) bool { return m != schema.MarkSecurity }) || hasChangeTag(text)
	headings := strings.ReplaceAll(strings.ToLower(e.Section), "release notes", "")
	switch {
	case asksNothing.match(text):
		return nil
	case hasEffect && renamings.match(text):
		return []string{"changes-behaviour", "renames"}
	case isSetApart, instructions.match(text), remarks.match(text),
		hasEffect && mayMatterUnder.MatchString(headings),
		hasEffect && !isFix && losses.match(text),
		e.Kind == schema.KindOther && strings.Trim(lastHeading(e), ":") == "changes" && !goodNews.match(text):
		return []string{"changes-behaviour"}
	}
	return nil
}

var changeTag = lazyregexp.New(`^\[(?:\w+/)?change(?:/\w+)?]`)

// hasChangeTag reports whether a note opens with [CHANGE], by which the Prometheus family means one that may break.
func hasChangeTag(text string) bool { return changeTag.MatchString(text) }

// lastHeading returns the nearest heading above a note, in lower case.
func lastHeading(e *schema.Entry) string {
	headings := strings.Split(e.Section, " / ")
	return strings.ToLower(headings[len(headings)-1])
}
