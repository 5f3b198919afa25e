package ingest

import (
	"errors"
	"maps"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/fetch"
	"github.com/changelogdb/changelogdb/ingest/internal/guard"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/ingest/internal/store"
)

// A report is what a run has to tell. Its steps add to it.
type report struct {
	guard.Findings
	sources   Sources
	sourceIDs []int32        // of those that were loaded, or found unchanged
	records   map[string]int // read, by kind of facts
	counts    store.Counts
	cause     store.Cause // for judging the fleet
	news      int
}

// newReport starts with what there is to tell of getting the inputs.
func newReport(b fetch.Batch) report {
	rep := report{records: map[string]int{}}
	rep.Failures = slices.Clone(b.Failures)
	for _, in := range b.Inputs {
		for _, message := range in.Warnings {
			rep.Warn(in.Name, message)
		}
	}
	return rep
}

// allWarnings starts with one for each optional input that failed.
func (r report) allWarnings() (all []source.Warning) {
	for _, f := range r.Failures {
		if f.Optional {
			all = append(all, source.Warning{Source: f.Name, Message: "not loaded, and what is stored of it stays: " + f.Message()})
		}
	}
	return append(all, r.Warnings...)
}

// essentialFailures returns those that are more than a warning.
func (r report) essentialFailures() []source.Failure {
	return slices.DeleteFunc(slices.Clone(r.Failures), func(f source.Failure) bool { return f.Optional })
}

// partialError returns the error of a run that kept going, or nil if it left out nothing.
func (r report) partialError() error {
	if failures := r.essentialFailures(); len(failures) > 0 {
		return &PartialError{reasons(failures)}
	}
	return nil
}

// stopError returns the error of a run that failures stop, or nil if there are none.
// It is a *RefusedError if all the inputs could be got, and are wrong.
func stopError(failures []source.Failure) error {
	if len(failures) == 0 {
		return nil
	}
	if slices.ContainsFunc(failures, func(f source.Failure) bool { return f.Upstreams }) {
		failures = append(failures, refusal("until upstream mends that, load --keep-going takes the other sources"))
	}
	if !slices.ContainsFunc(failures, func(f source.Failure) bool { return !f.IsRefusal() }) {
		return &RefusedError{reasons(failures)}
	}
	var errs []error
	for _, f := range failures {
		errs = append(errs, f.Err)
	}
	return errors.Join(errs...)
}

// refusal returns a failure of the load as a whole.
func refusal(reason string) source.Failure { return source.Failure{Err: source.Refusal(reason)} }

func reasons(failures []source.Failure) (all []string) {
	for _, f := range failures {
		all = append(all, f.Message())
	}
	return all
}

func (j job) summary(r report) Summary {
	c := r.counts
	s := Summary{
		Project: j.project, DryRun: j.DryRun, Sources: r.sources,
		Releases: Releases{c.ReleasesAdded, c.ReleasesRemoved}, Entries: Entries{c.Added, c.Updated, c.Removed},
		Changes: Changes{c.ChangesAdded, c.ChangesUpdated, c.ChangesRemoved},
		News:    r.news, Labels: c.Labels, Dates: c.Dates, Warnings: []string{}, Records: map[string]int{}, Failed: []FailedSource{},
	}
	maps.Copy(s.Records, r.records)
	for _, w := range r.allWarnings() {
		s.Warnings = append(s.Warnings, w.String())
	}
	for _, f := range r.Failures {
		s.Failed = append(s.Failed, FailedSource{Source: f.Name, Kind: f.Kind, Optional: f.Optional, Message: f.Message()})
	}
	return s
}
