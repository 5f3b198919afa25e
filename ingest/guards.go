package ingest

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/parse"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/ingest/internal/store"
	"github.com/changelogdb/changelogdb/schema"
)

const useForce = "use --force to take it as it is"

// checkDocument refuses a changelog that is empty, cut off, or another project's.
func (l *loader) checkDocument(in *source.Input, doc *parse.Document) error {
	if len(doc.Missing) > 0 && !l.opts.Force {
		return in.Refuse("it is cut off: its table of contents names %s, which its body lacks; %s", some(doc.Missing), useForce)
	}
	if len(doc.Releases) == 0 {
		return in.Refuse(`nothing to load: it has no release heading such as "# v1.30.0" and no list of notes (JSON goes to --labels or --dates)`)
	}
	if l.opts.Project != "" {
		return nil
	}
	for _, repository := range slices.Sorted(maps.Keys(doc.Links)) {
		if doc.Links[repository] > doc.Links[schema.Kubernetes] {
			return in.Refuse("its PRs are in %s, not in Kubernetes; load it with --project %[1]s", repository)
		}
	}
	for _, r := range doc.Releases {
		if !r.Version.IsZero() && r.Version.Major() == 0 {
			return in.Refuse("it has the release %s, so it is not Kubernetes'; name its repository with --project OWNER/NAME", r.Version)
		}
	}
	return nil
}

// A claim is an input's word on a release.
type claim struct {
	in     *source.Input
	digest string
}

// claim reports whether in is the first input of this run to give a release.
// A later one that gives it differently is refused.
func (l *loader) claim(in *source.Input, version, digest string) bool {
	first, claimed := l.claims[version]
	if !claimed {
		l.claims[version] = claim{in: in, digest: digest}
	} else if first.digest != digest {
		l.refusals = append(l.refusals, first.in.Refuse("it and %s give %s differently; load only one of them", in.Location, version).Error())
	}
	return !claimed
}

// stageLosses deals with what the changelogs no longer have. Upstream never
// drops a release or many notes, so such input is stale or cut off, unless forced.
func (l *loader) stageLosses(ctx context.Context, tx *store.Tx, changelogs []staged) error {
	unclaimed := func(versions []string) []string {
		return slices.DeleteFunc(slices.Clone(versions), func(v string) bool { return l.claims[v].in != nil })
	}
	if l.opts.Force {
		for _, c := range changelogs {
			if err := tx.StageReleases(ctx, c.now.ID, nil, unclaimed(c.before.Owned)); err != nil {
				return err
			}
		}
		return nil
	}

	shrinks, err := tx.Shrinks(ctx)
	if err != nil {
		return err
	}
	for _, c := range changelogs {
		var losses []string
		if lacking := unclaimed(c.before.Held); len(lacking) > 0 {
			losses = append(losses, "it lacks "+some(lacking)+", which it held before")
		}
		for _, s := range shrinks {
			// Upstream deletes a note now and then, but never more than ten and a fifth.
			switch lost := s.Before - s.After; {
			case s.SourceID != c.now.ID:
			case lost > 10 && lost*5 > s.Before:
				losses = append(losses, fmt.Sprintf("it would shrink %s from %d entries to %d", cmp.Or(s.Version, "its notes with no release"), s.Before, s.After))
			case s.Displaced != "":
				l.warn(c.in.Name, 0, fmt.Sprintf("its %s has %d entries, and replaces the %d from %s; loading that again brings them back", s.Version, s.After, s.Before, s.Displaced))
			}
		}
		if len(losses) > 0 {
			l.refusals = append(l.refusals, c.in.Refuse("it is stale or cut off: %s; %s", strings.Join(losses, "; "), useForce).Error())
		}
	}
	return nil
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
