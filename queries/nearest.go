package queries

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/changelogdb/changelogdb/schema"
)

// nearest lists the few names that are most like typed. For a version, they are
// its neighbours in names, which is then in order.
func nearest(typed string, names []string) []string {
	const few = 3
	names = slices.Clone(names)
	if v, ok := asVersion(typed); ok {
		i, _ := slices.BinarySearchFunc(names, v, func(name string, v schema.Version) int {
			w, _ := asVersion(name)
			return w.Compare(v)
		})
		names = names[max(0, min(i-few+1, len(names)-few)):]
	} else {
		distance := func(name string) int {
			if strings.Contains(name, typed) || strings.Contains(typed, name) {
				return 0
			}
			return levenshtein.ComputeDistance(typed, name)
		}
		slices.SortStableFunc(names, func(a, b string) int { return distance(a) - distance(b) })
	}
	return names[:min(few, len(names))]
}

func asVersion(s string) (schema.Version, bool) {
	release, _ := parseRelease(s) // empty if it is none
	v, err := schema.ParseVersion(release)
	return v, err == nil
}
