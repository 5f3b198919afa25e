package store

import (
	"context"
	"io/fs"
	"slices"
	"strings"
)

// Counts say what a run changed. Entries that only a new parser or new rules changed are not counted.
type Counts struct {
	Added, Updated, Removed        int // entries
	ReleasesAdded, ReleasesRemoved int
	Labels, Dates                  int // added or updated

	ChangesAdded, ChangesUpdated, ChangesRemoved int // for any reason
}

// Write makes the tables agree with what is staged, and derives the rest from them.
func (tx *Tx) Write(ctx context.Context) (Counts, error) {
	kinds, err := value[[]string](ctx, tx, "write/replaced_kinds", args{})
	if err != nil {
		return Counts{}, err
	}
	var facts []string
	for _, kind := range kinds {
		facts = append(facts, scriptsLike("facts/"+kind)...) // a changelog and a source of names have none
	}

	entries := []string{"write/entries", "write/conclusions"}
	if tx.madeTables {
		entries = slices.Concat([]string{"write/set_indexes_aside"}, entries, []string{"write/restore_indexes"})
	}

	scripts := slices.Concat(
		[]string{"write/choose_joins"},
		entries,
		[]string{"write/blocks"},
		facts,
		[]string{"names/save_observations", "write/remove_releases", "write/dates", "write/analyze"},
		[]string{"write/find_changes", "write/inherit_sigs", "write/sum_up_changes"},
		[]string{"write/history", "write/prune"},
		[]string{"write/before_deriving"},
	)
	if err := tx.run(ctx, scripts...); err != nil {
		return Counts{}, err
	}
	if err := tx.judgeAdvisories(ctx); err != nil {
		return Counts{}, err
	}
	if err := tx.run(ctx, scriptsLike("derive/*")...); err != nil {
		return Counts{}, err
	}
	if err := tx.deriveNames(ctx); err != nil {
		return Counts{}, err
	}
	if err := tx.run(ctx, "write/stamp", "write/remove_sources"); err != nil {
		return Counts{}, err
	}
	counts, err := collect[Counts](ctx, tx, "write/count", args{})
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
