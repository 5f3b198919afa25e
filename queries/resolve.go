package queries

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/internal/lookup"
	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

// resolve checks the values against what is loaded, and fills in the project.
// A name that the database lacks is an error, never an empty result.
func (s *statement) resolve(ctx context.Context, tx pgx.Tx) error {
	if err := s.resolveProject(ctx, tx); err != nil {
		return err
	}
	if err := s.resolveVendor(); err != nil {
		return err
	}
	for _, p := range s.q.Params {
		for i, value := range s.values[p.Name] {
			resolved, err := s.resolveValue(ctx, tx, p, value)
			if err != nil {
				return err
			}
			s.values[p.Name][i] = resolved
		}
	}
	return s.checkRange()
}

// resolveVendor gives a parameter of the type vendor the one that a release shows, as v1.31.4-gke.7 does.
// It must come before the releases are resolved, which takes their suffixes off.
func (s *statement) resolveVendor() error {
	i := slices.IndexFunc(s.q.Params, func(p Param) bool { return p.Type == "vendor" })
	if i < 0 {
		return nil
	}
	name, known := s.q.Params[i].Name, profile.Of(s.project)
	if given := s.values[name]; len(given) > 0 {
		if !slices.Contains(known.VendorNames(), given[0]) {
			return s.q.refuse(ParamError{Param: name, Problem: fmt.Sprintf("%s is no vendor of %s", given[0], s.project)})
		}
		return nil
	}
	for _, p := range s.q.Params {
		if values := s.values[p.Name]; len(values) > 0 && (isRelease(p) || p.Type == "version") {
			if vendor := known.VendorOf(values[0]); vendor != "" {
				s.values[name] = []string{vendor}
				return nil
			}
		}
	}
	return nil
}

// resolveValue returns the loaded name that a value stands for, if its type has such names.
func (s *statement) resolveValue(ctx context.Context, tx pgx.Tx, p Param, value string) (string, error) {
	t, _ := typeOf(p) // binding has checked it
	namesARelease := isRelease(p) || p.Type == "version"
	if s.project == AllProjects && (namesARelease || p.Type == "minor" || p.Type == "module") {
		return "", s.q.refuse(ParamError{Param: p.Name, Problem: "each project has its own, so it needs one project, not all"})
	}
	if namesARelease {
		return s.resolveRelease(ctx, tx, p, value)
	}
	if t.names == "" {
		return value, nil
	}
	if found, err := isListed(ctx, tx, t.names, s.project, value); found || err != nil {
		return value, err
	}
	loaded, err := p.Choices(ctx, tx, s.project)
	if err != nil {
		return "", err
	}
	return "", s.notLoaded(p, value, loaded)
}

// notLoaded returns the error for a name that the database lacks.
func (s *statement) notLoaded(p Param, value string, loaded []string) error {
	project := s.project
	if project == AllProjects {
		project = "any project"
	}
	wrong := ParamError{Param: p.Name, Value: value, Problem: fmt.Sprintf("%q is not in the database for %s", value, project)}
	switch {
	case p.Type == "cluster":
		wrong.Problem, wrong.Nearest = fmt.Sprintf("%q is not a cluster of the fleet", value), lookup.Nearest(value, loaded)
	case len(loaded) == 0 && p.Type == "sig" && s.project != AllProjects:
		wrong.Problem = project + " has no SIGs"
	case len(loaded) == 0:
		wrong.Problem += ", nor is any other"
	case isRelease(p) || p.Type == "minor":
		wrong.Nearest = lookup.Neighbours(value, loaded)
	default:
		wrong.Nearest = lookup.Nearest(value, loaded)
	}
	return s.q.refuse(wrong)
}

// checkRange refuses a range that runs backwards, which would be an empty answer.
func (s *statement) checkRange() error {
	from, fromErr := schema.ParseVersion(strings.Join(s.values["from"], ","))
	to, toErr := schema.ParseVersion(strings.Join(s.values["to"], ","))
	if isRange := fromErr == nil && toErr == nil; !isRange || from.Compare(to) <= 0 {
		return nil
	}
	return s.q.refuse(ParamError{
		Param:   "from",
		Problem: fmt.Sprintf("%s is after the end of the range, %s", from, to),
		asFlags: fmt.Sprintf("--from %s is after --to %s", from, to),
	})
}
