package main

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/plumbing/embedded"
	"github.com/changelogdb/changelogdb/internal/plumbing/english"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
)

// A projectResult is how the load of one project of a config file ended.
type projectResult struct {
	summary
	Status   string  `json:"status"`
	ExitCode int     `json:"exit_code"` // that it would give alone
	Error    *string `json:"error"`
}

var statusOfExitCode = map[int]string{0: "ok", exitPartial: "partial", exitRefused: "refused"}

func (r projectResult) isLoaded() bool { return r.ExitCode == 0 || r.ExitCode == exitPartial }

// loadConfig loads each project of a config file, in a transaction of its own.
func (a *app) loadConfig(ctx context.Context, path string, typed *projectLoad, quiet bool) error {
	loads, err := readConfig(path, typed)
	if err != nil {
		return err
	}
	var results []projectResult
	err = a.withDatabase(ctx, embedded.Owner, func(db database) error {
		for _, load := range loads {
			results = append(results, a.loadListed(ctx, db, load, quiet))
		}
		return nil
	})
	if len(results) == 0 {
		return err
	}
	return errors.Join(err, a.printResults(results, quiet), failedProjects(results))
}

func (a *app) loadListed(ctx context.Context, db database, load *projectLoad, quiet bool) projectResult {
	start := time.Now()
	loaded, err := a.loadProject(ctx, db, load, quiet)
	result := projectResult{summary: loaded, ExitCode: exitCodeOf(err)}
	result.Status = cmp.Or(statusOfExitCode[result.ExitCode], "failed")
	if !result.isLoaded() { // its counts are of what was rolled back
		result.Summary = ingest.Summary{
			Project: cmp.Or(loaded.Project, load.Project), DryRun: load.DryRun, Records: map[string]int{},
			Warnings: append([]string{}, loaded.Warnings...), Failed: append([]ingest.FailedSource{}, loaded.Failed...),
		}
	}
	if err != nil {
		result.Error = new(err.Error())
	}
	result.Seconds = secondsSince(start)

	if !quiet {
		a.printWarnings(result.Project+": ", result.Warnings)
	}
	if a.jsonLog != nil && (!quiet || err != nil) {
		a.jsonLog.Info("done", "summary", result)
	}
	return result
}

// printResults prints an object for each project, or else a row.
func (a *app) printResults(results []projectResult, quiet bool) error {
	if a.format == "json" {
		return render.WriteObject(a.stdout, results)
	}
	a.limit = 0
	if a.format != "table" {
		rows := render.Rows{Columns: slices.Concat(summaryColumns, []string{"status", "error"})}
		for _, r := range results {
			var message any
			if r.Error != nil {
				message = *r.Error
			}
			rows.Values = append(rows.Values, append(r.row(), r.Status, message))
		}
		return a.printRows(rows)
	}
	if quiet {
		return nil
	}

	rows := render.Rows{Columns: []string{"project", "status", "sources_read", "added", "updated", "removed", "warnings"}}
	news := 0
	for _, r := range results {
		news += r.News
		status := r.Status
		if r.DryRun {
			status += " (dry run)"
		}
		rows.Values = append(rows.Values, append([]any{r.Project, status, render.Number(r.Sources.Read)}, r.counts()...))
	}
	err := errors.Join(a.print("Entries by project, in "+results[0].Database+"\n\n"), a.printRows(rows))
	if news > 0 {
		err = errors.Join(err, a.print("\nNews for the fleet: "+newsCount(news)+"\n"))
	}
	return err
}

// failedProjects returns an error that lists the projects that were not loaded whole, if there are any.
func failedProjects(results []projectResult) error {
	var lines []string
	refused := 0
	for _, r := range results {
		if r.Error != nil {
			lines = append(lines, r.Project+": "+*r.Error)
		}
		if r.ExitCode == exitRefused {
			refused++
		}
	}
	if len(lines) == 0 {
		return nil
	}
	code := exitFailed
	if slices.ContainsFunc(results, projectResult.isLoaded) {
		code = exitPartial
	} else if refused == len(results) {
		code = exitRefused
	}
	return exitf(code, "%d of %s did not load in full:\n%s",
		len(lines), english.Count(len(results), "project", "projects"), strings.Join(lines, "\n"))
}
