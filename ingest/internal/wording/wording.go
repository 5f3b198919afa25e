// Package wording reads what the plain text of one note says. Its rules are
// heuristics over English, tuned to be silent when in doubt.
//
// Each conclusion has a file, in which each way to say it is a rule with a name
// and examples. The examples are its tests; rule.go describes the form.
package wording

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/schema"
)

// Annotate fills in the fields of e that follow from what its changelog says,
// and from the release that lists it.
func Annotate(e *schema.Entry, project string, release schema.Version) {
	text := normalized(e.Text)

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

// normalized returns text as the rules read it: in lower case, and on one line.
func normalized(text string) string { return strings.ToLower(markdown.Squeeze(text)) }

func containsAny(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}
