package parse

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// The preamble is what stands above the first release heading.

const noVersionWarning = "these notes stand under no release heading, so they have no version; to give them one, forget this source and load it with --release"

// preambleRelease returns the release of the preamble, or nil if that is only a title or an introduction.
func (p *parser) preambleRelease(preamble []markdown.Line, own fileRelease, hasHeadings bool) *Release {
	firstNote := slices.IndexFunc(preamble, isLooseNote)
	hasProse := slices.ContainsFunc(preamble, func(l markdown.Line) bool { return l.Kind == markdown.Text })
	if !p.Release.IsZero() {
		if firstNote >= 0 || hasProse {
			return &Release{Version: p.Release}
		}
		p.warn(1, "--release %s has no effect here: every note stands under a release heading", p.Release)
		return nil
	}
	news, unread := p.firstNews(preamble), unreadReleases(preamble)
	switch {
	case !own.version.IsZero() && (firstNote >= 0 || news > 0 || !hasHeadings):
		return &Release{Version: own.version}
	case len(unread) > 1 && (firstNote >= 0 || !hasHeadings && news > 0):
		p.warn(unread[0].Number, `this line and %d more seem to head releases, in a form that cannot be read, so their notes have no version; `+
			`write each as "## v1.2.3"`, len(unread)-1)
		return &Release{}
	case firstNote >= 0:
		p.warn(preamble[firstNote].Number, noVersionWarning)
		return &Release{}
	case news > 0 && hasHeadings:
		p.warn(news, "this text stands above the first release heading, so it is kept with no version; if it is about a release, move it under that heading")
		return &Release{}
	}
	return nil
}

// isLooseNote reports whether a line above the first release is more than a title or an introduction.
func isLooseNote(l markdown.Line) bool {
	if l.Kind == markdown.Heading {
		return isAdvisoryHeading(l.Body())
	}
	return line{Line: l}.isNote()
}

// introduction finds a paragraph that speaks of the changelog, or sends its reader elsewhere.
var introduction = lazyregexp.New(`(?i)change ?logs?\b|release notes|(?:notable|user-\w+|significant) changes|versioning|semver|unreleased|table of contents|` +
	`\bthis (?:file|document|page|project)\b|(?:previous|older|earlier|all) (?:releases|versions)|^(?:see|we use|to learn|for (?:a|more|the))\b`)

// firstNews returns the line of the first paragraph that is no introduction, or 0.
// Kubernetes' older files open with notices about its repository.
func (p *parser) firstNews(preamble []markdown.Line) int {
	if p.isKubernetes() {
		return 0
	}
	const fewestWords = 4
	for _, paragraph := range paragraphs(newLines(preamble)) {
		source := join(paragraph)
		text := oneLine(markdown.WithoutTemplates(source))
		if paragraph[0].isText() && len(wordOfName.FindAllString(text, fewestWords)) == fewestWords &&
			!introduction.MatchString(text) && !isOnlyLinks(source) && !isNotNoteText(text) {
			return paragraph[0].Number
		}
	}
	return 0
}

var threeNumbers = lazyregexp.New(`\d+\.\d+\.\d+`)

// unreadReleases returns the headings, and the short lines that stand alone, of which each has a new version.
func unreadReleases(preamble []markdown.Line) []markdown.Line {
	const longest = 100
	var found []markdown.Line
	for i, l := range preamble {
		isAlone := l.Kind == markdown.Text && l.Indent == 0 && len(l.Text) < longest && !strings.HasSuffix(l.Text, ".") && (i == 0 || !isWritten(preamble[i-1]))
		if (l.Kind == markdown.Heading || isAlone) && threeNumbers.MatchString(l.Text) && !baseHeading.MatchString(l.Body()) {
			found = append(found, l)
		}
	}
	return distinct(found, func(l markdown.Line) string { return threeNumbers.FindString(l.Text) })
}

// readContents compares the table of contents with the releases that were found.
func (p *parser) readContents(preamble []markdown.Line) {
	for _, r := range p.doc.Releases {
		p.headed[r.Version] = true
	}
	for _, l := range preamble {
		switch label, url := (line{Line: l}).onlyLink(); {
		case url == "":
		case url[0] != '#':
			p.doc.IsIndex = len(p.doc.Releases) == 0
		case l.Indent == 0:
			if v, err := schema.ParseVersion(label); err == nil && !p.headed[v] {
				p.doc.Missing = append(p.doc.Missing, v)
			}
		}
	}
}
