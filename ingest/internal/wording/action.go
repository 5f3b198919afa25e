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
	rule{
		name:            "another release must come first",
		words:           []string{"first"},
		pattern:         `(?:^|[.:,] |\b(?:must|please|should|need to|have to) )(?:first upgrade to v?\d|upgrade to v?\d\S* (?:\w+ ){0,2}first\b)`,
		examples:        []string{"Old gongs are unsupported. Upgrade to v0.10 first to convert them", "You must first upgrade to 1.2"},
		counterexamples: []string{"Fixed the upgrade to 1.2 of the first gong"},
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
		words:    []string{"notes"},
		pattern:  `\b(?:read|review)\b[^.]{0,40}\bnotes\b` + inSentence + beforeUpgrading,
		examples: []string{"As usual, please read the upgrade notes before upgrading."},
	},
)

// asksNothing is the whole of a note that has nothing to do in it, whatever its mark.
var asksNothing = newRules(
	rule{
		name:  "there is nothing to do",
		words: []string{"no"},
		pattern: `^\W*(?:there (?:are|is|were) |(?:this \w+|it) (?:has|contains|includes|introduces|requires) |(?:this \w+|it) does )?(?:no|not \w+ any) (?:[\w-]+ ){0,3}` +
			`(?:changes?|actions?|steps|notes|deprecations?|issues)\b(?: [\w.-]+){0,9}\W*(?::\w+:)?$|^\W*(?:none|nothing)\b[\w ]{0,30}\W*$`,
		examples:        []string{"No breaking changes 🎉", "There are no known breaking changes in this release.", "No special steps are needed", "None so far."},
		counterexamples: []string{"No breaking changes, but update the CRDs", "No gong rings any more"},
	},
	rule{
		name:            "it only says what the release was tested against",
		words:           []string{" tested against "},
		pattern:         `^[\w. -]{1,40} is tested against kubernetes(?:[\d., ]|through|to|and)+$`,
		examples:        []string{"Kettle v1.2.0 is tested against Kubernetes 1.70 through 1.72."},
		counterexamples: []string{"Kettle is tested against Kubernetes 1.72, and no longer runs on 1.70"},
	},
	rule{
		name:     "it only explains a sign",
		words:    []string{"marked ", "prefixed "},
		pattern:  `^(?:\w+:? ){1,3}(?:marked|prefixed) (?:with|as|by) ` + inSentence + `\.?$`,
		examples: []string{"The changes marked with ⚠️ are not backward compatible."},
	},
	rule{
		name:            "it only leads in to the notes below",
		words:           []string{"breaking", "incompatible"},
		pattern:         `^` + inSentence + `\b(?:breaking|incompatible) changes(?:(?: [\w.]+){0,6}:|` + inSentence + `\bbelow\.?)$|^the following \w+ breaking changes` + inSentence + `\.?$`,
		examples:        []string{"There are two breaking changes in this release:", "Its breaking changes are listed below."},
		counterexamples: []string{"This release has breaking changes.", "The bell is gone. Other breaking changes:"},
	},
)

// warnsOfNoChange lists what else a warning or a notice may be about.
var warnsOfNoChange = newRules(
	rule{
		name:            "the release nears its end of life",
		pattern:         `^.{0,20}\b(?:this|version)\b.{0,60}\b(?:end.of.life|eol|supported until|(?:last|final) release (?:in|of))\b`,
		examples:        []string{"Version 1.2 will be supported until June", "This is expected to be the last release in the 1.2 series"},
		counterexamples: []string{"Gongs need Go 1.40, since 1.39 is at its end of life"},
	},
	rule{
		name:     "the release is only for testing",
		pattern:  `^.{0,20}\bthis (?:\w+ )?is an? (?:pre-?release|release candidate|(?:alpha|beta) release)\b[^.]*(?:\.?$|\. [^.]*\b(?:test|production))`,
		examples: []string{"⚠️ This is a release candidate. Use it only for testing."},
	},
	rule{
		name:     "a feature is not for production",
		words:    []string{"production"},
		pattern:  `\b(?:not|never|only)\b[^.]{0,60}\bproduction\b`,
		examples: []string{"Warning: gongs must not be used in production"},
	},
	rule{
		name:            "the advice is to take the release",
		words:           []string{"recom", "advise", "encourage", "urge"},
		pattern:         `(?:recom|advise|encourage|urge)\w* (?:\w+ ){0,3}(?:upgrad|updat)\w*(?: (?:as soon|immediately|to this)[^.]*)?\.?$`,
		examples:        []string{"This fixes a leak, so we recommend to upgrade as soon as possible."},
		counterexamples: []string{"We recommend to upgrade the gongs first"},
	},
	rule{
		name:     "a known issue",
		words:    []string{"known issue", "known bug", "known regression"},
		examples: []string{"Bump the gong. ⚠️ Known issue fixed in 1.2"},
	},
	rule{
		name:            "it only says where to read on",
		pattern:         `^(?:\W*\w+[]:] )?\W*(?:(?:for|to|before) ` + inSentence + `, )?(?:please )?(?:see|read|refer to|consult|check out)\b` + inSentence + `\.?$`,
		examples:        []string{"To upgrade, see the manual.", "Important: please read the guide"},
		counterexamples: []string{"See the manual. Gongs are gone."},
	},
)

