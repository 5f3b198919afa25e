package parse

import (
	"slices"
	"strings"
)

// A creditForm says what a bracket holds and where it stands. The later the
// form, the more surely it is an attribution and not a mention.
type creditForm uint8

const (
	noCredit      creditForm = iota // only a mention
	barePRs                         // PRs that end a line, without an author
	midLineCredit                   // PRs and authors, with more text after them
	fullCredit                      // PRs and authors that end a line
)

func (a attribution) form() creditForm {
	switch {
	case a.endsLine && (len(a.authors) > 0 || a.cut):
		return fullCredit
	case len(a.authors) > 0:
		return midLineCredit
	case a.endsLine && (!a.issue || len(a.sigs) > 0):
		return barePRs
	}
	return noCredit
}

func endsInAttribution(text string) bool {
	found := scanAttributions(text)
	return len(found) > 0 && found[len(found)-1].form() == fullCredit
}

// findAttributions records on each line the attribution that ends there, and
// reports whether any has the generator's SIG suffix.
func findAttributions(lines []line) (hasSuffix bool) {
	text := join(lines)
	i, lineEnd := -1, -1
	for _, a := range scanAttributions(text) {
		for lineEnd < a.end {
			i++
			lineEnd += len(lines[i].Text) + 1
		}
		lines[i].credit = max(lines[i].credit, a.form())
		hasSuffix = hasSuffix || strings.Contains(text[a.start:a.end], "[SIG ")
	}
	return hasSuffix
}

// ownAttributions picks, of the brackets in one note, those that credit it.
func ownAttributions(text string, generated bool) []attribution {
	found := scanAttributions(text)
	best := noCredit
	for _, a := range found {
		best = max(best, a.form())
	}
	var own []attribution
	for _, a := range slices.Backward(found) {
		joinsNext := len(own) > 0 && a.belongsWith(own[len(own)-1], text, generated)
		// A note may have many full credits, but of a lesser form only the last counts.
		isBest := a.form() == best && (best == fullCredit || own == nil)
		if joinsNext || isBest {
			own = append(own, a)
		}
	}
	slices.Reverse(own)
	return own
}

// belongsWith reports whether a credits the same note as the bracket after it.
//
//	Tea. (#1, @a) (#2, @b)           yes: they are in a row, and written alike
//	Tea. (#1, @a) Milk. (#2, @b)     yes, unless the generator wrote it, which credits only once
//	Tea. (#1, @a) ([#2](url), @b)    no: a backport's note quotes its original in another style
func (a attribution) belongsWith(next attribution, text string, generated bool) bool {
	isAlike := a.linked == next.linked && len(a.authors) > 0
	inRow := strings.Trim(text[a.end:next.start], " ,\n") == ""
	return isAlike && (inRow || !generated)
}
