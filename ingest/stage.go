package ingest

import (
	"context"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/parse"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/ingest/internal/store"
)

// A staged changelog is what the guards need of one after its notes have been let go.
type staged struct {
	in     *source.Input
	before store.Source
	now    store.Source
}

// stage copies what the changed inputs say into the staging tables, and collects their refusals.
func (l *loader) stage(ctx context.Context, tx *store.Tx, stored ledger, unchanged map[*source.Input]bool) error {
	var changelogs []staged
	done := 0
	for in, c := range l.readAll(ctx, unchanged) {
		l.opts.Progress("reading", done, 2*len(l.inputs))
		done++

		var err error
		switch before := stored.find(in); {
		case unchanged[in]:
			err = l.skip(ctx, tx, in, before)
		case c.err != nil:
			err = c.err
		case c.doc != nil && c.doc.IsIndex && in.InFolder && before.ID == 0:
		default:
			var now store.Source
			if now, err = l.stageOne(ctx, tx, in, c); err == nil && in.Kind == source.Changelog {
				changelogs = append(changelogs, staged{in, before, now})
			}
		}
		if err := l.refuse(err); err != nil {
			return err
		}
	}
	if len(l.SourceIDs)+len(l.refusals)+len(l.Warnings) == 0 {
		l.refusals = append(l.refusals, "nothing to load: the files are only lists of links")
	}
	if len(changelogs) == 0 {
		return nil
	}
	return l.stageLosses(ctx, tx, changelogs)
}

// skip counts an unchanged input as checked. It still has its say on its releases.
func (l *loader) skip(ctx context.Context, tx *store.Tx, in *source.Input, s store.Source) error {
	l.SourceIDs = append(l.SourceIDs, s.ID)
	for i, version := range s.Owned {
		l.claim(in, version, s.Digests[i])
	}
	if in.ETag != "" && (in.ETag != s.ETag || in.Location != s.URL) {
		return tx.SaveETag(ctx, s.ID, in.Location, in.ETag)
	}
	return nil
}

func (l *loader) stageOne(ctx context.Context, tx *store.Tx, in *source.Input, c content) (s store.Source, err error) {
	l.sources.Read++
	s = store.Source{Kind: string(in.Kind), Name: in.Name, SHA256: in.SHA256, ParserVersion: parse.Version, Warnings: len(c.warnings)}
	if in.ETag != "" {
		s.URL, s.ETag = in.Location, in.ETag
	}
	switch in.Kind {
	case source.Changelog:
		if err := l.checkDocument(in, c.doc); err != nil {
			return s, err
		}
		s.Release = l.opts.Release.String()
		for _, r := range c.releases {
			if !r.Version.IsZero() {
				s.Held = append(s.Held, r.Version.String())
			}
		}
	case source.Index:
		s.Held = l.listed
	}
	for _, w := range c.warnings {
		l.warn(in.Name, w.Line, w.Message)
	}
	if s.ID, err = tx.SaveSource(ctx, s); err != nil {
		return s, err
	}
	l.SourceIDs = append(l.SourceIDs, s.ID)

	switch in.Kind {
	case source.Labels:
		err = tx.StageLabels(ctx, s.ID, c.labels)
	case source.Dates:
		err = tx.StageDates(ctx, s.ID, c.dates)
	case source.Changelog:
		var gone []string
		if len(s.Held) == len(c.releases) {
			gone = []string{""} // the notes with no release, if it had any
		}
		claimed := slices.DeleteFunc(c.releases, func(r store.Release) bool {
			return !r.Version.IsZero() && !l.claim(in, r.Version.String(), r.Digest)
		})
		err = tx.StageReleases(ctx, s.ID, claimed, gone)
	}
	return s, err
}
