package wording

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
)

// A Gist is what is left of a note when its words are put in another way.
type Gist struct {
	Words     []Word // sorted, without the small words of English
	Numbers   []Word // those of them with a digit, such as versions and CVE ids
	Reverts   bool   // the note undoes something, and so repeats the words of what it undoes
	Bumps     bool   // it moves a dependency to another version
	GoVersion string // that the note says builds the release

	scope      []Word // the words before an early colon, as in "Remote-write: reject ..."
	vocabulary *Vocabulary
}

// SwapsOneWordOf reports whether two gists differ in just one word each, and not merely in its spelling.
func (g Gist) SwapsOneWordOf(other Gist) bool {
	if len(g.Words) != len(other.Words) {
		return false
	}
	mine, theirs := without(g.Words, other.Words), without(other.Words, g.Words)
	return len(mine) == 1 && !isTypoOf(g.vocabulary.stems[mine[0]], g.vocabulary.stems[theirs[0]])
}

// HasOtherScopeThan reports whether each of two notes opens by naming a part that the other does not mention.
func (g Gist) HasOtherScopeThan(other Gist) bool {
	return len(without(g.scope, other.Words)) > 0 && len(without(other.scope, g.Words)) > 0
}

// without returns the words that are not in a sorted set.
func without(words, set []Word) []Word {
	return slices.DeleteFunc(slices.Clone(words), func(w Word) bool {
		_, found := slices.BinarySearch(set, w)
		return found
	})
}

// isTypoOf reports whether one letter was added, dropped or changed.
func isTypoOf(a, b string) bool {
	const shortest = 6 // "node" and "mode" are two words
	if len(a) < shortest || len(b) < shortest {
		return false
	}
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1
}

// A Word stands for the forms that have one stem. Words count from 0 in their Vocabulary.
type Word int32

// A Vocabulary numbers the words of many notes, which makes them quick to compare.
type Vocabulary struct {
	byForm, byStem map[string]Word
	stems          []string // by Word
}

// NewVocabulary returns a vocabulary with no words yet.
func NewVocabulary() *Vocabulary {
	return &Vocabulary{byForm: map[string]Word{}, byStem: map[string]Word{}}
}

// Size returns how many words it has.
func (v *Vocabulary) Size() int { return len(v.stems) }

func (v *Vocabulary) word(form string) Word {
	word, ok := v.byForm[form]
	if ok {
		return word
	}
	stem := looseStem(form)
	if word, ok = v.byStem[stem]; !ok {
		word = Word(len(v.stems))
		v.byStem[stem], v.stems = word, append(v.stems, stem)
	}
	v.byForm[form] = word
	return word
}

// looseStem takes more forms for one word than stem does: "does not ring" is "no longer rings".
func looseStem(form string) string {
	if form == "no" || form == "never" {
		return "not"
	}
	if root, ok := strings.CutSuffix(form, "bility"); ok { // "discoverability" is "discoverable"
		form = root + "ble"
	}
	return stem(form)
}

// smallWords say nothing about which fix a note describes. "Not" and "no" do.
var smallWords = lists.Set(strings.Fields(`a an the and or of to in on at by for from with as into
	is are was were be been being has have had do does did longer it its this that these those
	which where when now will would can could may might`))

// Gist returns the gist of a note. If the note blames a version for its fault,
// the versions that it blames are left out, since each backport names its own.
func (v *Vocabulary) Gist(text string, blames bool) Gist {
	text = strings.ToLower(text)
	var blamed []string
	if blames {
		blamed = blamedNumbers(normalized(text), true)
	}

	g := Gist{
		Words:      make([]Word, 0, len(text)/6),
		Reverts:    opensWithRevert.match(text),
		Bumps:      containsAny(text, "bump", "(deps)"),
		GoVersion:  goVersion(text, "kubernetes"),
		vocabulary: v,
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

	const longestScope = 40
	if scope, _, ok := strings.Cut(text[:min(len(text), longestScope)], ": "); ok {
		var opening Gist
		v.addParts(&opening, scope)
		g.scope = without(opening.Words, opening.Numbers) // "v0.8: " names a branch
	}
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
