package queries

import (
	"fmt"
	"slices"

	"github.com/changelogdb/changelogdb/internal/profile"
)

// resolveVendor gives a parameter of the type vendor the one that a release shows, as v1.31.4-gke.7 does.
// It must come before the releases are resolved, which takes their suffixes off.
func (s *statement) resolveVendor() error {
	i := slices.IndexFunc(s.q.Params, func(p Param) bool { return p.Type == "vendor" })
	if i < 0 {
		return nil
	}
	name, known := s.q.Params[i].Name, profile.Of(s.project)
	if given := s.values[name]; len(given) > 0 {
		if !slices.Contains(known.VendorNames(), given[0]) {
			return s.q.refuse(ParamError{Param: name, Problem: fmt.Sprintf("%s is no vendor of %s", given[0], s.project)})
		}
		return nil
	}
	for _, p := range s.q.Params {
		if values := s.values[p.Name]; len(values) > 0 && (isRelease(p) || p.Type == "version") {
			if vendor := known.VendorOf(values[0]); vendor != "" {
				s.values[name] = []string{vendor}
				return nil
			}
		}
	}
	return nil
}
