package parse

import (
	"slices"
	"strings"
)

// strength says how surely a bracket is an attribution, and not a mention.
type strength uint8

const (
	unsigned strength = iota
	weak              // PRs that end a line, without an author
	inline            // PRs and authors, with more text after them
	strong            // PRs and authors that end a line
)

func (a attribution) strength() strength {
	switch {
	case a.endsLine && (len(a.authors) > 0 || a.cut):
		return strong
	case len(a.authors) > 0:
		return inline
	case a.endsLine && (!a.issue || len(a.sigs) > 0):
		return weak
	}
	return unsigned
}

func endsInAttribution(text string) bool {
	found := scanAttributions(text)
	return len(found) > 0 && found[len(found)-1].strength() == strong
}

// markAttributions records on each line the attribution that ends there, and
// reports whether any has the generator's SIG suffix.
func markAttributions(lines []line) (hasSuffix bool) {
	text := join(lines)
	i, lineEnd := -1, -1
	for _, a := range scanAttributions(text) {
		for lineEnd < a.end {
			i++
			lineEnd += len(lines[i].text) + 1
		}
		lines[i].signed = max(lines[i].signed, a.strength())
		hasSuffix = hasSuffix || strings.Contains(text[a.start:a.end], "[SIG ")
	}
	return hasSuffix
}

// ownAttributions picks, of the brackets in one note, those that credit it.
func ownAttributions(text string, generated bool) []attribution {
	found := scanAttributions(text)
	best := unsigned
	for _, a := range found {
		best = max(best, a.strength())
	}
	var own []attribution
	for _, a := range slices.Backward(found) {
		// Brackets in a row belong together if they are written alike. One in
		// another style is the original PR, quoted by the note of its backport.
		// People also credit each sentence in turn; the generator never does.
		alike := false
		if len(own) > 0 {
			next := own[len(own)-1]
			inRow := strings.Trim(text[a.end:next.start], " ,\n") == ""
			alike = a.linked == next.linked && len(a.authors) > 0 && (inRow || !generated)
		}
		if alike || a.strength() == best && (best == strong || own == nil) {
			own = append(own, a)
		}
	}
	slices.Reverse(own)
	return own
}
