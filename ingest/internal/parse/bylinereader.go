package parse

import "slices"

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
