package ingest

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/store"
)

// A report is what a run, or one of its steps, has to tell.
type report struct {
	sources   Sources
	sourceIDs []int32        // of those that were loaded, or found unchanged
	records   map[string]int // read, by kind of facts
	counts    store.Counts
	warnings  []store.Warning
	failures  []failure
}

// add takes in the report of a step.
func (r *report) add(step report) {
	r.sources.Read += step.sources.Read
	r.sources.Unchanged += step.sources.Unchanged
	r.sourceIDs = append(r.sourceIDs, step.sourceIDs...)
	r.warnings = append(r.warnings, step.warnings...)
	r.failures = append(r.failures, step.failures...)
	for kind, n := range step.records {
		r.countRecords(kind, n)
	}
}

func (r *report) countRead(in *input, sourceID int32, read reading) {
	r.sources.Read++
	r.sourceIDs = append(r.sourceIDs, sourceID)
	if _, isFacts := factsKind(in.kind); isFacts {
		r.countRecords(in.kind, len(read.facts.Facts))
	}
	for _, w := range read.warnings {
		r.warn(in.Name, w.Line, w.Message)
	}
}

func (r *report) countRecords(kind string, n int) {
	if r.records == nil {
		r.records = map[string]int{}
	}
	r.records[kind] += n
}

// warn adds a warning about a line of a source, or with line 0 about all of it.
func (r *report) warn(source string, line int, message string) {
	r.warnings = append(r.warnings, newWarning(source, line, message))
}

func newWarning(source string, line int, message string) store.Warning {
	place := source
	if line > 0 {
		place = fmt.Sprintf("%s:%d", source, line)
	}
	return store.Warning{Source: source, Line: line, Message: storable(place + ": " + message)}
}

// storable returns a message that Postgres accepts, whatever file name it holds.
func storable(message string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(message, "?"), "\x00", "?")
}

// allWarnings starts with one for each optional input that failed.
func (r report) allWarnings() []store.Warning {
	var all []store.Warning
	for _, f := range r.failures {
		if f.optional {
			all = append(all, newWarning(f.name, 0, "not loaded, and what is stored of it stays: "+f.err.Error()))
		}
	}
	return append(all, r.warnings...)
}

// essentialFailures returns those that are more than a warning.
func (r report) essentialFailures() []failure {
	return slices.DeleteFunc(slices.Clone(r.failures), func(f failure) bool { return f.optional })
}

// partialError returns the error of a run that kept going, or nil if it left out nothing.
func (r report) partialError() error {
	partial := &PartialError{}
	for _, f := range r.essentialFailures() {
		partial.Reasons = append(partial.Reasons, f.err.Error())
	}
	if len(partial.Reasons) == 0 {
		return nil
	}
	return partial
}

func (r report) storedFailures() (all []store.Failure) {
	for _, f := range r.failures {
		all = append(all, store.Failure{Kind: f.kind, Source: f.name, Message: storable(f.err.Error())})
	}
	return all
}

func (r report) summary(project string, dryRun bool) Summary {
	c := r.counts
	s := Summary{
		Project: project, DryRun: dryRun, Sources: r.sources,
		Releases: Releases{c.ReleasesAdded, c.ReleasesRemoved}, Entries: Entries{c.Added, c.Updated, c.Removed},
		Labels: c.Labels, Dates: c.Dates, Warnings: []string{}, Records: map[string]int{}, Failed: []FailedSource{},
	}
	maps.Copy(s.Records, r.records)
	for _, w := range r.allWarnings() {
		s.Warnings = append(s.Warnings, w.Message)
	}
	for _, f := range r.failures {
		s.Failed = append(s.Failed, FailedSource{Source: f.name, Kind: f.kind, Optional: f.optional, Message: storable(f.err.Error())})
	}
	return s
}
