package ingest

import (
	"bytes"
	"cmp"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/changelogdb/changelogdb/ingest/internal/store"
)

// A source is known by its base name, so that a copy from another checkout or a mirror
// is the same source. Where two share one, as v1/CHANGELOG.md and v2/CHANGELOG.md do,
// an input is the stored source that
//
//  1. was last read from the same place; else
//  2. has the same bytes; else
//  3. has the most releases, or records, in common with it; else
//  4. is named as its path ends, if one of the two has none to compare,
//     unless they are two addresses on one server.
//
// Otherwise it is a new source, named with as many of its folders as tell it apart.

// place returns the full path or the address of an input.
func (in *input) place() string {
	if in.IsRemote() || in.IsStdin() {
		return storable(in.Location)
	}
	full, err := filepath.Abs(in.Location)
	if err != nil {
		full = in.Location
	}
	return storable(filepath.ToSlash(full))
}

func (in *input) key() sourceKey { return sourceKey{in.kind, in.Name, in.release} }

// A family is the inputs and the stored sources of one kind that have one base name.
type family struct {
	inputs []*input       // by place, so that their order on the command line decides nothing
	stored []store.Source // the longest name first
}

func familiesOf(known ledger, inputs []*input) map[sourceKey]*family {
	families := map[sourceKey]*family{}
	for _, in := range inputs {
		key := sourceKey{in.kind, path.Base(in.Name), in.release}
		if families[key] == nil {
			families[key] = &family{}
		}
		families[key].inputs = append(families[key].inputs, in)
	}
	for _, s := range known.sources {
		if f := families[sourceKey{s.Kind, path.Base(s.Name), s.Release}]; f != nil {
			f.stored = append(f.stored, s)
		}
	}
	for _, f := range families {
		slices.SortStableFunc(f.inputs, func(a, b *input) int { return cmp.Compare(a.place(), b.place()) })
		slices.SortFunc(f.stored, func(a, b store.Source) int { return cmp.Or(len(b.Name)-len(a.Name), cmp.Compare(a.Name, b.Name)) })
	}
	return families
}

func endsWithPath(whole, end string) bool { return whole == end || strings.HasSuffix(whole, "/"+end) }

func (in *input) nameAs(name string) { in.Name, in.isNamed = name, true }

// nameByPlace applies rule 1. It comes before fetching, which needs the source's ETag.
func (l ledger) nameByPlace(inputs []*input) {
	for _, f := range familiesOf(l, inputs) {
		for _, in := range f.unnamed() {
			place := in.place()
			isFromThere := func(s store.Source) bool {
				return (s.Location == place || s.URL == place) && endsWithPath(s.Name, in.Name)
			}
			if i := slices.IndexFunc(f.stored, isFromThere); i >= 0 {
				in.nameAs(f.stored[i].Name)
			}
		}
	}
}

// nameByContent applies the other rules.
func (j job) nameByContent(known ledger, inputs []*input) {
	var workers errgroup.Group // rule 3 reads whole files
	workers.SetLimit(readersAtOnce())
	for _, f := range familiesOf(known, inputs) {
		workers.Go(func() error {
			originals := f.takeOutCopies()
			f.nameAsStored(func(in *input) []string { return j.read(known, in).held() })
			f.nameAsNew()
			for duplicate, original := range originals {
				duplicate.nameAs(original.Name)
			}
			return nil
		})
	}
	_ = workers.Wait() // none fails
}

func (f *family) unnamed() []*input {
	return slices.DeleteFunc(slices.Clone(f.inputs), func(in *input) bool { return in.isNamed })
}

