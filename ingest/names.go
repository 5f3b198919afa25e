package ingest

import (
	"bytes"
	"cmp"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/store"
)

// A source is known by its base name, so that a copy from another checkout or a mirror
// is the same source. Where two share one, as v1/CHANGELOG.md and v2/CHANGELOG.md do,
// an input is the stored source that
//
//  1. was last read from the same place; else
//  2. has the same bytes; else
//  3. has the most releases in common with it; else
//  4. is named as its path ends, if one of the two has no releases to compare,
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

// namesakes returns the stored sources that have the base name of an input.
func (l ledger) namesakes(in *input) (found []store.Source) {
	for key, s := range l.sources {
		if key.kind == in.kind && key.release == in.release && endsWithPath(key.name, in.Name) {
			found = append(found, s)
		}
	}
	slices.SortFunc(found, func(a, b store.Source) int { return cmp.Or(len(b.Name)-len(a.Name), cmp.Compare(a.Name, b.Name)) })
	return found // the longest name first
}

func endsWithPath(whole, end string) bool { return whole == end || strings.HasSuffix(whole, "/"+end) }

// nameByPlace applies rule 1. It comes before fetching, which needs the source's ETag.
func (l ledger) nameByPlace(inputs []*input) {
	for _, in := range inputs {
		namesakes, place := l.namesakes(in), in.place()
		i := slices.IndexFunc(namesakes, func(s store.Source) bool { return s.Location == place || s.URL == place })
		if i >= 0 && !in.isNamed {
			in.Name, in.isNamed = namesakes[i].Name, true
		}
	}
}

// nameByContent applies the other rules.
func (j job) nameByContent(known ledger, inputs []*input) {
	inputs = slices.Clone(inputs)
	slices.SortStableFunc(inputs, func(a, b *input) int { return cmp.Compare(a.place(), b.place()) })
	originals := copiesIn(inputs)
	inputs = slices.DeleteFunc(inputs, func(in *input) bool { return originals[in] != nil })

	taken := map[sourceKey]bool{}
	for _, in := range inputs {
		if in.isNamed {
			taken[in.key()] = true
		}
	}
	give := func(in *input, name string) {
		in.Name, in.isNamed = name, true
		taken[in.key()] = true
	}
	// apply names each input that a rule finds a source for, among those that are still free.
	apply := func(rule func(in *input, free []store.Source) (index int)) {
		for _, in := range inputs {
			free := slices.DeleteFunc(known.namesakes(in), func(s store.Source) bool { return taken[sourceKey{s.Kind, s.Name, s.Release}] })
			if in.isNamed || len(free) == 0 {
				continue
			}
			if i := rule(in, free); i >= 0 {
				give(in, free[i].Name)
			}
		}
	}

	apply(func(in *input, free []store.Source) int {
		return slices.IndexFunc(free, func(s store.Source) bool { return s.SHA256 == in.sum() })
	})
	versionsOf := map[*input][]string{}
	apply(func(in *input, free []store.Source) int {
		versionsOf[in] = j.versionsIn(in)
		return mostInCommon(versionsOf[in], free)
	})
	apply(func(in *input, free []store.Source) int {
		return slices.IndexFunc(free, func(s store.Source) bool {
			nothingToCompare := len(versionsOf[in]) == 0 || len(s.Held) == 0
			hasItsName := s.Name == in.Name || endsWithPath(in.place(), s.Name)
			return nothingToCompare && hasItsName && !in.isElsewhereOnServerOf(s)
		})
	})

	newNames := map[*input]string{}
	for _, in := range inputs {
		if !in.isNamed {
			newNames[in] = newName(in, inputs, known)
		}
	}
	for in, name := range newNames {
		give(in, name)
	}
	for duplicate, original := range originals {
		duplicate.Name = original.Name
	}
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

// copiesIn finds the inputs that only repeat another: the same base name, and the same bytes.
func copiesIn(inputs []*input) (originals map[*input]*input) {
	type content struct{ kind, baseName, sha256 string }
	contentOf := func(in *input) content { return content{in.kind, path.Base(in.Name), string(in.SHA256)} }
	first := map[content]*input{}
	for _, in := range inputs {
		if in.isNamed {
			first[contentOf(in)] = in
		}
	}
	originals = map[*input]*input{}
	for _, in := range inputs {
		switch original := first[contentOf(in)]; {
		case in.isNamed:
		case original != nil && endsWithPath(original.Name, in.Name):
			originals[in] = original
		default:
			first[contentOf(in)] = in
		}
	}
	return originals
}

// versionsIn returns the releases of a changelog. One that cannot be read has none, and is refused later.
func (j job) versionsIn(in *input) (versions []string) {
	if in.kind != kindChangelog {
		return nil
	}
	for _, r := range j.readChangelog(in).releases {
		if !r.Version.IsZero() {
			versions = append(versions, r.Version.String())
		}
	}
	return versions
}

// mostInCommon returns the index of the source that holds the most of some versions, or -1 if none holds any.
func mostInCommon(versions []string, sources []store.Source) int {
	best, most := -1, 0
	for i, s := range sources {
		shared := 0
		for _, version := range s.Held {
			if slices.Contains(versions, version) {
				shared++
			}
		}
		if shared > most {
			best, most = i, shared
		}
	}
	return best
}

// newName returns the shortest end of an input's path that no other input or source has.
func newName(in *input, inputs []*input, known ledger) string {
	name, place := in.Name, in.place()
	isInUse := func() bool {
		_, isStored := known.sources[sourceKey{in.kind, name, in.release}]
		return isStored || slices.ContainsFunc(inputs, func(other *input) bool {
			isRival := other.kind == in.kind && endsWithPath(other.Name, in.Name) && other.place() != place
			return isRival && (other.Name == name || endsWithPath(other.place(), name))
		})
	}
	folders := strings.Split(path.Dir(place), "/")
	for len(folders) > 0 && isInUse() {
		last := len(folders) - 1
		name, folders = folders[last]+"/"+name, folders[:last]
	}
	return name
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
