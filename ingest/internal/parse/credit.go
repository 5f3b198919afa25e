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

func hasAttribution(text string) bool { return len(scanAttributions(text)) > 0 }

func endsInAttribution(text string) bool {
	found := scanAttributions(text)
	return len(found) > 0 && found[len(found)-1].form() == fullCredit
}

// findAttributions records on each line the attribution that ends there, and
// reports whether any has the generator's SIG suffix.
func findAttributions(lines []line) (hasSuffix bool) {
	text := join(lines)
	lineAt := lineFinder(lines)
	for _, a := range scanAttributions(text) {
		i := lineAt(a.end)
		lines[i].credit = max(lines[i].credit, a.form())
		hasSuffix = hasSuffix || strings.Contains(text[a.start:a.end], "[SIG ")
	}
	return hasSuffix
}

// ownAttributions picks, of the brackets in one note, those that credit it: each
// full credit or, with none, the last of the surest form; and their companions.
func ownAttributions(text string, generated bool) []attribution {
	found := scanAttributions(text)
	surest := noCredit
	for _, a := range found {
		surest = max(surest, a.form())
	}
	var own []attribution // last first
	for _, a := range slices.Backward(found) {
		var isOwn bool
		if len(own) == 0 {
			isOwn = a.form() == surest
		} else {
			isOwn = a.form() == fullCredit || a.isCompanionOf(own[len(own)-1], text, generated)
		}
		if isOwn {
			own = append(own, a)
		}
	}
	slices.Reverse(own)
	return own
}

// isCompanionOf reports whether a bracket in mid-line credits the note too, as the next one does.
func (a attribution) isCompanionOf(next attribution, text string, generated bool) bool {
	switch between := text[a.end:next.start]; {
	case len(a.authors) == 0: // Undo (#1) again. (#2, @b)
		return false
	case a.linked != next.linked: // Tea. (#1, @a) ([#2](url), @b), where a backport quotes its original
		return false
	case strings.Trim(between, " ,\n") == "": // Tea. (#1, @a) (#2, @b)
		return true
	default: // Tea. (#1, @a) Milk. (#2, @b), which people write and the generator never does
		return !generated
	}
}
