package wording

import (
	"iter"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// A rule is one way in which notes say something. It reads lower-case text.
//
// Go's regular expressions are slow next to strings.Contains, so a rule names
// the words that it needs, and runs its patterns only where one of them stands.
// It gives either before and after, or pattern.
type rule struct {
	name  string
	words []string // any one will do; a stem such as "remov" stands for all its forms

	before string // matches the text that ends where the word starts
	after  string // matches the text that starts where the word ends

	pattern string // matches anywhere in the note; with no words, it is tried on every note

	// The rule's tests, made up after real notes. It matches each example and no counterexample.
	examples        []string
	counterexamples []string

	compiled struct{ before, after, pattern *lazyregexp.Regexp }
}

// rules are the ways to say one thing.
type rules []rule

// allRules lets one test try the examples of every rule.
var allRules rules

// newRules compiles rules, and enters them for that test.
func newRules(list ...rule) rules {
	for i := range list {
		r := &list[i]
		if r.before != "" {
			r.compiled.before = lazyregexp.New(`(?:` + r.before + `)$`)
		}
		if r.after != "" {
			r.compiled.after = lazyregexp.New(`^(?:` + r.after + `)`)
		}
		if r.pattern != "" {
			r.compiled.pattern = lazyregexp.New(r.pattern)
		}
	}
	allRules = append(allRules, list...)
	return list
}

// anyOf returns a pattern that matches one of the alternatives, preferring the first.
func anyOf(alternatives ...string) string {
	return `(?:` + strings.Join(alternatives, "|") + `)`
}

// optional returns a pattern that matches one of the alternatives, or nothing.
func optional(alternatives ...string) string {
	return anyOf(alternatives...) + `?`
}

// match reports whether any of the rules matches text.
func (list rules) match(text string) bool {
	for i := range list {
		if list[i].matches(text) {
			return true
		}
	}
	return false
}

// matchAt reports whether any of the rules matches at one place.
func (list rules) matchAt(p place) bool {
	for i := range list {
		if slices.Contains(list[i].words, p.word) && list[i].fits(p) {
			return true
		}
	}
	return false
}

// saidOutside reports whether one of the words stands at a place where none of the exceptions matches.
func saidOutside(text string, words []string, exceptions rules) bool {
	for p := range places(text, words) {
		if !exceptions.matchAt(p) {
			return true
		}
	}
	return false
}

func (r *rule) matches(text string) bool {
	if r.pattern != "" {
		return r.mayMatch(text) && r.compiled.pattern.MatchString(text)
	}
	for p := range places(text, r.words) {
		if r.fits(p) {
			return true
		}
	}
	return false
}

// capture returns what the first group of the rule's pattern matches, and the text after the match.
func (r *rule) capture(text string) (captured, rest string, ok bool) {
	if !r.mayMatch(text) {
		return "", "", false
	}
	return capture(r.compiled.pattern, text)
}

func capture(pattern *lazyregexp.Regexp, text string) (captured, rest string, ok bool) {
	m := pattern.FindStringSubmatchIndex(text)
	if m == nil {
		return "", "", false
	}
	matchEnd, groupStart, groupEnd := m[1], m[2], m[3]
	return text[groupStart:groupEnd], text[matchEnd:], true
}

func (r *rule) mayMatch(text string) bool {
	return len(r.words) == 0 || containsAny(text, r.words...)
}

func (r *rule) fits(p place) bool {
	// What follows is tried first because its pattern is anchored, and so fails sooner.
	if r.after != "" && !r.compiled.after.MatchString(p.after) {
		return false
	}
	return r.before == "" || r.compiled.before.MatchString(p.before)
}

// A place is one occurrence of a word, with the text on either side of it.
type place struct{ before, word, after string }

// reach is how many bytes a rule sees on either side of its word.
const reach = 40

// placeOf returns the place of the word that starts at text[start].
func placeOf(text string, start int, word string) place {
	end := start + len(word)
	back := reach
	if word == cveWord[0] { // what a note does about a CVE often opens its sentence
		back = 3 * reach
	}
	return place{text[max(0, start-back):start], word, text[end:min(len(text), end+reach)]}
}

// places yields each occurrence in text of each of the words.
func places(text string, words []string) iter.Seq[place] {
	return func(yield func(place) bool) {
		for _, word := range words {
			for end := 0; ; {
				i := strings.Index(text[end:], word)
				if i < 0 {
					break
				}
				start := end + i
				end = start + len(word)
				if !yield(placeOf(text, start, word)) {
					return
				}
			}
		}
	}
}
