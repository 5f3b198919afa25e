package ledger

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
)

// A source is known by its base name, so that a copy from another checkout or a mirror
// is the same source. Where two share one, as v1/CHANGELOG.md and v2/CHANGELOG.md do,
// an input is the stored source that
//
//  1. was last read from the same place; else
//  2. has the same bytes; else
//  3. has the most in common with it: for a changelog any release, and for another
//     kind at least half of the input's records, unless it is another edition; else
//  4. is named as its path ends, if one of the two has none to compare,
//     unless they are two addresses on one server.
//
// Otherwise it is a new source, named with as many of its folders as tell it apart.

// A family is the inputs and the stored sources of one kind that have one base name.
type family struct {
	inputs []*source.Input // by place, so that their order on the command line decides nothing
	stored []Source        // the longest name first
}

func familiesOf(known Ledger, inputs []*source.Input) map[key]*family {
	families := map[key]*family{}
	for _, in := range inputs {
		k := key{in.Kind, path.Base(in.Name), in.Release}
		if families[k] == nil {
			families[k] = &family{}
		}
		families[k].inputs = append(families[k].inputs, in)
	}
	for _, s := range known.sources {
		if f := families[key{s.Kind, path.Base(s.Name), s.Release}]; f != nil {
			f.stored = append(f.stored, s)
		}
	}
	for _, f := range families {
		slices.SortStableFunc(f.inputs, func(a, b *source.Input) int { return cmp.Compare(a.Place(), b.Place()) })
		slices.SortFunc(f.stored, func(a, b Source) int { return cmp.Or(len(b.Name)-len(a.Name), cmp.Compare(a.Name, b.Name)) })
	}
	return families
}

func endsWithPath(whole, end string) bool { return whole == end || strings.HasSuffix(whole, "/"+end) }

func nameAs(in *source.Input, name string) { in.Name, in.IsNamed = name, true }

// NameByPlace applies rule 1. It comes before fetching, which needs the source's ETag.
func (l Ledger) NameByPlace(inputs []*source.Input) {
	for _, f := range familiesOf(l, inputs) {
		for _, in := range f.unnamed() {
			place := in.Place()
			isFromThere := func(s Source) bool {
				return (s.Location == place || s.URL == place) && endsWithPath(s.Name, in.Name)
			}
			if i := slices.IndexFunc(f.stored, isFromThere); i >= 0 {
				nameAs(in, f.stored[i].Name)
			}
		}
	}
}

// NameByContent applies the other rules. heldBy reads an input, and returns its releases or records.
func (l Ledger) NameByContent(inputs []*source.Input, heldBy func(*source.Input) []string) {
	var workers errgroup.Group
	workers.SetLimit(source.AtOnce())
	for _, f := range familiesOf(l, inputs) {
		workers.Go(func() error {
			originals := f.takeOutCopies()
			f.nameAsStored(heldBy)
			f.nameAsNew()
			for duplicate, original := range originals {
				nameAs(duplicate, original.Name)
			}
			return nil
		})
	}
	_ = workers.Wait() // none fails
}

func (f *family) unnamed() []*source.Input {
	return slices.DeleteFunc(slices.Clone(f.inputs), func(in *source.Input) bool { return in.IsNamed })
}

// takeOutCopies removes the inputs that only repeat the bytes of another, and returns the original of each.
func (f *family) takeOutCopies() (originals map[*source.Input]*source.Input) {
	originals = map[*source.Input]*source.Input{}
	kept := slices.DeleteFunc(slices.Clone(f.inputs), func(in *source.Input) bool { return !in.IsNamed })
	for _, in := range f.unnamed() {
		isOriginal := func(other *source.Input) bool {
			return other.SHA256 == in.SHA256 && endsWithPath(other.Name, in.Name)
		}
		if i := slices.IndexFunc(kept, isOriginal); i >= 0 {
			originals[in] = kept[i]
		} else {
			kept = append(kept, in)
		}
	}
	f.inputs = kept
	return originals
}

