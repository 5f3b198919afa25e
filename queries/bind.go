package queries

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/schema"
)

// A UsageError says that a parameter is missing or wrong.
type UsageError struct{ Message string }

func (e *UsageError) Error() string { return e.Message }

// ErrEmpty says that the database has no project.
var ErrEmpty = errors.New("the database is empty; load it with: changelogdb load")

// A Statement is a question with its values.
type Statement struct {
	q      *Question
	values map[string]string // in Postgres's text form; NULL is absent
}

// Bind checks the values that a user typed, by the name of their parameter or
// "project". What it cannot check without the database is left to Resolve.
func (q *Question) Bind(typed map[string]string) (*Statement, error) {
	s := &Statement{q, map[string]string{}}
	if project, ok := typed["project"]; ok {
		name, err := schema.ParseProject(project)
		if err != nil {
			return nil, q.usage("--project: %v", err)
		}
		s.values["project"] = name
	}
	for _, p := range q.Params {
		value, given := typed[p.Name]
		value = strings.TrimSpace(value)
		switch {
		case !given && p.Required:
			return nil, q.usage("%s needs --%s", q.Name, p.Name)
		case given && value == "": // an unset shell variable must not turn a filter off
			return nil, q.usage("--%s is empty", p.Name)
		case !given && p.Type == "flag":
			value = cmp.Or(p.Default, "false")
		case !given && p.Default == "":
			continue
		case !given:
			value = p.Default
		}
		t, err := typeOf(p)
		if err == nil {
			s.values[p.Name], err = t.parse(value)
		}
		if err != nil {
			return nil, q.usage("--%s: %v", p.Name, err)
		}
	}
	return s, nil
}

func (q *Question) usage(format string, args ...any) error {
	message := fmt.Sprintf(format, args...)
	if q.Example != "" {
		message += "\nExample: " + q.Example
	}
	return &UsageError{message}
}

// Resolve checks the values against what is loaded, and fills in the project.
// A name that the database lacks is an error, never an empty result.
func (s *Statement) Resolve(ctx context.Context, tx pgx.Tx) error {
	if err := s.resolveProject(ctx, tx); err != nil {
		return err
	}
	lists := map[string][]string{}
	for _, p := range s.q.Params {
		t, _ := typeOf(p) // Bind has checked it
		value, given := s.values[p.Name]
		if !given || t.names == "" {
			continue
		}
		names, ok := lists[t.names]
		if !ok {
			var err error
			if names, err = list(ctx, tx, t.names, s.values["project"]); err != nil {
				return err
			}
			lists[t.names] = names
		}
		if p.Type == "upper-release" {
			for _, name := range names { // oldest first
				if strings.HasPrefix(name, "v"+value+".") && strings.Count(value, ".") == 1 {
					s.values[p.Name] = name
				}
			}
		}
		if !slices.Contains(names, s.values[p.Name]) {
			return s.q.usage("--%s: %q is not in the database for %s; the nearest are %s",
				p.Name, value, s.values["project"], nearest(value, names))
		}
	}
	from, fromErr := schema.ParseVersion(s.values["from"])
	to, toErr := schema.ParseVersion(s.values["to"])
	if fromErr == nil && toErr == nil && from.Compare(to) > 0 {
		return s.q.usage("--from %s is after --to %s", from, to)
	}
	return nil
}

func (s *Statement) resolveProject(ctx context.Context, tx pgx.Tx) error {
	projects, err := list(ctx, tx, "projects")
	switch {
	case err != nil:
		return err
	case len(projects) == 0:
		return ErrEmpty
	case s.values["project"] == "" && len(projects) == 1:
		s.values["project"] = projects[0]
	case s.values["project"] == "":
		s.values["project"] = schema.Kubernetes
	}
	if !slices.Contains(projects, s.values["project"]) {
		return s.q.usage("%s is not loaded; choose with --project among %s", s.values["project"], strings.Join(projects, ", "))
	}
	return nil
}

func list(ctx context.Context, tx pgx.Tx, name string, args ...any) ([]string, error) {
	sql, err := files.ReadFile("names/" + name + ".sql")
	if err != nil {
		return nil, err
	}
	rows, _ := tx.Query(ctx, string(sql), args...) // the rows report the error
	return pgx.CollectRows(rows, pgx.RowTo[string])
}

// SQL returns the statement with $1, $2 and so on, and their values in Postgres's text form.
func (s *Statement) SQL() (sql string, args [][]byte) {
	var names []string
	sql = s.q.substitute(func(name string) string {
		if !slices.Contains(names, name) {
			names, args = append(names, name), append(args, nil)
			if value, ok := s.values[name]; ok {
				args[len(args)-1] = []byte(value)
			}
		}
		return "$" + strconv.Itoa(slices.Index(names, name)+1) + "::" + s.sqlType(name)
	})
	return sql, args
}

// String returns the statement with its values quoted, to be run elsewhere.
func (s *Statement) String() string {
	sql := s.q.substitute(func(name string) string {
		if value, ok := s.values[name]; ok {
			return quote(value) + "::" + s.sqlType(name)
		}
		return "NULL::" + s.sqlType(name)
	})
	if strings.HasSuffix(sql, ";") {
		return sql
	}
	return sql + "\n;"
}

func (s *Statement) sqlType(name string) string {
	for _, p := range s.q.Params {
		if t, _ := typeOf(p); p.Name == name {
			return t.sql
		}
	}
	return "text"
}

// quote returns a literal that means the same whatever standard_conforming_strings
// is, and that holds no control character.
func quote(value string) string {
	var b strings.Builder
	for _, r := range value {
		switch {
		case r == '\'' || r == '\\':
			b.WriteString(string(r) + string(r))
		case !strconv.IsPrint(r):
			fmt.Fprintf(&b, `\U%08X`, r)
		default:
			b.WriteRune(r)
		}
	}
	if strings.Contains(b.String(), `\`) {
		return "E'" + b.String() + "'"
	}
	return "'" + b.String() + "'"
}
