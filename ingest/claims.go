package ingest

import (
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/store"
)

// claims holds, for each version, the first input of a load that gives that release.
// Another input may repeat it, but not contradict it.
type claims map[string]claim

type claim struct {
	by     *input
	digest string
}

// conflict returns a refusal if in gives a release otherwise than an earlier input does.
func (c claims) conflict(in *input, releases []store.Release) error {
	for _, r := range releases {
		if first, claimed := c[r.Version.String()]; claimed && first.digest != r.Digest {
			return in.Refuse("it and %s give %s differently%s", first.by.Location, r.Version, in.advise("load only one of them"))
		}
	}
	return nil
}

// take claims releases for in, and returns those that no earlier input gave.
func (c claims) take(in *input, releases []store.Release) []store.Release {
	var taken []store.Release
	for _, r := range releases {
		version := r.Version.String()
		if _, claimed := c[version]; claimed {
			continue
		}
		if version != store.NoRelease { // each source has such notes to itself
			c[version] = claim{in, r.Digest}
		}
		taken = append(taken, r)
	}
	return taken
}

// unclaimed returns the versions that no input of the load gives.
func (c claims) unclaimed(versions []string) []string {
	return slices.DeleteFunc(slices.Clone(versions), func(version string) bool { return c[version].by != nil })
}
