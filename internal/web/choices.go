package web

import (
	"slices"
	"time"

	"github.com/changelogdb/changelogdb/queries"
)

// choices lists what a parameter can be, releases and minors from the highest down.
func (v *visit) choices(p queries.Param) ([]string, error) {
	var versions []string
	switch p.Type {
	case "release", "upper-release":
		versions = slices.Clone(v.links.releases)
	case "minor", "version":
		versions = slices.Clone(v.links.minors)
	case "sig", "component", "module":
		return v.keptChoices(p)
	default:
		return p.Choices(v.Context(), v.tx, v.links.Project)
	}
	slices.Reverse(versions)
	return versions, nil
}

type listKey struct{ project, paramType string }

// A keptList holds choices that take a reading of all of a project's notes,
// which is more work than most answers are. Answers themselves are never kept.
type keptList struct {
	lastLoad time.Time // of the project, when the list was read
	values   []string
}

// keptChoices reads a list again only if this visit sees another load than the list did.
func (v *visit) keptChoices(p queries.Param) ([]string, error) {
	lastLoad, err := queries.LastLoad(v.Context(), v.tx, v.links.Project)
	if err != nil {
		return nil, err
	}
	key := listKey{v.links.Project, p.Type}
	kept, _ := v.kept.Load(key)
	if list, isKept := kept.(keptList); isKept && list.lastLoad.Equal(lastLoad) {
		return list.values, nil
	}
	values, err := p.Choices(v.Context(), v.tx, v.links.Project)
	if err == nil {
		v.kept.Store(key, keptList{lastLoad, values})
	}
	return values, err
}
