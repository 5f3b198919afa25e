// Package ledger holds what the database knows of a project's sources. It says which
// stored source an input is, and whether that need be read again. It is pure.
package ledger

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
)

// A Project is a row of changelog.projects.
type Project struct {
	Name         string
	RulesVersion int // of the rules that made its conclusions
	Modules      []string

	ChosenHistory string // empty unless a load gave one
}

// A Source is a row of changelog.sources. Empty strings stand for NULL.
type Source struct {
	ID                  int32
	Kind, Name, Release string
	Held                []string // all that it had: a changelog's releases, an index's files, or the ids of records
	Warnings            int
	Records             int    // the facts of a source that is no changelog
	Others              int    // its records about other projects
	LeftOut             string // as JSON, the tag of each newer release that TagPrefix leaves out
	SHA256              string // in hex
	ParserVersion       int
	URL, ETag           string
	Location            string // its full path or its address
	TagPrefix           string

	// Those of its held releases whose stored copy came from it and not from another source, and their digests.
	Owned, Digests []string

	IsLatelyChecked bool // it was found good in the last few days, and has not failed since
}

// Settings are what one load brings that bears on how its inputs are read.
type Settings struct {
	ParserVersion int
	Modules       []string // none leaves the project's as they are
	Strict        bool
}

// A Ledger is a project and its sources, as one load finds them. The zero Ledger knows none.
type Ledger struct {
	Project       *Project // nil if it is new
	Modules       []string // the project's, as this load leaves them
	HasNewModules bool

	load    Settings
	sources map[key]Source
	owners  map[string]Source // of each stored release
}

type key struct{ kind, name, release string }

func keyOf(in *source.Input) key { return key{in.Kind, in.Name, in.Release} }

// New returns the ledger of a project, which is nil if it is new.
func New(project *Project, sources []Source, load Settings) Ledger {
	l := Ledger{Project: project, load: load, sources: map[key]Source{}, owners: map[string]Source{}}
	if project != nil {
		l.Modules = project.Modules
	}
	if given := slices.Compact(slices.Sorted(slices.Values(load.Modules))); len(given) > 0 && !slices.Equal(given, l.Modules) {
		l.Modules, l.HasNewModules = given, true
	}
	for _, s := range sources {
		l.sources[key{s.Kind, s.Name, s.Release}] = s
		for _, version := range s.Owned {
			l.owners[version] = s
		}
	}
	return l
}

// Stored returns the stored copy of an input. Its ID is 0 if there is none.
func (l Ledger) Stored(in *source.Input) Source { return l.sources[keyOf(in)] }

// Sources yields every source, in no order.
func (l Ledger) Sources() iter.Seq[Source] { return maps.Values(l.sources) }

// Owner returns the source that the stored copy of a release came from. Its ID is 0 if there is none.
func (l Ledger) Owner(version string) Source { return l.owners[version] }

// ReaderVersion returns the version of the code that reads a kind of source.
func (l Ledger) ReaderVersion(kind string) int {
	if kind == source.Changelog {
		return l.load.ParserVersion
	}
	return facts.Version
}

// IsIntact reports whether reading the stored bytes of an input again would change nothing.
func (l Ledger) IsIntact(in *source.Input) bool {
	s := l.Stored(in)
	isWhole := s.SHA256 != "" // else it is new, or a part of it was forgotten
	isReadAlike := s.ParserVersion == l.ReaderVersion(in.Kind) && s.TagPrefix == in.TagPrefix && !l.ReadsWithOtherModules(in)
	lostARelease := in.Kind == source.Changelog && len(s.Owned) < len(s.Held) // to another source
	mustWarnAgain := l.load.Strict && s.Warnings > 0                          // to be refused
	return isWhole && isReadAlike && !lostARelease && !mustWarnAgain
}

// HasSameBytes reports whether an input is, byte for byte, its stored copy.
func (l Ledger) HasSameBytes(in *source.Input) bool {
	return l.Stored(in).SHA256 == in.SHA256
}

// IsUnchanged reports whether an input need not be read.
func (l Ledger) IsUnchanged(in *source.Input) bool { return l.IsIntact(in) && l.HasSameBytes(in) }

// WasReadDifferently reports whether another version of the parser read the stored copy of
// one of an input's releases. For a release that is new, the input's own last reading counts.
func (l Ledger) WasReadDifferently(in *source.Input, version string) bool {
	s, isStored := l.owners[version]
	if !isStored {
		s = l.Stored(in)
	}
	return s.ID != 0 && s.ParserVersion != l.load.ParserVersion
}

// KindsUsingModules returns the kinds of which only the records about the project's
// Go modules are stored. When the modules change, such a file must be read again.
func KindsUsingModules() (names []string) {
	for _, k := range facts.Kinds {
		if k.UsesModules {
			names = append(names, k.Name)
		}
	}
	return names
}

// ReadsWithOtherModules reports whether an input's records are picked by other modules than those of its stored copy were.
func (l Ledger) ReadsWithOtherModules(in *source.Input) bool {
	changedEarlier := l.Stored(in).SHA256 == "" // a load with new modules clears it
	return (l.HasNewModules || changedEarlier) && slices.Contains(KindsUsingModules(), in.Kind)
}

// LeftWithOldModules returns the names of the stored sources that depend on the modules, and are not among the inputs.
func (l Ledger) LeftWithOldModules(inputs []*source.Input) (names []string) {
	for k := range l.sources {
		isRead := slices.ContainsFunc(inputs, func(in *source.Input) bool { return keyOf(in) == k })
		if slices.Contains(KindsUsingModules(), k.kind) && !isRead {
			names = append(names, k.name)
		}
	}
	slices.Sort(names)
	return names
}

// An Heir is a changelog whose file has releases that another source took from it.
type Heir struct {
	Source
	Versions []string
}

// HeirsOf returns the changelogs that get releases back if the sources with a name are forgotten. A draft gets none.
func (l Ledger) HeirsOf(name string) (heirs []Heir) {
	inherited := map[string]bool{}
	fullestFirst := func(a, b Source) int { return cmp.Or(len(b.Held)-len(a.Held), cmp.Compare(a.Name, b.Name)) }
	for _, s := range slices.SortedFunc(l.Sources(), fullestFirst) {
		if s.Kind != source.Changelog || s.Name == name || s.Release != "" {
			continue
		}
		heir := Heir{Source: s}
		for _, version := range s.Held {
			if owner := l.Owner(version); owner.ID != 0 && owner.Name == name && !inherited[version] {
				inherited[version] = true
				heir.Versions = append(heir.Versions, version)
			}
		}
		if heir.Versions != nil {
			heirs = append(heirs, heir)
		}
	}
	return heirs
}