// nameAsStored applies rules 2 to 4, each to all inputs before the next.
func (f *family) nameAsStored(heldBy func(*source.Input) []string) {
	f.apply(func(in *source.Input, free []Source) int {
		return slices.IndexFunc(free, func(s Source) bool { return s.SHA256 == in.SHA256 })
	})
	held := map[*source.Input][]string{}
	f.apply(func(in *source.Input, free []Source) int {
		held[in] = heldBy(in)
		if in.Kind == source.Changelog {
			return mostInCommon(held[in], 1, free)
		}
		i := mostInCommon(held[in], (len(held[in])+1)/2, free)
		if i >= 0 && in.Kind == facts.Labels && isAnotherEdition(held[in], free[i].Held) {
			return -1
		}
		return i
	})
	f.apply(func(in *source.Input, free []Source) int {
		return slices.IndexFunc(free, func(s Source) bool {
			nothingToCompare := len(held[in]) == 0 || len(s.Held) == 0
			hasItsName := s.Name == in.Name || endsWithPath(in.Place(), s.Name)
			return nothingToCompare && hasItsName && !isElsewhereOnServerOf(in, s)
		})
	})
}

// apply names each input for which a rule picks one of the stored sources that no other input is. A rule picks none with -1.
func (f *family) apply(rule func(in *source.Input, free []Source) (index int)) {
	for _, in := range f.unnamed() {
		free := slices.DeleteFunc(slices.Clone(f.stored), func(s Source) bool { return !endsWithPath(s.Name, in.Name) || f.isGiven(s.Name) })
		if len(free) == 0 {
			continue
		}
		if i := rule(in, free); i >= 0 {
			nameAs(in, free[i].Name)
		}
	}
}

func (f *family) isGiven(name string) bool {
	return slices.ContainsFunc(f.inputs, func(in *source.Input) bool { return in.IsNamed && in.Name == name })
}

// isElsewhereOnServerOf reports whether an address that the user named is another
// on the server that a source came from. A mirror would be another server.
func isElsewhereOnServerOf(in *source.Input, s Source) bool {
	if !in.IsRemote() || in.Implied {
		return false
	}
	here, hereErr := url.Parse(in.Place())
	there, thereErr := url.Parse(s.Location)
	hasOnlyBaseName := !strings.Contains(in.Name, "/") // else its kind knows the folder that says which file it is
	return hereErr == nil && thereErr == nil && hasOnlyBaseName && here.Host == there.Host && here.Path != there.Path
}

// mostInCommon returns the index of the source that holds the most of some releases or records, or -1 if none holds enough.
func mostInCommon(held []string, enough int, sources []Source) int {
	isHeld := lists.Set(held)
	best, most := -1, 0
	for i, s := range sources {
		shared := 0
		for _, id := range s.Held {
			if isHeld[id] {
				shared++
			}
		}
		if shared > most && shared >= enough {
			best, most = i, shared
		}
	}
	return best
}

// isAnotherEdition tells the final labels of a release from their draft, which has the same name. Each has PRs that
// the other lacks, so neither is cut off. Both are kept if the stored one has a PR that could fail a gate.
func isAnotherEdition(given, stored []string) bool {
	isGiven, isStored := lists.Set(given), lists.Set(stored)
	isNew := func(pr string) bool { return !isStored[pr] }
	isLostAlarm := func(pr string) bool { return !isGiven[pr] && isStored[facts.AlarmOf(pr)] }
	return slices.ContainsFunc(facts.Records(given), isNew) && slices.ContainsFunc(stored, isLostAlarm)
}

// nameAsNew gives each input that is left the shortest end of its path that nothing else in the family has.
func (f *family) nameAsNew() {
	names := map[*source.Input]string{}
	for _, in := range f.unnamed() {
		name, folders := in.Name, strings.Split(path.Dir(in.Place()), "/")
		for len(folders) > 0 && f.couldMeanAnother(name, in) {
			last := len(folders) - 1
			name, folders = folders[last]+"/"+name, folders[:last]
		}
		names[in] = name
	}
	for in, name := range names {
		nameAs(in, name)
	}
}

func (f *family) couldMeanAnother(name string, in *source.Input) bool {
	isStored := slices.ContainsFunc(f.stored, func(s Source) bool { return s.Name == name })
	return isStored || slices.ContainsFunc(f.inputs, func(other *source.Input) bool {
		isRival := endsWithPath(other.Name, in.Name) && other.Place() != in.Place()
		return isRival && (other.Name == name || endsWithPath(other.Place(), name))
	})
}
