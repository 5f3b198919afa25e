package lifecycle

import (
	"regexp"
	"strings"
)

// A rule is one way to say that something happened to a name. Its patterns read
// words in lower case, each followed by one space, from where the rule is tried.
//
// A rule in actions has a verb before the name, and perhaps more words after it.
// A rule in predicates has only the words after it.
type rule struct {
	name     string
	what     What
	words    []string // it needs one of these; looking for them costs far less than a pattern
	verb     string
	then     string
	lockedTo string

	// The rule's tests, made up after real notes, and listed in release 1.72. Each example gives
	// the rule's event to one of BigGongs, --gong and gong_strikes_total, and no counterexample does.
	examples        []string
	counterexamples []string

	compiled struct{ verb, then *regexp.Regexp }
}

func compile(rules ...rule) []rule {
	for i := range rules {
		r := &rules[i]
		r.compiled.verb = regexp.MustCompile(`^(?:` + r.verb + `)`)
		r.compiled.then = regexp.MustCompile(`^(?:` + r.then + `)`)
	}
	return rules
}

// match returns the start of text that one of the rule's patterns matches, or "".
func (r *rule) match(pattern *regexp.Regexp, text string) string {
	for _, word := range r.words {
		if strings.Contains(text, word) {
			return pattern.FindString(text)
		}
	}
	return ""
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

	on        = anyOf(`on`, `enabled?`, `true`)
	off       = anyOf(`off`, `disabled?`, `false`)
	byDefault = anyOf(`by default`)
	switched  = optional(`switched`, `turned`)
	setTo     = anyOf(`sets?`, `flip(?:ped)?`, `switch(?:ed)?`, `revert(?:s|ed)?`, `mov(?:e[sd]?|ing)`)
	supportOf = optional(`support for`, `support of`)
)

// actions are tried at the start of a clause. All that match count.
var actions = compile(
	rule{
		name:  "removed X",
		words: []string{"remove", "drop", "delete"},
		what:  Removed,
		verb:  anyOf(`remove[sd]?`, `drop(?:s|ped)?`, `delete[sd]?`) + supportOf,
		examples: []string{
			"Removed the generally available feature gate BigGongs.", "Removed GA feature gate about BigGongs",
			"Kubelet: remove the deprecated and unused --bell and --gong flags", "Dropped support for the --gong flag",
			"Added --bell and removed --gong entirely", "Kube-scheduler removed gong_strikes_total in favor of bell_strikes_total",
		},
		counterexamples: []string{
			"Removed the size label from gong_strikes_total", "Removed the --gong flag from the manifest of the scheduler",
			"Removed --bell, use --gong", "Removed --bell and deprecated --gong", "Removed --bell, and --gong is now required",
			"kubectl delete --gong is now a known flag", "kube-up: Remove the BigGongs admission plugin",
			"Removed the --gong default", "Dropped support for BigGongs in Windows", "Removed --gong=loud",
			"If the gate is on, remove the --gong flag", "Gongs are quiet now. Remove --gong if you use it", "Revert: Remove the --gong flag",
		},
	},
	rule{
		name:  "deprecated X",
		words: []string{"deprecat"},
		what:  Deprecated,
		verb:  anyOf(`deprecate[sd]?`, `(?:started )?deprecating`, `start(?:ed)? the deprecation (?:of|for)`),
		examples: []string{
			"Deprecated the kubelet's --gong flag", "Added bell_strikes_total, and started the deprecation for gong_strikes_total",
		},
		counterexamples: []string{"Deprecated --bell in favor of --gong", "Fixed the deprecated --gong flag"},
	},
	rule{
		name:     "marked X as deprecated",
		words:    []string{"mark"},
		what:     Deprecated,
		verb:     anyOf(`mark(?:s|ed)?`),
		then:     optional(`as`) + anyOf(`deprecated`),
		examples: []string{"Marked the feature gate BigGongs as deprecated"},
	},
	rule{
		name:            "renamed X to Y",
		words:           []string{"rename"},
		what:            Renamed,
		verb:            anyOf(`rename[sd]?`),
		then:            anyOf(`to`, `as`),
		examples:        []string{"Renamed the gong_strikes_total metric to bell_strikes_total"},
		counterexamples: []string{"Renamed --bell to --gong"},
	},
	rule{
		name:            "replaced X with Y",
		words:           []string{"replace"},
		what:            replaced,
		verb:            anyOf(`replaced?`),
		then:            anyOf(`with`, `by`),
		examples:        []string{"Replaced gong_strikes_total with bell_strikes_total"},
		counterexamples: []string{"Replaced the use of --gong with --bell"},
	},
	rule{
		name:  "added X",
		words: []string{"add", "introduce", "restore", "deprecated"},
		what:  Added,
		verb:  anyOf(`add(?:s|ed)?(?: back)?`, `introduce[sd]?`, `restored?`, `un-?deprecated`),
		examples: []string{
			"Added a new --gong flag", "Introduced the BigGongs feature gate", "Kubelet: un-deprecated the --gong flag",
		},
		counterexamples: []string{"Added a size label to gong_strikes_total", "Added a warning for --gong"},
	},
	rule{
		name:     "promoted X to beta",
		words:    []string{"beta"},
		what:     Beta,
		verb:     promote,
		then:     fromStage + anyOf(`to`) + beta,
		examples: []string{"Promoted BigGongs to beta", "Moved the BigGongs feature from alpha to Beta"},
	},
	rule{
		name:     "promoted X to stable",
		words:    []string{"promot", "graduat", "mov", "upgraded"},
		what:     Stable,
		verb:     promote,
		then:     fromStage + anyOf(`to`) + stable,
		examples: []string{"Graduated the BigGongs feature gate to GA", "Promote gong_strikes_total to stable"},
	},
	rule{
		name:     "enabled X by default",
		words:    []string{"default"},
		what:     DefaultOn,
		verb:     anyOf(`enable[sd]?`, `turn(?:ed)? on`),
		then:     byDefault,
		examples: []string{"Promoted BigGongs to beta and enabled it by default"},
	},
	rule{
		name:     "disabled X by default",
		words:    []string{"default"},
		what:     DefaultOff,
		verb:     anyOf(`disable[sd]?`, `turn(?:ed)? off`),
		then:     byDefault,
		examples: []string{"Disabled the BigGongs feature gate by default"},
	},
	rule{
		name:            "set X back to off",
		words:           []string{"default"},
		what:            DefaultOff,
		verb:            setTo,
		then:            optional(`back`) + anyOf(`to`, `as`) + `(?:` + off + byDefault + `|default-off )`,
		examples:        []string{"Reverted the BigGongs feature gate to default-off", "Set BigGongs to disabled by default"},
		counterexamples: []string{"Set BigGongs to false to silence them"},
	},
	rule{
		name:     "flipped X to false",
		words:    []string{"flip"},
		what:     DefaultOff,
		verb:     anyOf(`flip(?:ped)?`),
		then:     anyOf(`to`) + off,
		examples: []string{"Flipped the BigGongs feature gate to false"},
	},
	rule{
		name:     "locked X",
		words:    []string{"lock"},
		what:     Locked,
		verb:     anyOf(`lock(?:s|ed)?`),
		examples: []string{"Locked the BigGongs feature gate", "Graduated BigGongs to GA and locked it to true"},
	},
)

