package source

import (
	"errors"
	"fmt"
	"strings"
)

// A Refusal says that an input is wrong, and not that getting it failed.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Refuse returns a Refusal that names the input.
func (in *Input) Refuse(format string, args ...any) error {
	return Refusal(in.Location + ": " + fmt.Sprintf(format, args...))
}

// RefuseAt returns a Refusal that names a line of the input.
func (in *Input) RefuseAt(line int, message string) error {
	return Refusal(fmt.Sprintf("%s:%d: %s", in.Location, line, message))
}

// Advise returns advice to end a refusal with, unless the file is upstream's, and the user could not follow it.
func (in *Input) Advise(advice string) string {
	if in.Implied {
		return ""
	}
	return "; " + advice
}

// A Failure is an input that could not be loaded.
type Failure struct {
	Kind, Name string
	Err        error // it names the input
	Optional   bool  // it is only a warning
	Upstreams  bool  // only upstream can mend it
	Staged     bool  // it was refused after its rows were staged
}

// Fail makes a failure of the input. From upstream, an optional one that fails in any way is only a warning.
func (in *Input) Fail(err error) Failure {
	return Failure{Kind: in.Kind, Name: in.Name, Err: err, Optional: in.IsOptional() && in.Implied, Upstreams: in.Implied}
}

// IsRefusal tells an input that is wrong from one that could not be got.
func (f Failure) IsRefusal() bool {
	_, refused := errors.AsType[Refusal](f.Err)
	return refused
}

// Message returns the error as it is stored.
func (f Failure) Message() string { return Storable(f.Err.Error()) }

// A Warning is a remark on an input that does not keep it from loading.
type Warning struct {
	Source  string
	Line    int // 0 for the whole source
	Message string
}

// String returns the warning as it is shown and stored.
func (w Warning) String() string {
	if w.Line > 0 {
		return Storable(fmt.Sprintf("%s:%d: %s", w.Source, w.Line, w.Message))
	}
	return Storable(w.Source + ": " + w.Message)
}

// Storable returns a name or a message in characters that Postgres accepts, whatever file name it holds.
func Storable(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, "?"), "\x00", "?")
}
