package ingest

import (
	"context"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/parse"
	"github.com/changelogdb/changelogdb/ingest/internal/store"
)

// A stagedChangelog is what the later steps need of one, after its notes have been let go.
type stagedChangelog struct {
	*input
	sourceID int32
	headings []heading
}

// A heading is where a release starts in its file.
type heading struct {
	version string
	line    int
	digest  string // of all that is under it

	isUnreleased bool
}

// stage reads the inputs, and copies what each says into the staging tables unless
// it is refused. claims gains the releases that they give.
func (j job) stage(ctx context.Context, tx *store.Tx, known ledger, inputs []*input, claims claims) (changelogs []stagedChangelog, rep report, err error) {
	done := 0
	for in, r := range j.readAll(ctx, known, inputs) {
		if ctx.Err() != nil {
			return nil, rep, ctx.Err()
		}
		j.Progress("reading", done, 2*len(inputs)) // reconciling is the other half
		done++

		// A stored changelog that has become one of these is cut off, and is refused below.
		isNewChangelog := r.doc != nil && known.stored(in).ID == 0
		if isNewChangelog && r.doc.IsIndex && in.InFolder {
			continue
		}
		if isNewChangelog && hasNothing(r.doc) && in.mayBeEmpty {
			rep.warn(in.Name, 0, "left out: it has no release heading and no list of notes")
			continue
		}
		if failed := j.checkReading(known, in, r, claims); failed != nil {
			rep.failures = append(rep.failures, *failed)
			continue
		}
		sourceID, err := tx.SaveSource(ctx, newSource(known, in, r))
		if err != nil {
			return nil, rep, err
		}
		rep.countRead(in, sourceID, r)

		if _, isFacts := factsKind(in.kind); isFacts {
			err = tx.StageFacts(ctx, sourceID, in.kind, r.facts.Facts)
		} else if in.kind == kindChangelog {
			changelog := stagedChangelog{in, sourceID, headings(r.releases)}
			changelogs = append(changelogs, changelog)
			rep.add(j.warnIfForeign(known, in, r.doc))
			err = stageReleases(ctx, tx, known, changelog, claims.take(in, r.releases))
		}
		if err != nil {
			return nil, rep, err
		}
	}
	return changelogs, rep, nil
}

func hasNothing(doc *parse.Document) bool { return len(doc.Releases) == 0 && len(doc.Missing) == 0 }

func newSource(known ledger, in *input, r reading) store.Source {
	s := store.Source{
		Kind: in.kind, Name: in.Name, Release: in.release, Held: slices.Concat(in.lists, r.held()),
		SHA256: in.sum(), ParserVersion: known.readerVersion(in.kind),
		Warnings: len(r.warnings), Records: len(r.facts.Facts), Location: in.place(), TagPrefix: in.tagPrefix,
	}
	if in.ETag != "" {
		s.URL, s.ETag = in.Location, in.ETag
	}
	return s
}

func headings(releases []store.Release) []heading {
	var all []heading
	for _, r := range releases {
		all = append(all, heading{r.Version.String(), r.Line, r.Digest, r.Unreleased})
	}
	return all
}

func stageReleases(ctx context.Context, tx *store.Tx, known ledger, c stagedChangelog, releases []store.Release) error {
	for i, r := range releases {
		releases[i].ReadDifferently = known.wasReadDifferently(c.input, r.Version.String())
	}
	if err := tx.StageReleases(ctx, c.sourceID, releases); err != nil {
		return err
	}
	hasLooseNotes := slices.ContainsFunc(c.headings, func(h heading) bool { return h.version == store.NoRelease })
	if hasLooseNotes || known.stored(c.input).ID == 0 {
		return nil
	}
	// If it had notes under no release heading, they go.
	return tx.StageRemovals(ctx, c.sourceID, []string{store.NoRelease}, known.wasReadDifferently(c.input, store.NoRelease))
}

// skip counts the unchanged inputs as checked. claims gains the releases that they gave.
func skip(ctx context.Context, tx *store.Tx, known ledger, inputs []*input, claims claims) (rep report, err error) {
	for _, in := range inputs {
		s := known.stored(in)
		rep.sourceIDs = append(rep.sourceIDs, s.ID)
		rep.sources.Unchanged++
		for i, version := range s.Owned {
			claims[version] = claim{in, s.Digests[i]}
		}
		hasNewTag := in.ETag != s.ETag || in.Location != s.URL
		if in.ETag != "" && hasNewTag {
			if err := tx.SaveETag(ctx, s.ID, in.Location, in.ETag); err != nil {
				return rep, err
			}
		}
	}
	return rep, nil
}
