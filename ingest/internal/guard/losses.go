package guard

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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
			found.Add(g.cutOff(c.Input, "it lacks %s, which it held before", some(lacking)))
		}
	}
	return removals, found, nil
}

// A Resize says how upstream's edits change the number of entries of a stored release.
type Resize struct {
	SourceID      int32  // that gives it now
	Version       string // or read.NoRelease
	Before, After int
	LostBlocks    int      // about CVEs
	Unguided      []string // the releases on which an upgrade guide had notes, and has none now
}

// CheckSizes refuses a changelog that would take many entries from a release, or from all its
// releases together. It warns of a smaller loss, and of taking a release from another source.
func (g *Guard) CheckSizes(resizes []Resize) (found Findings) {
	for _, c := range g.changelogs {
		var shrunk []string
		var whole wholeLoss
		for _, size := range resizes {
			if size.SourceID != c.SourceID || size.Version == read.NoRelease && g.shipsNotes(c) {
				continue
			}
			t := g.takeover(c, size.Version)
			if !t.isRightful {
				whole.add(size)
			}
			if losesTooMany(size) && !t.isRightful && !g.force {
				shrunk = append(shrunk, fmt.Sprintf("%s from %d entries to %d", cmp.Or(size.Version, "its notes with no release"), size.Before, size.After))
			} else if t.isNews {
				found.Warn(c.Name, fmt.Sprintf("its %s has %d entries, and replaces the %d from %s; loading that again brings them back",
					size.Version, size.After, size.Before, t.from))
			}
		}
		switch {
		case g.force:
		case len(shrunk) > 0:
			found.Add(g.cutOff(c.Input, "it would shrink %s", some(shrunk)))
		case whole.isLarge():
			found.Add(g.cutOff(c.Input, "it would lose %s", whole))
		case whole.isNews():
			found.Warn(c.Name, "it has lost "+whole.String()+"; changelog.entry_revisions keeps the notes")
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

const fewNotes = 10

// Upstream deletes a note now and then, but never both more than ten and more than a fifth.
func losesTooMany(size Resize) bool {
	lost := size.Before - size.After
	return lost > fewNotes && lost*5 > size.Before
}

// A wholeLoss sums up what the stored releases of one changelog lose.
type wholeLoss struct {
	all      Resize
	emptied  []string // the releases that lose every note
	shrunken int      // how many lose any
}

func (w *wholeLoss) add(size Resize) {
	if size.Before > 0 { // what a new release brings makes up for nothing
		w.all.Before += size.Before
		w.all.After += size.After
	}
	w.all.LostBlocks += size.LostBlocks
	w.emptied = append(w.emptied, size.Unguided...)
	if size.After < size.Before {
		w.shrunken++
	}
	if size.Before > 0 && size.After == 0 && size.Version != read.NoRelease {
		w.emptied = append(w.emptied, size.Version)
	}
}

// several is more releases, or blocks, than upstream would empty at once.
const several = 3

func (w wholeLoss) isLarge() bool {
	return losesTooMany(w.all) || len(w.emptied) >= several || w.all.LostBlocks >= several
}

func (w wholeLoss) isNews() bool {
	isSpread := w.shrunken > 1 && w.all.Before-w.all.After > fewNotes
	return isSpread || len(w.emptied) > 0 || w.all.LostBlocks > 0
}

func (w wholeLoss) String() string {
	var losses []string
	if lost := w.all.Before - w.all.After; lost > 0 {
		losses = append(losses, fmt.Sprintf("%d of %d notes", lost, w.all.Before))
	}
	if len(w.emptied) > 0 {
		losses = append(losses, "every note of "+some(w.emptied))
	}
	if w.all.LostBlocks > 0 {
		losses = append(losses, fmt.Sprintf("%d of its blocks about CVEs", w.all.LostBlocks))
	}
	return strings.Join(losses, ", and ")
}
