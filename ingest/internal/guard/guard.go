// Package guard is the third step of a load: it refuses input that would load, but give
// wrong rows or lose right ones. It judges each input by what it says, then the releases
// that the changelogs lack, and then the planned edits. It is pure: the run does what it says.
package guard

import (
	"cmp"

	"github.com/changelogdb/changelogdb/ingest/internal/ledger"
	"github.com/changelogdb/changelogdb/ingest/internal/parse"
	"github.com/changelogdb/changelogdb/ingest/internal/read"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/internal/plumbing/english"
)

// A Guard judges the inputs of one load.
type Guard struct {
	known             ledger.Ledger
	force             bool
	assumesKubernetes bool // no project was named

	claims     map[string]claim // by version
	changelogs []Changelog
}

// New returns the guard of a load. With force, it takes input that looks stale or cut off.
func New(known ledger.Ledger, force, assumesKubernetes bool) *Guard {
	return &Guard{known: known, force: force, assumesKubernetes: assumesKubernetes, claims: map[string]claim{}}
}

// Findings are what a guard has to tell.
type Findings struct {
	Warnings []source.Warning
	Failures []source.Failure
}

func (f *Findings) warn(in *source.Input, message string) {
	f.Warnings = append(f.Warnings, source.Warning{Source: in.Name, Message: message})
}

func refused(failure source.Failure) Findings { return Findings{Failures: []source.Failure{failure}} }

// Admit judges one input by what it says, and reports whether that may be staged.
func (g *Guard) Admit(in *source.Input, r read.Reading) (found Findings, ok bool) {
	switch {
	case r.Err != nil:
		return refused(in.Fail(r.Err)), false
	case in.Kind == source.Changelog:
		return g.admitChangelog(in, r)
	default:
		found = g.checkFacts(in, r.Facts)
		return found, len(found.Failures) == 0
	}
}

func (g *Guard) admitChangelog(in *source.Input, r read.Reading) (found Findings, ok bool) {
	// A stored changelog that has become one of these is cut off, and is refused below.
	if isNew := g.known.Stored(in).ID == 0; isNew {
		if r.Doc.IsIndex && in.InFolder {
			return found, false
		}
		if hasNothing := len(r.Releases) == 0 && len(r.Doc.Missing) == 0; hasNothing && in.MayBeEmpty {
			found.warn(in, "left out: it has no release heading and no list of notes")
			return found, false
		}
	}
	if err := cmp.Or(g.checkWhole(in, r.Doc), g.checkNotForeign(in, r.Doc), g.checkClaims(in, r.Releases)); err != nil {
		return refused(in.Fail(err)), false
	}
	return g.warnIfForeign(in, r.Doc), true
}

// checkWhole refuses a changelog that is empty or cut off.
func (g *Guard) checkWhole(in *source.Input, doc *parse.Document) error {
	if len(doc.Missing) > 0 && !g.force {
		return in.Refuse("it is cut off: its table of contents names %s, which its body lacks%s", some(doc.Missing), adviseForce(in))
	}
	if len(doc.Releases) == 0 {
		return in.Refuse(`nothing to load: it has no release heading such as "# v1.30.0" and no list of notes%s`,
			in.Advise("other kinds of file have flags of their own, such as --labels"))
	}
	return nil
}

func adviseForce(in *source.Input) string {
	if in.Implied {
		return "; if upstream means it, load once with --force"
	}
	return "; use --force to take it as it is"
}

// some lists as many items as a warning or a refusal has room for.
func some[T any](items []T) string { return english.List(items, 12) }
