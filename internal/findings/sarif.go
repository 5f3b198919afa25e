package findings

import (
	"cmp"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/changelogdb/changelogdb/queries"
)

// A Run is what one check found.
type Run struct {
	Version     string // of the program
	Findings    []Finding
	HasBaseline bool
	Verdict     queries.Verdict
	Gaps        queries.Gaps
	Notices     []string
}

type object = map[string]any

var levels = map[string]string{"breaks": "error", "review": "warning", "info": "note"}

// SARIF returns the run as a log of SARIF 2.1.0, to be encoded as JSON.
func (run Run) SARIF() any {
	rules, results := []object{}, []object{}
	hasRule := map[string]bool{}
	for _, f := range run.Findings {
		id := f.Type + "/" + cmp.Or(f.Event, "named")
		if !hasRule[id] {
			hasRule[id] = true
			rules = append(rules, object{"id": id, "shortDescription": message(strings.Replace(id, "/", ": ", 1))})
		}
		result := object{
			"ruleId": id, "level": levels[f.Severity], "message": message(f.sentence()),
			"locations": []object{{"physicalLocation": object{
				"artifactLocation": object{"uri": uri(f.File)},
				"region":           object{"startLine": max(f.Line, 1)},
			}}},
		}
		switch {
		case f.IsKnown:
			result["baselineState"] = "unchanged"
		case run.HasBaseline:
			result["baselineState"] = "new"
		}
		results = append(results, result)
	}

	notifications := []object{}
	for _, gap := range run.Gaps {
		notifications = append(notifications, object{"descriptor": object{"id": gap.Name}, "level": "warning", "message": message(gap.String())})
	}
	for _, notice := range run.Notices {
		notifications = append(notifications, object{"level": "note", "message": message(notice)})
	}
	// A viewer must not take a run with a gap for a clean one.
	canTell := run.Verdict != queries.Unknown
	return object{
		"$schema": "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
		"version": "2.1.0",
		"runs": []object{{
			"tool":        object{"driver": object{"name": "changelogdb", "version": run.Version, "rules": rules}},
			"results":     results,
			"invocations": []object{{"executionSuccessful": canTell, "toolExecutionNotifications": notifications}},
		}},
	}
}

// sentence says what happens to the name, what to use, and then what the note says.
func (f Finding) sentence() string {
	s := strings.TrimSpace(f.Name + " " + f.Kind)
	if f.Component != "" {
		s += " of " + f.Component
	}
	s += ": " + cmp.Or(f.Event, "named by a note")
	if f.Release != "" {
		s += " in " + f.Release
	}
	if f.Doubt != "" {
		s += fmt.Sprintf(" (but %s)", f.Doubt)
	}
	if f.Replacement != "" {
		s += ". Use " + f.Replacement
	}
	return strings.TrimSpace(s + ". " + f.Text)
}

// asPlainText keeps a message from being read as having SARIF's placeholders, {0}, or its links, [a](b).
var asPlainText = strings.NewReplacer("{", "{{", "}", "}}", "](", "] (")

func message(text string) object { return object{"text": asPlainText.Replace(text)} }

func uri(file string) string {
	address := url.URL{Path: relativePath(file)}
	if filepath.IsAbs(address.Path) {
		address.Scheme, address.Path = "file", "/"+strings.TrimPrefix(address.Path, "/") // before C: too
	}
	return address.String()
}
