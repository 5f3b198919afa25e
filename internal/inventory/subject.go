package inventory

import (
	"path"
	"strings"

	"github.com/changelogdb/changelogdb/internal/profile"
)

// A Subject says whose names are wanted. The zero value is Kubernetes, with no field or value known.
type Subject struct {
	own          program         // of the project, unless that is Kubernetes
	known        map[string]bool // in lower case
	leadsToKnown map[string]bool // the paths that have a known field under them, and each "--flag=" that has a known value
}

// NewSubject takes a project, as OWNER/NAME, and the fields and values of which its sources
// say anything, in lower case. No other field of an object is a name, since an object has
// hundreds, and no other value of a flag, since it may be a secret.
func NewSubject(project string, known []string) Subject {
	s := Subject{known: map[string]bool{}, leadsToKnown: map[string]bool{}}
	// A project's program is taken to have the name of its repository. Kubernetes has several.
	if project != "" && len(profile.Of(project).Programs) == 0 {
		s.own = program(strings.ToLower(path.Base(project)))
	}
	for _, spelling := range known {
		s.known[spelling] = true
		for i := range len(spelling) {
			switch spelling[i] {
			case '=':
				s.leadsToKnown[spelling[:i+1]] = true
			case '.':
				s.leadsToKnown[strings.TrimSuffix(spelling[:i], "[]")] = true
			}
		}
	}
	return s
}
