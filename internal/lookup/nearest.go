package lookup

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/changelogdb/changelogdb/schema"
)

const few = 3

// Nearest returns the few names that are most like typed.
func Nearest(typed string, names []string) []string {
	distance := func(name string) int {
		if strings.Contains(name, typed) || strings.Contains(typed, name) {
			return 0
		}
		// A project may be typed without its owner, and a module without its host.
		lastPart := name[strings.LastIndex(name, "/")+1:]
		return min(levenshtein.ComputeDistance(typed, name), levenshtein.ComputeDistance(typed, lastPart))
	}
	names = slices.Clone(names)
	slices.SortStableFunc(names, func(a, b string) int { return distance(a) - distance(b) })
	return names[:min(few, len(names))]
}

// Neighbours returns the few releases or minors around typed. They must be in order.
func Neighbours(typed string, versions []string) []string {
	place, _ := slices.BinarySearchFunc(versions, asVersion(typed), func(name string, wanted schema.Version) int {
		return asVersion(name).Compare(wanted)
	})
	end := min(max(place+1, few), len(versions)) // one after its place, and the rest before
	return versions[max(end-few, 0):end]
}

// asVersion reads a minor as its .0. What is no version sorts first.
func asVersion(name string) schema.Version {
	if strings.Count(name, ".") == 1 {
		name += ".0"
	}
	version, _ := schema.ParseVersion(name)
	return version
}
