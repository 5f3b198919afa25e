package guard

import (
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/read"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
)

// A claim is of the first input of a load that gives a release. Another input may repeat it, but not contradict it.
type claim struct {
	by     *source.Input
	digest string
}

// A Changelog is what the later checks need of one that is staged, after its notes have been let go.
type Changelog struct {
	*source.Input
	SourceID int32
	headings []heading
}

// A heading is where a release starts in its file.
type heading struct {
	version string
	line    int
	digest  string // of all that is under it

	isUnreleased bool
}

// Claimed is a release that is to end up as its input gives it.
type Claimed struct {
	read.Release

	// ReadDifferently says that another version of the parser read the stored copy.
	// Its edits are then the parser's, but for those that UpstreamsEdits finds.
	ReadDifferently bool
}

// ClaimStored claims the releases that an unchanged input gave.
func (g *Guard) ClaimStored(in *source.Input) {
	s := g.known.Stored(in)
	for i, version := range s.Owned {
		g.claims[version] = claim{in, s.Digests[i]}
	}
}

// Claim takes the releases of an admitted changelog, and returns those that no earlier input gave.
func (g *Guard) Claim(in *source.Input, sourceID int32, releases []read.Release) (taken []Claimed) {
	c := Changelog{Input: in, SourceID: sourceID}
	for _, r := range releases {
		version := r.Version.String()
		c.headings = append(c.headings, heading{version, r.Line, r.Digest, r.Unreleased})
		if _, claimed := g.claims[version]; claimed {
			continue
		}
		if version != read.NoRelease { // each source has such notes to itself
			g.claims[version] = claim{in, r.Digest}
		}
		taken = append(taken, Claimed{r, g.known.WasReadDifferently(in, version)})
	}
	g.changelogs = append(g.changelogs, c)
	return taken
}

// contradiction returns a release that an earlier input gives otherwise, and that input; or nil.
func (g *Guard) contradiction(releases []read.Release) (version string, by *source.Input) {
	for _, r := range releases {
		if first, claimed := g.claims[r.Version.String()]; claimed && first.digest != r.Digest {
			return r.Version.String(), first.by
		}
	}
	return "", nil
}

// unclaimed returns the versions that no input of the load gives.
func (g *Guard) unclaimed(versions []string) []string {
	return slices.DeleteFunc(slices.Clone(versions), func(version string) bool { return g.claims[version].by != nil })
}
