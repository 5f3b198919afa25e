package main

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/internal/lookup"
	"github.com/changelogdb/changelogdb/internal/plumbing/readonly"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/queries"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

const statusHelp = `Usage: changelogdb status [flags]

Shows each project, how its last load went, and any source that is in trouble.
--format json has every source.

A project is as old as the last good check of the changelog that has its newest
release, or of a changelog in trouble if that is older.

A load succeeds without its optional sources, so --require those that you rely
on: advisories, support, apis, feature-gates, labels or dates.

Examples, for monitoring:
  changelogdb status --max-age 6h
  changelogdb status --project kubernetes --require advisories,support
`

var (
	//go:embed sql/status_names.sql
	projectNamesSQL string
	//go:embed sql/status_projects.sql
	projectsSQL string
	//go:embed sql/status_troubles.sql
	troublesSQL string
	//go:embed sql/status_ages.sql
	agesSQL string
)

// A projectAge says how long ago a project's changelogs were last known to be current.
type projectAge struct {
	Project string
	Source  string   // the stalest
	Seconds *float64 // nil if no changelog has been loaded
}

func (a *app) status(ctx context.Context, args []string) error {
	flags := newFlagSet()
	typed := flags.String("project", "", "show only this `OWNER/NAME`, or NAME")
	maxAge := flags.Duration("max-age", 0, "exit with 1 if any project's changelogs are older than this")
	required := &listValue{placeholder: "KIND,..."}
	flags.Var(required, "require", "exit with 1 unless each of these kinds has records, and no source of it is in trouble or past --max-age")
	if err := a.parseNoArgs("status", statusHelp, flags, args); err != nil {
		return err
	}
	if !flags.Changed("max-age") {
		maxAge = nil
	}
	forPrograms := a.format == "json" || a.format == "csv"

	var (
		projects, troubles render.Rows
		ages               []projectAge
		requirements       []requirement
	)
	err := a.withReader(ctx, func(tx pgx.Tx) (err error) {
		if err := migrate.Check(ctx, tx); err != nil {
			return err
		}
		project := ""
		if *typed != "" {
			if project, err = findProject(ctx, tx, *typed); err != nil {
				return err
			}
		}
		if projects, err = rowsAbout(ctx, tx, projectsSQL, project); err != nil {
			return err
		}
		if !forPrograms {
			if troubles, err = rowsAbout(ctx, tx, troublesSQL, project); err != nil {
				return err
			}
		}
		if flags.Changed("require") {
			if requirements, err = readRequirements(ctx, tx, project, required.String()); err != nil {
				return err
			}
		}
		if maxAge != nil {
			rows, _ := tx.Query(ctx, agesSQL, pgx.NamedArgs{"project": project}) // the rows report the error
			ages, err = pgx.CollectRows(rows, pgx.RowToStructByName[projectAge])
		}
		return err
	})
	if err != nil {
		return err
	}
	if len(projects.Values) == 0 {
		return queries.ErrEmpty
	}

	a.limit = 0
	if forPrograms {
		err = a.printRows(projects)
	} else {
		err = a.printStatus(projects, troubles)
	}
	if maxAge != nil {
		err = errors.Join(err, checkAges(ages, *maxAge))
	}
	return errors.Join(err, checkRequirements(requirements, maxAge))
}

// findProject returns the project that was typed, of those that status shows.
func findProject(ctx context.Context, tx pgx.Tx, typed string) (string, error) {
	rows, _ := tx.Query(ctx, projectNamesSQL, pgx.NamedArgs{"typed": strings.ToLower(strings.TrimSpace(typed))}) // the rows report the error
	names, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return "", err
	}
	project, err := lookup.Project(typed, names)
	if err != nil {
		return "", usagef("--project: %v", err)
	}
	if project == "" {
		return "", usagef("%.60q is not loaded; changelogdb status shows what is", typed)
	}
	return project, nil
}

func rowsAbout(ctx context.Context, tx pgx.Tx, sql, project string) (render.Rows, error) {
	numbered, _, err := pgx.NamedArgs{"project": project}.RewriteQuery(ctx, nil, sql, nil)
	if err != nil {
		return render.Rows{}, err
	}
	return readonly.Query(ctx, tx, numbered, [][]byte{[]byte(project)})
}

// printStatus prints the projects, and below them the sources that are in trouble.
func (a *app) printStatus(projects, troubles render.Rows) error {
	if err := a.printRows(withoutColumn(projects, "sources")); err != nil || len(troubles.Values) == 0 {
		return err
	}
	if len(projects.Values) == 1 {
		troubles = withoutColumn(troubles, "project")
	}
	if err := a.print("\n"); err != nil {
		return err
	}
	return a.printRows(troubles)
}

func withoutColumn(rows render.Rows, name string) render.Rows {
	i := slices.Index(rows.Columns, name)
	rows.Columns = slices.Delete(rows.Columns, i, i+1)
	for n, row := range rows.Values {
		rows.Values[n] = slices.Delete(row, i, i+1)
	}
	return rows
}

// checkAges returns an error that names each project that is stale.
func checkAges(ages []projectAge, maxAge time.Duration) error {
	var stale []error
	for _, p := range ages {
		if p.Seconds == nil {
			stale = append(stale, fmt.Errorf("--max-age %v: %s is stale: no load of a changelog has succeeded; "+
				"if the name is a slip, remove it with: changelogdb forget --project %[2]s", maxAge, p.Project))
		} else if age := time.Duration(*p.Seconds * float64(time.Second)); age > maxAge {
			stale = append(stale, fmt.Errorf("--max-age %v: %s is stale: the last good load was %v ago, going by %s",
				maxAge, p.Project, age.Round(time.Second), p.Source))
		}
	}
	return errors.Join(stale...)
}
