package ingest

import (
	"context"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/store"
)

// A ledger is what the database knows of a project and its sources. It says which inputs may be skipped.
type ledger struct {
	project *store.Project // nil if it is new
	sources map[sourceKey]store.Source
	owners  map[string]store.Source // of each stored release

	modules       []string // the project's, as this load leaves them
	hasNewModules bool

	parserVersion int
	strict        bool
}

type sourceKey struct{ kind, name, release string }

func (j job) readLedger(ctx context.Context, db store.Querier) (ledger, error) {
	l := ledger{
		sources: map[sourceKey]store.Source{}, owners: map[string]store.Source{},
		parserVersion: j.rules.parserVersion, strict: j.Strict,
	}
	projects, err := store.Projects(ctx, db, j.project)
	if err != nil {
		return l, err
	}
	if len(projects) > 0 {
		l.project, l.modules = &projects[0], projects[0].Modules
	}
	if given := slices.Compact(slices.Sorted(slices.Values(j.Modules))); len(given) > 0 && !slices.Equal(given, l.modules) {
		l.modules, l.hasNewModules = given, true
	}
	sources, err := store.Sources(ctx, db, j.project)
	for _, s := range sources {
		l.sources[sourceKey{s.Kind, s.Name, s.Release}] = s
		for _, version := range s.Owned {
			l.owners[version] = s
		}
	}
	return l, err
}

// stored returns the stored copy of an input. Its ID is 0 if there is none.
func (l ledger) stored(in *input) store.Source {
	return l.sources[in.key()]
}

// readerVersion returns the version of the code that reads a kind of source.
func (l ledger) readerVersion(kind string) int {
	if kind == kindChangelog {
		return l.parserVersion
	}
	return facts.Version
}

// isIntact reports whether reading the stored bytes of an input again would change nothing.
func (l ledger) isIntact(in *input) bool {
	s := l.stored(in)
	switch {
	case s.SHA256 == "": // it is new, or a part of it was forgotten
		return false
	case s.ParserVersion != l.readerVersion(in.kind):
		return false
	case in.kind == kindChangelog && len(s.Owned) < len(s.Held): // another source now owns a release that its file holds
		return false
	case s.TagPrefix != in.tagPrefix:
		return false
	case l.hasNewModules && slices.Contains(kindsUsingModules(), in.kind):
		return false
	case l.strict && s.Warnings > 0: // it must give them again, to be refused
		return false
	}
	return true
}

func (l ledger) hasSameBytes(in *input) bool {
	return l.stored(in).SHA256 == in.sum()
}

// isUnchanged reports whether an input need not be read.
func (l ledger) isUnchanged(in *input) bool { return l.isIntact(in) && l.hasSameBytes(in) }

// wasReadDifferently reports whether another version of the parser read the stored copy of
// one of an input's releases. For a release that is new, the input's own last reading counts.
func (l ledger) wasReadDifferently(in *input, version string) bool {
	s, isStored := l.owners[version]
	if !isStored {
		s = l.stored(in)
	}
	return s.ID != 0 && s.ParserVersion != l.parserVersion
}
