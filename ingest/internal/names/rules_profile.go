package names

import (
	"slices"

	"github.com/changelogdb/changelogdb/internal/profile"
)

// takeProfile adds the facts that no publisher lists. They were checked against the programs, so no
// source may give the same event for another minor, nor remove what a fact says was kept.
func (w *weighing) takeProfile() {
	facts := map[Thing][]profile.Fact{}
	for _, fact := range w.Profile.Facts {
		for _, thing := range thingsOf(fact) {
			facts[thing] = append(facts[thing], fact)
		}
	}
	w.drop(func(e *Event) bool {
		return slices.ContainsFunc(facts[w.identity(e)], func(f profile.Fact) bool {
			return f.Says == e.Says && f.Minor != e.Minor || f.Says == profile.Kept && f.Minor == e.Minor && e.Says == Removed
		})
	})
	for thing, all := range facts {
		for _, f := range all {
			if f.Says != profile.Kept {
				e := w.addListed(Observation{Thing: thing, Says: f.Says, Minor: f.Minor, Replacement: f.Replacement, Evidence: ByProfile})
				e.isChecked, e.Detail = true, f.Evidence
			}
		}
	}
}

func thingsOf(f profile.Fact) (things []Thing) {
	programs := f.Programs
	if programs == nil {
		programs = []string{""}
	}
	for _, program := range programs {
		for _, name := range f.Names {
			things = append(things, Thing{Type: f.Type, Name: name, Kind: f.Kind, Program: program, Command: f.Command})
		}
	}
	return things
}
