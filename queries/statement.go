package queries

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A statement is a question with its values.
type statement struct {
	q       *Question
	project string              // empty until it is given or resolved
	values  map[string][]string // in Postgres's text form; NULL is absent

	addresses []address // of the PRs that were given as one

	gaps    Gaps
	notices []string
}

// numbered returns a statement with $1, $2 and so on, and their values in Postgres's text form.
func (s *statement) numbered(t template) (sql string, args [][]byte) {
	var names []string
	sql = s.fill(t, func(name string) string {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
		return fmt.Sprintf("$%d::%s", slices.Index(names, name)+1, s.sqlType(name))
	})
	for _, name := range names {
		args = append(args, s.value(name))
	}
	return sql, args
}

// withValues returns the statement with its values quoted, to be run elsewhere.
func (s *statement) withValues() string {
	sql := s.fill(s.q.sql, func(name string) string {
		return quote(s.value(name)) + "::" + s.sqlType(name)
	})
	if strings.HasSuffix(sql, ";") {
		return sql
	}
	return sql + "\n;" // on a line of its own, since the last may be a comment
}

// fill returns a statement with its placeholders replaced, for one project or for each.
func (s *statement) fill(t template, replace func(name string) string) string {
	if s.project != AllProjects {
		return t.fill(replace)
	}
	return forAllProjects(t.withoutSemicolon().fill(func(name string) string {
		if name == "project" {
			return "each_project.name"
		}
		return replace(name)
	}))
}

var arrayElementEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// value returns a parameter's value in Postgres's text form, or nil for NULL.
func (s *statement) value(name string) []byte {
	p, _ := s.q.param(name)
	values := s.values[name]
	switch {
	case name == "project" && s.project != "":
		return []byte(s.project)
	case len(values) == 0:
		return nil
	case !p.List:
		return []byte(values[0])
	}
	elements := make([]string, len(values))
	for i, value := range values {
		elements[i] = `"` + arrayElementEscapes.Replace(value) + `"`
	}
	return []byte("{" + strings.Join(elements, ",") + "}")
}

func (s *statement) sqlType(name string) string {
	p, ok := s.q.param(name)
	if !ok {
		return "text" // the project
	}
	t, _ := typeOf(p) // binding has checked it
	if p.List {
		return t.sql + "[]"
	}
	return t.sql
}

// quote returns a literal that means the same whatever standard_conforming_strings
// is, and that holds no control character.
func quote(value []byte) string {
	if value == nil {
		return "NULL"
	}
	var b strings.Builder
	for _, r := range string(value) {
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