// goodNews may be called important too, and may come with a word of care for those who take it up.
var goodNews = newRules(
	rule{
		name:            "something is new",
		pattern:         `^(?:\[\w+] )?(?:\S+: )?(?:add(?:ed|s)?|supports?|experimental|you can now)\b|^[^.]*\bnow (?:supports|allows|offers|provides)\b`,
		examples:        []string{"Add gongs. Warning: they must be brass", "[feature] lid: you can now ring"},
		counterexamples: []string{"Important: you must add a gong"},
	},
	rule{
		name:     "the release mends a flaw",
		words:    []string{"fix", "address"},
		pattern:  `^[^.]{0,60}\b(?:fix|address)` + inSentence + `(?:cve|vulnerab|security|regression)`,
		examples: []string{"Important: this release has the fix for CVE-2099-1111"},
	},
)

const (
	whoUpgrades = `\b(?:when|after|if you(?: are)?|users|those) upgrad(?:e|ing)\b`
	compels     = `\b(?:must|(?:you|will) (?:need|have) to|make sure|be sure)\b`
)

// stepsOfUpgrade are read in every project but Kubernetes, whose release team marks such notes.
var stepsOfUpgrade = newRules(
	rule{
		name:            "whoever upgrades must do something",
		words:           []string{"upgrad"},
		pattern:         anyOf(whoUpgrades+inSentence+compels, compels+inSentence+`\bwhen upgrading\b`),
		examples:        []string{"If you are upgrading from 1.1, you must descale first", "Make sure that you descale when upgrading"},
		counterexamples: []string{"Gongs keep their size when upgrading", "After upgrading, gongs no longer need to be tuned"},
	},
	rule{
		name:            "something must be done by hand",
		words:           []string{"manually"},
		pattern:         `\b(?:must|(?:you|users|will) (?:need|have) to) (?:now |be )?manually (?:delete|remove|migrate|update|upgrade|re-?create)`,
		examples:        []string{"Users of the manifests must manually delete the old gong"},
		counterexamples: []string{"You no longer need to manually delete gongs"},
	},
	rule{
		name:  "the CRDs must be applied again",
		words: []string{"crd"},
		pattern: `\bcrds? (?:must|should|(?:will )?needs? to|ha(?:ve|s) to) be (?:manually )?(?:re-?applied|applied|updated|upgraded)|` +
			`\b(?:must|you (?:will )?(?:need|have) to|please|sure to) (?:manually )?(?:re-?apply|apply|update|upgrade) (?:\w+ ){0,3}crd`,
		examples:        []string{"The CRDs should be re-applied", "Please update the gong CRDs"},
		counterexamples: []string{"Update the CRDs to the new generator"},
	},
)

// ActionEvidence returns the surest of the rules by which a note requires action, or "".
//
// A notice, such as "Important", may draw attention to anything. It
// counts only if the note tells its reader what to do, or what is lost.
func ActionEvidence(e *schema.Entry, project string, release schema.Version) string {
	text := normalized(e.Text)
	isMarked := func(mark schema.Mark) bool { return slices.Contains(e.Marks, mark) }
	isKnownIssue := e.Kind == schema.KindKnownIssue
	isWarning := func() bool { return !isKnownIssue && !warnsOfNoChange.match(text) }
	isFix := e.Kind == schema.KindBug || fixOpening.MatchString(text)
	switch {
	case len(e.Marks) > 0 && asksNothing.match(text):
		return ""
	case isMarked(schema.MarkUrgent):
		return "heading"
	case isMarked(schema.MarkBreaking):
		return "breaking"
	case isMarked(schema.MarkWarning) && isWarning():
		return "warning-sign"
	case release.RaisesMajor() && hasChangeTag(text):
		return "major-release"
	case isMarked(schema.MarkGuide) && !isKnownIssue && (e.Kind != schema.KindFeature || asksOrTakes(text)):
		return "guide"
	case isMarked(schema.MarkNotice) && isWarning() && !goodNews.match(text) && asksOrTakes(text):
		return "heading"
	case requiresAction(text), !isFix && stepsByHand.match(text):
		return "text"
	case isKnownIssue || adviceToRead.match(text):
		return ""
	case stepsBeforeUpgrading.match(text):
		return "before-upgrade"
	case project != schema.Kubernetes && stepsOfUpgrade.match(text):
		return "text"
	}
	return ""
}

// fixOpening opens a note whose manual step was the fault.
var fixOpening = lazyregexp.New(`^(?:[^.]{0,40}: )?fix`)

// requiresAction reports whether the text says that the reader must act.
func requiresAction(text string) bool {
	return strings.Contains(text, "required") && saidOutside(text, actionPhrases, noAction)
}
