// Package queries is the catalogue of canned questions. Each is one .sql file
// that starts with a header:
//
//	-- Which releases have this change?
//	--
//	-- Any further help.
//	--
//	-- param: pr pr required: Any of its PR numbers.
//	-- example: changelogdb query backports --pr 122815
//	SELECT ... WHERE number = @pr AND project = @project
package queries

import (
	"embed"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
)

//go:embed *.sql names/*.sql
var files embed.FS

// A Question is one .sql file.
type Question struct {
	Name    string
	Title   string // the first line of the header
	Help    string // the rest of its prose
	Params  []Param
	Example string

	sql string
}

// A Param is a flag of a question, and @name (with _ for -) in its SQL.
type Param struct {
	Name, Type string
	Required   bool
	Default    string
	Help       string
}

// reserved holds the flags of the query command itself.
var reserved = []string{"database-url", "data-dir", "format", "limit", "project", "file", "show-sql", "fail-on-rows", "help"}

// Names returns the names of the canned questions, sorted.
func Names() []string {
	paths, _ := fs.Glob(files, "*.sql") // the pattern is valid
	for i, path := range paths {
		paths[i] = strings.TrimSuffix(path, ".sql")
	}
	slices.Sort(paths)
	return paths
}

// Get returns a canned question.
func Get(name string) (*Question, error) {
	text, err := files.ReadFile(name + ".sql")
	if err != nil || strings.Contains(name, "/") {
		return nil, fmt.Errorf("there is no question %q; the nearest are %s. List them all with: changelogdb query", name, nearest(name, Names()))
	}
	return Parse(name, string(text))
}

var paramLine = regexp.MustCompile(`^([a-z][a-z0-9-]*) +([\w-]+(?:\([^)]*\))?)(?: +(required)| +default=("[^"]*"|[^\s:]+))?(?::\s*(.*))?$`)

// Parse reads a question from the text of its file.
func Parse(name, text string) (*Question, error) {
	q := &Question{Name: name}
	var prose []string
	lines := strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
	for n, line := range lines {
		comment, isComment := strings.CutPrefix(strings.TrimSpace(line), "--")
		comment = strings.TrimSpace(comment)
		if !isComment && comment != "" {
			q.sql = strings.TrimSpace(strings.Join(lines[n:], "\n"))
			break
		}
		if declaration, ok := strings.CutPrefix(comment, "param:"); ok {
			if err := q.addParam(strings.TrimSpace(declaration)); err != nil {
				return nil, fmt.Errorf("%s:%d: %w", name, n+1, err)
			}
		} else if example, ok := strings.CutPrefix(comment, "example:"); ok {
			q.Example = strings.TrimSpace(example)
		} else {
			prose = append(prose, comment)
		}
	}
	title, help, _ := strings.Cut(strings.TrimSpace(strings.Join(prose, "\n")), "\n")
	q.Title, q.Help = title, strings.TrimSpace(help)
	if q.sql == "" {
		return nil, fmt.Errorf("%s: there is no statement after the header", name)
	}

	var err error
	q.substitute(func(used string) string {
		if used != "project" && !slices.ContainsFunc(q.Params, func(p Param) bool { return p.Name == used }) {
			err = fmt.Errorf("%s: the statement uses @%s, which the header lacks; add a line such as: -- param: %[2]s text required: What it is", name, used)
		}
		return ""
	})
	return q, err
}

func (q *Question) addParam(declaration string) error {
	m := paramLine.FindStringSubmatch(declaration)
	if m == nil {
		return fmt.Errorf("%q is not NAME TYPE [required | default=VALUE]: HELP", declaration)
	}
	p := Param{Name: m[1], Type: m[2], Required: m[3] != "", Default: strings.Trim(m[4], `"`), Help: m[5]}
	if slices.Contains(reserved, p.Name) || slices.ContainsFunc(q.Params, func(other Param) bool { return other.Name == p.Name }) {
		return fmt.Errorf("a parameter cannot be called %s: there is a --%[1]s already", p.Name)
	}
	if _, err := typeOf(p); err != nil {
		return err
	}
	q.Params = append(q.Params, p)
	return nil
}

// placeholder matches @name, and the comments and quotes in which that is only text.
var placeholder = regexp.MustCompile(`(?s)--[^\n]*|/\*.*?\*/|\b[eE]'(?:[^'\\]|\\.)*'|'[^']*'|"[^"]*"|\$\w*\$.*?\$\w*\$|[@<]@|@[a-z]\w*`)

// substitute returns the statement with each parameter replaced.
func (q *Question) substitute(replace func(name string) string) string {
	return placeholder.ReplaceAllStringFunc(q.sql, func(match string) string {
		if match[0] != '@' || match == "@@" {
			return match
		}
		return replace(strings.ReplaceAll(match[1:], "_", "-"))
	})
}
