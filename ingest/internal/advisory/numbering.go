package advisory

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"
)

// releases holds each loaded version, with its minor and its major: v1.2.3, v1.2 and v1.
type releases struct {
	has        map[string]bool
	isPastZero bool
}

func newReleases(versions []string) releases {
	l := releases{has: map[string]bool{}}
	for _, version := range versions {
		major, minor, _ := split(version)
		l.has[version], l.has[fmt.Sprintf("v%d.%d", major, minor)], l.has[fmt.Sprintf("v%d", major)] = true, true, true
		l.isPastZero = l.isPastZero || major > 0
	}
	return l
}

// split parts v1.2.3-rc.1 into 1, 2 and "3-rc.1".
func split(version string) (major, minor int, rest string) {
	parts := append(strings.SplitN(strings.TrimPrefix(version, "v"), ".", 3), "", "")
	major, _ = strconv.Atoi(parts[0]) // an open end gives 0
	minor, _ = strconv.Atoi(parts[1])
	return major, minor, parts[2]
}

// SplitMajor parts example.org/gong/v3 into example.org/gong and 3. With no suffix, the major is 0.
func SplitMajor(path string) (prefix string, major int) {
	prefix, suffix, _ := module.SplitPathVersion(path)
	_, _ = fmt.Sscanf(suffix, "/v%d", &major) // without one, major stays 0
	return prefix, major
}

// isUntagged reports whether a version is a commit of a module that has no tags.
func isUntagged(version string) bool { return strings.HasPrefix(version, "v0.0.0-") }

// mayBeNoRelease is true of a v0 that is not loaded, since a project past 1.0 may keep its module at 0.
func (l releases) mayBeNoRelease(version string) bool {
	return semver.Major(version) == "v0" && l.isPastZero && !l.has[version]
}

// isForeign reports whether a module's version has no place among the releases.
func (l releases) isForeign(version string) bool {
	return isUntagged(version) || l.mayBeNoRelease(version) && !l.has[semver.MajorMinor(version)]
}

// A numbering says how the versions of one module stand to the releases.
type numbering struct {
	loaded releases
	// isOwn says that it is a part of the project with versions of its own.
	isOwn bool
	// packedFrom, if not 0, is the lowest major that it packs into the minor of a v0: 3 if v0.305.2
	// is the release 3.5.2. A project does so, as Prometheus does, to spare its module the suffix /v3.
	packedFrom int
}

// numberingOf judges a module by all its ranges.
func (l releases) numberingOf(ranges []Range) numbering {
	n := numbering{loaded: l, isOwn: ranges[0].IsPart && !l.areNamedBy(ranges)}
	for _, r := range ranges {
		for _, version := range []string{r.Introduced, r.end()} {
			if major := l.packedMajor(version); major > 0 && (n.packedFrom == 0 || major < n.packedFrom) {
				n.packedFrom = major
			}
		}
	}
	return n
}

// areNamedBy reports whether a part's versions are the releases: its path ends in one of their
// majors, as etcd's server/v3 does, or its ranges all end in loaded minors, and one at a release.
func (l releases) areNamedBy(ranges []Range) bool {
	if _, major := SplitMajor(ranges[0].Module); major > 0 {
		return l.has[fmt.Sprintf("v%d", major)]
	}
	endsElsewhere := func(r Range) bool { return r.end() != "" && !l.has[semver.MajorMinor(r.end())] }
	endsAtRelease := func(r Range) bool { return l.has[r.end()] }
	return !slices.ContainsFunc(ranges, endsElsewhere) && slices.ContainsFunc(ranges, endsAtRelease)
}

// packedMajor returns 3 for v0.305.2 if the project has a major 3 and no minor 0.305, and otherwise 0.
func (l releases) packedMajor(version string) int {
	_, minor, _ := split(version)
	if major := minor / 100; l.isForeign(version) && major >= 2 && l.has[fmt.Sprintf("v%d", major)] {
		return major
	}
	return 0
}

// translate returns a range in the project's numbering.
func (n numbering) translate(r Range) Range {
	if n.packedFrom == 0 {
		return r
	}
	// To Go, v1.0.0 and all after it come after v0.305.2. But they are the project's older releases.
	if major, _, _ := split(r.Introduced); r.IsOpenEnded() && 0 < major && major < n.packedFrom {
		r.Below = fmt.Sprintf("v%d.0.0", n.packedFrom)
	}
	r.Introduced, r.Fixed, r.LastAffected = n.release(r.Introduced), n.release(r.Fixed), n.release(r.LastAffected)
	return r
}

// release returns the release that a version of a packed module stands for, or else the version.
func (n numbering) release(version string) string {
	_, minor, rest := split(version)
	if major := n.loaded.packedMajor(version); major > 0 {
		return fmt.Sprintf("v%d.%d.%s", major, minor%100, rest)
	}
	// Before it packed its majors, it left the major out: v0.45.2 is 2.45.2.
	if earlier := fmt.Sprintf("v%d.%d", n.packedFrom-1, minor); n.loaded.isForeign(version) && !isUntagged(version) && n.loaded.has[earlier] {
		return earlier + "." + rest
	}
	return version
}
