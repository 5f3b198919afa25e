package queries

import (
	"cmp"
	"errors"
	"strings"
)

// ErrEmpty says that the database has no project.
var ErrEmpty = errors.New("the database is empty; load it with: changelogdb load")

// A ParamError says that one parameter is missing or wrong.
type ParamError struct {
	Param   string   // its name, or "project"
	Problem string   // what to show beside its field
	Value   string   // the one that the database lacks, in its usual spelling
	Nearest []string // the values most like the wrong one, if the database lacks that

	asFlags        string // the message for a command line, where it is more than "--" and Error
	isMissing      bool
	asker, example string // the question or the command that took the parameter
}

// For returns the error as that of a command which asks the question for its user.
func (e *ParamError) For(command, example string) *ParamError {
	moved := *e
	moved.asker, moved.example = command, example
	return &moved
}

func (e *ParamError) Error() string {
	message := e.Param + ": " + e.Problem
	if len(e.Nearest) > 0 {
		message += "; the nearest are " + strings.Join(e.Nearest, ", ")
	}
	return message
}

// Usage words the error for a command line, where parameters are flags.
func (e *ParamError) Usage() string {
	message := cmp.Or(e.asFlags, "--"+e.Error())
	if e.isMissing {
		message = e.asker + " needs --" + e.Param
	}
	if e.example != "" {
		message += "\nExample: " + e.example
	}
	return message
}

// refuse adds the question's example to an error.
func (q *Question) refuse(e ParamError) error {
	e.asker, e.example = q.Name, q.Example
	return &e
}
