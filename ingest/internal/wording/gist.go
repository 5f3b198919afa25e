package wording

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// A Gist is what is left of a note when its words are put in another way.
type Gist struct {
	Words     []Word // sorted, without the small words of English
	Numbers   []Word // those of them with a digit, such as versions and CVE ids
	Reverts   bool   // the note undoes something, and so repeats the words of what it undoes
	Bumps     bool   // it moves a dependency to another version
	GoVersion string // that the note says builds the release
}

// A Word stands for the forms that have one stem. Words count from 0 in their Vocabulary.
type Word int32

// A Vocabulary numbers the words of many notes, which makes them quick to compare.
type Vocabulary struct{ byForm, byStem map[string]Word }

// NewVocabulary returns a vocabulary with no words yet.
func NewVocabulary() *Vocabulary { return &Vocabulary{map[string]Word{}, map[string]Word{}} }

// Size returns how many words it has.
func (v *Vocabulary) Size() int { return len(v.byStem) }

func (v *Vocabulary) word(form string) Word {
	word, ok := v.byForm[form]
	if ok {
		return word
	}
	stem := stem(form)
	if word, ok = v.byStem[stem]; !ok {
		word = Word(len(v.byStem))
		v.byStem[stem] = word
	}
	v.byForm[form] = word
	return word
}

// smallWords say nothing about which fix a note describes. "Not" and "no" do.
var smallWords = setOf(strings.Fields(`a an the and or of to in on at by for from with as into
	is are was were be been being has have had it its this that these those
	which where when now will would can could may might`))

// Gist returns the gist of a note. If the note blames a version for its fault,
// the versions that it blames are left out, since each backport names its own.
func (v *Vocabulary) Gist(text string, blames bool) Gist {
	text = strings.ToLower(text)
	var blamed []string
	if blames {
		blamed = blamedNumbers(Squeeze(text), true)
	}

	g := Gist{
		Words:     make([]Word, 0, len(text)/6),
		Reverts:   opensWithRevert.match(text),
		Bumps:     strings.Contains(text, "bump"),
		GoVersion: goVersion(text, "kubernetes"),
	}
	previous := ""
	for term := range strings.FieldsFuncSeq(text, endsTerm) {
		term = strings.TrimFunc(term, isPunctuation)
		if hasDottedNumber(term) || strings.HasPrefix(term, "cve-") { // these mean nothing in parts
			number := bareNumber(term)
			namesOwnBranch := previous == "kubernetes" // "Kubernetes 1.70.x is now built with Go 1.40"
			if !namesOwnBranch && !slices.Contains(blamed, number) {
				g.addNumber(v.word(number))
			}
		} else {
			v.addParts(&g, term)
		}
		previous = term
	}
	g.Words, g.Numbers = sortedSet(g.Words), sortedSet(g.Numbers)
	return g
}

// addParts adds the words of a term such as "kube-proxy" or "dual-stack-ipv6".
func (v *Vocabulary) addParts(g *Gist, term string) {
	for part := range strings.FieldsFuncSeq(term, isPunctuation) {
		switch {
		case strings.ContainsFunc(part, unicode.IsDigit):
			g.addNumber(v.word(bareNumber(part)))
		case !smallWords[part]:
			g.Words = append(g.Words, v.word(part))
		}
	}
}

func (g *Gist) addNumber(number Word) {
	g.Words = append(g.Words, number)
	g.Numbers = append(g.Numbers, number)
}

var opensWithRevert = newRules(rule{
	name:            "a note that opens by reverting",
	words:           []string{"revert"},
	pattern:         `^(?:[\w/. -]{1,40}: )?\W*revert`,
	examples:        []string{`Revert "Ring the gong twice"`, "Kubelet: reverts ringing the gong twice"},
	counterexamples: []string{"Fixes silent gongs. Reverts the gate to off"},
})

// endsTerm keeps dots and dashes inside a term, for the sake of CVE ids and of versions such as 1.3.1-beta.1.
func endsTerm(r rune) bool { return r != '.' && r != '-' && isPunctuation(r) }

// bareNumber returns 1.70 for v1.70, go1.70 and 1.70.x.
func bareNumber(word string) string {
	for _, prefix := range []string{"v", "go"} {
		if rest, ok := strings.CutPrefix(word, prefix); ok && startsWithDigit(rest) {
			word = rest
		}
	}
	return strings.TrimSuffix(word, ".x")
}

func sortedSet[T cmp.Ordered](words []T) []T {
	slices.Sort(words)
	return slices.Compact(words)
}

func setOf(words []string) map[string]bool {
	set := make(map[string]bool, len(words))
	for _, word := range words {
		set[word] = true
	}
	return set
}
