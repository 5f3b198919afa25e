package ingest

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
	"github.com/changelogdb/changelogdb/ingest/internal/parse"
	"github.com/changelogdb/changelogdb/ingest/internal/store"
	"github.com/changelogdb/changelogdb/schema"
)

// The guards refuse input that would load, but give wrong rows or lose right ones.

const useForce = "use --force to take it as it is"

// advise returns advice to end a refusal with.
func (in *input) advise(advice string) string { return "; " + advice }

// checkReading judges one input by what it says. It returns nil if that may be staged.
func (j job) checkReading(known ledger, in *input, r reading, claims claims) *failure {
	err := r.err
	if err == nil && r.doc != nil {
		err = cmp.Or(j.checkDocument(in, r.doc), claims.conflict(in, r.releases))
	}
	if err != nil {
		failed := in.fail(err)
		return &failed
	}

	// Upstream has published "{}" in place of a label file.
	kind, isFacts := factsKind(in.kind)
	if had := known.stored(in).Records; isFacts && had > 0 && len(r.facts) == 0 && !kind.MayEmpty && !j.Force {
		failed := in.fail(in.Refuse("it has no records, where it had %d%s", had, in.advise(useForce)))
		failed.optional = true
		return &failed
	}
	return nil
}

// checkDocument refuses a changelog that is empty, cut off, or another project's.
func (j job) checkDocument(in *input, doc *parse.Document) error {
	if len(doc.Missing) > 0 && !j.Force {
		return in.Refuse("it is cut off: its table of contents names %s, which its body lacks%s", some(doc.Missing), in.advise(useForce))
	}
	if len(doc.Releases) == 0 {
		return in.Refuse(`nothing to load: it has no release heading such as "# v1.30.0" and no list of notes%s`,
			in.advise("other kinds of file have flags of their own, such as --labels"))
	}
	if j.Project == "" {
		var versions []schema.Version
		for _, r := range doc.Releases {
			versions = append(versions, r.Version)
		}
		if err := kubernetes.CheckIsOurs(doc.Links, versions); err != nil {
			return in.Refuse("%v", err)
		}
	}
	return nil
}

// stageLosses deals with the releases that the changelogs no longer have. Upstream never
// drops one, so such a file is stale or cut off, unless forced or a new parser is the cause.
func (j job) stageLosses(ctx context.Context, tx *store.Tx, known ledger, changelogs []stagedChangelog, claims claims) (failures []failure, err error) {
	for _, c := range changelogs {
		before := known.stored(c.input)
		lacking := claims.unclaimed(before.Held)
		if len(lacking) == 0 {
			continue
		}
		byParser, err := onlyParserLacks(known, c, lacking)
		if err != nil {
			return nil, err
		}
		if !byParser && !j.Force {
			failures = append(failures, c.fail(c.Refuse("it is stale or cut off: it lacks %s, which it held before%s", some(lacking), c.advise(useForce))))
			continue
		}
		if err := tx.StageRemovals(ctx, c.sourceID, claims.unclaimed(before.Owned), byParser); err != nil {
			return nil, err
		}
	}
	return failures, nil
}

// checkSizes refuses a changelog that would take many entries from a release.
func (j job) checkSizes(known ledger, changelogs []stagedChangelog, resizes []store.Resize) (rep report) {
	if j.Force {
		return rep
	}
	for _, c := range changelogs {
		var shrunk []string
		for _, size := range resizes {
			if size.SourceID != c.sourceID {
				continue
			}
			owner, isOwned := known.owners[size.Version]
			switch {
			case losesTooMany(size):
				shrunk = append(shrunk, fmt.Sprintf("%s from %d entries to %d", cmp.Or(size.Version, "its notes with no release"), size.Before, size.After))
			case isOwned && owner.ID != c.sourceID && size.After < size.Before:
				rep.warn(c.Name, 0, fmt.Sprintf("its %s has %d entries, and replaces the %d from %s; loading that again brings them back",
					size.Version, size.After, size.Before, owner.Name))
			}
		}
		if len(shrunk) > 0 {
			rep.failures = append(rep.failures, c.fail(c.Refuse("it is stale or cut off: it would shrink %s%s", some(shrunk), c.advise(useForce))))
		}
	}
	return rep
}

// Upstream deletes a note now and then, but never both more than ten and more than a fifth.
func losesTooMany(size store.Resize) bool {
	lost := size.Before - size.After
	return lost > 10 && lost*5 > size.Before
}

// some lists the first few items.
func some[T any](items []T) string {
	const most = 12
	var names []string
	for _, item := range items[:min(len(items), most)] {
		names = append(names, fmt.Sprint(item))
	}
	if len(items) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), len(items)-most)
	}
	return strings.Join(names, ", ")
}
