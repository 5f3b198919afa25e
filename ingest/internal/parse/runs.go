package parse

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A run is the PRs, logins and commits that open a note or close one of its
// lines, in any order and any brackets. It is how most projects write an attribution:
//
//	(#12, @a)    by @a in https://...    [#12](url) [`abc1234`](url) Thanks [@a](url)! -
type run struct {
	start, end int // in the text; equal where the run is part of the sentence and stays in it
	prs        []referent
	authors    []string
	wrapped    bool // a sentence seems to go on in the next line
}

// noteRuns returns the runs that credit a note, in the order of its text.
func (p *parser) noteRuns(text string) []run {
	tokens := p.tokenize(text)
	var runs []run
	if r, rest, ok := openingRun(tokens); ok {
		runs, tokens = append(runs, r), rest
	}
	closing := closingRuns(text, tokens)
	if slices.ContainsFunc(closing, func(r run) bool { return !r.wrapped }) {
		closing = slices.DeleteFunc(closing, func(r run) bool { return r.wrapped })
	}
	runs = append(runs, closing...)

	// A PR in the note's opening sentence comes before one that closes a later paragraph.
	firstBreak := slices.IndexFunc(tokens, func(t token) bool { return t.kind == paragraphBreak })
	switch credited := slices.IndexFunc(runs, func(r run) bool { return len(r.prs) > 0 }); {
	case credited < 0:
		return slices.Insert(runs, 0, run{prs: prsInSentence(tokens)})
	case runs[credited].start > int(tokens[firstBreak].start):
		return slices.Insert(runs, 0, run{prs: prsInSentence(tokens[:firstBreak])})
	}
	return runs
}

// markRuns records on each line whether a run with a PR ends there.
func (p *parser) markRuns(lines []line) {
	text := join(lines)
	wrapped := make([]bool, len(lines))
	i, lineEnd := -1, -1
	for _, r := range closingRuns(text, p.tokenize(text)) {
		for lineEnd < r.end {
			i++
			lineEnd += len(lines[i].Text) + 1
		}
		if len(r.prs) > 0 {
			lines[i].credit, wrapped[i] = fullCredit, r.wrapped
		}
	}
	// Where line after line ends in a run, they are a list without bullets, and nothing wraps.
	for i := range len(lines) - 1 {
		if wrapped[i] && lines[i+1].credit == noCredit {
			lines[i].credit = noCredit
		}
	}
}

func (p *parser) endsInRun(text string) bool { return len(closingRuns(text, p.tokenize(text))) > 0 }

// openingRun reads the run that opens a note, and returns the tokens after it.
func openingRun(tokens []token) (r run, rest []token, ok bool) {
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
		return run{}, tokens, false
	}
	r.end = int(tokens[end].start)
	return r, tokens[end:], true
}

func (r *run) add(t token) {
	switch t.kind {
	case prToken:
		r.prs = append(r.prs, *t.ref)
	case originalToken: // first, since that is what makes a backport one change with its original
		r.prs = slices.Insert(r.prs, 0, *t.ref)
	case loginToken:
		r.authors = append(r.authors, t.ref.login)
	}
}

// closingRuns returns the runs that end a line of text.
func closingRuns(text string, tokens []token) []run {
	var runs []run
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
		if r, ok := readClosingRun(candidate, reverts); ok {
			if t.kind == wordToken {
				next, _ := utf8.DecodeRuneInString(strings.TrimLeft(text[tokens[lastBreak].end:], " \t"))
				r.wrapped = unicode.IsLower(next)
			}
			runs = append(runs, r)
		}
		start = i + 1
	}
	return runs
}

var revert = regexp.MustCompile(`(?i)^revert`)

// A runReader decides, token by token, where a note's sentence ends and its run starts.
type runReader struct {
	run
	opening   int  // where the run would start in the text, or none
	depth     int  // of brackets
	mentioned bool // the words before make the next PRs part of the sentence
	credited  bool // the run holds something
	afterStop bool // the sentence has ended, with a stop, a comma or a dash
	framed    bool // brackets or thanks set it apart from the sentence
}

const none = -1

// readClosingRun reads the tokens between a line's last word and its end.
func readClosingRun(tokens []token, reverts bool) (run, bool) {
	r := runReader{opening: none}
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
	return r.run, r.credited && !isLoneLogin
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

func (r *runReader) read(t token, isQuoted bool) {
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

func (r *runReader) readName(t token, isQuoted bool) {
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

func (r *runReader) open(t token) {
	if r.opening == none {
		r.opening = int(t.start)
	}
}

func (r *runReader) close(t token) {
	r.mentioned = false
	switch {
	case r.depth > 0:
		r.depth--
		r.end = int(t.end)
		r.restart()
	case len(r.prs) > 0 && len(r.authors) > 0: // its opening bracket was lost
		r.end = int(t.end)
	case !r.framed: // it closes a remark that the sentence opened: "(as it did before #12)"
		*r = runReader{opening: none}
	}
}

// restart gives what was read so far back to the sentence, unless it credits something.
func (r *runReader) restart() {
	if !r.credited && r.depth == 0 {
		r.opening, r.framed = none, false
	}
}

// prsInSentence returns the PRs of a note that no run credits: those that its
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
