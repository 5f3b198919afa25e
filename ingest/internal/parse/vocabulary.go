package parse

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// A meaning is what a heading, a caption or a tag says of the notes that it covers.
type meaning struct {
	kind  schema.Kind // empty if it names none
	marks []schema.Mark
}

// A term is one way to name a kind or a mark. Its pattern is matched with a
// title in lower case, and must cover all of it unless it says otherwise:
// "Deprecation of klog flags" is the title of a theme.
type term struct {
	pattern *lazyregexp.Regexp
	kind    schema.Kind
	mark    schema.Mark
}

// commonTerms hold for every project.
var commonTerms = []term{
	{whole(`(?:other )?api changes?|changes to api resources`), schema.KindAPIChange, ""},
	{whole(`(?:(?:new|notable|experimental|additional|alpha) )*feature(?:s| updates)?`), schema.KindFeature, ""},
	{whole(`(?:(?:new|other|removed) )?deprecations?(?: and removals?)?`), schema.KindDeprecation, ""},
	{whole(`(?:removed and )?deprecated(?: metrics)?`), schema.KindDeprecation, ""},
	{whole(`bugs?(?: or regressions?| ?fixes)?|fixe[sd]`), schema.KindBug, ""},
	{whole(`other \(cleanup or flake\)|cleanups?`), schema.KindCleanup, ""},
	{whole(`documentation`), schema.KindDocumentation, ""},
	{whole(`design`), schema.KindDesign, ""},
	{whole(`failing tests?`), schema.KindFailingTest, ""},
	{whole(`(?:external )?dependenc(?:y|ies|y version information)`), schema.KindDependency, ""},
	{whole(`.*known issues?\b.*`), schema.KindKnownIssue, ""},
	{whole(`.*\bthemes\)?|.*what.s new.*|highlights`), schema.KindTheme, ""},
	{whole(`other (?:notable |\(bug|changes).*|uncategorized`), schema.KindOther, ""},
	{whole(`(?:urgent|actions? required).*|.*before (?:you )?upgrad.*`), "", schema.MarkUrgent},
}

// generalTerms hold for every project but Kubernetes, whose hand-written notes
// use some of these words otherwise: its "Security" heads a SIG's features.
var generalTerms = []term{
	{whole(`highlight`), schema.KindTheme, ""},
	{whole(`feat|add(?:ed|itions?)?|new(?: components?| plugins?)?`), schema.KindFeature, ""},
	{whole(`(?:minor |general |notable |implemented |feature |experimental )?(?:enhancements?|improvements?)|improved`), schema.KindFeature, ""},
	{whole(`(?:hot|bug[ -]?)?fix(?:e[sd])?|bugs fixed|(?:fixed|resolved) (?:bugs|issues)|(?:minor|other|notable|important) (?:bug ?)?fixes`), schema.KindBug, ""},
	{whole(`deprecate|deprecat(?:ed|ions?)(?: and removals?)? (?:features?|apis?|flags?|warnings?|notices?)`), schema.KindDeprecation, ""},
	{whole(`remov(?:e|ed|als?|al notices?)|removed (?:features?|apis?|flags?|metrics)|(?:features?|apis?|flags?|metrics) removed|removed config\b.*`), schema.KindDeprecation, schema.MarkRemoval},
	{whole(`(?:important )?security(?: (?:fix(?:es)?|updates?|notices?|notes?|advisor(?:y|ies)|changes?|patch(?:es)?|issues?))?|vulnerabilit(?:y|ies)`), schema.KindSecurity, schema.MarkSecurity},
	{whole(`cve.?s?(?: fix(?:e[sd])?)?|fixed cves|security (?:hardening|enhancements?|improvements?|fix(?:es)? for .*)`), schema.KindSecurity, schema.MarkSecurity},
	{whole(`docs?|documented|(?:docs|documentation) (?:changes|updates|improvements)|improved documentation`), schema.KindDocumentation, ""},
	{whole(`deps|deps-dev|dependenc(?:y|ies)[ -](?:updates?|changes?|upgrades?|bumps?)|updated? dependencies`), schema.KindDependency, ""},
	{whole(`chores?|miscellaneous (?:chores|tasks)|(?:code )?refactor(?:s|ings?)?|maintenance|styl(?:es?|ing)`), schema.KindCleanup, ""},
	{whole(`test(?:s|ing)?|build(?: system)?|ci(?: changes| improvements)?|internal(?: changes)?`), schema.KindCleanup, ""},
	{whole(`changes?|changed|perf|performance(?: improvements?)?|reverts?|others?|misc(?:ellaneous)?(?: changes)?`), schema.KindOther, ""},
	{whole(`(?:major |minor |notable )?behaviou?r(?:al)? changes?|major changes|other \w+ changes`), schema.KindOther, ""},
	{whole(`.*\b(?:actions? (?:required|needed)|requires? action|required (?:actions?|steps)|manual (?:actions?|steps?|intervention))\b.*`), "", schema.MarkUrgent},
	{whole(`.*\bbreaking(?: \w+)?[ -]changes?\b.*|(?:\w+ )?breaking(?::.*)?|api breaks?|semver-major`), "", schema.MarkBreaking},
	{whole(`.*\bbackwards?[ -]incompatib.*|(?:\w+ )?incompatible changes?|breaking backwards? compatibility.*`), "", schema.MarkBreaking},
	{whole(`(?:important |special |manual )?(?:upgrades?|upgrading|update|migration) (?:notes?|notices?|warnings?|guides?|steps|instructions|procedure|considerations|information|requirements)\b.*`), "", schema.MarkNotice},
	{whole(`upgrad(?:e|ing)|(?:how to|notes? (?:on|for|when)) (?:upgrad|migrat).*|(?:upgrading|migrating) from .*`), "", schema.MarkNotice},
	{whole(`important(?: (?:changes?|not(?:ic)?es?|updates?|information)\b.*)?|caution|attention|warnings?|notices?|incompatibilities|(?:in)?compatibility (?:changes?|not(?:ic)?es?)`), "", schema.MarkNotice},
}

