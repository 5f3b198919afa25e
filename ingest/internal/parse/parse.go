// Package parse reads what a changelog says: its releases, their notes, and who
// is credited. It is pure: text in, releases and warnings out. It concludes
// nothing from the English of a note.
//
// A text is cut into releases, a release into sections, and a section into notes.
// Each note becomes an entry. There are two readers of its credits. Kubernetes'
// generator writes an attribution, "(#1, @a) [SIG Node]", which attribution.go reads
// strictly, mending its known slips. Other projects write bylines of many shapes,
// which byline.go reads from the tokens of tokens.go. Kubernetes never uses those.
//
// To read another form, add a row to its table:
//
//	a heading, label or tag          generalTerms in vocabulary.go
//	a shape of tag                   tagForms or emojiTags in tags.go
//	a mark within a note             inlineMarks in marks.go
//	a heading of unreleased notes    unreleasedTitles in releasetitle.go
//	a way to write a PR or a login   creditForms in tokens.go
//	a date                           dateForms in dates.go
//	a format to refuse               otherFormats in formats.go
//	a line that is no note           notNotes in notnotes.go
//
// Then add an example to testdata/more-forms.txt or docs/reading.md, raise Version,
// and run "make update", which fills in the example's result.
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
const Version = 3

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
	// HasOnlyNewest reports that each copy of the file holds the release of its day alone, as a chart does.
	HasOnlyNewest bool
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
	readsGuide  bool
	isLenient   bool // what is past a limit is left out with a warning, since nobody can mend it
	definitions markdown.Definitions
	headed      map[schema.Version]bool // the versions in its headings
	flagged     map[schema.Version]bool // those whose heading says that something breaks, and not what
	dates       dateLog
	meanings    map[string]meaning // of the titles seen so far, which repeat a lot

	majorMeansBig bool // a release that raises no major has had "Major Changes"

	// Of the release that is being read:
	version      schema.Version
	generated    bool // Kubernetes' generator wrote its notes
	byChangesets bool // its "Major Changes" are those that raise the major version
	lastPR       int  // the PR that was credited last
}

func newParser(text string, opts Options) (*parser, error) {
	budget, err := newBudget(text)
	if err != nil {
		return nil, err
	}
	p := &parser{Options: opts, budget: budget, meanings: map[string]meaning{}, headed: map[schema.Version]bool{}, flagged: map[schema.Version]bool{}}
	p.doc = Document{Links: map[string]int{}}
	return p, nil
}

// withPlainSpaces replaces the no-break spaces of text that was copied from a web page. Kubernetes' stored notes keep theirs.
func (p *parser) withPlainSpaces(text string) string {
	if p.isKubernetes() {
		return text
	}
	return strings.ReplaceAll(text, "\u00a0", " ")
}

// split cuts Markdown into lines, which are yet to be held to the limits.
func (p *parser) split(text string) markdown.File {
	file := markdown.Split(text, endsInAttribution)
	p.doc.Warnings = file.Warnings
	if !p.isKubernetes() {
		file.Lines = restoreLostBreaks(file.Lines)
		p.definitions = markdown.CutDefinitions(file.Lines)
	}
	return file
}

// isKubernetes reports whether only Kubernetes' own forms of kind and credit are
// read. Its notes cite other PRs freely, and a "Fix:" in one is not its kind.
func (p *parser) isKubernetes() bool { return p.Project == schema.Kubernetes }

func (p *parser) warn(line int, format string, args ...any) {
	p.doc.Warnings = append(p.doc.Warnings, Problem{Line: line, Message: fmt.Sprintf(format, args...)})
}

// Parse reads a changelog or an upgrade guide. Its error is a Problem, for a text
// that is past the limits or in a format that cannot be read.
func Parse(text string, opts Options) (*Document, error) {
	p, err := newParser(text, opts)
	if err := cmp.Or(checkFormat(opts.Name, text), err); err != nil {
		return nil, err
	}
	text = p.withPlainSpaces(text)
	if isYAML(opts.Name, text) {
		return p.parseYAML(text)
	}
	file := p.split(text)
	if err := markdown.CheckLimits(file.Lines); err != nil {
		return nil, err
	}
	own := p.readFileRelease(file.FrontMatter)
	if g := p.newGuide(file); p.isGuide(g, own, file.Lines) {
		return p.parseGuide(g, file.Lines)
	}
	return p.parseChangelog(file, own)
}

func (p *parser) parseChangelog(file markdown.File, own fileRelease) (*Document, error) {
	if own.version.IsZero() && !p.isKubernetes() {
		own.dotZero = cmp.Or(p.cutTitleOfMinor(file.Lines), own.dotZero)
	}
	preamble, parts := p.splitReleases(file.Lines, cmp.Or(p.Release, own.version))
	if p.Release.IsZero() && own.opensWithDotZero(preamble, parts, p.firstNews(preamble) > 0) {
		// It goes last, so that a date line stays right below the heading of the .0.
		parts = append(parts, part{&Release{Version: own.dotZero}, preamble})
	} else if r := p.preambleRelease(preamble, own, len(parts) > 0); r != nil {
		parts = slices.Insert(parts, 0, part{r, preamble})
	}
	var onlyLinked []*Release
	for _, part := range p.joinRepeated(parts) {
		r := part.release
		if r.Version == own.version {
			p.setDate(r, own.date, own.dateLine)
		}
		if err := p.read(part); err != nil {
			return nil, err
		}
		if r.hasHeading() && r.isEmpty() && !p.isKubernetes() && slices.ContainsFunc(part.lines, linksToNotes) {
			onlyLinked = append(onlyLinked, r)
		}
		// A changelog whose only heading is an empty "Unreleased" is still one.
		isNewChangelog := r.Unreleased && len(parts) == 1
		isNamed := r.hasHeading() || !own.version.IsZero() && r.Version == own.version
		if isNamed || isNewChangelog || !r.isEmpty() {
			p.doc.Releases = append(p.doc.Releases, r)
		}
	}
	if len(onlyLinked) > 0 {
		p.warn(onlyLinked[0].Line, "%s has a link and no notes, so an upgrade shows nothing of it (%d such in this file)", onlyLinked[0].Version, len(onlyLinked))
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
	if !p.isKubernetes() {
		p.warnOfTables()
	}
	p.settleDates()
	slices.SortStableFunc(p.doc.Warnings, func(a, b Problem) int { return a.Line - b.Line })
	return &p.doc
}
