package inventory

import (
	"path"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/profile"
)

// A Subject says whose names are wanted. The zero value is Kubernetes, with no field or value known.
type Subject struct {
	own   program  // of the project, unless that is Kubernetes
	known []string // sorted
}

// NewSubject takes a project, as OWNER/NAME, and the fields and values of which its sources
// say anything, in lower case. No other field of an object is a name, since an object has
// hundreds, and no other value of a flag, since it may be a secret.
func NewSubject(project string, known []string) Subject {
	s := Subject{known: slices.Sorted(slices.Values(known))}
	// A project's program is taken to have the name of its repository. Kubernetes has several.
	if project != "" && len(profile.Of(project).Programs) == 0 {
		s.own = program(strings.ToLower(path.Base(project)))
	}
	return s
}

func (s Subject) knows(name string) bool {
	_, isKnown := slices.BinarySearch(s.known, strings.ToLower(name))
	return isKnown
}

// knowsSome reports whether a known name starts with prefix.
func (s Subject) knowsSome(prefix string) bool {
	prefix = strings.ToLower(prefix)
	next, _ := slices.BinarySearch(s.known, prefix)
	return next < len(s.known) && strings.HasPrefix(s.known[next], prefix)
}

// isOwn reports whether a program is that of a project other than Kubernetes.
func (s Subject) isOwn(p program) bool { return p != nobody && p == s.own }

// isOwnProgram reports whether the name of a command or an image has each word of the
// project's. For tea-brewer, brewer-tea-controller has them and teactl does not.
func (s Subject) isOwnProgram(name string) bool {
	isSeparator := func(c rune) bool { return c == '-' || c == '_' }
	isLacking := func(word string) bool { return !slices.Contains(strings.FieldsFunc(name, isSeparator), word) }
	return s.own != nobody && !slices.ContainsFunc(strings.FieldsFunc(string(s.own), isSeparator), isLacking)
}

// isOwnName reports whether the name of a chart, an object or a domain has each word of the project's, even
// run together: teapot.example.org has those of tea-pot. The chart of tea-provider-aws is just tea.
func (s Subject) isOwnName(name string) bool {
	stem, _, _ := strings.Cut(string(s.own), "-provider-")
	isLacking := func(word string) bool { return !strings.Contains(name, word) }
	return s.own != nobody && !slices.ContainsFunc(strings.Split(stem, "-"), isLacking)
}
