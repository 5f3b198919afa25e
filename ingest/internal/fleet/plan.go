package fleet

import (
	"fmt"
	"maps"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/internal/plumbing/english"
)

// A Stored is a fleet file as the database has it.
type Stored struct {
	ID       int32
	Location string
	Digests  map[string]string // by cluster
}

// An Edit makes one stored file equal to the file that was read.
type Edit struct {
	ID       int32 // 0 for a new file
	Location string
	Remove   []string // the clusters that go, or are written again, whichever file has them
	Add      []Cluster
}

// Plan returns an edit for each file. A file is the stored one that was read from the same place, or else the one
// with which it has the most clusters in common. Unless forced, one that lacks over half of its clusters is refused.
func Plan(files []File, stored []Stored, force bool) (edits []Edit, failures []source.Failure) {
	listedIn := map[string]string{}
	for _, f := range files {
		for _, c := range f.Clusters {
			if other, isListed := listedIn[c.Name]; isListed {
				return nil, []source.Failure{refuse(f, "the cluster %s is in %s too", c.Name, other)}
			}
			listedIn[c.Name] = f.Location
		}
	}

	free := slices.Clone(stored)
	for _, f := range files {
		var before Stored
		if i := f.among(free, files); i >= 0 {
			before = free[i]
			free = slices.Delete(free, i, i+1)
		}
		gone := slices.DeleteFunc(slices.Sorted(maps.Keys(before.Digests)), func(name string) bool { return listedIn[name] != "" })
		if len(gone)*2 > len(before.Digests) && !force {
			failures = append(failures, refuse(f, "it lacks %d of the %d clusters that it had (%s), so it may be cut off; if they are gone, load it with --force",
				len(gone), len(before.Digests), english.List(gone, 3)))
			continue
		}
		edit := Edit{ID: before.ID, Location: f.Location, Remove: gone}
		for _, c := range f.Clusters {
			if wasRead := c.Digest != ""; wasRead && c.Digest != before.Digests[c.Name] {
				edit.Remove, edit.Add = append(edit.Remove, c.Name), append(edit.Add, c)
			}
		}
		edits = append(edits, edit)
	}
	return edits, failures
}

// among returns the place of the stored file that f is, or -1. It leaves one that another file is by its location.
func (f File) among(stored []Stored, all []File) int {
	best, most := -1, 0
	for i, s := range stored {
		if s.Location == f.Location {
			return i
		}
		shared := 0
		for _, c := range f.Clusters {
			if s.Digests[c.Name] != "" {
				shared++
			}
		}
		if shared > most && !slices.ContainsFunc(all, func(other File) bool { return other.Location == s.Location }) {
			best, most = i, shared
		}
	}
	return best
}

func refuse(f File, format string, args ...any) source.Failure {
	return source.Failure{Kind: Kind, Name: f.Location, Err: source.Refusal(f.Location + ": " + fmt.Sprintf(format, args...))}
}
