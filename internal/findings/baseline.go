package findings

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A Baseline is the findings of an earlier run.
type Baseline []Finding

var errNoBaseline = errors.New("it is not the whole output of changelogdb check --format json")

// ReadBaseline reads what check printed with --format json, or with --format report.
func ReadBaseline(path string) (Baseline, error) {
	raw, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	content, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var report struct{ Rows Baseline }
	if json.Unmarshal(content, &report.Rows) != nil && json.Unmarshal(content, &report) != nil {
		return nil, fmt.Errorf("%s: %w", path, errNoBaseline) // the parser's own error could quote a secret
	}
	lacksColumns := func(f Finding) bool { return f.Severity == "" || f.File == "" || f.Name == "" }
	if report.Rows == nil || slices.ContainsFunc(report.Rows, lacksColumns) {
		return nil, fmt.Errorf("%s: %w", path, errNoBaseline)
	}
	return report.Rows, nil
}

// Mark sets IsKnown for each finding that the baseline has in the same file, on whatever line.
// Each of its rows excuses one finding, so a second use of a name is new.
func (b Baseline) Mark(found []Finding) {
	unused, onSameLine := map[Finding]int{}, map[Finding]int{}
	for _, f := range b {
		unused[f.identity(0)]++
		onSameLine[f.identity(f.Line)]++
	}
	// Those that stayed on their line come first, since the new one is more likely among the others.
	for i, f := range found {
		if onSameLine[f.identity(f.Line)] > 0 {
			onSameLine[f.identity(f.Line)]--
			unused[f.identity(0)]--
			found[i].IsKnown = true
		}
	}
	for i, f := range found {
		if !f.IsKnown && unused[f.identity(0)] > 0 {
			unused[f.identity(0)]--
			found[i].IsKnown = true
		}
	}
}

// identity leaves out the note and its release, which a later load may tell otherwise.
func (f Finding) identity(line int) Finding {
	return Finding{
		Severity: f.Severity, File: relativePath(f.File), Line: line,
		Type: f.Type, Name: f.Name, Event: f.Event, Component: f.Component, Kind: f.Kind,
	}
}

// relativePath returns a path with slashes, and from the working folder if it is within that.
func relativePath(path string) string {
	if filepath.IsAbs(path) {
		folder, _ := os.Getwd() // without it, no path is within it
		if within, err := filepath.Rel(folder, path); err == nil && filepath.IsLocal(within) {
			path = within
		}
	}
	return filepath.ToSlash(filepath.Clean(path))
}
