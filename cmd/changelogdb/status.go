package main

import (
	"context"
	_ "embed"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/spf13/pflag"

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
on, such as advisories, support, apis, feature-gates, reference or labels.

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
	//go:embed sql/status_kinds.sql
	sourceKindsSQL string
	//go:embed sql/status_stale.sql
	staleSQL string
	//go:embed sql/status_required.sql
	requiredSQL string
)

func (a *app) status(ctx context.Context, args []string) error {
	flags := newFlagSet()
	typed := flags.String("project", "", "show only this `OWNER/NAME`, or NAME")
	maxAge := flags.Duration("max-age", 0, "exit with 1 if any project's changelogs are older than this")
	flags.Var(&textValue{placeholder: "KIND", isList: true}, "require", "exit with 1 unless each of these kinds has records, and no source of it is in trouble or past --max-age")
	if err := a.parseNoArgs("status", statusHelp, flags, args); err != nil {
		return err
	}
	if !flags.Changed("max-age") {
		maxAge = nil
	}
	forPrograms := a.format == "json" || a.format == "csv"

	var projects, troubles render.Rows
	var problems []string
	err := a.withReader(ctx, func(tx pgx.Tx) error {
		project, err := findProject(ctx, tx, *typed)
		if err != nil {
			return err
		}
		if projects, err = readonly.Query(ctx, tx, projectsSQL, [][]byte{[]byte(project)}); err != nil {
			return err
		}
		if !forPrograms {
			if troubles, err = readonly.Query(ctx, tx, troublesSQL, [][]byte{[]byte(project)}); err != nil {
				return err
			}
		}
		problems, err = findProblems(ctx, tx, project, maxAge, flags)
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
	if len(problems) > 0 {
		return errors.Join(err, errors.New(strings.Join(problems, "\n")))
	}
	return err
}

// findProject checks the schema, and returns the project that was typed, of those that status shows. Nothing typed gives "".
func findProject(ctx context.Context, tx pgx.Tx, typed string) (string, error) {
	if err := migrate.Check(ctx, tx); err != nil || typed == "" {
		return "", err
	}
	names, err := texts(ctx, tx, projectNamesSQL, pgx.NamedArgs{"typed": strings.ToLower(strings.TrimSpace(typed))})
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

// findProblems returns what --max-age and --require object to.
func findProblems(ctx context.Context, tx pgx.Tx, project string, maxAge *time.Duration, flags *pflag.FlagSet) (stale []string, err error) {
	args := pgx.NamedArgs{"project": project, "max_age": maxAge}
	if maxAge != nil {
		stale, err = texts(ctx, tx, staleSQL, args)
	}
	if err != nil || !flags.Changed("require") {
		return stale, err
	}
	known, err := texts(ctx, tx, sourceKindsSQL)
	if err != nil {
		return nil, err
	}
	if args["kinds"], err = chosenFrom(known, flags, "require"); err != nil {
		return nil, err
	}
	unmet, err := texts(ctx, tx, requiredSQL, args)
	return append(stale, unmet...), err
}

func texts(ctx context.Context, tx pgx.Tx, sql string, args ...any) ([]string, error) {
	rows, _ := tx.Query(ctx, sql, args...) // the rows report the error
	return pgx.CollectRows(rows, pgx.RowTo[string])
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
