package parse

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// A byline is the PRs, logins and commits that open a note or close one of its
// lines, in any order and any brackets. It is how most projects credit a note,
// where Kubernetes has its stricter attribution:
//
//	(#12, @a)    by @a in https://...    [#12](url) [`abc1234`](url) Thanks [@a](url)! -
type byline struct {
	start, end int // in the text; equal where the byline is part of the sentence and stays in it
	prs        []referent
	authors    []string
	wrapped    bool // a sentence seems to go on in the next line
}

// noteBylines returns the bylines that credit a note, in the order of its text.
func (p *parser) noteBylines(text string) []byline {
	tokens := p.tokenize(text)
	var bylines []byline
	if b, rest, ok := openingByline(tokens); ok {
		bylines, tokens = append(bylines, b), rest
	}
	closing := closingBylines(text, tokens)
	if slices.ContainsFunc(closing, func(b byline) bool { return !b.wrapped }) {
		closing = slices.DeleteFunc(closing, func(b byline) bool { return b.wrapped })
	}
	bylines = append(bylines, closing...)

	// A PR in the note's opening sentence comes before one that closes a later paragraph.
	firstBreak := slices.IndexFunc(tokens, func(t token) bool { return t.kind == paragraphBreak })
	switch credited := slices.IndexFunc(bylines, func(b byline) bool { return len(b.prs) > 0 }); {
	case credited < 0:
		return slices.Insert(bylines, 0, byline{prs: prsInSentence(tokens)})
	case bylines[credited].start > int(tokens[firstBreak].start):
		return slices.Insert(bylines, 0, byline{prs: prsInSentence(tokens[:firstBreak])})
	}
	return bylines
}

// findBylines records on each line whether a byline with a PR ends there.
func (p *parser) findBylines(lines []line) {
	text := join(lines)
	wrapped := make([]bool, len(lines))
	lineAt := lineFinder(lines)
	for _, b := range closingBylines(text, p.tokenize(text)) {
		if i := lineAt(b.end); len(b.prs) > 0 {
			lines[i].credit, wrapped[i] = fullCredit, b.wrapped
		}
	}
	// Where line after line ends in a byline, they are a list without bullets, and nothing wraps.
	for i := range len(lines) - 1 {
		if wrapped[i] && !lines[i+1].isCredited() {
			lines[i].credit = noCredit
		}
	}
}

func (p *parser) endsInByline(text string) bool {
	return len(closingBylines(text, p.tokenize(text))) > 0
}

// isOnlyByline reports whether a paragraph is a byline and no more: "(#12, @a)".
func (p *parser) isOnlyByline(paragraph []line) bool {
	if p.isKubernetes() || len(paragraph) > 1 || !paragraph[0].isText() {
		return false
	}
	return !slices.ContainsFunc(p.tokenize(paragraph[0].Text), func(t token) bool { return t.kind == wordToken })
}

// openingByline reads the byline that opens a note, and returns the tokens after it.
func openingByline(tokens []token) (b byline, rest []token, ok bool) {
	end, depth := 0, 0 // end is the index after the last token that surely belongs to it
scan:
	for i, t := range tokens {
		switch {
		case t.kind == opener:
			depth++
		case t.kind == closer && depth > 0:
			depth--
		case t.kind == separator, t.kind == thanksWord, t.kind.namesSomething():
		case t.kind == joiningWord && end > 0:
		default:
			break scan
		}
		if depth == 0 && (t.kind == closer || t.kind.namesSomething()) {
			end = i + 1
		}
	}
	for _, t := range tokens[:end] {
		b.add(t)
		ok = ok || t.kind.namesSomething() && t.kind != loginToken
	}
	for tokens[end].kind == separator { // "! - ", ": "
		end++
	}
	isWholeNote := end == len(tokens)-1
	if !ok || isWholeNote {
		return byline{}, tokens, false
	}
	b.end = int(tokens[end].start)
	return b, tokens[end:], true
}

func (b *byline) add(t token) {
	switch t.kind {
	case prToken:
		b.prs = append(b.prs, *t.ref)
	case originalToken: // first, since that is what makes a backport one change with its original
		b.prs = slices.Insert(b.prs, 0, *t.ref)
	case loginToken:
		b.authors = append(b.authors, t.ref.login)
	}
}

// closingBylines returns the bylines that end a line of text.
func closingBylines(text string, tokens []token) []byline {
	var bylines []byline
	reverts := revert.MatchString(lookAhead(text[tokens[0].start:]))
	start, lastBreak := 0, -1 // of the tokens since the last word
	for i, t := range tokens {
		var candidate []token
		switch t.kind {
		case lineBreak:
			lastBreak = i
			continue
		case paragraphBreak:
			candidate = tokens[start:i]
		case wordToken:
			candidate = tokens[start:max(start, lastBreak)]
		default:
			continue
		}
		if b, ok := readClosingByline(candidate, reverts); ok {
			if t.kind == wordToken {
				next, _ := utf8.DecodeRuneInString(strings.TrimLeft(text[tokens[lastBreak].end:], " \t"))
				b.wrapped = unicode.IsLower(next)
			}
			bylines = append(bylines, b)
		}
		start = i + 1
	}
	return bylines
}

var revert = lazyregexp.New(`(?i)^revert`)

// prsInSentence returns the PRs of a note that no byline credits: those that its
// own words link to, and those in brackets in mid-sentence.
func prsInSentence(tokens []token) []referent {
	var prs []referent
	inList := false // of numbers that opened a bracket
	for i, t := range tokens {
		isLinkedWords := t.kind == wordToken && t.ref != nil
		endsList := i > 0 && i+1 < len(tokens) && tokens[i-1].kind == separator && tokens[i+1].kind == closer // "[marlo, #12]"
		switch {
		case t.kind == opener:
			inList = true
		case isLinkedWords, t.kind == prToken && (inList || endsList || t.ref.isLinkToPR()):
			prs = append(prs, *t.ref)
		case t.kind != separator && t.kind != lineBreak:
			inList = false
		}
	}
	return prs
}

func (r *referent) isLinkToPR() bool { return r.url != "" && !strings.Contains(r.url, "/issue") }
