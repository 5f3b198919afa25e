// Package names weighs all that a project's sources say of its flags, gates, metrics and
// other names, into what holds for each name in each span of releases. It is pure.
//
//	observation.go  what a source says of a name
//	release.go      the places at which it can say so
//	spelling.go     one spelling for each name, and the notes that have it
//	catalogue.go    which names the lists have in each minor, and catalogue_gates.go which gates
//	rules.go        observations into events, by a table of rules
//	judge.go        what the events up to one release mean for one use of a name
//	spans.go        those verdicts for every use and release, which check looks up
package names

import (
	"cmp"
	"strings"

	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

// A Project is all that is stored of a project's names.
type Project struct {
	Profile     profile.Profile
	HasBranches bool // a patch release reaches no later minor
	Notes       []*Note
	Lists       []List
}

// A Note is an entry that has a name.
type Note struct {
	EntryID, ChangeID int64
	Identity          string   // breaks ties, since ids depend on the order of loads
	Release           Release  // the zero Release if it has none
	SIGs              []string // of its change

	Words        []string         // those that look like names
	Mentions     []schema.Mention // its components, and the words whose type it shows
	Observations []Observation
}

// A List is a source other than a changelog.
type List struct {
	Name         string
	Observations []Observation
}

// A Mention is a word of a note whose type only another source shows.
type Mention struct {
	EntryID    int64
	Type, Name string
}

// Conclusions are all that follows for a project's names.
type Conclusions struct {
	Mentions []Mention
	Events   []*Event
	Names    []Name
	Stays    []Stay
}

// Weigh concludes from a project. The order of its notes and lists does not matter.
func Weigh(p Project) Conclusions {
	w := newWeighing(p)
	w.apply(rules)
	return Conclusions{Mentions: w.inferred, Events: w.events, Names: w.judgeAll(), Stays: w.stays()}
}

// A weighing is a project on its way through the rules.
type weighing struct {
	Project
	catalogue
	gates gateLists

	spellings    map[nameKey]string  // by the name in lower case
	isInSomeList map[nameKey]bool    // likewise
	listedNames  map[string][]string // the spellings of those, by type
	shortNames   map[nameKey]string  // what notes call a metric, where they leave out its prefix
	notesWith    map[nameKey][]*Note
	inferred     []Mention

	events []*Event
	lives  map[nameKey][]*Event // the events by name in lower case, once the rules are done
}

type nameKey struct{ typ, name string }

func newWeighing(p Project) *weighing {
	w := &weighing{Project: p, gates: readGateLists(p.Lists), shortNames: map[nameKey]string{}}
	w.endPagesWithTheirNotes()
	w.readCatalogue()
	w.chooseSpellings()
	w.findMentions()
	return w
}

// hasOwnGates reports whether the gates of a program are not those that the others share.
func (w *weighing) hasOwnGates(program string) bool {
	return program != "" && w.Profile.Program(program).HasOwnGates
}

func groupBy[T any, K comparable](items []T, key func(T) K) map[K][]T {
	groups := map[K][]T{}
	for _, item := range items {
		k := key(item)
		groups[k] = append(groups[k], item)
	}
	return groups
}

// trueFirst compares two conditions, for sorting.
func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// knownFirst sorts texts, the empty one last.
func knownFirst(a, b string) int {
	return cmp.Or(trueFirst(a != "", b != ""), strings.Compare(a, b))
}

// agree reports whether two sources may mean the same thing. One that does not say agrees with any.
func agree(a, b string) bool { return a == "" || b == "" || a == b }
