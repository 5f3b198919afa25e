package parse

import (
	"slices"
	"strings"
	"unicode"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// An author marks a note in one of two ways: by a label that is set apart from
// its sentences, or by a sentence that owns up to a breaking change.

const (
	// breaks is "breaking" or "backwards incompatible".
	breaks = `(?:breaking|backwards?[\s-]incompatib(?:le|ility))`
	// breakingLabel is the words of a label: "breaking", "potentially breaking change".
	breakingLabel = `(?:potential(?:ly)? |possibl[ey] |minor )?` + breaks + `(?:(?: api)?[ -]changes?(?: note)?)?`
	// breakingChange is the words of a sentence: "breaking API change", "incompatible change".
	breakingChange = `[*\[]*(?:` + breaks + `|incompatible)\**\s+(?:(?:\w+\s+)?change|release\b)`
	// fewWords stand between a verb and its object: "comes with a few ".
	fewWords = `(?:\w+\s+){0,3}`
	// calloutLabel draws attention to a paragraph.
	calloutLabel = `(?:important(?: note| notice)?|warnings?|caution|attention|(?:upgrade|upgrading|update|migration) (?:notes?|notice)(?: \d+)?)`
)

// An inlineMark flags a note wherever it stands in its Markdown.
type inlineMark struct {
	mark    schema.Mark
	words   []string // one of which the pattern needs, in lower case
	pattern *lazyregexp.Regexp
}

func marksAsBreaking(pattern string) inlineMark {
	return inlineMark{schema.MarkBreaking, []string{"break", "compatib"}, lazyregexp.New(pattern)}
}

var inlineMarks = []inlineMark{
	// **Breaking**, [breaking], (breaking change), *breaking :warning:*; but not the words of a link in a sentence
	marksAsBreaking(`(?i)(?:^|\W)[*_\[(]\W{0,8}` + breakingLabel + `\W{0,8}(?:warning:|#\d+)?(?:[*)]|_+\b|](?:$|[^(]))|^\[` + breakingLabel + `]`),
	// Breaking change: at the start of a sentence
	marksAsBreaking(`(?im)(?:^|[.:)\]] )(?:\W|:warning:){0,8}` + breakingLabel + `(?: ?⚠\x{FE0F}?)?(?::|!| [-–—])`),
	// > Breaking change, as a line of a quote
	marksAsBreaking(`(?m)^ *>[^\w\n]*(?:Potentially breaking|Breaking)(?: [Cc]hanges?)?[^\w\n]*$`),
	// *Breaking if the lid is open*, (Breaking change in the API)
	marksAsBreaking(`[*_\[(]Breaking(?: [Cc]hange)? (?:if|when|unless|in|for)\b`),
	// BREAKING, anywhere
	marksAsBreaking(`(?:^|[\s*\[(])BREAKING\b`),
	// This is a breaking change. This release comes with breaking changes.
	marksAsBreaking(`(?i)\b(?:is|are|(?:could|may|might) be (?:\w+ ){0,2}an?|has|have been|adds (?:an?|some|several|two|three)|brings|comes? with|contains|includes|introduces|involves|requires?|causes|constitutes|makes|creates|\w+s (?:contain|include))\s+` + fewWords + breakingChange),
	// A few incompatible changes have been made.
	marksAsBreaking(`(?i)` + fewWords + breakingChange + `s?\s+(?:ha(?:s|ve)\s+been|was|were)\s+(?:made|introduced)`),
	// Several breaking changes to the lid
	marksAsBreaking(`(?i)^\W*(?:several|some|many|a few|multiple) ` + breakingChange + "|^breaking change `"),
	// It is backwards incompatible. It is not backward compatible. It can be breaking if the lid is open.
	marksAsBreaking(`(?i)\b(?:is|are)\s+(?:(?:a\s+)?backwards?[\s-]in|not\s+backwards?[\s-])compatib|\b(?:is|(?:can|could|may|might)\s+be)\s+breaking(?:[.,]|\s+(?:if|when|for)\b)`),
	// This breaks backward compatibility.
	marksAsBreaking(`(?i)\b(?:this|which)\s+(?:\w+\s+)?breaks\s+(?:backwards?\s+)?compatibility`),

	{schema.MarkBreaking, []string{"💥", ":boom:"}, lazyregexp.New(`💥|:boom:`)},
	// [Action needed], Requires action:
	{schema.MarkUrgent, []string{"action"}, lazyregexp.New(`(?i)(?:^|[*\[(])(?:actions? needed|requires? action|required actions?)[*\]):]`)},
	// Important: at the start of a sentence; [!IMPORTANT]; a line that is only **Warning**
	{schema.MarkNotice, []string{"important", "warning", "caution", "attention", "not"}, lazyregexp.New(
		`(?im)(?:^|\. )[^\pL\d"'\x60\n]*` + calloutLabel + `(?:[*_]*[:!\])]|[*_]+ |[*_]*$)`)},
	// 🚨 as the tag of a note
	{schema.MarkNotice, []string{"🚨", "❗", "‼", ":rotating_light:", ":exclamation:"}, lazyregexp.New(`^\W*(?:🚨|❗|‼|:rotating_light:|:exclamation:)`)},
	// Renovate's "update module x to v2 [security]"
	{schema.MarkSecurity, []string{"security"}, lazyregexp.New(`(?i)\[security](?:[^(\[]|$)|\*\*security:?\*\*`)},
}

// negation is a word within a mark that takes it back: "has no breaking changes".
var negation = lazyregexp.New(`(?i)\b(?:no|non|any|without|for|about)\b.*(?:break|compatib)|\bnot\b.*(?:break|incompatib)`)

// disowned ends the words before a mark that is denied, or is of someone else's change: "Fix the lid after a".
var disowned = lazyregexp.New(`(?i)\b(?:no|not|non|avoid|after|address(?:es)?|due to|caused by|because of|work around|adapt to|reverts?|see)[ -](?:an? |the )?(?:\w+ )?$`)

// versionAsSubject ends the words before "contains breaking changes", which may be said of another release or program.
var versionAsSubject = lazyregexp.New(`\b(` + numbersPattern + `)[\x60*]* $`)

// warningSigns are the sign itself, and the boxes that GitHub, Docusaurus, MkDocs, Sphinx and Hugo draw with one.
var warningSigns = lazyregexp.New(`(?im)⚠|:warning:|\[!(?:warning|caution)]|^ *(?::::|!!! |\.\. )(?:warning|caution|danger)\b|` +
	`\{\{[<%] *(?:warning|(?:alert|notice|hint|admonition)\b[^{}]*\bwarning)`)

func hasWarningSign(text string) bool {
	return strings.ContainsAny(text, "⚠:!{") && warningSigns.MatchString(text)
}

// supposed ends the words before a mark that is only a condition: "If your change".
var supposed = lazyregexp.New(`(?i)\b(?:if|whether|unless|whenever) [\w ]*$`)

// unsaid finds code blocks, and comments, which may lack their end.
var unsaid = lazyregexp.New("(?s)```.*?```|(?:^|\\s)<!--.*?(?:-->|$)")

// marksIn returns the marks within the Markdown of a note. What its code blocks and comments say is not said of the note.
func (p *parser) marksIn(source string) (marks []schema.Mark) {
	if strings.Contains(source, "```") || strings.Contains(source, "<!--") {
		source = unsaid.ReplaceAllString(source, "")
	}
	if hasWarningSign(source) {
		marks = append(marks, schema.MarkWarning)
	}
	lower := strings.ToLower(source)
	isSaid := func(word string) bool { return strings.Contains(lower, word) }
	isAffirmed := func(at []int) bool { return p.isAffirmed(source[:at[0]], source[at[0]:at[1]]) }
	for _, inline := range inlineMarks {
		if slices.ContainsFunc(inline.words, isSaid) && slices.ContainsFunc(inline.pattern.FindAllStringIndex(source, -1), isAffirmed) {
			marks = append(marks, inline.mark)
		}
	}
	return marks
}

// isAffirmed reports whether the words of a mark are meant, and are about the release that is being read.
func (p *parser) isAffirmed(before, mark string) bool {
	const reach = 30
	before = before[max(0, len(before)-reach):]
	if m := versionAsSubject.FindStringSubmatch(before); m != nil && startsWith(mark, unicode.IsLower) {
		if subject, _ := looseVersion(m[1]); subject != p.version {
			return false
		}
	}
	isSupposed := startsWith(mark, unicode.IsLower) && supposed.MatchString(before)
	return !isSupposed && !negation.MatchString(mark) && !disowned.MatchString(before+mark[:leadingSpaces(mark)])
}

// callsForAttention reports whether any of the marks may make its note a required action.
func callsForAttention(marks []schema.Mark) bool { return slices.ContainsFunc(marks, isCall) }

func isCall(m schema.Mark) bool {
	return m == schema.MarkUrgent || m == schema.MarkBreaking || m == schema.MarkWarning || m == schema.MarkNotice
}

// withoutCalls returns the marks that do not call for attention.
func withoutCalls(marks []schema.Mark) []schema.Mark {
	return slices.DeleteFunc(slices.Clone(marks), isCall)
}

// weighMarks sets right the marks that depend on the rest of the release.
func (p *parser) weighMarks(entries []schema.Entry) {
	tellsWhatBreaks := func(e schema.Entry) bool { return slices.Contains(e.Marks, schema.MarkBreaking) && !isPointer(e) }
	if slices.ContainsFunc(entries, tellsWhatBreaks) {
		for i, e := range entries {
			if slices.Contains(e.Marks, schema.MarkBreaking) && isPointer(e) {
				entries[i].Marks = nil
			}
		}
	}
	if p.flagged[p.version] {
		for i := range entries {
			entries[i].Marks = append(entries[i].Marks, schema.MarkNotice)
		}
	}
}

// pointsToDetails finds "See the guide." and "It has breaking changes, which are listed below."
var pointsToDetails = lazyregexp.New(`(?is)^(?:for [^.]*, )?(?:please )?(?:see|read|review|refer to|check)\b(?:[^.]|\.\S)*\.?$|` +
	`\w ` + breakingChange + `s\b.{0,80}\b(?:below|above|see|read)\b`)

// isPointer reports whether a note only says where to read of breaking changes.
func isPointer(e schema.Entry) bool {
	hasDetails := len(e.PRs) > 0 || strings.Contains(e.Markdown, "`") || strings.Contains(e.Text, "\n1. ") || strings.Contains(e.Text, "\n- ")
	return !hasDetails && pointsToDetails.MatchString(e.Text)
}
