package schema

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// A Version is one release of a project. The zero Version stands for none.
// Two spellings of one version are equal by ==.
type Version struct {
	major, minor, patch int
	fourth              int    // of 1.2.3.4
	prerelease, build   string // identifiers with dots between them
	valid               bool   // v0.0.0 is a version
}

const maxVersionBytes = 120

const (
	versionNumber = `(\d{1,9})`
	identifiers   = `[0-9a-z-]+(?:\.[0-9a-z-]+)*`
)

var (
	versionPattern = lazyregexp.New(`^v?` + versionNumber + `\.` + versionNumber + `\.` + versionNumber +
		`(?:\.` + versionNumber + `)?` +
		`(?:-(` + identifiers + `)\.?|\.?([a-z]+\.?\d*))?` + // semver's "-rc.1", or Python's "rc1" and ".dev1"
		`(?:\+(` + identifiers + `))?$`)
	stagePattern = lazyregexp.New(`^(alpha|beta|rc)\.?(\d{0,9})$|^(a|b)(\d{1,9})$`)
	stageNames   = map[string]string{"a": "alpha", "b": "beta"}
)

// ParseVersion reads a version in any letter case: "v1.28.3", "1.29.0-rc.1",
// "2.0.0-next.12", "2.0.1+steel.4", "1.2.3.4", "24.1.0b1" or "2031.06.15".
// Two numbers alone, "1.28", name a minor and are no version.
func ParseVersion(s string) (Version, error) {
	m := versionPattern.FindStringSubmatch(strings.ToLower(strings.TrimSpace(s)))
	if m == nil || !fitsVersion(m[0]) {
		return Version{}, fmt.Errorf("%q is not a version such as v1.28.3 or v1.29.0-rc.1", s)
	}
	v := Version{major: atoi(m[1]), minor: atoi(m[2]), patch: atoi(m[3]), fourth: atoi(m[4]), build: m[7], valid: true}
	switch attached := m[6]; {
	case attached == "x": // 1.2.3.x is a range
		return Version{}, fmt.Errorf("%q is not one version", s)
	case strings.HasPrefix(attached, "post"): // Python's 1.2.3.post1 comes after 1.2.3
		v.build = strings.Trim(attached, ".")
	case attached == "final" || attached == "release": // Java's 1.2.3.Final
	default:
		v.prerelease = usualPrerelease(cmp.Or(m[5], strings.Trim(attached, ".")))
	}
	if !fitsVersion(v.String()) {
		return Version{}, fmt.Errorf("%q is too long for a version", s)
	}
	return v, nil
}

func fitsVersion(s string) bool { return len(s) <= maxVersionBytes }

// usualPrerelease spells the usual stages one way, so that rc10 sorts after rc9.
func usualPrerelease(tag string) string {
	m := stagePattern.FindStringSubmatch(tag)
	if m == nil {
		return tag
	}
	return fmt.Sprintf("%s.%d", cmp.Or(m[1], stageNames[m[3]]), atoi(m[2]+m[4]))
}

// atoi reads digits that a pattern has bounded. None is 0.
func atoi(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// String returns the usual spelling, "v1.29.0-rc.1", or "" for the zero Version.
func (v Version) String() string {
	if v.IsZero() {
		return ""
	}
	s := fmt.Sprintf("v%d.%d.%d", v.major, v.minor, v.patch)
	if v.fourth > 0 {
		s += "." + strconv.Itoa(v.fourth)
	}
	if v.prerelease != "" {
		s += "-" + v.prerelease
	}
	if v.build != "" {
		s += "+" + v.build
	}
	return s
}

// Major returns 1 for v1.28.3.
func (v Version) Major() int { return v.major }

// Minor returns "1.28" for v1.28.3.
func (v Version) Minor() Minor { return newMinor(v.major, v.minor) }

// IsZero reports whether v stands for no version.
func (v Version) IsZero() bool { return !v.valid }

// IsPatch reports whether v is a patch release, or a pre-release of one.
func (v Version) IsPatch() bool { return v.patch > 0 || v.fourth > 0 }

// RaisesMajor reports whether v is 2.0.0, or one of its pre-releases.
func (v Version) RaisesMajor() bool { return v.major > 0 && v.minor == 0 && !v.IsPatch() }

// IsPrerelease reports whether v has a tag such as alpha.1, rc.2 or next.12.
func (v Version) IsPrerelease() bool { return v.prerelease != "" }

// Compare is negative, zero or positive as v sorts before, with or after w by semver.
// Build metadata, which semver ignores, breaks ties, so only equal versions sort together.
func (v Version) Compare(w Version) int {
	return cmp.Or(
		falseFirst(v.valid, w.valid),
		v.major-w.major, v.minor-w.minor, v.patch-w.patch, v.fourth-w.fourth,
		falseFirst(!v.IsPrerelease(), !w.IsPrerelease()),
		compareIdentifiers(v.prerelease, w.prerelease),
		falseFirst(v.build != "", w.build != ""),
		compareIdentifiers(v.build, w.build),
	)
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}

// compareIdentifiers compares "rc.9" with "rc.10", one identifier at a time.
func compareIdentifiers(a, b string) int {
	for a != "" && b != "" {
		var x, y string
		x, a, _ = strings.Cut(a, ".")
		y, b, _ = strings.Cut(b, ".")
		if order := compareIdentifier(x, y); order != 0 {
			return order
		}
	}
	return falseFirst(a != "", b != "")
}

// compareIdentifier puts numbers, of any length, in their order and before words.
func compareIdentifier(x, y string) int {
	isWord := func(s string) bool { return strings.Trim(s, "0123456789") != "" }
	if isWord(x) || isWord(y) {
		return cmp.Or(falseFirst(isWord(x), isWord(y)), strings.Compare(x, y))
	}
	m, n := strings.TrimLeft(x, "0"), strings.TrimLeft(y, "0")
	return cmp.Or(len(m)-len(n), strings.Compare(m, n), strings.Compare(x, y))
}
