package wording

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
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

const (
	beforeUpgrading = `\b(?:before|prior to) (?:you |the |an? )?(?:upgrad(?:e|ing)|updating (?:to|a cluster|the kubelet))\b`
	// inSentence skips text, but not past a full stop.
	inSentence = `(?:[^.]|\.\S)*`
	obliges    = `\b(?:must|should|needs? to|ha(?:ve|s) to|requires?|required to|ensure|make sure|be sure|please)\b`
	orders     = `(?:^|[.:,-] )(?:back up|change|convert|delete|disable|discontinue|drain|follow|install|migrate|move|re-?deploy|remove|rename|replace|run|set|switch|transition|update)\b`
)

var stepsBeforeUpgrading = newRules(
	rule{
		name:    "something must be done, before upgrading",
		words:   []string{"before ", "prior to "},
		pattern: anyOf(obliges, orders) + inSentence + beforeUpgrading,
		examples: []string{
			"Old gong.v1alpha1 objects must be deleted before upgrade", "Gongs are gone. Migrate to bells prior to upgrading to 1.72",
		},
		counterexamples: []string{
			"Fixed errors on gongs created prior to upgrading to 1.70", "Gongs must be brass. The plan is printed before upgrading",
		},
	},
	rule{
		name:            "before upgrading, something must be done",
		words:           []string{"before ", "prior to "},
		pattern:         beforeUpgrading + inSentence + anyOf(obliges, orders),
		examples:        []string{"Before upgrading to 1.72, make sure that no gong is left", "Before you upgrade, delete all gongs"},
		counterexamples: []string{"Certificates are renewed before upgrading the component itself"},
	},
)

const manualStep = `(?:an? |some )?manual (?:intervention|action|migration|steps?)\b`

var stepsByHand = newRules(
	rule{
		name:            "the change requires a step by hand",
		words:           []string{"manual "},
		pattern:         `(?:\bthis (?:change |release |upgrade )?(?:will |may )?requires?|, requiring) ` + manualStep,
		examples:        []string{"Gongs have moved, requiring a manual intervention if you ring one", "This change requires manual steps"},
		counterexamples: []string{"Gongs no longer require manual intervention", "This does not require manual steps"},
	},
)

var adviceToRead = newRules(
	rule{
		name:     "the step is to read the notes",
		pattern:  `\b(?:read|review)\b[^.]{0,40}\bnotes\b` + inSentence + beforeUpgrading,
		examples: []string{"As usual, please read the upgrade notes before upgrading."},
	},
)

// asksNothing is the whole of a note that only says that there is nothing to do, whatever heading it has.
var asksNothing = newRules(
	rule{
		name:  "there are no breaking changes",
		words: []string{"no "},
		pattern: `^\W*(?:there (?:are|is|were) |this \w+ (?:has|contains|includes|introduces) )?no (?:\w+ ){0,2}` +
			`(?:breaking changes?|changes?|actions?|steps)(?: (?:is|are))?(?: (?:required|needed|necessary))?(?: (?:in|for|with) this \w+)?\W*(?::\w+:)?$`,
		examples:        []string{"No breaking changes 🎉", "There are no known breaking changes in this release.", "No special steps are needed"},
		counterexamples: []string{"No breaking changes, but update the CRDs", "No changes are made to gongs any more"},
	},
	rule{
		name:            "it only says what the release was tested against",
		words:           []string{" tested against "},
		pattern:         `^[\w. -]{1,40} is tested against kubernetes(?:[\d., ]|through|to|and)+$`,
		examples:        []string{"Kettle v1.2.0 is tested against Kubernetes 1.70 through 1.72."},
		counterexamples: []string{"Kettle is tested against Kubernetes 1.72, and no longer runs on 1.70"},
	},
)

// warnsOfNoChange lists what a warning sign also stands beside.
var warnsOfNoChange = newRules(
	rule{
		name:            "the release nears its end of life",
		pattern:         `^.{0,20}\b(?:this|version)\b.{0,60}\b(?:end.of.life|eol|supported until|(?:last|final) release (?:in|of))\b`,
		examples:        []string{"Version 1.2 will be supported until June", "This is expected to be the last release in the 1.2 series"},
		counterexamples: []string{"Gongs need Go 1.40, since 1.39 is at its end of life"},
	},
	rule{
		name:     "the release is only for testing",
		pattern:  `^\W*(?::warning: )?this is an? (?:pre-?release|release candidate|(?:alpha|beta) release)\b[^.]*\.?(?: [^.]*\b(?:test|production)[^.]*\.?)?$`,
		examples: []string{"⚠️ This is a release candidate. Use it only for testing."},
	},
)

// ActionEvidence returns the surest of the rules by which a note requires action, or "".
func ActionEvidence(e *schema.Entry, release schema.Version) string {
	text := strings.ToLower(Squeeze(e.Text))
	isMarked := func(mark schema.Mark) bool { return slices.Contains(e.Marks, mark) }
	switch {
	case len(e.Marks) > 0 && asksNothing.match(text):
		return ""
	case isMarked(schema.MarkUrgent):
		return "heading"
	case isMarked(schema.MarkBreaking):
		return "breaking"
	case isMarked(schema.MarkWarning) && e.Kind != schema.KindKnownIssue && !warnsOfNoChange.match(text):
		return "warning-sign"
	case release.RaisesMajor() && hasChangeTag(text):
		return "major-release"
	case isMarked(schema.MarkGuide):
		return "guide"
	case requiresAction(text), e.Kind != schema.KindBug && stepsByHand.match(text) && !fixOpening.MatchString(text):
		return "text"
	case e.Kind != schema.KindKnownIssue && stepsBeforeUpgrading.match(text) && !adviceToRead.match(text):
		return "before-upgrade"
	}
	return ""
}

// fixOpening opens a note whose manual step was the fault.
var fixOpening = lazyregexp.New(`^(?:[^.]{0,40}: )?fix`)

// requiresAction reports whether the text says that the reader must act.
func requiresAction(text string) bool {
	return strings.Contains(text, "required") && saidOutside(text, actionPhrases, noAction)
}
