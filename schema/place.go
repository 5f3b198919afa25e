package schema

import (
	"slices"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// A Place is where a release stands among those of its project. The database stores
// it, so that SQL sorts releases as [Version.Compare] does without reading their names.
type Place struct {
	Version    Version
	Order      int64 // sorts the releases, and fits a JavaScript number
	MinorOrder int64 // is the same for all releases of a minor, and no higher than any of theirs
}

// An order is decimal fields: major, minor, patch and stage. So v1.28.3-rc.2 is 1_028_0003_3002.
// The SQL function version_order gives the same numbers, for the usual versions only.
const (
	perMajor, lastMajor = 100_000_000_000, 89_999
	perMinor, lastMinor = 100_000_000, 999
	perPatch, lastPatch = 10_000, 9_999
)

// The stages of one patch. Each of the usual three is followed by room for its number.
const (
	stageBeforeAlpha = 1 // -0, -after
	stageAlpha       = 1000
	stageAfterAlpha  = 1500 // -alpha.x
	stageBeta        = 2000
	stageAfterBeta   = 2500 // -canary.3, -next.12
	stageRC          = 3000
	stageAfterRC     = 4000 // -snapshot
	stageFinal       = 9000
)

var (
	usualStages = map[string]int{"alpha": stageAlpha, "beta": stageBeta, "rc": stageRC}
	usualTag    = lazyregexp.New(`^(alpha|beta|rc)\.(\d{1,3})(\.|$)`)
)

// Places sorts all the releases of a project and numbers them.
//
// A usual version, v1.2.3 or one of its alphas, betas and release candidates, has a number
// of its own. Any other takes the next free one. So the numbers depend only on which releases
// there are, and a usual version moves only where none is free: for rc.1.1, between rc.1 and rc.2.
func Places(releases []Version) []Place {
	var places []Place
	var previous Place
	for _, v := range slices.SortedFunc(slices.Values(releases), Version.Compare) {
		place := Place{Version: v, Order: max(v.lowestOrder(), previous.Order+1)}
		switch {
		case v.major <= lastMajor && v.minor <= lastMinor:
			place.MinorOrder = order(v.major, v.minor, 0, 0)
		case v.Minor() == previous.Version.Minor():
			place.MinorOrder = previous.MinorOrder
		default:
			place.MinorOrder = place.Order
		}
		places, previous = append(places, place), place
	}
	return places
}

// Order returns a Place's MinorOrder for a minor that has no more digits than the fields hold.
func (m Minor) Order() int64 {
	first := m.First()
	return order(first.major, first.minor, 0, 0)
}

// MinorAt is the inverse of [Minor.Order].
func MinorAt(order int64) Minor { return newMinor(int(order/perMajor), int(order%perMajor/perMinor)) }

// OneMinor is the distance between the orders of two minors that follow each other.
const OneMinor = perMinor

func order(major, minor, patch, stage int) int64 {
	return int64(major)*perMajor + int64(minor)*perMinor + int64(patch)*perPatch + int64(stage)
}

// lowestOrder is the number that v takes if it is free. A calendar version may have
// more digits than a field holds, and then counts up from near the end of that field.
func (v Version) lowestOrder() int64 {
	switch {
	case v.major > lastMajor:
		return order(lastMajor+1, 0, 0, stageFinal)
	case v.minor > lastMinor:
		return order(v.major, lastMinor, 5000, stageFinal)
	case v.patch > lastPatch:
		return order(v.major, v.minor, 9000, stageFinal)
	}
	return order(v.major, v.minor, v.patch, v.stage())
}

func (v Version) stage() int {
	if v.fourth > 0 || !v.IsPrerelease() && v.build != "" {
		return stageFinal + 1
	}
	if !v.IsPrerelease() {
		return stageFinal
	}
	if m := usualTag.FindStringSubmatch(v.prerelease); m != nil {
		stage := usualStages[m[1]] + atoi(m[2])
		if hasMore := m[3] != "" || v.build != ""; hasMore {
			return stage + 1
		}
		return stage
	}
	switch {
	case v.prerelease < "alpha":
		return stageBeforeAlpha
	case v.prerelease < "beta":
		return stageAfterAlpha
	case v.prerelease < "rc":
		return stageAfterBeta
	}
	return stageAfterRC
}
