package store

import (
	"context"
	"io/fs"
	"strings"
)

// Counts say what a run changed. What only a new parser or new rules changed is not counted.
type Counts struct {
	Added, Updated, Removed        int // entries
	ReleasesAdded, ReleasesRemoved int
	Labels, Dates                  int // added or updated
}

// Write makes the tables agree with what is staged, and derives the rest from them.
func (tx *Tx) Write(ctx context.Context) (Counts, error) {
	scripts := []string{"write_entries", "write_conclusions", "write_blocks"}

	kinds, err := value[[]string](ctx, tx, "replaced_kinds", args{})
	if err != nil {
		return Counts{}, err
	}
	for _, kind := range kinds {
		scripts = append(scripts, scriptsLike("facts/"+kind)...) // a changelog has none
	}

	scripts = append(scripts, "write_dates", "analyze", "find_changes", "inherit_sigs", "sum_up_changes", "remove_releases", "write_history")
	scripts = append(scripts, scriptsLike("derive/*")...)
	scripts = append(scripts, "prune")
	if err := tx.run(ctx, scripts...); err != nil {
		return Counts{}, err
	}
	counts, err := collect[Counts](ctx, tx, "count", args{})
	if err != nil {
		return Counts{}, err
	}
	return counts[0], nil
}

// scriptsLike returns the names of the scripts that match a pattern, sorted.
func scriptsLike(pattern string) []string {
	paths, _ := fs.Glob(files, "sql/"+pattern+".sql") // the pattern is valid
	return each(paths, func(path string) string {
		return strings.TrimSuffix(strings.TrimPrefix(path, "sql/"), ".sql")
	})
}
