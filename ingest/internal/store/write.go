package store

import (
	"context"
	"io/fs"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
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
	tx.run(ctx, "write/choose_joins")
	if tx.madeTables {
		tx.run(ctx, "write/set_indexes_aside")
	}
	tx.writeFacts(ctx)
	tx.run(ctx, "write/dates", "write/entries", "write/conclusions", "write/blocks", "write/remove_releases", "write/analyze")
	if tx.madeTables {
		tx.run(ctx, "write/restore_indexes") // after the statistics, since it measures the tables too
	}

	tx.run(ctx, "write/find_changes", "write/inherit_sigs", "write/sum_up_changes", "write/analyze")
	tx.run(ctx, "write/history", "write/prune", "write/before_deriving")

	writeNames := tx.startWeighingNames(ctx) // while the server derives and stamps
	tx.judgeAdvisories(ctx)
	tx.run(ctx, scriptsLike("derive/*")...)
	tx.run(ctx, "write/stamp")
	writeNames()
	tx.run(ctx, "write/remove_sources", "write/minors", "write/analyze")

	var c Counts
	tx.scan(ctx, "write/count", args{},
		&c.Added, &c.Updated, &c.Removed, &c.ReleasesAdded, &c.ReleasesRemoved,
		&c.Labels, &c.Dates, &c.ChangesAdded, &c.ChangesUpdated, &c.ChangesRemoved)
	return c, tx.err
}

// writeFacts stores what the sources other than changelogs say.
func (tx *Tx) writeFacts(ctx context.Context) {
	var kinds []string
	tx.scan(ctx, "write/replaced_kinds", args{}, &kinds)
	for _, kind := range kinds {
		tx.run(ctx, scriptsLike("facts/"+kind)...) // a changelog and a source of names have none
	}
	tx.run(ctx, "names/save_observations")
}

// OddDates warns of the releases that a write left dated out of order. No one file need show that.
func (tx *Tx) OddDates(ctx context.Context) ([]source.Warning, error) {
	return collect[source.Warning](ctx, tx, "write/odd_dates", args{})
}

// scriptsLike returns the names of the scripts that match a pattern, sorted.
func scriptsLike(pattern string) []string {
	paths, _ := fs.Glob(files, "sql/"+pattern+".sql") // the pattern is valid
	return lists.Map(paths, func(path string) string {
		return strings.TrimSuffix(strings.TrimPrefix(path, "sql/"), ".sql")
	})
}
