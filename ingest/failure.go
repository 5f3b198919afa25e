package ingest

import (
	"errors"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/source"
)

// A failure is an input that could not be loaded.
type failure struct {
	kind, name string
	err        error // it names the input
	optional   bool  // it is only a warning
	upstreams  bool  // only upstream can mend it
	staged     bool  // it was refused after its rows were staged
}

// fail makes a failure of an input. From upstream, an optional one that fails in any way is only a warning.
func (in *input) fail(err error) failure {
	return failure{kind: in.kind, name: in.Name, err: err, optional: in.Optional && in.Implied, upstreams: in.Implied}
}

func (f failure) isStaged() bool { return f.staged }

// isRefusal tells an input that is wrong from one that could not be got.
func (f failure) isRefusal() bool {
	_, refused := errors.AsType[source.Refusal](f.err)
	return refused
}

// stopError returns the error of a run that failures stop, or nil if there are none.
// It is a *RefusedError if all the inputs could be got, and are wrong.
func stopError(failures []failure) error {
	if len(failures) == 0 {
		return nil
	}
	var errs []error
	for _, f := range failures {
		errs = append(errs, f.err)
	}
	if slices.ContainsFunc(failures, func(f failure) bool { return f.upstreams }) {
		errs = append(errs, errors.New("until upstream mends that, load --keep-going takes the other sources"))
	}
	if slices.ContainsFunc(failures, func(f failure) bool { return !f.isRefusal() }) {
		return errors.Join(errs...)
	}
	refused := &RefusedError{}
	for _, err := range errs {
		refused.Reasons = append(refused.Reasons, err.Error())
	}
	return refused
}