// takeOutCopies removes the inputs that only repeat the bytes of another, and returns the original of each.
func (f *family) takeOutCopies() (originals map[*input]*input) {
	originals = map[*input]*input{}
	kept := slices.DeleteFunc(slices.Clone(f.inputs), func(in *input) bool { return !in.isNamed })
	for _, in := range f.unnamed() {
		isOriginal := func(other *input) bool {
			return bytes.Equal(other.SHA256, in.SHA256) && endsWithPath(other.Name, in.Name)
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
func (f *family) nameAsStored(heldBy func(*input) []string) {
	f.apply(func(in *input, free []store.Source) int {
		return slices.IndexFunc(free, func(s store.Source) bool { return s.SHA256 == in.sum() })
	})
	held := map[*input][]string{}
	f.apply(func(in *input, free []store.Source) int {
		held[in] = heldBy(in)
		return mostInCommon(held[in], free)
	})
	f.apply(func(in *input, free []store.Source) int {
		return slices.IndexFunc(free, func(s store.Source) bool {
			nothingToCompare := len(held[in]) == 0 || len(s.Held) == 0
			hasItsName := s.Name == in.Name || endsWithPath(in.place(), s.Name)
			return nothingToCompare && hasItsName && !in.isElsewhereOnServerOf(s)
		})
	})
}

// apply names each input for which a rule picks one of the stored sources that no other input is. A rule picks none with -1.
func (f *family) apply(rule func(in *input, free []store.Source) (index int)) {
	for _, in := range f.unnamed() {
		free := slices.DeleteFunc(slices.Clone(f.stored), func(s store.Source) bool { return !endsWithPath(s.Name, in.Name) || f.isGiven(s.Name) })
		if len(free) == 0 {
			continue
		}
		if i := rule(in, free); i >= 0 {
			in.nameAs(free[i].Name)
		}
	}
}

func (f *family) isGiven(name string) bool {
	return slices.ContainsFunc(f.inputs, func(in *input) bool { return in.isNamed && in.Name == name })
}

// isElsewhereOnServerOf reports whether an address that the user named is another
// on the server that a source came from. A mirror would be another server.
func (in *input) isElsewhereOnServerOf(s store.Source) bool {
	if !in.IsRemote() || in.Implied {
		return false
	}
	here, hereErr := url.Parse(in.place())
	there, thereErr := url.Parse(s.Location)
	hasOnlyBaseName := !strings.Contains(in.Name, "/") // else its kind knows the folder that says which file it is
	return hereErr == nil && thereErr == nil && hasOnlyBaseName && here.Host == there.Host && here.Path != there.Path
}

// mostInCommon returns the index of the source that holds the most of some releases or records, or -1 if none holds any.
func mostInCommon(held []string, sources []store.Source) int {
	isHeld := map[string]bool{}
	for _, id := range held {
		isHeld[id] = true
	}
	best, most := -1, 0
	for i, s := range sources {
		shared := 0
		for _, id := range s.Held {
			if isHeld[id] {
				shared++
			}
		}
		if shared > most {
			best, most = i, shared
		}
	}
	return best
}

// nameAsNew gives each input that is left the shortest end of its path that nothing else in the family has.
func (f *family) nameAsNew() {
	names := map[*input]string{}
	for _, in := range f.unnamed() {
		name, folders := in.Name, strings.Split(path.Dir(in.place()), "/")
		for len(folders) > 0 && f.couldMeanAnother(name, in) {
			last := len(folders) - 1
			name, folders = folders[last]+"/"+name, folders[:last]
		}
		names[in] = name
	}
	for in, name := range names {
		in.nameAs(name)
	}
}

func (f *family) couldMeanAnother(name string, in *input) bool {
	isStored := slices.ContainsFunc(f.stored, func(s store.Source) bool { return s.Name == name })
	return isStored || slices.ContainsFunc(f.inputs, func(other *input) bool {
		isRival := endsWithPath(other.Name, in.Name) && other.place() != in.place()
		return isRival && (other.Name == name || endsWithPath(other.place(), name))
	})
}

// withoutRepeats sorts the inputs, so that their order on the command line decides
// nothing, and keeps one of each name.
func withoutRepeats(b batch) batch {
	slices.SortStableFunc(b.inputs, func(x, y *input) int {
		return cmp.Or(cmp.Compare(x.kind, y.kind), cmp.Compare(x.Name, y.Name))
	})
	b.inputs = slices.CompactFunc(b.inputs, func(later, earlier *input) bool {
		repeated := later.kind == earlier.kind && later.Name == earlier.Name
		if repeated && !bytes.Equal(later.SHA256, earlier.SHA256) {
			b.failures = append(b.failures, later.fail(earlier.Refuse(
				"it is named twice, and gave different content each time; addresses that differ only in their query are one source")))
		}
		return repeated
	})
	return b
}
