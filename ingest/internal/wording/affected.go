package wording

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// A Range is the versions that one line of an Affected Versions list names. An empty
// end is open, so a line that is not understood covers every release.
type Range struct {
	Line         string
	Introduced   string // the first that is affected
	LastAffected string
	Below        string // the first that is not
}

const (
	listedComponents = `^(?:[a-z][a-z0-9_/-]*[,:]? )*`
	listedVersion    = `v?(\d{1,4}\.\d{1,3}(?:\.\d{1,4}(?:-(?:alpha|beta|rc)\.\d{1,3})?)?)(?:\.[?x*])?`
)

var affectedVersions = newRules(
	rule{
		name:            "components, and then a version with a sign or two versions",
		pattern:         listedComponents + `(<=|>=|<|=|) ?` + listedVersion + `(?: ?(?:-|–|to|through) ?` + listedVersion + `)?$`,
		examples:        []string{"gong v1.70.0 - v1.70.9", "gong <= v1.71.?", "gong, bell >= v1.8.0", "v1.72.0"},
		counterexamples: []string{"gong v1.70.0 with bells"},
	},
)

// These words would pass for the name of a component, and "before v1.2.3" for that one release.
var affectedProse = newRules(
	rule{
		name:            "a word gives the range",
		pattern:         `(?:^| )(?:before|prior|earlier|older|below|under|up|until|since|from|after|above|all|not|except) `,
		examples:        []string{"gong before v1.70.3", "All versions up to v1.70.3"},
		counterexamples: []string{"gong-after v1.70.3"},
	},
)

// AffectedRange reads one line of an Affected Versions list.
func AffectedRange(line string) Range {
	r, text := Range{Line: line}, strings.ToLower(line)
	m := affectedVersions[0].compiled.pattern.FindStringSubmatch(text)
	if m == nil || affectedProse.match(text) {
		return r
	}
	sign, first, last := m[1], m[2], cmp.Or(m[3], m[2])
	if sign != "<" && sign != "<=" {
		r.Introduced = firstRelease(first)
	}
	switch {
	case sign == ">=":
	case sign == "<":
		r.Below = firstRelease(last)
	case isMinor(last):
		r.Below = firstRelease(nextMinor(last))
	default:
		r.LastAffected = "v" + last
	}
	return r
}

func isMinor(version string) bool { return strings.Count(version, ".") == 1 }

// firstRelease returns v1.28.0 for 1.28, and v1.28.3 for 1.28.3.
func firstRelease(version string) string {
	if isMinor(version) {
		return "v" + version + ".0"
	}
	return "v" + version
}

func nextMinor(minor string) string {
	major, number, _ := strings.Cut(minor, ".")
	n, _ := strconv.Atoi(number) // the pattern has only digits there
	return fmt.Sprintf("%s.%d", major, n+1)
}
