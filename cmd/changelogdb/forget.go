package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/plumbing/embedded"
)

const forgetHelp = `Usage: changelogdb forget --project P [--release V | --source NAME]
       changelogdb forget --fleet FILE

Undoes a mistaken load: removes one release, all that one source gave, or the
whole project. The text of the notes goes to changelog.entry_revisions.

Examples:
  changelogdb forget --project kubernetes/kubernetes --release v1.35.0
  changelogdb forget --project kubernetes/kubernetes --source excerpt.txt
`

func (a *app) forget(ctx context.Context, args []string) (err error) {
	var opts ingest.ForgetOptions
	flags := newFlagSet()
	project := flags.String("project", "", "the project, as `OWNER/NAME` or NAME (required, but for --fleet)")
	release := flags.String("release", "", "remove only this `VERSION`")
	flags.StringVar(&opts.Source, "source", "", "remove only what came from this `NAME`, as status --format json shows it")
	flags.StringVar(&opts.Fleet, "fleet", "", "take the clusters of this `FILE` out of the fleet; their history stays")
	flags.BoolVar(&opts.DryRun, "dry-run", false, "count what would go, and write nothing")
	if err := a.parseNoArgs("forget", forgetHelp, flags, args); err != nil {
		return err
	}
	namesTwoThings := *release != "" && opts.Source != "" || opts.Fleet != "" && *project+*release+opts.Source != ""
	if *project+opts.Fleet == "" || namesTwoThings {
		return usageError("forget needs --project, and at most one of --release and --source; or --fleet alone\n" +
			"Example: changelogdb forget --project kubernetes/kubernetes --release v1.35.0")
	}
	if *project != "" && !strings.Contains(*project, "/") {
		err := a.withReader(ctx, func(tx pgx.Tx) (err error) {
			*project, err = findProject(ctx, tx, *project)
			return err
		})
		if err != nil {
			return err
		}
	}
	if opts.Project, opts.Release, err = parseProjectAndRelease(*project, *release); err != nil {
		return err
	}

	ctx, cancel := context.WithTimeout(ctx, defaultTimeout)
	defer cancel()
	var result summary
	start := time.Now()
	err = a.withDatabase(ctx, embedded.Owner, func(db database) (err error) {
		result.Database = db.name
		result.Summary, err = ingest.Forget(ctx, db.config, opts)
		return err
	})
	if errors.Is(err, ingest.ErrNotLoaded) {
		return fmt.Errorf("%w; changelogdb status --format json shows what it has, and --source takes a name from there, not a path", err)
	} else if err != nil {
		return err
	}
	return a.printSummary("Removed data of %s from %s", result, start)
}
