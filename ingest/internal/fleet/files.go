package fleet

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/internal/inventory"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/schema"
)

// inventory reads some paths of the fleet file for the names of a project.
func (r reader) inventory(ctx context.Context, project string, written []string) (*inventory.Inventory, error) {
	key := strings.Join(append([]string{project}, written...), "\n")
	if r.read[key] != nil {
		return r.read[key], nil
	}
	paths := slices.Clone(written)
	for i, path := range paths {
		if !filepath.IsAbs(path) {
			paths[i] = filepath.Join(filepath.Dir(r.fleetFile), path)
		}
	}
	files, err := inventory.Read(ctx, inventory.NewSubject(project, r.known.Values[project]), paths, nil)
	if err != nil {
		return nil, err
	}

	// A value that no source knows is the user's own.
	files.Names = slices.DeleteFunc(files.Names, func(n inventory.Name) bool {
		return n.Type == schema.TypeValue && !slices.Contains(r.known.Values[project], strings.ToLower(n.Name))
	})
	for i, n := range files.Names {
		files.Names[i].File, files.Names[i].Name, files.Names[i].Kind = r.relative(n.File), source.Storable(n.Name), source.Storable(n.Kind)
	}
	r.read[key] = files
	return files, nil
}

// namesByProject returns the names that check would find for Kubernetes, and for each loaded project that the cluster runs.
// Most are found for all of them alike, and those stand once, under "".
func (r reader) namesByProject(ctx context.Context, paths []string, ofKubernetes *inventory.Inventory, runs []Run) map[string][]inventory.Name {
	found := map[string][]inventory.Name{schema.Kubernetes: ofKubernetes.Names}
	for _, run := range runs {
		if _, isRead := found[run.Project]; isRead || !slices.Contains(r.known.Loaded, run.Project) {
			continue
		}
		found[run.Project] = nil
		for _, path := range paths {
			// Each path has been read once, so an error says only that it has nothing of this project.
			if files, err := r.inventory(ctx, run.Project, []string{path}); err == nil {
				found[run.Project] = append(found[run.Project], files.Names...)
			}
		}
	}

	projectsWith := map[inventory.Name]int{}
	for project, names := range found {
		found[project] = lists.Distinct(names)
		for _, n := range found[project] {
			projectsWith[n]++
		}
	}
	byProject := map[string][]inventory.Name{}
	for project, names := range found {
		for _, n := range names {
			if projectsWith[n] < len(found) {
				byProject[project] = append(byProject[project], n)
			} else if project == schema.Kubernetes {
				byProject[""] = append(byProject[""], n)
			}
		}
	}
	return byProject
}

// relative names a file from the fleet file's folder, so that another checkout gives the same rows.
func (r reader) relative(file string) string {
	if short, err := filepath.Rel(filepath.Dir(r.fleetFile), file); err == nil {
		file = short
	}
	return source.Storable(filepath.ToSlash(file))
}

func (r reader) place(file string, line int) string {
	return fmt.Sprintf("%s:%d", r.relative(file), line)
}
