package ingest

import (
	"bytes"
	"context"

	"github.com/changelogdb/changelogdb/ingest/internal/parse"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/ingest/internal/store"
)

// A ledger is what the database knows of a project's sources, and decides which may be skipped.
type ledger struct {
	sources map[sourceKey]store.Source
	release string // the run's --release
	strict  bool
}

type sourceKey struct{ kind, name, release string }

func (l *loader) readLedger(ctx context.Context, db store.Querier) (ledger, error) {
	sources, err := store.Sources(ctx, db, l.Project)
	g := ledger{map[sourceKey]store.Source{}, l.opts.Release.String(), l.opts.Strict}
	for _, s := range sources {
		g.sources[sourceKey{s.Kind, s.Name, s.Release}] = s
	}
	return g, err
}

func (g ledger) key(in *source.Input) sourceKey {
	if in.Kind == source.Changelog {
		return sourceKey{string(in.Kind), in.Name, g.release}
	}
	return sourceKey{string(in.Kind), in.Name, ""}
}

// find returns the stored copy of an input, which is zero if there is none.
func (g ledger) find(in *source.Input) store.Source { return g.sources[g.key(in)] }

// isIntact reports whether reading the stored bytes again would change nothing.
func (g ledger) isIntact(s store.Source) bool {
	replaced := s.Kind == string(source.Changelog) && len(s.Owned) < len(s.Held)
	return s.SHA256 != nil && s.ParserVersion == parse.Version && !replaced && (!g.strict || s.Warnings == 0)
}

// unchanged returns the inputs that need not be read.
//
// Files of labels or dates override one another, so those of one kind are
// skipped all together, and only if they are the very files that were read last.
// One that is unavailable counts as unchanged for that.
func (g ledger) unchanged(inputs, unavailable []*source.Input) map[*source.Input]bool {
	unchanged := map[*source.Input]bool{}
	for _, in := range inputs {
		if s := g.find(in); g.isIntact(s) && bytes.Equal(s.SHA256, in.SHA256) {
			unchanged[in] = true
		}
	}
	for _, kind := range []source.Kind{source.Labels, source.Dates} {
		lastLoad, readThen := g.lastRead(kind)
		for _, in := range unavailable {
			if s := g.find(in); in.Kind == kind && s.ID != 0 && s.LoadID == lastLoad {
				readThen--
			}
		}
		var offered []*source.Input
		same := 0
		for _, in := range inputs {
			if in.Kind == kind {
				offered = append(offered, in)
				if unchanged[in] && g.find(in).LoadID == lastLoad {
					same++
				}
			}
		}
		if same != len(offered) || same != readThen {
			for _, in := range offered {
				delete(unchanged, in)
			}
		}
	}
	return unchanged
}

// lastRead returns the last load that read sources of a kind, and how many it read.
func (g ledger) lastRead(kind source.Kind) (loadID int64, sources int) {
	for _, s := range g.sources {
		switch {
		case s.Kind != string(kind) || s.LoadID < loadID:
		case s.LoadID > loadID:
			loadID, sources = s.LoadID, 1
		default:
			sources++
		}
	}
	return loadID, sources
}
