package parse

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// A token is a piece of a note, as far as its credits care.
type token struct {
	kind       tokenKind
	start, end int32     // in the text
	ref        *referent // what it names, if anything
}

type tokenKind uint8

const (
	wordToken tokenKind = iota // any other text, which no credit holds
	paragraphBreak
	lineBreak
	opener
	closer
	stop        // "." or ";"
	separator   // "," or ":" or a dash
	filler      // a mark of emphasis, or an emoji
	thanksWord  // it may open a credit: "by", "via"
	joiningWord // it may stand inside a credit, but before one it makes a mention: "introduced in #12"
	mentionWord // it makes a mention anywhere: "closes #12"

	prToken
	originalToken // the PR that a backport copies
	loginToken
	commitToken
	asideToken // a bare hash or a branch, which is part of a credit only in brackets
)

func (k tokenKind) namesSomething() bool { return k >= prToken }

// A referent is the PR or the person that a token names.
type referent struct {
	repository string // "owner/name", a name alone, or empty for the project's
	number     int
	labelled   int    // the number in a link's label, where it is not that of its address
	url        string // as written; empty without a link
	login      string
}

const (
	numberPattern = `(?P<number>\d{1,9})\b`
	prPattern     = `(?:(?P<repository>[\w.-]+/[\w.-]+|[a-z][\w.-]*))?\\?#` + numberPattern
)

// creditForms are the ways to write a part of a credit. The first that matches counts.
var creditForms = []struct {
	kind    tokenKind
	clues   []string // its first word, in lower case, holds one of these, which spares most words the pattern
	pattern *lazyregexp.Regexp
}{
	// cherry-pick #12 for 3.7; Upstream PR owner/name#12; backport of #12
	{originalToken, []string{"cherry", "upstream", "backport"}, opening(`(?i:cherry[ -]?pick(?:ed)?(?: of| from)?|upstream pr|backport(?:ed)?(?: of| from)?):? ` + prPattern + `(?: (?:for|to) [\w./-]+)?`)},
	// Fixes#12, which names no repository
	{wordToken, []string{"#"}, opening(`(?i:fix|fixe[sd]|close[sd]?|issue|see)#\d+`)},
	// PR#12, GH-12, gh#12
	{prToken, []string{"#", "gh-"}, opening(`(?i:pr#|gh[#-])` + numberPattern)},
	// (PR 12), (pull request #12)
	{prToken, []string{"pr", "pull"}, opening(`(?:PR |(?i:pull request) #?)` + numberPattern + `(?P<ahead>[\])])`)},
	// Sphinx's :pr:`12` and {pr}`12`
	{prToken, []string{":pr:", "{pr}"}, opening("(?::pr:|{pr})`" + numberPattern + "`")},
	// #12, owner/name#12, name#12
	{prToken, []string{"#"}, opening(prPattern)},
	// GitLab's !12 and group/name!12
	{prToken, []string{"!"}, opening(`(?P<repository>[\w.-]+/[\w.-]+)?!` + numberPattern)},
	// reported by @marlo, who is no author
	{wordToken, []string{"ed", "found"}, opening(`(?i:reported|found|discovered|suggested|requested|inspired) by \[?@[\w-]+`)},
	// @types/node, which is a package
	{wordToken, []string{"@"}, opening(`@[\w-]+[/@][\w./@-]+`)},
	// @marlo, @renovate[bot]
	{loginToken, []string{"@"}, opening(`@(?P<login>[A-Za-z0-9](?:_?[A-Za-z0-9-]){0,38}(?:\[bot])?)`)},
	// by @marlo
	{thanksWord, []string{"by", "contributed"}, opening(`(?i:(?:contributed )?by)(?P<ahead>\s+[*_\[]*@)`)},
	// Related PRs:, Relevant PR(s):, Related issues and PRs:
	{thanksWord, []string{"related", "relevant"}, opening(`(?i:(?:related|relevant) (?:issues and )?(?:pr|pull request)(?:s|\(s\))?:)`)},
	// Backport PR #12
	{thanksWord, []string{"backport"}, opening(`(?i:backport pr)\b`)},
	// release-3.7, cherry-pick release-3.7
	{asideToken, []string{"cherry", "release-"}, opening(`(?:cherry-pick )?release-\d+\.\d+\b`)},
}

var creditWords = wordKinds(map[tokenKind]string{
	thanksWord:  "thanks thank thx via pr prs mr",
	joiningWord: "you and in to from of for with by since after before on at than or",
	mentionWord: "fix fixes fixed close closes closed resolve resolves resolved see ref refs issue issues revert reverts reverted add address addresses",
})

func wordKinds(lists map[tokenKind]string) map[string]tokenKind {
	kinds := map[string]tokenKind{}
	for kind, words := range lists {
		for word := range strings.FieldsSeq(words) {
			kinds[word] = kind
		}
	}
	return kinds
}

// tokenize cuts Markdown into tokens. Of several words in a row it keeps the first and the last.
func (p *parser) tokenize(text string) []token {
	var tokens []token
	for at := 0; at < len(text); {
		if text[at] == ' ' || text[at] == '\t' {
			at++
			continue
		}
		kind, length, ref := p.readToken(text, at)
		t := token{kind, int32(at), int32(at + length), ref}
		at += length
		if n := len(tokens); n >= 2 && t.isPlainWord() && tokens[n-1].isPlainWord() && tokens[n-2].isPlainWord() {
			tokens = tokens[:n-1]
		}
		if t.kind.namesSomething() && wrapsInMidPhrase(tokens) {
			tokens = tokens[:len(tokens)-1]
		}
		tokens = append(tokens, t)
	}
	return append(tokens, token{kind: paragraphBreak, start: int32(len(text)), end: int32(len(text))})
}

