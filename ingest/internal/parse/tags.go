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
		if overrules && slices.Contains(ordinaryKinds, m.kind) {
			e.Marks = withoutCalls(e.Marks) // such a list often follows the breaking changes with no heading of its own
		}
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
