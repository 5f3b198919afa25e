package parse

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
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
	if r, rest, ok := openingByline(tokens); ok {
		bylines, tokens = append(bylines, r), rest
	}
	closing := closingBylines(text, tokens)
	if slices.ContainsFunc(closing, func(r byline) bool { return !r.wrapped }) {
		closing = slices.DeleteFunc(closing, func(r byline) bool { return r.wrapped })
	}
	bylines = append(bylines, closing...)

	// A PR in the note's opening sentence comes before one that closes a later paragraph.
	firstBreak := slices.IndexFunc(tokens, func(t token) bool { return t.kind == paragraphBreak })
	switch credited := slices.IndexFunc(bylines, func(r byline) bool { return len(r.prs) > 0 }); {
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
	i, lineEnd := -1, -1
	for _, r := range closingBylines(text, p.tokenize(text)) {
		for lineEnd < r.end {
			i++
			lineEnd += len(lines[i].Text) + 1
		}
		if len(r.prs) > 0 {
			lines[i].credit, wrapped[i] = fullCredit, r.wrapped
		}
	}
	// Where line after line ends in a byline, they are a list without bullets, and nothing wraps.
	for i := range len(lines) - 1 {
		if wrapped[i] && lines[i+1].credit == noCredit {
			lines[i].credit = noCredit
		}
	}
}

func (p *parser) endsInByline(text string) bool {
	return len(closingBylines(text, p.tokenize(text))) > 0
}

// openingByline reads the byline that opens a note, and returns the tokens after it.
func openingByline(tokens []token) (r byline, rest []token, ok bool) {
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
		r.add(t)
		ok = ok || t.kind.namesSomething() && t.kind != loginToken
	}
	for tokens[end].kind == separator { // "! - ", ": "
		end++
	}
	isWholeNote := end == len(tokens)-1
	if !ok || isWholeNote {
		return byline{}, tokens, false
	}
	r.end = int(tokens[end].start)
	return r, tokens[end:], true
}

func (r *byline) add(t token) {
	switch t.kind {
	case prToken:
		r.prs = append(r.prs, *t.ref)
	case originalToken: // first, since that is what makes a backport one change with its original
		r.prs = slices.Insert(r.prs, 0, *t.ref)
	case loginToken:
		r.authors = append(r.authors, t.ref.login)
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
		if r, ok := readClosingByline(candidate, reverts); ok {
			if t.kind == wordToken {
				next, _ := utf8.DecodeRuneInString(strings.TrimLeft(text[tokens[lastBreak].end:], " \t"))
				r.wrapped = unicode.IsLower(next)
			}
			bylines = append(bylines, r)
		}
		start = i + 1
	}
	return bylines
}

var revert = regexp.MustCompile(`(?i)^revert`)

// A bylineReader decides, token by token, where a note's sentence ends and its byline starts.
type bylineReader struct {
	byline
	opening   int  // where the byline would start in the text, or none
	depth     int  // of brackets
	mentioned bool // the words before make the next PRs part of the sentence
	credited  bool // the byline holds something
	afterStop bool // the sentence has ended, with a stop, a comma or a dash
	framed    bool // brackets or thanks set it apart from the sentence
}

const none = -1

// readClosingByline reads the tokens between a line's last word and its end.
func readClosingByline(tokens []token, reverts bool) (byline, bool) {
	r := bylineReader{opening: none}
	own := lastGroup(tokens)
	earlier := 0 // PRs before the last group
	for i, t := range tokens {
		if i == own {
			earlier = len(r.prs)
		}
		// In "Undo #11 (#12)" and in "Revert it (#11) (#12)", only the last is the note's own.
		isQuoted := t.kind == prToken && i < own && (r.depth == 0 || reverts)
		r.read(t, isQuoted)
	}
	if !slices.ContainsFunc(tokens, func(t token) bool { return t.kind == originalToken }) {
		r.prs = slices.Concat(r.prs[earlier:], r.prs[:earlier])
	}
	r.start = r.opening
	isLoneLogin := len(r.prs) == 0 && len(r.authors) > 0 && !r.framed // "support for @media"
	return r.byline, r.credited && !isLoneLogin
}

// lastGroup returns the index of the last bracket that opens with a PR, or of
// the "in" of "by @a in #12". It is 0 if there is neither.
func lastGroup(tokens []token) int {
	for i := len(tokens) - 2; i >= 0; i-- {
		followsLogin := tokens[i].kind == joiningWord && i > 0 && tokens[i-1].kind == loginToken
		if tokens[i+1].kind == prToken && (tokens[i].kind == opener || followsLogin) {
			return i
		}
	}
	return 0
}

func (r *bylineReader) read(t token, isQuoted bool) {
	switch t.kind {
	case opener:
		r.open(t)
		r.depth++
		r.mentioned = false
	case closer:
		r.close(t)
	case stop, lineBreak:
		if r.depth == 0 {
			r.mentioned, r.afterStop = false, true
			r.restart()
		}
	case thanksWord:
		r.open(t)
		r.mentioned, r.framed = false, true
	case joiningWord:
		r.mentioned = r.mentioned || r.opening == none
	case mentionWord:
		r.mentioned = true
		r.restart()
	case separator:
		r.afterStop = true
	case filler:
	default:
		r.readName(t, isQuoted)
	}
}

func (r *bylineReader) readName(t token, isQuoted bool) {
	isMention := r.mentioned && (t.kind == prToken || r.opening == none)
	isVersion := t.kind == asideToken && r.depth == 0 && !r.credited // "update the digest to f853308"
	if isMention || isQuoted || isVersion {
		r.restart()
	} else {
		r.open(t)
		r.add(t)
		isLinked := t.ref != nil && t.ref.url != ""
		isSignature := t.kind == loginToken && (isLinked || r.afterStop)
		r.credited, r.framed = true, r.framed || r.depth > 0 || isSignature
	}
	r.end = int(t.end)
}

func (r *bylineReader) open(t token) {
	if r.opening == none {
		r.opening = int(t.start)
	}
}

func (r *bylineReader) close(t token) {
	r.mentioned = false
	switch {
	case r.depth > 0:
		r.depth--
		r.end = int(t.end)
		r.restart()
	case len(r.prs) > 0 && len(r.authors) > 0: // its opening bracket was lost
		r.end = int(t.end)
	case !r.framed: // it closes a remark that the sentence opened: "(as it did before #12)"
		*r = bylineReader{opening: none}
	}
}

// restart gives what was read so far back to the sentence, unless it credits something.
func (r *bylineReader) restart() {
	if !r.credited && r.depth == 0 {
		r.opening, r.framed = none, false
	}
}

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
