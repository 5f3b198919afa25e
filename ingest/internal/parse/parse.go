// Package parse reads what a changelog says: its releases, their notes, and who
// is credited. It is pure: text in, releases and warnings out. It concludes
// nothing from the English of a note.
//
// A text is cut into releases, a release into sections, and a section into notes.
// Each note becomes an entry. There are two readers of its credits. Kubernetes'
// generator writes an attribution, "(#1, @a) [SIG Node]", which attribution.go reads
// strictly, mending its known slips. Other projects write bylines of many shapes,
// which byline.go reads from the tokens of tokens.go. Kubernetes never uses those.
package parse

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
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
	Name    string         // the file's base name, which may hold its release
	Server  string         // of PRs that have no link, if it is not github.com: "https://github.example.org"
}

// A Document is one changelog file. One that is empty, or only prose, has no releases.
type Document struct {
	Releases []*Release
	Warnings []Problem
	// Missing lists releases that the table of contents names and the body lacks.
	Missing []schema.Version
	// Links counts the linked PRs of attributions by repository.
	Links map[string]int
	// Product is the name before the version in its release headings or its own
	// name, in lower case: "cri-o" for "# CRI-O v1.34.0". Most have none.
	Product string
	// IsIndex reports that the text is only a list of links to changelogs.
	IsIndex bool
}

// A Release is what a changelog says about one version. The zero Version holds
// the notes of no release: those that are unreleased, and those under no release heading.
type Release struct {
	Version      schema.Version
	Alias        schema.Version // the other version of "v1.3.0/v0.96.0", or zero
	Line         int            // of its heading; 0 without one
	Date         time.Time      // or zero
	Base         schema.Version // from "Changelog since", or zero
	Yanked       bool           // it was shipped and withdrawn
	Unreleased   bool           // it has the zero Version, and a heading says that its notes have not shipped
	Entries      []schema.Entry
	Advisories   []Advisory
	Dependencies []Dependency
}

// IsCumulative reports whether r is a .0 that says that it lists all since an earlier .0.
func (r *Release) IsCumulative() bool {
	isDotZero := func(v schema.Version) bool { return !v.IsZero() && !v.IsPatch() && !v.IsPrerelease() }
	return isDotZero(r.Version) && isDotZero(r.Base) && r.Base.Compare(r.Version) < 0
}

func (r *Release) hasHeading() bool { return r.Line > 0 }

func (r *Release) isEmpty() bool {
	return len(r.Entries) == 0 && len(r.Advisories) == 0 && len(r.Dependencies) == 0
}

// A Problem is a doubt or, as an error, a reason to refuse the text.
type Problem = markdown.Problem

type parser struct {
	Options
	doc         Document
	budget      *budget
	refusal     error
	definitions markdown.Definitions
	headed      map[schema.Version]bool // the versions in its headings
	dates       dateLog
	meanings    map[string]meaning // of the titles seen so far, which repeat a lot

	// Of the release that is being read:
	generated   bool // Kubernetes' generator wrote its notes
	ranksBySize bool // its "Major Changes" are only the big ones
	lastPR      int  // the PR that was credited last
}

func newParser(text string, opts Options) (*parser, markdown.File, error) {
	budget, err := newBudget(text)
	if err != nil {
		return nil, markdown.File{}, err
	}
	if opts.Project != schema.Kubernetes {
		// Text copied from a web page has no-break spaces. Kubernetes' stored notes keep theirs.
		text = strings.ReplaceAll(text, "\u00a0", " ")
	}
	file := markdown.Split(text, endsInAttribution)
	p := &parser{Options: opts, budget: budget, meanings: map[string]meaning{}, headed: map[schema.Version]bool{}}
	p.doc = Document{Links: map[string]int{}, Warnings: file.Warnings}
	if !p.isKubernetes() {
		p.definitions = markdown.CutDefinitions(file.Lines)
	}
	return p, file, markdown.CheckLimits(file.Lines)
}

// isKubernetes reports whether only Kubernetes' own forms of kind and credit are
// read. Its notes cite other PRs freely, and a "Fix:" in one is not its kind.
func (p *parser) isKubernetes() bool { return p.Project == schema.Kubernetes }

func (p *parser) warn(line int, format string, args ...any) {
	p.doc.Warnings = append(p.doc.Warnings, Problem{Line: line, Message: fmt.Sprintf(format, args...)})
}

// Parse reads a changelog. Its error is a Problem, for a text past the limits.
func Parse(text string, opts Options) (*Document, error) {
	p, file, err := newParser(text, opts)
	if err != nil {
		return nil, err
	}
	own := p.readFileRelease(file.FrontMatter)
	preamble, parts := p.splitReleases(file.Lines, cmp.Or(opts.Release, own.version))
	if opts.Release.IsZero() && own.opensWithDotZero(preamble, parts) {
		// It goes last, so that a date line stays right below the heading of the .0.
		parts = append(parts, part{&Release{Version: own.dotZero}, preamble})
	} else if r := p.preambleRelease(preamble, own, len(parts) > 0); r != nil {
		parts = slices.Insert(parts, 0, part{r, preamble})
	}
	for _, part := range p.joinRepeated(parts) {
		r := part.release
		if r.Version == own.version {
			p.setDate(r, own.date, own.dateLine)
		}
		if err := p.read(part); err != nil {
			return nil, err
		}
		// A changelog whose only heading is an empty "Unreleased" is still one.
		isNewChangelog := r.Unreleased && len(parts) == 1
		isNamed := r.hasHeading() || !own.version.IsZero() && r.Version == own.version
		if isNamed || isNewChangelog || !r.isEmpty() {
			p.doc.Releases = append(p.doc.Releases, r)
		}
	}
	p.doc.Product = cmp.Or(p.doc.Product, own.product)
	p.readContents(preamble)
	return p.finish(), nil
}

func (p *parser) read(part part) error {
	p.readRelease(part.release, part.lines)
	return cmp.Or(p.refusal, p.budget.spend(part.release))
}

func (p *parser) finish() *Document {
	p.warnOfUnread()
	p.settleDates()
	slices.SortStableFunc(p.doc.Warnings, func(a, b Problem) int { return a.Line - b.Line })
	return &p.doc
}

// preambleRelease returns the release of what stands above the first release
// heading, or nil if that is only a title or an introduction.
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
	switch {
	case !own.version.IsZero() && (firstNote >= 0 || !hasHeadings):
		return &Release{Version: own.version}
	case firstNote >= 0:
		p.warn(preamble[firstNote].Number, "these notes stand under no release heading, so they have no version; to give them one, forget this source and load it with --release")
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
