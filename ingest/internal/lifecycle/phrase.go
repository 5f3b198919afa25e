package lifecycle

import (
	"cmp"
	"slices"
	"strings"
)

// A phrase is a noun phrase: "the kubelet's unused --gong and --bell flags".
type phrase struct {
	names      []name
	noun       Type // that of its first part that has one
	hasNoun    bool
	kinds      []string // capitalized words, which are kinds if it names an API
	components []string
	command    string

	saysFollowing bool // its names come later: "the following flags"
	start, end    int  // the indexes of its first word, and of the word after it
}

// isEmpty reports whether the phrase has neither a name nor a noun that we know.
func (ph *phrase) isEmpty() bool { return len(ph.names) == 0 && !ph.hasNoun }

func (ph *phrase) isOneField() bool { return len(ph.names) == 1 && ph.names[0].typ == Field }

func (ph *phrase) namesAPI() bool {
	return slices.ContainsFunc(ph.names, func(n name) bool { return n.typ == API })
}

// endBefore takes off the phrase's end words that were read as its adjectives, and are not.
func (ph *phrase) endBefore(ws words, choices ...string) {
	for ph.end > ph.start && ws.is(ph.end-1, choices...) {
		ph.end--
	}
}

// words returns those of a sentence's words that make up the phrase.
func (ph *phrase) words(sentence words) words {
	return sentence[min(ph.start, len(sentence)):min(ph.end, len(sentence))]
}

// A part is what stands between the conjunctions of a phrase.
type part struct {
	start, end int
	names      []int // the indexes of the words that may be names
	noun       Type
	nounAt     int  // the index of the noun, or -1
	isLoose    bool // it has words that we do not know, as in "the dockershim related flags"
}

func (p part) hasNoun() bool { return p.nounAt >= 0 }
func (p part) isEmpty() bool { return len(p.names) == 0 && !p.hasNoun() }

// opensWithNoun tells "the feature gates BigGongs" from "the BigGongs feature gate".
func (p part) opensWithNoun() bool {
	return p.hasNoun() && len(p.names) > 0 && p.nounAt < p.names[0]
}

// keepsNounBefore lists the exceptions to the rule that the last noun of a part gives its type.
func (p part) keepsNounBefore(next Type) bool {
	switch {
	case p.noun == FeatureGate: // "the BigGongs feature gate option"
		return true
	case p.noun == other && next == Value: // "the gongSize default value"
		return true
	default: // "the GongPolicy admission plugin feature"
		return p.hasNoun() && next == Unknown
	}
}

// maxUnknownWords is how many words that we do not know may stand before a name or its noun.
const maxUnknownWords = 3

// readPhrase reads the noun phrase that starts at word i. A noun from outside it,
// as in "the following flags: ...", types the names that have none.
func readPhrase(ws words, i int, outerNoun Type) phrase {
	parts := []part{readPart(ws, i)}
	for {
		last := parts[len(parts)-1]
		start := last.end
		for ws.at(start).role == conjunction {
			start++
		}
		if start == last.end {
			break
		}
		next := readPart(ws, start)
		// Adjectives are joined too: "the deprecated and unused flags".
		onlyAdjectives := len(parts) == 1 && last.isEmpty() && !last.isLoose && last.end > last.start
		if onlyAdjectives && (ws.is(last.end, "and") || ws.are(last.end-1, "deprecated", ",")) {
			parts[0] = next
			continue
		}
		if last.isEmpty() || !continuesList(ws, next) {
			break
		}
		parts = append(parts, next)
	}
	return newPhrase(ws, i, parts, outerNoun)
}

// continuesList tells ", and --bell" from ", and deprecated --bell" and ", pods can".
func continuesList(ws words, next part) bool {
	opensWithVerb := ws.at(next.start).role == verb
	return len(next.names) > 0 && !next.isLoose && !opensWithVerb && !modifiesNext(ws, next.end)
}

// modifiesNext reports whether the phrase that ends at i describes another word: "the --gong default".
func modifiesNext(ws words, i int) bool {
	return ws.at(i).role == unlisted
}

// readPart reads up to the first word that cannot belong to the same name and noun.
func readPart(ws words, start int) part {
	p := part{start: start, nounAt: -1}
	unknown := 0
	for p.end = start; ; p.end++ {
		switch w := ws.at(p.end); {
		case w.role == determiner:
			// In "kubelet honors the flag", what went before was a verb.
			if p.isLoose || !p.isEmpty() {
				return p
			}
		case w.role == modifier, w.lower == "deprecated", w.shape == releaseNumber, isCommand(ws, p.end):
			// These say nothing of which name is meant.
		case p.isEmpty() && ws.is(p.end, "locked", "graduated", "promoted", "disabled"):
			// Before a name they are adjectives: "the locked feature gates".
		case w.role == noun:
			if !p.keepsNounBefore(w.noun) {
				p.noun, p.nounAt = w.noun, p.end
			}
		case w.role != unlisted:
			return p
		case mayBeName(ws, p.end):
			p.names = append(p.names, p.end)
		case len(p.names) > 0, unknown == maxUnknownWords, strings.HasSuffix(w.lower, "ing"):
			return p
		default:
			unknown++
			p.isLoose = true
			p.noun, p.nounAt = Unknown, -1 // "the feature gate cleanup" is a cleanup
		}
	}
}

// newPhrase types the names of each part, and gathers them.
func newPhrase(ws words, start int, parts []part, outerNoun Type) phrase {
	ph := phrase{start: start, end: parts[len(parts)-1].end}
	ph.addPrograms(ws, start, ph.end)
	ph.saysFollowing = ph.words(ws).contain("following")
	for i, p := range parts {
		if p.hasNoun() && !ph.hasNoun {
			ph.noun, ph.hasNoun = p.noun, true
		}
		if len(p.names) == 0 {
			continue
		}
		noun := cmp.Or(nounFor(ws, parts, i), outerNoun)
		p.names = withoutDescriptions(ws, p, noun)
		for _, at := range p.names {
			w := ws.at(at)
			isSpelledAsKind := w.shape == upperCamel || w.shape == plain
			if isSpelledAsKind && (noun == API || noun == Unknown) {
				ph.kinds = append(ph.kinds, w.text)
			}
			if n, ok := newName(w, noun); ok && isHead(ws, p, at) {
				ph.names = append(ph.names, n)
			}
		}
	}
	hasVersion := slices.ContainsFunc(ph.words(ws), func(w word) bool { return w.shape == groupVersion })
	if hasVersion || ph.namesAPI() {
		ph.names = slices.DeleteFunc(ph.names, func(n name) bool { return n.typ == Unknown }) // they are its kinds
	}
	return ph
}

// nounFor returns the noun of part i, which it may share: "feature gates A and B", "A and B feature gates".
func nounFor(ws words, parts []part, i int) Type {
	if parts[i].hasNoun() {
		return parts[i].noun
	}
	for _, before := range slices.Backward(parts[:i]) {
		if before.opensWithNoun() {
			return before.noun
		}
		if before.hasNoun() {
			break
		}
	}

	distance := slices.IndexFunc(parts[i:], part.hasNoun)
	if distance < 0 {
		return Unknown
	}
	// "For DaemonSets, BigGongs feature gate..." is no list.
	after := parts[i+distance]
	isPlural := strings.HasSuffix(ws.at(after.nounAt).lower, "s")
	if distance > 1 || isPlural || ws.is(after.start-1, "and", "or") {
		return after.noun
	}
	return Unknown
}
