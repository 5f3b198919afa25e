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
)

var (
	//go:embed sql/status_kinds.sql
	sourceKindsSQL string
	//go:embed sql/status_required.sql
	requiredSQL string
)

// A requirement is what a project has of one kind of source that --require names.
type requirement struct {
	Project  string
	Kind     string
	IsLoaded bool
	IsEmpty  bool // none of its sources has a record

	EmptySource   string // one that holds nothing at all
	Trouble       string // why a source last failed
	StalestSource string
	Seconds       *float64 // since that one's last good check; nil if none is on record
}

// readRequirements returns a requirement for each kind in a list with commas, and for one project or for all.
func readRequirements(ctx context.Context, tx pgx.Tx, project, list string) ([]requirement, error) {
	rows, _ := tx.Query(ctx, sourceKindsSQL) // the rows report the error
	known, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return nil, err
	}
	var kinds []string
	for typed := range strings.SplitSeq(list, ",") {
		kind := strings.ToLower(strings.TrimSpace(typed))
		if !slices.Contains(known, kind) {
			return nil, usagef("--require: %.60q is not one of %s", typed, strings.Join(known, ", "))
		}
		kinds = append(kinds, kind)
	}
	rows, _ = tx.Query(ctx, requiredSQL, pgx.NamedArgs{"project": project, "kinds": kinds})
	return pgx.CollectRows(rows, pgx.RowToStructByName[requirement])
}

// checkRequirements returns an error that names each project and kind that is
// missing, empty, in trouble or, if there is a maxAge, stale.
func checkRequirements(requirements []requirement, maxAge *time.Duration) error {
	var unmet []error
	for _, r := range requirements {
		if problem := r.problem(maxAge); problem != "" {
			unmet = append(unmet, fmt.Errorf("--require %s: %s %s", r.Kind, r.Project, problem))
		}
	}
	return errors.Join(unmet...)
}

func (r requirement) problem(maxAge *time.Duration) string {
	switch {
	case !r.IsLoaded:
		return "has no source of that kind loaded"
	case r.EmptySource != "":
		return fmt.Sprintf("has no record in %s; load a whole copy, or forget --source it", r.EmptySource)
	case r.IsEmpty:
		return "has no record in any source of that kind"
	case r.Trouble != "":
		return "has a source of that kind in trouble: " + r.Trouble
	case maxAge == nil:
		return ""
	case r.Seconds == nil:
		return fmt.Sprintf("is stale: no good check of %s is on record", r.StalestSource)
	}
	if age := time.Duration(*r.Seconds * float64(time.Second)); age > *maxAge {
		return fmt.Sprintf("is stale: the last good check of %s was %v ago, and --max-age is %v; load it, or forget --source it",
			r.StalestSource, age.Round(time.Second), *maxAge)
	}
	return ""
}
