package web

import (
	"slices"
	"time"

	"github.com/changelogdb/changelogdb/queries"
)

// choices lists what a parameter can be, releases and minors from the highest down.
func (v *visit) choices(p queries.Param) []string {
	switch p.Type {
	case "release", "upper-release":
		return reversed(v.releases)
	case "minor", "version":
		return reversed(v.minors)
	case "sig", "component", "module":
		return v.keptChoices(p)
	}
	return v.loaded(p)
}

func (v *visit) loaded(p queries.Param) []string {
	values, err := p.Choices(v.Context(), v.tx, v.Project)
	v.fail(err)
	return values
}

func reversed[S ~[]T, T any](items S) S {
	items = slices.Clone(items)
	slices.Reverse(items)
	return items
}

type listKey struct{ project, paramType string }

// A keptList holds choices that take a reading of all of a project's notes,
// which is more work than most answers are. Answers themselves are never kept.
type keptList struct {
	lastLoad time.Time // of the project, when the list was read
	values   []string
}

// keptChoices reads a list again only if this visit sees another load than the list did.
func (v *visit) keptChoices(p queries.Param) []string {
	lastLoad, err := queries.LastLoad(v.Context(), v.tx, v.Project)
	v.fail(err)
	key := listKey{v.Project, p.Type}
	kept, _ := v.kept.Load(key)
	if list, isKept := kept.(keptList); isKept && list.lastLoad.Equal(lastLoad) {
		return list.values
	}
	values := v.loaded(p)
	if v.err == nil {
		v.kept.Store(key, keptList{lastLoad, values})
	}
	return values
}
