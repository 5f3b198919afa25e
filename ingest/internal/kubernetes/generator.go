package kubernetes

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// ChangesByKind is the heading under which Kubernetes' release-notes generator
// files its notes. Other projects use that generator too.
const ChangesByKind = "Changes by Kind"

var (
	kindHeadings = []string{
		"API Change", "Feature", "Deprecation", "Bug or Regression", "Other (Cleanup or Flake)",
		"Dependency", "Documentation", "Design", "Failing Test", "Uncategorized", "Other (Bug, Cleanup or Flake)",
	}
	headings = append([]string{
		ChangesByKind, "Urgent Upgrade Notes", "(No, really, you MUST read this before you upgrade)",
		"Other notable changes", "Action Required", "Known Issues", "Dependencies", "Added", "Changed", "Removed",
	}, kindHeadings...)
)

// GeneratorHeading reports whether the generator writes title, in any letter
// case. It returns the generator's spelling, or else title.
func GeneratorHeading(title string) (spelling string, ok bool) {
	for _, heading := range headings {
		if strings.EqualFold(heading, title) {
			return heading, true
		}
	}
	return title, false
}

// IsKindHeading reports whether the generator writes title under ChangesByKind.
func IsKindHeading(title string) bool { return slices.Contains(kindHeadings, title) }

var downloadsHeading = lazyregexp.New(`(?i)^downloads\b|^(?:\w+ binaries|source code|container images)$`)

// IsDownloadsHeading reports whether the generator's tables of files stand under title.
func IsDownloadsHeading(title string) bool { return downloadsHeading.MatchString(title) }

// stockPhrases are whole paragraphs that say nothing about a release.
var stockPhrases = []string{
	`nothing has changed`,
	`no notable changes for this release`,
	`no known issues reported`,
	`there are no urgent upgrade notes for .*`,
	`documentation`,
	`documentation & examples`,
	`all container images are available as manifest lists .*`,
	`this release contains changes that address the following vulnerabilities`,
	`changes since \S+`,
	`please see the releases page for older releases`,
	`release notes of older releases can be found in`,
	`for a detailed list of all changes that were included in this release, .*`,
}

var stockPhrase = lazyregexp.New(`(?i)^(?:` + strings.Join(stockPhrases, "|") + `)[.:]?$`)

// IsStockPhrase reports whether a paragraph, as plain text on one line, is one
// that the generator or the release team's template writes.
func IsStockPhrase(text string) bool { return stockPhrase.MatchString(text) }
