package facts

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/changelogdb/changelogdb/ingest/internal/names"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// RemovalOf returns what the page of a gate holds once it says that the gate is removed. It then no longer changes.
func RemovalOf(gate string) string { return gate + " removed" }

type gatePage struct {
	Title   string `yaml:"title"`
	Removed bool   `yaml:"removed"`
	Stages  []struct {
		Stage        string `yaml:"stage"`
		DefaultValue bool   `yaml:"defaultValue"`
		Locked       bool   `yaml:"locked"`
		FromVersion  string `yaml:"fromVersion"`
		ToVersion    string `yaml:"toVersion"`
	} `yaml:"stages"`
}

var (
	gatePageFile = lazyregexp.New(`^([A-Z]\w{1,200})\.md$`)
	hasStages    = lazyregexp.New(`(?m)^stages:`)
)

// gatePageName returns the name that a gate's page is known by wherever it is. It is empty for any other file.
func gatePageName(location string) string {
	return gatePageFile.FindString(path.Base(location))
}

// readGatePage reads the front matter of the manual's page of one gate.
func readGatePage(text string, opts Options) (r Reading, err error) {
	const expected = "the page of a feature gate, with its stages in the front matter"
	var page gatePage
	if yaml.Unmarshal([]byte(frontMatter(text)), &page) != nil || page.Stages == nil {
		return r, fmt.Errorf("expected %s", expected)
	}
	if frontMatter(text) == text && strings.HasPrefix(text, "---") {
		return r, errors.New("it is cut off: its front matter does not end")
	}
	name := page.Title
	if m := gatePageFile.FindStringSubmatch(opts.Name); m != nil {
		name = m[1] // a title has been misspelt
	}
	if !gateName.MatchString(name) {
		return r, fmt.Errorf("expected %s, but %.40q is not the name of one", expected, name)
	}

	var steps []gateStep
	var last schema.Minor // the last minor that the page names
	for _, stage := range page.Stages {
		step := gateStep{Name: name, Stage: gateStages[strings.ToLower(strings.TrimSpace(stage.Stage))], IsOn: stage.DefaultValue, IsLocked: stage.Locked}
		if step.Stage == "" {
			return r, fmt.Errorf("%.40q is not alpha, beta, stable or deprecated", stage.Stage)
		}
		if step.Minor, err = readMinor(stage.FromVersion); err != nil {
			return r, err
		}
		steps, last = withStep(steps, step), slices.MaxFunc([]schema.Minor{last, step.Minor}, schema.Minor.Compare)
		if until, err := readMinor(stage.ToVersion); err == nil { // it may have none
			last = slices.MaxFunc([]schema.Minor{last, until}, schema.Minor.Compare)
		}
	}

	said := []names.Observation{observeGate(name, names.Listed, last, names.ByGatePage)}
	var before gateStep
	for _, step := range steps {
		said, before = append(said, step.eventsAfter(before, names.ByGatePage)...), step
	}
	if page.Removed {
		said = append(said, observeGate(name, names.Removed, last.Next(), names.ByGatePage))
	}
	r.observe(opts, said...)
	if page.Removed {
		r.hold(RemovalOf(name))
	}
	return r, nil
}
