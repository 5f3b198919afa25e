// Package fleet finds out what the clusters of a fleet file run: the versions that it gives, and
// those and the names that their own files show. It knows no release: the store judges them.
package fleet

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/internal/inventory"
	"github.com/changelogdb/changelogdb/internal/loadconfig"
	"github.com/changelogdb/changelogdb/internal/lookup"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

// Kind stands for a fleet file among the kinds of source that can fail.
const Kind = "fleet"

// Known is what the database knows of projects.
type Known struct {
	Loaded []string
	Named  []string            // those, and any that the fleet ran before they were forgotten
	Values map[string][]string // by project: the fields and values of which a source says anything
}

// A File is one fleet file.
type File struct {
	Location string // its absolute path
	Clusters []Cluster
	Warnings []source.Warning
	Failures []source.Failure // of single clusters, which are among the others with only a name
}

// A Cluster is all that is stored of one.
type Cluster struct {
	Name     string                      `json:"name"`
	Digest   string                      `json:"digest"` // of the rest; empty if its files could not be read
	Runs     []Run                       `json:"runs,omitempty"`
	Accepts  []loadconfig.Acceptance     `json:"accepts,omitempty"`
	Names    map[string][]inventory.Name `json:"names,omitempty"` // by project; under "" are those of all its projects
	Searched []string                    `json:"searched_projects,omitempty"`
	Unread   []string                    `json:"unread_files,omitempty"`

	Lookalikes []string `json:"lookalikes,omitempty"`
}

// A Run is one version of a project in a cluster.
type Run struct {
	Project string `json:"project"`
	Version string `json:"version"`
	Vendor  string `json:"vendor,omitempty"`
	FoundIn string `json:"found_in"`
}

func hasRun(runs []Run, project string) bool {
	return slices.ContainsFunc(runs, func(run Run) bool { return run.Project == project })
}

// Read reads a fleet file, and the files of its clusters.
func Read(ctx context.Context, typed string, known Known) (File, error) {
	location, err := filepath.Abs(typed)
	if err != nil {
		return File{}, err
	}
	content, err := os.Open(typed)
	if err != nil {
		return File{}, err
	}
	defer content.Close()
	listed, err := loadconfig.ReadFleet(content)
	if fault, ok := errors.AsType[*loadconfig.Error](err); ok {
		return File{}, source.Refusal(fmt.Sprintf("%s:%d: %s", typed, fault.Line, fault.Message))
	} else if err != nil {
		return File{}, source.Refusal(fmt.Sprintf("%s: %v", typed, err))
	}

	file := File{Location: source.Storable(location)}
	r := reader{known: known, fleetFile: location, read: map[string]*inventory.Inventory{}}
	for _, written := range listed {
		c, err := r.cluster(ctx, written)
		if ctx.Err() != nil {
			return File{}, ctx.Err()
		}
		if err != nil {
			refusal := source.Refusal(fmt.Sprintf("%s:%d: the cluster %s: %v", typed, written.Line, written.Name, err))
			file.Failures = append(file.Failures, source.Failure{Kind: Kind, Name: written.Name, Err: refusal})
			file.Clusters = append(file.Clusters, Cluster{Name: written.Name})
			continue
		}
		if len(written.Files) > 0 && !hasRun(c.Runs, schema.Kubernetes) {
			// Manifests do not show it, and without a row the cluster would pass for want of one.
			c.Runs = append(c.Runs, Run{Project: schema.Kubernetes, Version: unknownVersion, FoundIn: r.place(location, written.Line)})
			file.Warnings = append(file.Warnings, source.Warning{
				Source: typed, Line: written.Line, Message: "the files of " + c.Name + " do not show its version of Kubernetes; give that under runs",
			})
		}
		c.Digest = digestOf(c)
		file.Clusters = append(file.Clusters, c)
	}
	return file, nil
}

// A reader reads the clusters of one fleet file.
type reader struct {
	known     Known
	fleetFile string
	read      map[string]*inventory.Inventory // by project and paths, since clusters often share their files
}

func (r reader) cluster(ctx context.Context, written loadconfig.Cluster) (Cluster, error) {
	c := Cluster{Name: written.Name, Accepts: written.Accepts}
	for _, run := range written.Runs {
		c.Runs = append(c.Runs, Run{Project: r.fullName(run.Key), Version: run.Value, FoundIn: filepath.Base(r.fleetFile)})
	}
	var shown []Run
	if len(written.Files) > 0 {
		files, err := r.inventory(ctx, schema.Kubernetes, written.Files)
		if err != nil {
			return c, err
		}
		shown = r.runsIn(files)
		c.Runs = append(c.Runs, lists.Filter(shown, func(run Run) bool { return !hasRun(c.Runs, run.Project) })...)
		c.Searched = slices.Concat([]string{schema.Kubernetes}, r.known.Loaded)
		for _, p := range slices.Concat(files.Unread, files.AsText, files.Unfollowed) {
			c.Unread = append(c.Unread, fmt.Sprintf("%s (%s)", r.relative(p.File), source.Storable(p.Reason)))
		}
		c.Lookalikes = r.lookalikesIn(files, c.Runs)
		c.Names = r.namesByProject(ctx, written.Files, files, c.Runs)
	}

	// One version shows the vendor of the whole cluster.
	vendor := written.Vendor
	for _, run := range slices.Concat(c.Runs, shown) {
		vendor = cmp.Or(vendor, profile.Of(run.Project).VendorOf(run.Version))
	}
	for i, run := range c.Runs {
		if slices.Contains(profile.Of(run.Project).VendorNames(), vendor) {
			c.Runs[i].Vendor = vendor
		}
	}

	compare := func(a, b Run) int {
		return cmp.Or(cmp.Compare(a.Project, b.Project), cmp.Compare(a.Version, b.Version))
	}
	slices.SortStableFunc(c.Runs, compare)
	c.Runs = slices.CompactFunc(c.Runs, func(a, b Run) bool { return compare(a, b) == 0 })
	return c, nil
}

// fullName returns the project that a name stands for, or the name itself if that is not known, or not certain.
func (r reader) fullName(name string) string {
	if name == path.Base(schema.Kubernetes) {
		return schema.Kubernetes
	}
	full, _ := lookup.Project(name, r.known.Named) // the gap not-loaded tells of a name that two projects have
	return cmp.Or(full, name)
}

func digestOf(c Cluster) string {
	sum := sha256.New()
	_ = json.NewEncoder(sum).Encode(c) // it holds only text and numbers
	return fmt.Sprintf("%x", sum.Sum(nil))
}