// wrapsInMidPhrase reports whether the last token is a line break after a word such as "in" or "by". It ends nothing.
func wrapsInMidPhrase(tokens []token) bool {
	n := len(tokens)
	return n >= 2 && tokens[n-1].kind == lineBreak && (tokens[n-2].kind == joiningWord || tokens[n-2].kind == thanksWord)
}

func (t token) isPlainWord() bool { return t.kind == wordToken && t.ref == nil }

func (p *parser) readToken(text string, at int) (kind tokenKind, length int, ref *referent) {
	s := text[at:]
	switch s[0] {
	case '\n':
		return readBreak(s)
	case '`':
		return wordToken, codeLength(s), nil
	case '[':
		if l, n := p.readAnyLink(s); n > 0 {
			kind, ref = linkToken(l)
			return kind, n, ref
		}
		return opener, 1, nil
	case '(':
		if n := cutOffNumber(s); n > 0 {
			return wordToken, n, nil
		}
		return opener, 1, nil
	case ')', ']':
		return closer, 1, nil
	case '.', ';':
		return stop, 1, nil
	}
	if url := readBareURL(s); url != "" {
		kind, ref = linkToken(link{url: strings.Trim(url, "<>")})
		return kind, len(url), ref
	}
	if kind, length, ref = readCreditForm(s); length > 0 {
		return kind, length, ref
	}
	switch r, size := utf8.DecodeRuneInString(s); {
	case r == '*' || r == '_' || isEmoji(r):
		return filler, size, nil
	case strings.ContainsRune(",:&|/!-–—", r) && !startsName(s):
		return separator, size, nil
	}
	word := readWord(s)
	// One in thirty short hashes is all digits, and is known by the tag after it: "1234567 fix: ..."
	opensTaggedNote := at == 0 && isHex(word) && conventionalTag.MatchString(lookAhead(strings.TrimLeft(s[len(word):], " ")))
	if isHash(word) || opensTaggedNote {
		return asideToken, len(word), nil
	}
	return creditWords[strings.ToLower(word)], len(word), nil
}

var numberBeforeBracket = opening(`\(#\d+ \(`)

// cutOffNumber returns the length of a "(#1" that is never closed, as where a commit's subject was cut short: digits may be lost.
func cutOffNumber(s string) int {
	found, rest := numberBeforeBracket.FindString(lookAhead(s)), restOfLine(s, 0)
	if found == "" || strings.Count(rest, "(") <= strings.Count(rest, ")") {
		return 0
	}
	return len(found) - len(" (")
}

// startsName reports whether the mark that opens s is part of a name: "--flag", "/metrics", ":bug:".
func startsName(s string) bool {
	return startsWithAny(s, "-/:") && len(s) > 1 && (s[1] == '-' || unicode.IsLetter(rune(s[1])))
}

// readBreak reads the line break that opens s, and the bullet after it.
func readBreak(s string) (kind tokenKind, length int, ref *referent) {
	next := strings.TrimLeft(s[1:], " \t")
	switch {
	case strings.HasPrefix(next, "- ") || strings.HasPrefix(next, "* "):
		return paragraphBreak, len(s) - len(next) + len("- "), nil
	case next == "" || next[0] == '\n' || strings.HasPrefix(next, "```"):
		return paragraphBreak, 1, nil
	}
	return lineBreak, 1, nil
}

// codeLength returns the length of the code span or fenced block that opens s,
// or of its backticks if nothing closes it.
func codeLength(s string) int {
	rest := strings.TrimLeft(s, "`")
	ticks := s[:len(s)-len(rest)]
	if isFence := len(ticks) == len("```"); !isFence {
		rest = restOfLine(rest, 0)
	}
	if end := strings.Index(rest, ticks); end >= 0 {
		return len(ticks) + end + len(ticks)
	}
	return len(ticks)
}

func readCreditForm(s string) (kind tokenKind, length int, ref *referent) {
	const longestForm = 120
	s = s[:min(len(s), longestForm)]
	firstWord, _, _ := strings.Cut(s, " ")
	firstWord = strings.ToLower(firstWord)
	for _, form := range creditForms {
		if !slices.ContainsFunc(form.clues, func(clue string) bool { return strings.Contains(firstWord, clue) }) {
			continue
		}
		m := match(form.pattern, s)
		if !m.ok() {
			continue
		}
		number, _ := readNumber(m.group("number"))
		if number == 0 && m.group("number") != "" {
			return wordToken, m.length(), nil
		}
		if form.kind.namesSomething() {
			ref = &referent{repository: strings.ToLower(m.group("repository")), number: number, login: m.group("login")}
		}
		return form.kind, m.length() - len(m.group("ahead")), ref
	}
	return wordToken, 0, nil
}

// readWord returns the text up to the next space or bracket, less the punctuation that ends it.
func readWord(s string) string {
	_, first := utf8.DecodeRuneInString(s)
	rest := s[first:]
	if end := strings.IndexAny(rest, " \t\n()[]`,"); end >= 0 {
		rest = rest[:end]
	}
	return s[:first+len(strings.TrimRight(rest, ".:;!*_"))]
}

// isHash reports whether a word is a commit's hash. It needs a digit and a letter: "defaced" and "1000000" are words.
func isHash(word string) bool {
	return isHex(word) && strings.ContainsAny(word, digits) && strings.ContainsAny(word, "abcdef")
}

// isHex reports whether a word has the length and the characters of a hash.
func isHex(word string) bool {
	return 7 <= len(word) && len(word) <= 40 && strings.Trim(word, digits+"abcdef") == ""
}
