// Package facts reads the sources that say what changelogs do not, such as the
// labels of PRs. Each kind of source has a file here, and a row in Kinds. It is pure.
package facts

import "fmt"

// Version is raised whenever the same bytes may give other facts, so that sources
// which were loaded before are read again.
const Version = 2

// A File is the content of a source.
type File interface {
	Text() (string, error)
	Bytes() ([]byte, error)
}

// Options say what a file itself may not.
type Options struct {
	Project string
	Modules []string // the Go modules that are the project's, besides the one of its repository
}

// A Reading is what a file says. A bad record costs that record, and gives a
// warning; only a file that is not of the kind at all gives an error.
type Reading struct {
	Facts    []any // each goes as JSON to the kind's script in store/sql/facts
	Warnings []string

	// For a kind whose records are never taken away: the ids of those that gave facts, and of all
	// in the file. A later copy that has not seen all that was held is not trusted.
	Held, Seen []string
}

func (r *Reading) warn(format string, args ...any) {
	r.Warnings = append(r.Warnings, fmt.Sprintf(format, args...))
}
