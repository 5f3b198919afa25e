package main

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/plumbing/english"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
)

// A summary is the result of load and of forget.
type summary struct {
	ingest.Summary
	Database string  `json:"database"`
	Seconds  float64 `json:"seconds"`
}

var summaryColumns = []string{"project", "database", "dry_run", "entries_added", "entries_updated", "entries_removed", "warnings"}

func (s summary) row() []any { return append([]any{s.Project, s.Database, s.DryRun}, s.counts()...) }

// counts returns the entries added, updated and removed, and the warnings.
func (s summary) counts() []any {
	return []any{render.Number(s.Entries.Added), render.Number(s.Entries.Updated), render.Number(s.Entries.Removed), render.Number(len(s.Warnings))}
}

func secondsSince(start time.Time) float64 { return float64(time.Since(start).Milliseconds()) / 1000 }

func (a *app) printWarnings(prefix string, warnings []string) {
	const most = 50
	for i, warning := range warnings {
		switch {
		case a.jsonLog != nil:
			a.jsonLog.Warn(render.Safe(prefix + warning))
		case i < most:
			a.notef("%s%s", prefix, warning)
		case i == most:
			a.notef("%s; --format json has them all.", english.Count(len(warnings)-most, "more warning", "more warnings"))
		}
	}
}

// printSummary prints the result. headline takes the project and the database.
func (a *app) printSummary(headline string, s summary, start time.Time) error {
	s.Seconds = secondsSince(start)
	if a.jsonLog != nil {
		a.jsonLog.Info("done", "summary", s)
	}
	switch a.format {
	case "json":
		return render.WriteObject(a.stdout, s)
	case "csv", "markdown":
		return a.printRows(render.Rows{Columns: summaryColumns, Values: [][]any{s.row()}})
	}

	text := fmt.Sprintf(headline+" (%.1f s)\n", s.Project, s.Database, s.Seconds)
	if s.DryRun {
		text = fmt.Sprintf("Dry run for %s on %s; nothing was written\n", s.Project, s.Database)
	}
	if s.Sources != (ingest.Sources{}) {
		text += fmt.Sprintf("  sources:  %d read, %d unchanged\n", s.Sources.Read, s.Sources.Unchanged)
	}
	if s.Project != ingest.Fleet {
		text += fmt.Sprintf("  releases: %d added, %d removed\n", s.Releases.Added, s.Releases.Removed)
		text += fmt.Sprintf("  entries:  %d added, %d updated, %d removed\n", s.Entries.Added, s.Entries.Updated, s.Entries.Removed)
	}
	if s.Changes != (ingest.Changes{}) {
		text += fmt.Sprintf("  changes:  %d added, %d updated, %d removed\n", s.Changes.Added, s.Changes.Updated, s.Changes.Removed)
	}
	if s.Labels > 0 {
		text += "  labels:   " + english.Count(s.Labels, "PR", "PRs") + "\n"
	}
	if s.Dates > 0 {
		text += "  dates:    " + english.Count(s.Dates, "release", "releases") + "\n"
	}
	for _, kind := range slices.Sorted(maps.Keys(s.Records)) {
		if kind == ingest.Fleet {
			text += "  fleet:    " + english.Count(s.Records[kind], "cluster", "clusters") + "\n"
		} else if kind != "labels" && kind != "dates" { // they have better counts above
			text += fmt.Sprintf("  %-9s %s\n", kind+":", english.Count(s.Records[kind], "record", "records"))
		}
	}
	if s.News > 0 {
		text += "  news:     " + newsCount(s.News) + "\n"
	}
	if len(s.Warnings) > 0 {
		text += fmt.Sprintf("  warnings: %d\n", len(s.Warnings))
	}
	return a.print(text)
}

func newsCount(rows int) string {
	return english.Count(rows, "row", "rows") + "; see changelogdb query news"
}
