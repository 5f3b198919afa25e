// Package parse reads what a changelog says: its releases, their notes, and who
// is credited. It is pure: text in, releases and warnings out. It concludes
// nothing from the English of a note.
//
// A text is cut into releases, a release into sections, and a section into notes.
// Each note becomes an entry. Its attribution is the PRs and authors that it credits.
package parse

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/schema"
)

// Version changes whenever the same input may give other rows, so that files
// which were loaded before are read again.
const Version = 2

// Options say what the text itself may not.
type Options struct {
	Project string         // the repository of PRs that have no link
	Release schema.Version // for notes that stand under no release heading
}

// A Document is one changelog file.
type Document struct {
	Releases []*Release
	Warnings []Problem
	// Missing lists releases that the table of contents names and the body lacks.
	Missing []schema.Version
	// Links counts the linked PRs of attributions by repository.
	Links map[string]int
	// IsIndex reports that the text is only a list of links to changelogs.
	IsIndex bool
}

// A Release is what a changelog says about one version. The zero Version
// holds the notes that stand under no release heading.
type Release struct {
	Version      schema.Version
	Line         int            // of its heading; 0 without one
	Date         time.Time      // from its heading, or zero
	Base         schema.Version // from "Changelog since", or zero
	Entries      []schema.Entry
	Advisories   []Advisory
	Dependencies []Dependency
}

func (r *Release) hasHeading() bool { return r.Line > 0 }

func (r *Release) isEmpty() bool {
	return len(r.Entries) == 0 && len(r.Advisories) == 0 && len(r.Dependencies) == 0
}

// A Problem is a doubt or, as an error, a reason to refuse the text.
type Problem = markdown.Problem

type parser struct {
	Options
	doc     Document
	refusal error

	// Of the release that is being read:
	generated bool // the generator wrote its notes
	lastPR    int  // the PR that was credited last
}

func (p *parser) warn(line int, format string, args ...any) {
	p.doc.Warnings = append(p.doc.Warnings, Problem{Line: line, Message: fmt.Sprintf(format, args...)})
}

// Parse reads a changelog. Its error is a Problem.
func Parse(text string, opts Options) (*Document, error) {
	p := &parser{Options: opts, doc: Document{Links: map[string]int{}}}
	budget, err := newBudget(text)
	if err != nil {
		return nil, err
	}
	file, err := markdown.Split(text, endsInAttribution)
	if err != nil {
		return nil, err
	}
	p.doc.Warnings = file.Warnings
	preamble, parts, err := p.splitReleases(file.Lines)
	if err != nil {
		return nil, err
	}
	firstLoose := slices.IndexFunc(preamble, p.isLooseNote)
	loose := firstLoose >= 0
	if loose {
		parts = slices.Insert(parts, 0, part{&Release{Version: opts.Release}, preamble})
	}
	for _, part := range p.joinRepeated(parts) {
		p.readRelease(part.release, part.lines)
		if err := cmp.Or(p.refusal, budget.spend(part.release)); err != nil {
			return nil, err
		}
		if r := part.release; r.hasHeading() || !r.isEmpty() {
			p.doc.Releases = append(p.doc.Releases, r)
		}
	}
	switch {
	case loose && opts.Release.IsZero():
		p.warn(preamble[firstLoose].Number, "these notes stand under no release heading, so they have no version; to give them one, forget this source and load it with --release")
	case !loose && !opts.Release.IsZero():
		p.warn(1, "--release %s has no effect here: every note stands under a release heading", opts.Release)
	}
	p.readContents(preamble)
	slices.SortStableFunc(p.doc.Warnings, func(a, b Problem) int { return a.Line - b.Line })
	return &p.doc, nil
}

// isLooseNote reports whether a line above the first release is worth keeping.
// Prose there is a title or an introduction, unless the caller says that it
// belongs to a release.
func (p *parser) isLooseNote(l markdown.Line) bool {
	switch {
	case l.Kind == markdown.Heading:
		return isAdvisoryHeading(l.Body())
	case l.Kind == markdown.Text && !p.Release.IsZero():
		return true
	}
	return line{Line: l}.isNote()
}

// readContents compares the table of contents with the releases that were found.
func (p *parser) readContents(preamble []markdown.Line) {
	found := map[schema.Version]bool{}
	for _, r := range p.doc.Releases {
		found[r.Version] = true
	}
	for _, l := range preamble {
		switch label, url := (line{Line: l}).onlyLink(); {
		case url == "":
		case url[0] != '#':
			p.doc.IsIndex = len(p.doc.Releases) == 0
		case l.Indent == 0:
			if v, err := schema.ParseVersion(label); err == nil && !found[v] {
				p.doc.Missing = append(p.doc.Missing, v)
			}
		}
	}
}
