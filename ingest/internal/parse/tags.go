package parse

import (
	"cmp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// tagForms are the ways in which a tag opens the plain text of a note.
var tagForms = []*lazyregexp.Regexp{
	// [BUGFIX], [SECURITY/BUGFIX], (breaking)
	lazyregexp.New(`^[\[(](?P<name>[\w /,&-]{1,40})[\])]:?\s*`),
	// fix:, feat(api)!:, BREAKING CHANGE:
	conventionalTag,
	// Bugfix -
	lazyregexp.New(`^(?P<name>[A-Za-z]+(?: [A-Za-z]+)?) [-–] `),
	// FIXED, with no mark after it
	lazyregexp.New(`^(?P<name>ADDED|FIXED|DEPRECATED|REMOVED) `),
}

var conventionalTag = lazyregexp.New(`^(?P<name>[A-Za-z][\w -]{0,24}?)(?:\((?P<scope>[^()]{0,60})\))?(?P<bang>!)?:\s*`)

// emojiTags are the Gitmoji that open a note in place of a tag, each with its shortcode.
var emojiTags = []struct{ emoji, shortcode, tag string }{
	{"✨", ":sparkles:", "feat"},
	{"🐛", ":bug:", "fix"},
	{"📖", ":book:", "docs"},
	{"📝", ":memo:", "docs"},
}

// spellOutEmoji returns a note's text with a tag for the Gitmoji that opens it, and without any other emoji there.
func spellOutEmoji(text string) string {
	tag := ""
	for _, e := range emojiTags {
		if strings.HasPrefix(text, e.emoji) || strings.HasPrefix(text, e.shortcode) {
			tag, text = e.tag+": ", strings.TrimPrefix(text, e.shortcode)
			break
		}
	}
	return tag + strings.TrimLeftFunc(text, func(r rune) bool { return r == ' ' || isEmoji(r) })
}

// saysThatItHas is a verb and up to three words: "comes with a few ".
const saysThatItHas = `\b(?:is|are|(?:could|may|might) be|has|have been|brings|comes with|contains|includes|introduces)\s+(?:\w+\s+){0,3}`

// wereMade follows the changes that a note owns up to.
const wereMade = `(?:ha(?:s|ve)\s+been|was|were)\s+(?:made|introduced)`

// saysBreaking is the words of a mark: "breaking", "potentially breaking change".
const saysBreaking = `(?:potentially |possibly )?breaking(?:[ -]changes?)?`

// inlineMarks flag a note wherever they stand in its Markdown.
var inlineMarks = []struct {
	word    string // that the pattern needs, in lower case
	pattern *lazyregexp.Regexp
	mark    schema.Mark
}{
	// **Breaking**, [breaking], (breaking change), *breaking :warning:*; but not the words of a link in a sentence
	{"breaking", lazyregexp.New(`(?i)(?:^|\W)[*_\[(]\W{0,8}` + saysBreaking + `\W{0,8}(?:warning:|#\d+)?(?:[*_)]|](?:$|[^(]))|^\[` + saysBreaking + `]`), schema.MarkBreaking},
	// BREAKING CHANGE: in the footer of a conventional commit
	{"breaking", lazyregexp.New(`(?im)(?:^|[.:)\]] )(?:\W|:warning:){0,8}` + saysBreaking + `(?: ?⚠\x{FE0F}?)?(?::|!| -)`), schema.MarkBreaking},
	// > Breaking change, as a line of a quote
	{"breaking", lazyregexp.New(`(?m)^ *>[^\w\n]*(?:Potentially breaking|Breaking)(?: [Cc]hanges?)?[^\w\n]*$`), schema.MarkBreaking},
	// *Breaking if the lid is open*, (Breaking change in the API)
	{"breaking", lazyregexp.New(`[*_\[(]Breaking(?: change)? (?:if|when|unless|in)\b`), schema.MarkBreaking},
	// BREAKING [lid] opens to the left; fix: BREAKING CHANGE in the lid
	{"breaking", lazyregexp.New(`^\W{0,8}BREAKING [\[(]|^(?:\w+: )?\W{0,8}BREAKING CHANGES? (?:on|in|to|for|of)\b`), schema.MarkBreaking},
	// This is a breaking change. This release comes with breaking changes.
	{"breaking", lazyregexp.New(`(?i)` + saysThatItHas + `[*\[]*breaking\**\s+(?:\w+\s+)?change`), schema.MarkBreaking},
	// This is a backwards incompatible change.
	{"incompatible", lazyregexp.New(`(?i)` + saysThatItHas + `(?:backwards?[\s-])?incompatible\s+change`), schema.MarkBreaking},
	// They are backwards incompatible. It can be breaking if the lid is open.
	{"incompatib", lazyregexp.New(`(?i)\b(?:is|are)\s+(?:a\s+)?backwards?[\s-]incompatib`), schema.MarkBreaking},
	{"breaking", lazyregexp.New(`(?i)\b(?:can|could|may|might)\s+be\s+breaking\s+(?:if|when)\b`), schema.MarkBreaking},
	// A few incompatible changes have been made.
	{"incompatible", lazyregexp.New(`(?i)(?:\w+\s+){0,3}(?:backwards?[\s-])?incompatible\s+changes?\s+` + wereMade), schema.MarkBreaking},
	{"breaking", lazyregexp.New(`(?i)(?:\w+\s+){0,3}breaking\s+changes?\s+` + wereMade), schema.MarkBreaking},
	// (backwards incompatible!)
	{"incompatible", lazyregexp.New(`(?i)[*_\[(]backwards?[ -]incompatible(?: change)?[!:.]?[*_\])]`), schema.MarkBreaking},
	// fix: 💥 Open the lid to the left
	{"💥", lazyregexp.New(`💥`), schema.MarkBreaking},
	{":boom:", lazyregexp.New(`:boom:`), schema.MarkBreaking},
	// Important: at the start of any paragraph
	{"important", lazyregexp.New(`(?m)^[ >*_]*(?:Important|IMPORTANT)[*_]*:`), schema.MarkUrgent},
	// Renovate's "update module x to v2 [security]"
	{"security", lazyregexp.New(`(?i)\[security](?:[^(\[]|$)|\*\*security:?\*\*`), schema.MarkSecurity},
}

// applyTags gives an entry what its own tags say. They stay in its text.
func (p *parser) applyTags(e *schema.Entry) {
	const mostTags = 3 // [FEATURE] api: breaking: ...
	text := spellOutEmoji(e.Text)
	for i := range mostTags {
		m, rest, ok := p.readTag(text)
		if !ok {
			break
		}
		// A heading knows better than "fix:" or "[docs]", which may name an area, but not than "[BUGFIX]".
		tag := text[:len(text)-len(rest)]
		overrules := i == 0 && tag[0] == '[' && tag == strings.ToUpper(tag) && m.kind != schema.KindOther
		if e.Kind == schema.KindOther || overrules && e.Kind != schema.KindKnownIssue {
			e.Kind = cmp.Or(m.kind, e.Kind)
		} else if m.kind == schema.KindDeprecation {
			e.Marks = append(e.Marks, schema.MarkDeprecation)
		}
		e.Marks = append(e.Marks, m.marks...)
		text = rest
	}
}

func (p *parser) readTag(text string) (m meaning, rest string, ok bool) {
	for _, form := range tagForms {
		found := match(form, lookAhead(text))
		if !found.ok() {
			continue
		}
		m = p.meaningOf(found.group("name"))
		m.marks = slices.Clip(m.marks)
		if found.group("bang") != "" {
			m.marks = append(m.marks, schema.MarkBreaking)
		}
		// The scope may say more than the type: "chore(deps)", "fix(security)".
		switch scope := p.meaningOf(found.group("scope")); {
		case scope.kind == schema.KindDependency && m.kind == schema.KindCleanup:
			m.kind = schema.KindDependency
		case scope.kind == schema.KindSecurity:
			m.marks = append(m.marks, schema.MarkSecurity)
		}
		return m, text[found.length():], true
	}
	return meaning{}, text, false
}

var negation = lazyregexp.New(`(?i)\b(?:no|not|non|any|without|for|about)\b`)

// disowned ends the words before a mark that is denied, or is of someone else's change: "Fix the lid after a".
var disowned = lazyregexp.New(`(?i)\b(?:no|not|non|avoid|after|address(?:es)?|due to|caused by|because of|work around|adapt to)[ -](?:an? |the )?(?:\w+ )?$`)

// warningSigns are the sign itself, and the boxes that GitHub, Docusaurus, MkDocs and Hugo draw with one.
var warningSigns = lazyregexp.New(`(?im)⚠|:warning:|\[!(?:warning|caution)]|^ *(?::::|!!! )(?:warning|caution|danger)\b|` +
	`\{\{[<%] *(?:warning|(?:alert|notice|hint|admonition)\b[^{}]*\bwarning)`)

func hasWarningSign(text string) bool {
	return strings.ContainsAny(text, "⚠:!{") && warningSigns.MatchString(text)
}

func applyInlineMarks(e *schema.Entry) {
	if hasWarningSign(e.Markdown) {
		e.Marks = append(e.Marks, schema.MarkWarning)
	}
	lower := strings.ToLower(e.Markdown)
	for _, inline := range inlineMarks {
		if !strings.Contains(lower, inline.word) {
			continue
		}
		isAffirmed := func(at []int) bool {
			const reach = 30
			found := strings.TrimLeft(e.Markdown[at[0]:at[1]], " ")
			start := at[1] - len(found)
			return !negation.MatchString(found) && !disowned.MatchString(e.Markdown[max(0, start-reach):start])
		}
		if slices.ContainsFunc(inline.pattern.FindAllStringIndex(e.Markdown, -1), isAffirmed) {
			e.Marks = append(e.Marks, inline.mark)
		}
	}
}
