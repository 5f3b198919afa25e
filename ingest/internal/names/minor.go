package names

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

func splitMinor(minor string) (major, number int) {
	first, second, _ := strings.Cut(minor, ".")
	major, _ = strconv.Atoi(first) // a minor is two numbers
	number, _ = strconv.Atoi(second)
	return major, number
}

// NextMinor returns 1.10 for 1.9.
func NextMinor(minor string) string {
	major, number := splitMinor(minor)
	return fmt.Sprintf("%d.%d", major, number+1)
}

// CompareMinors sorts 1.9 before 1.10.
func CompareMinors(a, b string) int {
	aMajor, aNumber := splitMinor(a)
	bMajor, bNumber := splitMinor(b)
	return cmp.Or(aMajor-bMajor, aNumber-bNumber)
}

// MinorsInUse returns the minors that the lists or the profile speak of, those between them, and the one after each.
func (p *Project) MinorsInUse() []string {
	named := map[string]bool{}
	for _, fact := range p.Profile.Facts {
		named[fact.Minor] = true
	}
	for _, list := range p.Lists {
		for _, o := range list.Observations {
			named[o.Minor] = true
		}
	}
	var all []string
	for _, minor := range slices.SortedFunc(maps.Keys(named), CompareMinors) {
		for len(all) > 0 && isEarlierInMajor(all[len(all)-1], minor) {
			all = append(all, NextMinor(all[len(all)-1]))
		}
		all = append(all, minor, NextMinor(minor))
	}
	return slices.Compact(all)
}

func isEarlierInMajor(a, b string) bool {
	aMajor, aNumber := splitMinor(a)
	bMajor, bNumber := splitMinor(b)
	return aMajor == bMajor && aNumber < bNumber
}
