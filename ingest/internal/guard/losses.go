package guard

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/read"
)

// A Removal is of releases that a source no longer gives.
type Removal struct {
	SourceID int32
	Versions []string
	ByParser bool // upstream still has them, and a new parser reads their headings differently
}

// Losses deals with the releases that the changelogs no longer have. Upstream never
// drops one, so such a file is stale or cut off, unless forced or a new parser is the cause.
func (g *Guard) Losses() (removals []Removal, found Findings, err error) {
	for _, c := range g.changelogs {
		before := g.known.Stored(c.Input)
		hasLooseNotes := slices.ContainsFunc(c.headings, func(h heading) bool { return h.version == read.NoRelease })
		if before.ID != 0 && !hasLooseNotes { // if it had notes under no release heading, they go
			removals = append(removals, Removal{c.SourceID, []string{read.NoRelease}, g.known.WasReadDifferently(c.Input, read.NoRelease)})
		}

		lacking := g.unclaimed(before.Held)
		if len(lacking) == 0 || c.IsCapped {
			continue
		}
		byParser, err := g.onlyParserLacks(c, lacking)
		if err != nil {
			return nil, found, err
		}
		if byParser || g.force {
			removals = append(removals, Removal{c.SourceID, g.unclaimed(before.Owned), byParser})
		} else {
			found.refuseStaged(c, "it lacks "+some(lacking)+", which it held before")
		}
	}
	return removals, found, nil
}

// refuseStaged makes a failure of a changelog whose rows are already staged.
func (f *Findings) refuseStaged(c Changelog, loss string) {
	failed := c.Fail(c.Refuse("it is stale or cut off: %s%s", loss, adviseForce(c.Input)))
	failed.Staged = true
	f.Failures = append(f.Failures, failed)
}

// A Resize says how upstream's edits change the number of entries of a stored release.
type Resize struct {
	SourceID      int32  // that gives it now
	Version       string // or read.NoRelease
	Before, After int
}

// CheckSizes refuses a changelog that would take many entries from a release, and
// warns of one that takes a release from another source.
func (g *Guard) CheckSizes(resizes []Resize) (found Findings) {
	for _, c := range g.changelogs {
		var shrunk []string
		for _, size := range resizes {
			if size.SourceID != c.SourceID || size.Version == read.NoRelease && g.shipsNotes(c) {
				continue
			}
			t := g.takeover(c, size.Version)
			if losesTooMany(size) && !t.isRightful && !g.force {
				shrunk = append(shrunk, fmt.Sprintf("%s from %d entries to %d", cmp.Or(size.Version, "its notes with no release"), size.Before, size.After))
			} else if t.isNews {
				found.warn(c.Input, fmt.Sprintf("its %s has %d entries, and replaces the %d from %s; loading that again brings them back",
					size.Version, size.After, size.Before, t.from))
			}
		}
		if len(shrunk) > 0 {
			found.refuseStaged(c, "it would shrink "+some(shrunk))
		}
	}
	return found
}

// shipsNotes reports whether a changelog's notes of no release may rightly
// shrink: they are the unreleased ones, or it has a new release to take them.
func (g *Guard) shipsNotes(c Changelog) bool {
	held := g.known.Stored(c.Input).Held
	return slices.ContainsFunc(c.headings, func(h heading) bool {
		isNewRelease := h.version != read.NoRelease && !slices.Contains(held, h.version)
		return h.isUnreleased || isNewRelease
	})
}

// Upstream deletes a note now and then, but never both more than ten and more than a fifth.
func losesTooMany(size Resize) bool {
	lost := size.Before - size.After
	return lost > 10 && lost*5 > size.Before
}
