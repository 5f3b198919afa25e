package queries

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/internal/lookup"
	"github.com/changelogdb/changelogdb/schema"
)

// AllProjects is the value of "project" that asks about each loaded project, for a
// question whose TakesAllProjects is set. The answer gains a last column, project.
const AllProjects = "all"

// bindProject checks a project as it was typed: OWNER/NAME, NAME, or AllProjects.
func (q *Question) bindProject(typed []string) (string, error) {
	if len(typed) == 0 {
		return "", nil
	}
	if !allEqual(typed) {
		return "", q.refuse(givenTwice("project"))
	}
	project := strings.ToLower(strings.TrimSpace(typed[0]))
	if project == AllProjects && !q.TakesAllProjects && !q.IsAboutFleet() {
		return "", q.refuse(ParamError{Param: "project", Problem: q.Name + " is about one project, not all"})
	}
	_, fullErr := schema.ParseProject(typed[0])
	_, shortErr := schema.ParseProject("owner/" + project)
	if fullErr != nil && shortErr != nil {
		return "", q.refuse(ParamError{Param: "project", Problem: fullErr.Error()})
	}
	return project, nil
}

func (s *statement) resolveProject(ctx context.Context, tx pgx.Tx) error {
	if s.q.IsAboutFleet() {
		return s.resolveFleetProject(ctx, tx)
	}
	projects, err := Projects(ctx, tx)
	switch {
	case err != nil:
		return err
	case len(projects) == 0:
		return ErrEmpty
	case s.project == AllProjects:
		return nil
	case s.project == "":
		s.project = s.defaultProject(projects)
	}

	found, err := lookup.Project(s.project, projects)
	if err != nil {
		return s.q.refuse(ParamError{Param: "project", Problem: err.Error()})
	}
	if found == "" {
		return s.q.refuse(ParamError{
			Param:   "project",
			Problem: s.project + " is not loaded",
			Nearest: lookup.Nearest(s.project, projects),
			asFlags: fmt.Sprintf("%s is not loaded; choose with --project among %s", s.project, strings.Join(fewOrNearest(s.project, projects), ", ")),
		})
	}
	s.project = found
	return s.checkAddresses(ctx, tx)
}

// IsAboutFleet reports whether the question takes a cluster. Its answer is private, and about every
// project unless one is given: until then @project is NULL.
func (q *Question) IsAboutFleet() bool {
	return slices.ContainsFunc(q.Params, func(p Param) bool { return p.Type == "cluster" })
}

// resolveFleetProject takes any project that a cluster runs, loaded or not.
func (s *statement) resolveFleetProject(ctx context.Context, tx pgx.Tx) error {
	if s.project == "" || s.project == AllProjects {
		s.project = ""
		return nil
	}
	running, err := loadedNames(ctx, tx, "fleet-projects", "")
	if err != nil {
		return err
	}
	found, err := lookup.Project(s.project, running)
	if err != nil {
		return s.q.refuse(ParamError{Param: "project", Problem: err.Error()})
	}
	if found == "" {
		return s.q.refuse(ParamError{Param: "project", Problem: "no cluster runs " + s.project, Nearest: lookup.Nearest(s.project, running)})
	}
	s.project = found
	return nil
}

func (s *statement) defaultProject(loaded []string) string {
	if len(s.addresses) > 0 && slices.Contains(loaded, s.addresses[0].repository) {
		return s.addresses[0].repository
	}
	if len(loaded) == 1 {
		return loaded[0]
	}
	return schema.Kubernetes
}

// fewOrNearest returns all the projects if they fit in a message.
func fewOrNearest(typed string, projects []string) []string {
	const few = 10
	if len(projects) <= few {
		return projects
	}
	return append(lookup.Nearest(typed, projects), "and the others that changelogdb status shows")
}

// An address is a PR that was given with its repository.
type address struct{ param, repository string }

// checkAddresses refuses a PR of another repository, whose number means another PR here.
func (s *statement) checkAddresses(ctx context.Context, tx pgx.Tx) error {
	for _, a := range s.addresses {
		if a.repository == s.project {
			continue
		}
		cited, err := loadedNames(ctx, tx, "cited-repositories", s.project)
		if err != nil {
			return err
		}
		if !slices.Contains(cited, a.repository) {
			problem := fmt.Sprintf("that PR is in %s, and no note of %s cites that repository", a.repository, s.project)
			return s.q.refuse(ParamError{Param: a.param, Problem: problem})
		}
	}
	return nil
}

// forAllProjects returns a statement that gives the rows of sql for one project after another.
// In sql, @project must have become each_project.name: each run then filters by its
// project first, as it does when it is asked alone.
func forAllProjects(sql string) string {
	return fmt.Sprintf(embedded("names/in-each-project.sql"), embedded("names/projects.sql"), sql)
}
