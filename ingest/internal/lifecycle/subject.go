package lifecycle

import "strings"

// readSubjectAndPredicate reads a clause such as "the --gong flag of the kubelet, long deprecated, is removed".
func (c *clauses) readSubjectAndPredicate(i int) int {
	start := skipSupportFor(c.words, i)
	subject := c.readSubject(start)
	if subject.isEmpty() {
		if subject.end > start {
			c.subject = phrase{} // the sentence goes on about something that we do not follow
		}
		return start
	}

	verbAt := c.skipToVerb(&subject)
	c.setSubject(subject)
	end, _ := c.readPredicate(verbAt)
	return end
}

// skipSupportFor passes over "support for" or "support for ringing via" at word i.
func skipSupportFor(ws words, i int) int {
	if !ws.are(i, "support", "for") {
		return i
	}
	i += 2
	for j := i; j <= i+maxUnknownWords; j++ {
		if ws.is(j, "via") {
			return j + 1
		}
	}
	return i
}

func (c *clauses) readSubject(start int) phrase {
	ws := c.words
	subject := readPhrase(ws, start, Unknown)
	if ws.is(start, "it", "they") {
		subject = c.subject.calledIt(start)
	}
	subject.endBefore(ws, "deprecated", "now", "also") // "BigGongs now locked"
	return c.resolve(c.readKindsOfAPI(subject))
}

// skipToVerb passes over what describes a subject, and returns the index of its verb.
func (c *clauses) skipToVerb(subject *phrase) int {
	i := subject.end
	if subject.hasNoun && len(subject.names) > 0 {
		i = skipCompanion(c.words, i)
	}
	if len(subject.names) > 0 || subject.saysFollowing {
		for opensOwner(c.words, i) {
			i = c.readOwner(subject, i)
		}
	}
	return skipAside(c.words, i)
}

// skipCompanion passes over "and its log" in "the --gong flag and its log are deprecated".
func skipCompanion(ws words, i int) int {
	if !ws.is(i, "and") {
		return i
	}
	end := i + 1
	for ws.at(end).isNominal() && end <= i+maxUnknownWords+1 {
		end++
	}
	if end == i+1 || ws.at(end).role == verb {
		return i
	}
	return end
}

// skipAside passes over a subject's past, such as ", deprecated since 1.60," or "that went GA in 1.70",
// and over "except for --bell".
func skipAside(ws words, i int) int {
	isException := ws.is(i, "except")
	if ws.at(i).role != relative && !ws.is(i, ",") && !isException {
		return i
	}
	for j := i + 2; j < i+maxAsideWords; j++ {
		if role := ws.at(j).role; role == condition || role == boundary {
			break
		}
		if (isException || endsAside(ws.at(j-1))) && ws.is(j, "is", "are", "was", "were", "has", "have", "will", "now") {
			return j
		}
	}
	return i
}

// endsAside reports whether a word is a comma, a version, a participle or "GA".
func endsAside(w *word) bool {
	isParticiple := w.role == verb && strings.HasSuffix(w.lower, "ed")
	return w.lower == "," || w.shape == releaseNumber || isParticiple || w.lower == "ga"
}

const maxAsideWords = 25
