// Package guard is the third step of a load: it refuses input that would load, but give
// wrong rows or lose right ones. It judges each input by what it says, then the releases
// that the changelogs lack, and then the planned edits. It is pure: the run does what it says.
package guard

import (
	"fmt"

	"github.com/changelogdb/changelogdb/ingest/internal/ledger"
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

// Warn adds a warning about the source with a name.
func (f *Findings) Warn(name, message string) {
	f.Warnings = append(f.Warnings, source.Warning{Source: name, Message: message})
}

func failed(f source.Failure) Findings { return Findings{Failures: []source.Failure{f}} }

func refuse(in *source.Input, format string, args ...any) Findings {
	return failed(in.Fail(in.Refuse(format, args...)))
}

// Admit judges one input by what it says, and reports whether that may be staged.
func (g *Guard) Admit(in *source.Input, r read.Reading) (found Findings, ok bool) {
	if r.Err != nil {
		return failed(in.Fail(r.Err)), false
	}
	stored := g.known.Stored(in)
	if in.Kind != source.Changelog {
		if found = g.checkFacts(in, r.Reading); found.Failures == nil {
			g.heldNow[stored.ID] = r.Held
		}
		return found, found.Failures == nil
	}

	// A stored changelog that has become an index, or empty, is cut off.
	isNew := stored.ID == 0
	switch contradicted, by := g.contradiction(r.Releases); {
	case isNew && r.Doc.IsIndex && in.InFolder:
		return found, false
	case len(r.Doc.Missing) > 0 && !g.force:
		found = refuse(in, "it is cut off: its table of contents names %s, which its body lacks%s", some(r.Doc.Missing), adviseForce(in))
	case len(r.Releases) == 0 && isNew && in.MayBeEmpty:
		found.Warn(in.Name, "left out: it has no release heading and no list of notes")
		return found, false
	case len(r.Releases) == 0:
		found = refuse(in, `nothing to load: it has no release heading such as "# v1.30.0" and no list of notes%s`,
			in.Advise("other kinds of file have flags of their own, such as --labels"))
	case by != nil:
		found = refuse(in, "it and %s give %s differently%s", by.Location, contradicted, in.Advise("load only one of them"))
	default:
		found = g.checkNotForeign(in, r.Doc)
	}
	return found, found.Failures == nil
}

// cutOff refuses an input that has lost something. It is then in trouble, so no gate that needs it passes.
func (g *Guard) cutOff(in *source.Input, format string, args ...any) Findings {
	advice := adviseForce(in)
	if isOtherFile := !in.IsRemote() && !in.IsStdin() && in.Place() != g.known.Stored(in).Location; isOtherFile {
		advice += ", or give it another name to load it beside the stored one"
	}
	refusal := in.Fail(in.Refuse("it is stale or cut off: %s%s", fmt.Sprintf(format, args...), advice))
	refusal.Staged = in.Kind == source.Changelog // its losses show only once its rows are staged
	return failed(refusal)
}

func adviseForce(in *source.Input) string {
	if in.Implied {
		return "; if upstream means it, load once with --force"
	}
	return "; use --force to take it as it is"
}

// some lists as many items as a warning or a refusal has room for.
func some[T any](items []T) string { return english.List(items, 12) }
