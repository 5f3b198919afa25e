package lifecycle

import "slices"

// A word is a word, a name or a mark of punctuation.
type word struct {
	text, lower string
	meaning
	shape shape  // of a word that has no meaning
	value string // what follows its "=", as in --mode=fast; "=" if that is empty

	amongMetrics bool // its note speaks of metrics
}

// isNominal reports whether a word can be part of a noun phrase.
func (w *word) isNominal() bool {
	return w.role == unlisted || w.role == determiner || w.role == modifier || w.role == noun
}

// mayBeKind reports whether a word could be the kind of an API, as Gong could.
func (w *word) mayBeKind() bool {
	return w.role == unlisted && isUpper(w.text[0])
}

// saysFlagOrGate reports whether a word is a noun such as "flag" or "feature gate".
func (w *word) saysFlagOrGate() bool { return w.noun == Flag || w.noun == FeatureGate }

// hintsAtName reports whether a word may be a name, or stand beside a name of one word.
func (w *word) hintsAtName() bool {
	isIdentifier := w.shape != plain && w.shape != hyphenated && w.shape != releaseNumber
	return isIdentifier || w.text == coreAPI || w.saysFlagOrGate() || w.noun == AdmissionPlugin
}

// words is a run of words. Its methods take any index, so that a rule can look around freely.
type words []word

func (ws words) at(i int) *word {
	if i < 0 || i >= len(ws) {
		return &endOfSentence
	}
	return &ws[i]
}

var endOfSentence = word{meaning: meaning{role: boundary}}

// is reports whether word i is one of the choices.
func (ws words) is(i int, choices ...string) bool {
	return slices.Contains(choices, ws.at(i).lower)
}

// are reports whether the words from i on are these, in this order.
func (ws words) are(i int, sequence ...string) bool {
	for j, lower := range sequence {
		if ws.at(i+j).lower != lower {
			return false
		}
	}
	return true
}

// contain reports whether any word is this one.
func (ws words) contain(lower string) bool {
	return slices.ContainsFunc(ws, func(w word) bool { return w.lower == lower })
}

// only returns what the words name, if that is just one thing, or "".
func (ws words) only(named func(*word) string) (only string) {
	for i := range ws {
		if thing := named(&ws[i]); only == "" {
			only = thing
		} else if thing != "" && thing != only {
			return ""
		}
	}
	return only
}

// A sentence ends at a full stop, or where a paragraph or a list item starts.
type sentence struct {
	words     words
	opensLine bool // it opens the note, a paragraph or a list item
	isItem    bool // it opens a list item
	indent    int  // of that item
}

// hasWord reports whether any word of the sentences matches.
func hasWord(sentences []sentence, matches func(*word) bool) bool {
	for _, s := range sentences {
		for i := range s.words {
			if matches(&s.words[i]) {
				return true
			}
		}
	}
	return false
}
