package schema

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A Version is one release of a project. The zero Version stands for none.
type Version struct {
	major, minor, patch int
	stage               int // an index into stages
	number              int // of the pre-release
}

var stages = []string{"none", "alpha", "beta", "rc", ""}

// The digit counts are those that changelog.version_order has room for.
var versionPattern = regexp.MustCompile(`^v?(\d{1,4})\.(\d{1,3})\.(\d{1,4})(?:-(alpha|beta|rc)\.?(\d{1,3})?)?$`)

// ParseVersion reads "v1.28.3" or "1.29.0-rc.1", in any letter case.
func ParseVersion(s string) (Version, error) {
	m := versionPattern.FindStringSubmatch(strings.ToLower(strings.TrimSpace(s)))
	if m == nil {
		return Version{}, fmt.Errorf("%q is not a version such as v1.28.3 or v1.29.0-rc.1 (pre-releases are alpha, beta or rc)", s)
	}
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // the pattern admits few digits, and none is 0
		return n
	}
	return Version{number(m[1]), number(m[2]), number(m[3]), slices.Index(stages, m[4]), number(m[5])}, nil
}

// String returns the usual spelling, "v1.29.0-rc.1", or "" for the zero Version.
func (v Version) String() string {
	if v.IsZero() {
		return ""
	}
	s := fmt.Sprintf("v%d.%d.%d", v.major, v.minor, v.patch)
	if v.IsPrerelease() {
		s += fmt.Sprintf("-%s.%d", stages[v.stage], v.number)
	}
	return s
}

// Major returns 1 for v1.28.3.
func (v Version) Major() int { return v.major }

// Minor returns "1.28" for v1.28.3.
func (v Version) Minor() string { return fmt.Sprintf("%d.%d", v.major, v.minor) }

// IsZero reports whether v stands for no version.
func (v Version) IsZero() bool { return v.stage == 0 }

// IsPatch reports whether v is a patch release, or a pre-release of one.
func (v Version) IsPatch() bool { return v.patch > 0 }

// IsPrerelease reports whether v is an alpha, a beta or a release candidate.
func (v Version) IsPrerelease() bool { return !v.IsZero() && stages[v.stage] != "" }

// Compare is negative, zero or positive as v sorts before, with or after w by semver.
func (v Version) Compare(w Version) int {
	return cmp.Or(v.major-w.major, v.minor-w.minor, v.patch-w.patch, v.stage-w.stage, v.number-w.number)
}
