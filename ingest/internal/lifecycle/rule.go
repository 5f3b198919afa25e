package lifecycle

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/names"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// A rule is one way to say that something happened to a name. Its patterns read
// words in lower case, each followed by one space, from where the rule is tried.
//
// A rule in actions has a verb before the name, and perhaps more words after it.
// A rule in predicates has only the words after it.
type rule struct {
	name     string
	what     string
	words    []string // it needs one of these; looking for them costs far less than a pattern
	verb     string
	then     string
	lockedTo string

	announces    bool // it says what a later release will do
	isOfOneField bool // said of two names, or of a flag, it is about how they are used

	// The rule's tests, made up after real notes, and listed in release 1.72. Each example gives
	// the rule's event to BigGongs, --gong, gongSize or gong_strikes_total, and no counterexample does.
	examples        []string
	counterexamples []string

	compiled struct{ verb, then *lazyregexp.Regexp }
}

func compile(rules ...rule) []rule {
	for i := range rules {
		r := &rules[i]
		r.compiled.verb = lazyregexp.New(`^(?:` + r.verb + `)`)
		r.compiled.then = lazyregexp.New(`^(?:` + r.then + `)`)
	}
	return rules
}

// match returns how many words at the start of text one of the rule's patterns matches.
func (r *rule) match(pattern *lazyregexp.Regexp, text string) int {
	if !slices.ContainsFunc(r.words, func(word string) bool { return strings.Contains(text, word) }) {
		return 0
	}
	return countWords(pattern.FindString(text))
}

func countWords(matched string) int { return strings.Count(matched, " ") }

// event returns the rule's event, as yet of no name.
func (r *rule) event() names.Observation {
	return names.Observation{Says: r.what, LockedTo: r.lockedTo}
}

// anyOf returns a pattern for one of the alternatives and the space after it.
func anyOf(alternatives ...string) string {
	return `(?:(?:` + strings.Join(alternatives, "|") + `) )`
}

// optional returns a pattern for one of the alternatives, or for nothing.
func optional(alternatives ...string) string { return anyOf(alternatives...) + `?` }

var (
	adverbs = anyOf(`now`, `also`, `already`, `still`, `thus`, `[a-z]+ly`) + `*`
	is      = anyOf(`is`, `are`, `was`, `were`, `got`, `remains`, `being`, `(?:has|have) `+adverbs+`been`) + adverbs
	// After "and", a verb can do without: "is deprecated and removed".
	maybeIs = adverbs + `(?:` + is + `|` + anyOf(`has`, `have`) + adverbs + `)?`

	promote   = anyOf(`promot(?:e[sd]?|ing)`, `graduat(?:e[sd]?|ing)`, `mov(?:e[sd]?|ing)`, `upgraded`)
	fromStage = optional(`from alpha`, `from beta`)
	beta      = anyOf(`beta`)
	stable    = anyOf(`ga`, `stable`, `general availability`, `generally available`)

	on        = anyOf(`on`, `(?:re-)?enabled?`, `enabled-by-default`, `true`)
	off       = anyOf(`off`, `disabled?`, `false`)
	byDefault = anyOf(`by default`)
	switched  = optional(`switched`, `turned`)
	setTo     = anyOf(`sets?`, `flip(?:ped)?`, `switch(?:ed)?`, `revert(?:s|ed)?`, `mov(?:e[sd]?|ing)`, `update[sd]?`, `change[sd]?`)
	supportOf = optional(`support for`, `support of`)
)

// What follows a rule's words.
var (
	lockedToOn  = lazyregexp.New(`^to ` + on)
	lockedToOff = lazyregexp.New(`^to ` + off)
	// onEverySystem is no one place, as "on Windows" is.
	onEverySystem = lazyregexp.New(`^on ` + optional(`both`, `either`) + anyOf(`linux (?:and|or) windows`, `windows (?:and|or) linux`))
	// saysWhen captures the minor of "in Kubernetes v1.70" or "since 1.70".
	saysWhen = lazyregexp.New(`^` + adverbs + anyOf(`in`, `since`, `as of`, `starting in`) + anyOf(`kubernetes`, `k8s`, `the`, `release`, `version`) + `*v?(\d{1,9}\.\d{1,9})`)
	// offersReplacement stands before the name to use from now on.
	offersReplacement = lazyregexp.New(`^` + anyOf(`in favou?r of`, `use`, `using`, `(?:migrate|switch|move) to`, `replaced (?:it |them )?(?:by|with)`, `superseded by`))
)
