// Package queries is the catalogue of canned questions, and [Question.Run] asks
// any of them. Each is one .sql file that starts with a header:
//
//	-- Which releases have this change?
//	--
//	-- Any further help.
//	--
//	-- param: pr pr required: Any of its PR numbers.
//	-- needs: labels
//	-- example: changelogdb query backports --pr 122815
//	SELECT ... WHERE number = @pr AND project = @project;
//
//	-- notice when empty: No rows must not read as "not backported".
//	SELECT 'No loaded note names PR ' || @pr || '.';
//
// docs/queries.md describes the header in full.
package queries

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/lookup"
)

//go:embed *.sql names/*.sql gaps/*.sql
var files embed.FS

// embedded returns one of the package's own statements.
func embedded(path string) string {
	sql, err := files.ReadFile(path)
	if err != nil {
		panic(err) // the path is a constant, so any test finds a wrong one
	}
	return strings.TrimSpace(string(sql))
}

// A Question is one .sql file.
type Question struct {
	Name    string
	Title   string // the first line of the header
	Help    string // the rest of its prose
	Params  []Param
	Example string

	// PartOf names the page or document that the question was written for. Lists
	// of questions leave it out, but it is asked like any other.
	PartOf string

	// TakesAllProjects says that the project may be [AllProjects].
	TakesAllProjects bool

	excusedBy string // the column in which a value keeps a row from failing a gate

	sql     template
	remarks []remark // on the sources that it needs, and then its own gaps and notices
	notGaps []string // the gaps that do not bear on it, and are only notices
}

// A Param is a value that a question takes, and @name (with _ for -) in its SQL.
type Param struct {
	Name, Type string
	Required   bool
	Default    string
	Help       string

	// List says that it takes several values of its type, and is an array in SQL.
	List bool
}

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
	if !slices.Contains(Names(), name) {
		return nil, fmt.Errorf("there is no question %q; the nearest are %s. List them all with: changelogdb query",
			name, strings.Join(lookup.Nearest(name, Names()), ", "))
	}
	text, err := files.ReadFile(name + ".sql")
	if err != nil {
		return nil, err
	}
	return Parse(name, string(text))
}

// param returns the parameter of this name.
func (q *Question) param(name string) (Param, bool) {
	for _, p := range q.Params {
		if p.Name == name {
			return p, true
		}
	}
	return Param{}, false
}
