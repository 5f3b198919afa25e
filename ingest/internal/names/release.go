package names

import "github.com/changelogdb/changelogdb/schema"

// A Point is a place among the releases, by the orders that the database sorts them with:
// one of them, or the start of a minor. The zero Point is before all.
type Point struct {
	Order, MinorOrder int64
	IsPatch           bool
}

func startOf(minor int64) Point { return Point{Order: minor, MinorOrder: minor} }

// A Release is one that a note or a list speaks of.
type Release struct {
	Point
	Version      string
	Minor        schema.Minor
	IsPrerelease bool
	FinalOrder   int64 // of the release that a pre-release leads to
}

// firstOf returns the .0 of a minor, loaded or not.
func firstOf(minor schema.Minor) Release {
	first := schema.Places([]schema.Version{minor.First()})[0]
	return Release{Point: Point{Order: first.Order, MinorOrder: first.MinorOrder}, Version: first.Version.String(), Minor: minor}
}

func (r Release) final() Point { return Point{r.FinalOrder, r.MinorOrder, r.IsPatch} }

// contains reports whether the release at one point has what happened at another, as changelog.contains does.
func (p *Project) contains(release, happened Point) bool {
	isOnAnotherBranch := p.HasBranches && happened.IsPatch && happened.MinorOrder != release.MinorOrder
	return happened.Order <= release.Order && !isOnAnotherBranch
}
