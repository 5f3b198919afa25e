package main

import (
	"context"
	_ "embed"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/internal/readonly"
	"github.com/changelogdb/changelogdb/internal/render"
	"github.com/changelogdb/changelogdb/queries"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

const statusHelp = `Usage: changelogdb status [flags]

Shows each project, how its last load went, and when each of its sources was
last loaded or found unchanged.

Example, for monitoring:
  changelogdb status --max-age 6h
`

var (
	//go:embed sql/status_projects.sql
	projectsSQL string
	//go:embed sql/status_sources.sql
	sourcesSQL string
	//go:embed sql/status_age.sql
	ageSQL string
)

func (a *app) status(ctx context.Context, args []string) error {
	flags := newFlagSet()
	typed := flags.String("project", "", "show only this `OWNER/NAME`")
	maxAge := flags.Duration("max-age", 0, "exit with 1 if the last good load is older than this")
	if err := a.parseNoArgs("status", statusHelp, flags, args); err != nil {
		return err
	}
	project, _, err := parseProjectAndRelease(*typed, "")
	if err != nil {
		return err
	}

	var (
		projects, sources render.Rows
		seconds           *float64
	)
	err = a.withReader(ctx, func(tx pgx.Tx) (err error) {
		if err := migrate.Check(ctx, tx); err != nil {
			return err
		}
		args := [][]byte{[]byte(project)}
		if projects, err = readonly.Query(ctx, tx, projectsSQL, args); err != nil {
			return err
		}
		if sources, err = readonly.Query(ctx, tx, sourcesSQL, args); err != nil {
			return err
		}
		return tx.QueryRow(ctx, ageSQL, project).Scan(&seconds)
	})
	switch {
	case err != nil:
		return err
	case len(projects.Values) == 0 && project != "":
		return usagef("%s is not loaded; changelogdb status shows what is", project)
	case len(projects.Values) == 0:
		return queries.ErrEmpty
	}
	if err := a.printStatus(projects, sources); err != nil || !flags.Changed("max-age") {
		return err
	}
	if seconds == nil {
		return fmt.Errorf("--max-age %v: no load has succeeded", *maxAge)
	}
	if age := time.Duration(*seconds * float64(time.Second)); age > *maxAge {
		return fmt.Errorf("--max-age %v: the last good load was %v ago", *maxAge, age.Round(time.Second))
	}
	return nil
}

// printStatus prints two tables for people. For programs, each project holds its sources.
func (a *app) printStatus(projects, sources render.Rows) error {
	a.limit = 0
	if a.format == "json" || a.format == "csv" {
		projects.Columns = append(projects.Columns, "sources")
		for i, project := range projects.Values {
			own := render.Rows{Columns: sources.Columns[1:]}
			for _, source := range sources.Values {
				if source[0] == project[0] {
					own.Values = append(own.Values, source[1:])
				}
			}
			projects.Values[i] = append(project, own.JSON())
		}
		return a.printRows(projects)
	}
	if err := a.printRows(projects); err != nil || len(sources.Values) == 0 {
		return err
	}
	if len(projects.Values) == 1 {
		sources.Columns = sources.Columns[1:]
		for i := range sources.Values {
			sources.Values[i] = sources.Values[i][1:]
		}
	}
	if err := a.print("\n"); err != nil {
		return err
	}
	return a.printRows(sources)
}
