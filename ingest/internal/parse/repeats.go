package parse

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/schema"
)

// mergeRepeats stores once each note that a release repeats word for word, with what
// both places say.
func mergeRepeats(entries []schema.Entry) []schema.Entry {
	type identity struct {
		pr   schema.PullRequest
		text string
	}
	slices.SortStableFunc(entries, func(a, b schema.Entry) int { return a.Line - b.Line })
	seen := make(map[identity]int, len(entries))
	kept := entries[:0]
	for _, e := range entries {
		id := identity{text: markdown.Squeeze(e.Text)}
		if len(e.PRs) > 0 {
			id.pr = e.PRs[0]
		}
		if i, ok := seen[id]; ok {
			merge(&kept[i], e)
			continue
		}
		seen[id] = len(kept)
		kept = append(kept, e)
	}
	for i := range kept {
		e := &kept[i]
		e.PRs = distinct(e.PRs, func(pr schema.PullRequest) schema.PullRequest { return pr })
		e.Authors = distinct(e.Authors, strings.ToLower)
		slices.Sort(e.SIGs)
		e.SIGs = slices.Compact(e.SIGs)
		slices.Sort(e.Marks)
		e.Marks = slices.Compact(e.Marks)
	}
	return kept
}

func merge(e *schema.Entry, repeat schema.Entry) {
	if e.Kind == schema.KindOther {
		e.Kind = repeat.Kind
	}
	if !strings.Contains(e.Section, repeat.Section) && len(e.Section) < markdown.MaxHeadingBytes {
		e.Section = strings.TrimPrefix(e.Section+"; "+repeat.Section, "; ")
	}
	const mostCopies = 4
	hasRoom := len(e.Markdown) < mostCopies*len(repeat.Markdown)
	written := beforeAttribution(repeat.Markdown)
	if hasRoom && !strings.Contains(markdown.Squeeze(e.Markdown), markdown.Squeeze(written)) {
		e.Markdown += "\n\n" + written // the same words in other markup, or with other links
	}
	e.Marks = append(e.Marks, repeat.Marks...)
	if repeat.Kind == schema.KindDeprecation {
		e.Marks = append(e.Marks, schema.MarkDeprecation)
	}
	for pr, url := range repeat.PRURLs {
		keepURL(e, pr, url)
	}
	e.PRs, e.Authors = append(e.PRs, repeat.PRs...), append(e.Authors, repeat.Authors...)
	switch {
	case e.SIGSource == repeat.SIGSource:
		e.SIGs = append(e.SIGs, repeat.SIGs...)
	case e.SIGSource == "" || repeat.SIGSource == "suffix":
		e.SIGs, e.SIGSource = repeat.SIGs, repeat.SIGSource
	}
}

func beforeAttribution(source string) string {
	if own := ownAttributions(source, true); len(own) > 0 {
		return strings.TrimSpace(source[:own[len(own)-1].start])
	}
	return source
}