// predicates are tried after a subject, and after each "and" that follows. The first that matches counts.
var predicates = compile(
	rule{
		name:  "X will be removed",
		words: []string{"removed", "served"},
		what:  Deprecated,
		then:  maybeIs + anyOf(`will`, `would`, `(?:going|scheduled|planned|slated) to`) + adverbs + anyOf(`be `+adverbs+`removed`, `no longer be served`),
		examples: []string{
			"The BigGongs feature gate is locked and will be removed in 1.74", "BigGongs is GA. The feature gate will be removed soon",
			"The --gong flag is removed in v1.74", "--gong will be ignored in 1.73 and removed in 1.74",
		},
		counterexamples: []string{"The --gong flag will not be removed", "The --gong flag was planned to be removed in 1.70"},
	},
	rule{
		name:  "X is removed",
		words: []string{"removed", "dropped", "deleted"},
		what:  Removed,
		then:  maybeIs + anyOf(`removed`, `dropped`, `deleted`),
		examples: []string{
			"The --gong flag, deprecated since 1.60, has been removed from the kubelet", "Metric gong_strikes_total is removed. Use bell_strikes_total",
			"The BigGongs feature gate that graduated to GA in 1.70 and was always enabled has been removed in 1.72",
			"The gong-size and --gong flags in kube-proxy have had no effect since 1.60 and are removed", "--gong is deprecated and removed",
			"BigGongs is always on, and the feature gate has been removed", "These flags are removed: --bell, --gong",
			"Support for ringing via the --gong flag has been removed", "The --gong flag and its log file are removed",
			"The following metrics are removed:\n- bell_strikes_total\n- gong_strikes_total, which was wrong",
		},
		counterexamples: []string{
			"--gong is deprecated and will be removed in 1.74", "The --bell flag is removed, use --gong", "--gong is not removed",
			"The size label has been removed from gong_strikes_total", "The empty value of --gong is removed", "--gong was removed in 1.60",
			"The BigGongs feature gate should be removed from your flags", "Fixed a crash when --gong is removed",
			"The gong_strikes_total metric is dropped during a restart", "BigGongs is GA, and the corresponding --feature-gates flags are ignored",
			"--gong, which says how a pod is removed, is louder", "The --gong flag is new and the bell is removed",
			"The following metrics are removed:\n- bell_strikes_total\n\nThe following metrics are added:\n- gong_strikes_total",
		},
	},
	rule{
		name:  "X is no longer served by default",
		words: []string{"longer"},
		what:  DefaultOff,
		then:  maybeIs + anyOf(`no longer`) + anyOf(`served`, `enabled`, `on`) + byDefault,
		examples: []string{
			"The BigGongs feature gate is no longer enabled by default",
		},
	},
	rule{
		name:  "X is no longer available",
		words: []string{"longer"},
		what:  Removed,
		then: `(?:` + is + anyOf(`no longer (?:served|available|supported|accepted|recognized)`) + `|` +
			anyOf(`can no longer be (?:served|specified|referenced)`) + `)`,
		examples: []string{
			"The BigGongs feature gate, formerly alpha, is no longer available",
			"The feature gate BigGongs is always enabled and can no longer be specified in component invocations",
		},
		counterexamples: []string{"The --gong flag is no longer supported on Windows"},
	},
	rule{
		name:            "X is deprecated",
		words:           []string{"deprecated"},
		what:            Deprecated,
		then:            maybeIs + optional(`marked`, `marked as`, `considered`, `going`) + anyOf(`deprecated`),
		examples:        []string{"The --gong flag is now marked as deprecated", "The flag gong-size and --gong have been deprecated"},
		counterexamples: []string{"The defaults for --bell and --gong are deprecated", "--gong will be deprecated in 1.74", "--gong was deprecated in 1.60", "--bell is deprecated in favor of --gong"},
	},
	rule{
		name:     "X is renamed to Y",
		words:    []string{"renamed", "becomes", "->"},
		what:     Renamed,
		then:     maybeIs + anyOf(`renamed (?:to|as|from)`, `becomes`, `->`),
		examples: []string{"The metric gong_strikes_total was renamed to bell_strikes_total", "gong_strikes_total --> bell_strikes_total", "The feature gate was renamed from BigGongs to BigBells"},
	},
	rule{
		name:     "X is replaced by Y",
		words:    []string{"replaced"},
		what:     replaced,
		then:     maybeIs + anyOf(`replaced (?:by|with)`),
		examples: []string{"gong_strikes_total is replaced with bell_strikes_total"},
	},
	rule{
		name:     "X is added",
		words:    []string{"added", "introduced"},
		what:     Added,
		then:     is + anyOf(`added`, `introduced`),
		examples: []string{"A new metric gong_strikes_total has been added"},
	},
	rule{
		name:     "X is beta",
		words:    []string{"beta"},
		what:     Beta,
		then:     `(?:` + maybeIs + promote + fromStage + `to |` + is + optional(`in`, `a`) + `)` + beta,
		examples: []string{"The BigGongs feature has graduated to beta", "BigGongs is now in beta"},
	},
	rule{
		name:            "X is stable",
		words:           []string{"ga ", "stable", "general"},
		what:            Stable,
		then:            `(?:` + maybeIs + promote + fromStage + `to |` + is + optional(`in`, `a`) + `)` + stable,
		examples:        []string{"BigGongs is now GA", "The BigGongs feature gate was promoted to stable"},
		counterexamples: []string{"BigGongs is GA since v1.60"},
	},
	rule{
		name:            "X is on by default",
		words:           []string{"default"},
		what:            DefaultOn,
		then:            maybeIs + switched + on + byDefault,
		examples:        []string{"BigGongs graduates to beta and is enabled by default", "Promoted BigGongs to beta (on by default)"},
		counterexamples: []string{"BigGongs will be enabled by default in 1.74"},
	},
	rule{
		name:            "X is now off by default",
		words:           []string{"default"},
		what:            DefaultOff,
		then:            `(?:` + is + `(?:switched |turned )|` + anyOf(`is now`, `are now`, `has been`, `have been`) + `)` + off + byDefault,
		examples:        []string{"The --gong flag is now switched off by default", "BigGongs is now disabled by default"},
		counterexamples: []string{"The BigGongs feature gate is alpha and disabled by default"},
	},
	rule{
		name:     "X is always on",
		words:    []string{"enabled", "disabled"},
		what:     Locked,
		lockedTo: "true",
		then:     maybeIs + anyOf(`(?:unconditionally|always) enabled`, `(?:cannot|can no longer) be disabled`),
		examples: []string{"The BigGongs feature gate is now unconditionally enabled", "BigGongs is GA and cannot be disabled"},
	},
	rule{
		name:     "X is always off",
		words:    []string{"longer"},
		what:     Locked,
		lockedTo: "false",
		then:     anyOf(`can no longer be enabled`),
		examples: []string{"The BigGongs feature was deprecated and can no longer be enabled"},
	},
	rule{
		name:     "X is locked",
		words:    []string{"locked"},
		what:     Locked,
		then:     maybeIs + anyOf(`locked`),
		examples: []string{"The BigGongs feature gate is now locked to false"},
	},
)

// What follows a rule's words.
var (
	lockedToOn  = regexp.MustCompile(`^to ` + on)
	lockedToOff = regexp.MustCompile(`^to ` + off)
	// saysWhen captures the major and minor of "in Kubernetes v1.70" or "since 1.70".
	saysWhen = regexp.MustCompile(`^` + adverbs + anyOf(`in`, `since`, `as of`, `starting in`) + anyOf(`kubernetes`, `k8s`, `the`, `release`, `version`) + `*v?(\d+)\.(\d+)`)
	// offersReplacement stands before the name to use from now on.
	offersReplacement = regexp.MustCompile(`^` + anyOf(`in favou?r of`, `use`, `using`, `(?:migrate|switch|move) to`, `replaced (?:it |them )?(?:by|with)`))
)
