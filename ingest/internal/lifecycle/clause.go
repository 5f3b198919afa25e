package lifecycle

import "strings"

// clauses reads the clauses of one sentence. Its methods take the index of a word, and return how far they got.
type clauses struct {
	*note
	sentence
	index int // of the sentence in the note

	text    string // the words in lower case, each followed by a space
	offsets []int  // where each word starts in text

	subject  phrase
	isFuture bool // the last verb had "will"
}

func newClauses(n *note, index int) *clauses {
	c := &clauses{note: n, sentence: n.sentences[index], index: index}
	c.words = withoutAsides(c.words)
	return c
}

// maxRuleBytes bounds the text that a pattern sees, and so what a very long sentence can cost.
const maxRuleBytes = 120

// from returns the text that rules read, from word i on.
func (c *clauses) from(i int) string {
	if c.offsets == nil {
		var text strings.Builder
		c.offsets = make([]int, 0, len(c.words)+1)
		for i := range c.words {
			c.offsets = append(c.offsets, text.Len())
			text.WriteString(c.words[i].lower)
			text.WriteByte(' ')
		}
		c.text, c.offsets = text.String(), append(c.offsets, text.Len())
	}
	rest := c.text[c.offsets[min(i, len(c.words))]:]
	return rest[:min(len(rest), maxRuleBytes)]
}

// withoutAsides drops what stands in brackets. But it makes a clause of
// "beta (on by default)", and keeps the names in "the old flags (--bell, --gong)".
func withoutAsides(ws words) words {
	if !ws.contain("(") {
		return ws
	}
	kept := make(words, 0, len(ws))
	depth := 0
	for i, w := range ws {
		switch {
		case w.lower == "(" && depth == 0 && bracketsNames(ws, i):
			// What follows is kept.
		case w.lower == "(":
			depth++
			saysOnByDefault := ws.is(i+1, "on", "enabled") && ws.are(i+2, "by", "default", ")")
			if saysOnByDefault && kept.is(len(kept)-1, "beta") {
				kept = append(kept, word{text: "and", lower: "and", meaning: vocabulary["and"]}, ws[i+1], ws[i+2], ws[i+3])
			}
		case w.lower == ")":
			depth = max(depth-1, 0)
		case depth == 0:
			kept = append(kept, w)
		}
	}
	return kept
}

// bracketsNames reports whether the bracket at word i holds only the flags or the gates of a noun that has no other name.
func bracketsNames(ws words, i int) bool {
	if !ws.at(i-1).saysFlagOrGate() || ws.at(i-2).shape != plain {
		return false
	}
	end := i + 1
	for ws.at(end).shape == dashes || ws.at(end).shape == upperCamel || ws.at(end).role == conjunction {
		end++
	}
	return ws.is(end, ")")
}

// read tries each place where a clause can start: the first word, and the word after each conjunction or boundary.
func (c *clauses) read() {
	ws := c.words
	if ws.is(0, "revert", "reverts", "reverted") && ws.is(1, ":") {
		return
	}
	c.readProgram()
	for i := 0; i < len(ws); i++ {
		end := c.readClause(i)
		for i = end; i < len(ws) && !c.endsClause(i, end); i++ {
			switch ws[i].role {
			case condition:
				c.subject = phrase{}
				i = c.skipCondition(i)
			case relative:
				// "Added --gong, which rings a pod and is removed later" may say so of anything.
				c.subject = phrase{}
			}
		}
	}
}

// readProgram reads an opening such as "Kubelet:".
func (c *clauses) readProgram() {
	ws := c.words
	if ws.are(0, "action", "required", ":") {
		ws = ws[3:]
	}
	switch {
	case ws.at(0).component != "" && ws.is(1, ":"):
		c.program, c.programOfItem = ws[0].component, c.isItem
	case c.programOfItem && c.isItem && c.indent == 0:
		c.program = ""
	}
}

// skipCondition returns the last word that depends on the "if" or "where" at word i.
// Only "Fixed a bug where gongs crack, and --gong is deprecated" goes on to state a fact.
func (c *clauses) skipCondition(i int) int {
	if c.words.is(i, "where") {
		for ; i < len(c.words); i++ {
			if c.words.are(i+1, ",", "and") {
				return i
			}
		}
	}
	return len(c.words)
}

// endsClause reports whether a clause may start after word i, when the last one was read up to word read.
func (c *clauses) endsClause(i, read int) bool {
	ws := c.words
	if ws[i].role == conjunction {
		// In "the defaults for --bell and --gong are deprecated", it only joins two names.
		joinsNames := i > read && ws.at(i-1).shape != plain && ws.at(i-1).shape == ws.at(i+1).shape
		return !joinsNames
	}
	opensMeans := ws.is(i, "by") && ws.is(i+1, "enabling", "disabling") // "fixed by disabling BigGongs by default"
	return ws[i].role == boundary || opensMeans || ws.are(i+1, "we", "are") || ws.are(i-1, "means", "that") || ws.are(i-1, "note", "that")
}

// readClause reads the clause that starts at word i, and returns how far it got.
func (c *clauses) readClause(i int) int {
	if end, ok := c.readAction(i); ok {
		return end
	}
	if end, ok := c.readPredicate(i); ok {
		return end
	}
	role := c.words.at(i).role
	isAdjective := c.words.is(i, "deprecated")
	if role == conjunction || role == auxiliary || role == verb && !isAdjective {
		return i // a verb that we have no rule for, of the same subject
	}
	return c.readSubjectAndPredicate(i)
}
