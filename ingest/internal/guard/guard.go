// Package guard is the third step of a load: it refuses input that would load, but give
// wrong rows or lose right ones. It judges each input by what it says, then the releases
// that the changelogs lack, and then the planned edits. It is pure: the run does what it says.
package guard

import (
	"cmp"
	"slices"
	"strings"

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
	heldNow    map[int32][]string // by its id, the records of each stored source that is admitted again
}

// New returns the guard of a load. With force, it takes input that looks stale or cut off.
func New(known ledger.Ledger, force, assumesKubernetes bool) *Guard {
	return &Guard{known: known, force: force, assumesKubernetes: assumesKubernetes, claims: map[string]claim{}, heldNow: map[int32][]string{}}
}

// Findings are what a guard has to tell.
type Findings struct {
	Warnings []source.Warning
	Failures []source.Failure
}

// Add appends more findings.
func (f *Findings) Add(more Findings) {
	f.Warnings = append(f.Warnings, more.Warnings...)
	f.Failures = append(f.Failures, more.Failures...)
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
		if ok = found.Failures == nil; ok {
			g.heldNow[g.known.Stored(in).ID] = r.Facts.Held
		}
		return found, ok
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

// cutOff refuses an input that has lost something. It is then in trouble, so no gate that needs it passes.
func (g *Guard) cutOff(in *source.Input, loss string) source.Failure {
	advice := adviseForce(in)
	if isOtherFile := !in.IsRemote() && !in.IsStdin() && in.Place() != g.known.Stored(in).Location; isOtherFile {
		advice += ", or give it another name to load it beside the stored one"
	}
	failed := in.Fail(in.Refuse("it is stale or cut off: %s%s", loss, advice))
	failed.Staged = in.Kind == source.Changelog // its losses show only once its rows are staged
	return failed
}

// judgeSmallLoss is for a loss that may be an edit. It too could let a failing gate pass, so it is
// refused at first. But a slip is mended and an edit lasts: once the same refusal is a day old, it is taken.
func (g *Guard) judgeSmallLoss(in *source.Input, loss string) (found Findings) {
	reason := loss + " (a load takes that as an edit once it has lasted a day)"
	isThisLoss := func(message string) bool { return strings.Contains(message, reason) }
	if !slices.ContainsFunc(g.known.Stored(in).LastingFailures, isThisLoss) {
		return refused(g.cutOff(in, reason))
	}
	found.warn(in, loss+"; that has lasted a day, and is taken as an edit")
	return found
}

func adviseForce(in *source.Input) string {
	if in.Implied {
		return "; if upstream means it, load once with --force"
	}
	return "; use --force to take it as it is"
}

// some lists as many items as a warning or a refusal has room for.
func some[T any](items []T) string { return english.List(items, 12) }
