package store

import (
	"context"
	"io/fs"
	"slices"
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
	kinds, err := value[[]string](ctx, tx, "replaced_kinds", args{})
	if err != nil {
		return Counts{}, err
	}
	var facts []string
	for _, kind := range kinds {
		facts = append(facts, scriptsLike("facts/"+kind)...) // a changelog has none
	}

	scripts := slices.Concat(
		[]string{"choose_joins", "touch_names", "write_entries", "write_conclusions", "write_blocks"},
		facts,
		[]string{"write_dates", "analyze"},
		[]string{"find_changes", "inherit_sigs", "sum_up_changes"},
		[]string{"remove_releases", "write_history", "prune"},
		[]string{"before_deriving"}, scriptsLike("derive/*"),
		[]string{"remove_sources"},
	)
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
