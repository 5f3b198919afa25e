package names

import (
	"maps"
	"slices"

	"github.com/changelogdb/changelogdb/schema"
)

// MinorsInUse returns the minors that the lists or the profile speak of, those between them, and the one after each.
func (p *Project) MinorsInUse() []schema.Minor {
	named := map[schema.Minor]bool{}
	for _, fact := range p.Profile.Facts {
		named[fact.Minor] = true
	}
	for _, list := range p.Lists {
		for _, o := range list.Observations {
			named[o.Minor] = true
		}
	}
	var all []schema.Minor
	for _, minor := range slices.SortedFunc(maps.Keys(named), schema.Minor.Compare) {
		for len(all) > 0 && isEarlierInMajor(all[len(all)-1], minor) {
			all = append(all, all[len(all)-1].Next())
		}
		all = append(all, minor, minor.Next())
	}
	return slices.Compact(all)
}

func isEarlierInMajor(a, b schema.Minor) bool {
	return a.First().Major() == b.First().Major() && a.Compare(b) < 0
}
