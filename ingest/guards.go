package ingest

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/parse"
	"github.com/changelogdb/changelogdb/ingest/internal/store"
	"github.com/changelogdb/changelogdb/internal/plumbing/english"
)

// The guards refuse input that would load, but give wrong rows or lose right ones.

// advise returns advice to end a refusal with, unless the file is upstream's, and the user could not follow it.
func (in *input) advise(advice string) string {
	if in.Implied {
		return ""
	}
	return "; " + advice
}

func (in *input) adviseForce() string {
	if in.Implied {
		return "; if upstream means it, load once with --force"
	}
	return "; use --force to take it as it is"
}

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
	if kind, isFacts := factsKind(in.kind); isFacts && !j.Force {
		return checkFacts(known.stored(in), in, kind, r.facts)
	}
	return nil
}

// checkFacts distrusts a copy that has lost records which its kind does not lose.
func checkFacts(before store.Source, in *input, kind facts.Kind, read facts.Reading) *failure {
	if kind.OnlyGrows {
		lacking := slices.DeleteFunc(slices.Clone(before.Held), func(id string) bool { return slices.Contains(read.Seen, id) })
		if len(lacking) > 0 {
			failed := in.fail(in.Refuse("it is stale or cut off: it lacks %s, which it held before%s", some(lacking), in.adviseForce()))
			return &failed
		}
	}
	// Upstream has published "{}" in place of a label file.
	if before.Records > 0 && len(read.Facts) == 0 && !kind.MayEmpty {
		failed := in.fail(in.Refuse("it has no records, where it had %d%s", before.Records, in.adviseForce()))
		failed.optional = true
		return &failed
	}
	return nil
}

// checkDocument refuses a changelog that is empty, cut off, or another project's.
func (j job) checkDocument(in *input, doc *parse.Document) error {
	if len(doc.Missing) > 0 && !j.Force {
		return in.Refuse("it is cut off: its table of contents names %s, which its body lacks%s", some(doc.Missing), in.adviseForce())
	}
	if len(doc.Releases) == 0 {
		return in.Refuse(`nothing to load: it has no release heading such as "# v1.30.0" and no list of notes%s`,
			in.advise("other kinds of file have flags of their own, such as --labels"))
	}
	return j.checkNotForeign(in, doc)
}

// refuseStaged makes a failure of a changelog whose rows are already staged.
func (c stagedChangelog) refuseStaged(loss string) failure {
	failed := c.fail(c.Refuse("it is stale or cut off: %s%s", loss, c.adviseForce()))
	failed.staged = true
	return failed
}

// stageLosses deals with the releases that the changelogs no longer have. Upstream never
// drops one, so such a file is stale or cut off, unless forced or a new parser is the cause.
func (j job) stageLosses(ctx context.Context, tx *store.Tx, known ledger, changelogs []stagedChangelog, claims claims) (failures []failure, err error) {
	for _, c := range changelogs {
		before := known.stored(c.input)
		lacking := claims.unclaimed(before.Held)
		if len(lacking) == 0 || c.isCapped {
			continue
		}
		byParser, err := onlyParserLacks(known, c, lacking)
		if err != nil {
			return nil, err
		}
		if !byParser && !j.Force {
			failures = append(failures, c.refuseStaged("it lacks "+some(lacking)+", which it held before"))
			continue
		}
		if err := tx.StageRemovals(ctx, c.sourceID, claims.unclaimed(before.Owned), byParser); err != nil {
			return nil, err
		}
	}
	return failures, nil
}

// checkSizes refuses a changelog that would take many entries from a release, and
// warns of one that takes a release from another source.
func (j job) checkSizes(known ledger, changelogs []stagedChangelog, resizes []store.Resize) (rep report) {
	for _, c := range changelogs {
		var shrunk []string
		for _, size := range resizes {
			if size.SourceID != c.sourceID {
				continue
			}
			if size.Version == store.NoRelease && c.shipsNotes(known) {
				continue
			}
			t := known.takeover(c, size.Version)
			if losesTooMany(size) && !t.isRightful && !j.Force {
				shrunk = append(shrunk, fmt.Sprintf("%s from %d entries to %d", cmp.Or(size.Version, "its notes with no release"), size.Before, size.After))
			} else if t.isNews {
				rep.warn(c.Name, 0, fmt.Sprintf("its %s has %d entries, and replaces the %d from %s; loading that again brings them back",
					size.Version, size.After, size.Before, t.from))
			}
		}
		if len(shrunk) > 0 {
			rep.failures = append(rep.failures, c.refuseStaged("it would shrink "+some(shrunk)))
		}
	}
	return rep
}

// shipsNotes reports whether a changelog's notes of no release may rightly
// shrink: they are the unreleased ones, or it has a new release to take them.
func (c stagedChangelog) shipsNotes(known ledger) bool {
	held := known.stored(c.input).Held
	return slices.ContainsFunc(c.headings, func(h heading) bool {
		isNewRelease := h.version != store.NoRelease && !slices.Contains(held, h.version)
		return h.isUnreleased || isNewRelease
	})
}

// Upstream deletes a note now and then, but never both more than ten and more than a fifth.
func losesTooMany(size store.Resize) bool {
	lost := size.Before - size.After
	return lost > 10 && lost*5 > size.Before
}

// some lists as many items as a warning or a refusal has room for.
func some[T any](items []T) string { return english.List(items, 12) }
