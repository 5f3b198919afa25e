package facts

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/names"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

// minorFolder is 1.30, or a tag or a branch in an address: v1.30.0, release-1.30.
var minorFolder = lazyregexp.New(`^(?:v|release-)?(\d{1,4}\.\d{1,3})(?:\.\d+)?$`)

// referenceName returns 1.30/kubelet.md, by which a file is known wherever it is. It is empty if no folder names a minor.
func referenceName(location string) string {
	folders := strings.Split(location, "/")
	file, folders := folders[len(folders)-1], folders[:len(folders)-1]
	if file == "_index.md" && len(folders) > 0 { // the site's name for the page of a folder
		file = folders[len(folders)-1] + ".md"
	}
	for _, folder := range slices.Backward(folders) {
		if m := minorFolder.FindStringSubmatch(folder); m != nil {
			return m[1] + "/" + file
		}
	}
	return ""
}

// A referenceFile gathers what one file says of its minor.
type referenceFile struct {
	Reading
	opts     Options
	minor    schema.Minor
	evidence string
	seen     map[names.Thing]bool
}

// readReference reads one of the files that say what exists in a minor.
func readReference(text string, opts Options) (Reading, error) {
	known := profile.Of(opts.Project).References
	if known == nil {
		return Reading{}, fmt.Errorf("no reference is known for %s", opts.Project)
	}
	minor, err := readMinor(path.Dir(opts.Name))
	if err != nil {
		return Reading{}, errors.New("expected it in a folder that is named after its minor, such as 1.30")
	}
	i := slices.IndexFunc(known, func(r profile.Reference) bool { return r.File == path.Base(opts.Name) })
	if i < 0 {
		var files []string
		for _, r := range known {
			files = append(files, r.File)
		}
		return Reading{}, fmt.Errorf("expected a file with one of these names: %s", strings.Join(files, ", "))
	}

	if strings.LastIndex(text, "<table") > strings.LastIndex(text, "</table>") && path.Ext(opts.Name) == ".md" {
		return Reading{}, errors.New("it is cut off: its last table does not end")
	}

	f := &referenceFile{opts: opts, minor: minor, seen: map[names.Thing]bool{}}
	switch typ := known[i].Types[0]; typ {
	case schema.TypeAPI:
		err = f.readSwagger(text)
	case schema.TypeMetric:
		f.readMetrics(text)
	case schema.TypeFlag:
		err = f.readFlags(text, known[i].Program)
	default:
		f.readLabels(text)
	}
	if err == nil && f.Facts == nil {
		// Taken as it is, it would say that all are removed.
		err = fmt.Errorf("found no %s in it: it is another file, or has a layout that this program does not know", schema.NameTypeOf(known[i].Types[0]).One)
	}
	if err != nil {
		return Reading{}, err
	}
	return f.Reading, nil
}

// has records, once, that the file has a thing. It may say more of it.
func (f *referenceFile) has(how string, thing names.Thing, more ...names.Observation) {
	if f.seen[thing] {
		return
	}
	f.seen[thing] = true
	said := []names.Observation{{Thing: thing, Says: how, Minor: f.minor, Evidence: f.evidence}}
	for _, o := range more {
		o.Thing, o.Evidence = thing, f.evidence
		said = append(said, o)
	}
	f.observe(f.opts, said...)
}
