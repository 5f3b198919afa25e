// Package wording reads what the plain text of one note says. Its rules are
// heuristics over English, tuned to be silent when in doubt.
//
// Each conclusion has a file, in which each way to say it is a rule with a name
// and examples. The examples are its tests; rule.go describes the form.
package wording

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

// Annotate fills in the fields of e that follow from what its changelog says,
// and from the release that lists it.
func Annotate(e *schema.Entry, project string, release schema.Version) {
	text := strings.ToLower(Squeeze(e.Text))

	// A known issue describes a regression that this release has, not one that it fixes.
	if e.Kind != schema.KindKnownIssue {
		e.FixesRegression = fixesRegression(text)
		e.IntroducedIn = blamedVersion(text, e.FixesRegression, release)
	}
	e.ActionRequired = ActionEvidence(e, project, release) != ""
	e.Deprecates = isMarkedAsGoing(e) || deprecates(text)
	e.GoVersion = goVersion(text, project)
	e.Mentions = mentions(e.Text, e.Markdown)
	if e.FixesRegression && e.IntroducedIn != "" {
		text = withoutBlame(text, e.IntroducedIn)
	}
	e.Wording = key(text)
}

// Squeeze returns text with one space for each run of white space, and none at its ends.
func Squeeze(text string) string {
	for i := range len(text) {
		mayBeOtherSpace := text[i] < ' ' || text[i] > '~'
		isExtraSpace := text[i] == ' ' && (i == 0 || i == len(text)-1 || text[i+1] == ' ')
		if mayBeOtherSpace || isExtraSpace {
			return strings.Join(strings.Fields(text), " ")
		}
	}
	return text
}

func containsAny(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}