// denial keeps a title from giving a mark: "No action required", "Non-breaking changes".
var denial = lazyregexp.New(`\bno (?:\w+ )?(?:action|breaking|backward)|\b(?:non|not|future|upcoming|planned)[ -]?breaking|\bin (?:the next|a future|an upcoming)\b|^fix(?:ed|es)? \w.*(?:break|compatib)`)

// lookUp returns what the terms say of a title in lower case. The first kind counts, and every mark.
func lookUp(title string, terms ...[]term) (m meaning) {
	for _, table := range terms {
		for _, t := range table {
			if !t.pattern.MatchString(title) {
				continue
			}
			m.kind = cmp.Or(m.kind, t.kind)
			if t.mark != "" && !denial.MatchString(title) {
				m.marks = append(m.marks, t.mark)
			}
		}
	}
	return m
}

func (m meaning) isKnown() bool { return m.kind != "" || len(m.marks) > 0 }

var listSeparator = lazyregexp.New(`\s*(?:[,/&]|\band\b)\s*`)

// meaningOf returns what a heading, a caption or a tag says. One that lists several
// things, "Bug fixes, Minor Improvements", has all their marks, and a kind only if they agree.
func (p *parser) meaningOf(title string) meaning {
	if m, ok := p.meanings[title]; ok {
		return m
	}
	var m meaning
	if p.isKubernetes() {
		m = lookUp(strings.ToLower(strings.TrimSuffix(title, ":")), commonTerms)
	} else {
		m = qualifiedMeaning(strings.ToLower(undecorated(title)))
	}
	p.meanings[title] = m
	return m
}

// "1. Features", "[Fixed]", "Changed (breaking)", "Added - Lid"
var qualifiedTitle = lazyregexp.New(`^(?:\d+\. )?\[?(?P<main>[^()\[\]]+?)]?(?: [(\[](?P<remark>[^()]*)[)\]]| [-–] (?P<topic>.*))?$`)

// qualifiedMeaning reads a title that may have a number or a remark. The remark can add marks, and no kind.
func qualifiedMeaning(title string) meaning {
	m := generalMeaning(title)
	parts := match(qualifiedTitle, title)
	if m.isKnown() || !parts.ok() || parts.group("main") == title {
		return m
	}
	m = generalMeaning(parts.group("main"))
	remark := generalMeaning(cmp.Or(parts.group("remark"), parts.group("topic")))
	m.marks = append(m.marks, remark.marks...)
	return m
}

func generalMeaning(title string) meaning {
	m := lookUp(title, commonTerms, generalTerms)
	items := listSeparator.Split(title, -1)
	if m.kind != "" || len(items) == 1 {
		return m
	}
	var kinds []schema.Kind
	for _, item := range items {
		of := lookUp(item, commonTerms, generalTerms)
		kinds, m.marks = append(kinds, of.kind), append(m.marks, of.marks...)
	}
	if slices.Contains(kinds, schema.KindDeprecation) {
		m.marks = append(m.marks, schema.MarkDeprecation)
	}
	switch kinds = slices.Compact(kinds); {
	case len(kinds) == 1:
		m.kind = kinds[0]
	case len(kinds) == 2 && slices.Contains(kinds, schema.KindBug) && slices.Contains(kinds, schema.KindSecurity):
		m.kind = schema.KindSecurity
	}
	return m
}

var shortcode = lazyregexp.New(`(?:^|\B):[a-z][a-z0-9_+-]*:`)

// undecorated returns a title without its emoji, their :shortcodes:, and the punctuation that closes it.
func undecorated(title string) string {
	title = strings.Map(func(r rune) rune {
		if isEmoji(r) {
			return ' '
		}
		return r
	}, shortcode.ReplaceAllString(title, " "))
	return strings.Trim(markdown.Squeeze(title), " :!.")
}

// isEmoji reports whether r is a pictogram, or one of the invisible characters that join and style them.
func isEmoji(r rune) bool {
	return r > unicode.MaxLatin1 && unicode.In(r, unicode.So, unicode.Sk, unicode.Cf, unicode.Variation_Selector)
}
