package facts

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/changelogdb/changelogdb/ingest/internal/names"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// A gateStep is the state of a feature gate from one minor on.
type gateStep struct {
	Name, Stage    string
	Minor          schema.Minor
	IsOn, IsLocked bool
	isAhead        bool // of the minor that its list names
}

// always is the minor that stands for it.
const always schema.Minor = "1.0"

// eventsAfter returns what happened between the step before, which may be the zero step, and this one.
func (step gateStep) eventsAfter(before gateStep, evidence string) (said []names.Observation) {
	for _, event := range []struct {
		says     string
		happened bool
	}{
		{names.Added, before.Stage == ""},
		{step.Stage, step.Stage != before.Stage},
		{names.DefaultOn, step.IsOn && !before.IsOn},
		{names.DefaultOff, !step.IsOn && before.IsOn},
		{names.Locked, step.IsLocked && !before.IsLocked},
	} {
		if !event.happened || step.Minor == always {
			continue
		}
		o := observeGate(step.Name, event.says, step.Minor, evidence)
		if event.says == names.Locked {
			o.LockedTo = strconv.FormatBool(step.IsOn)
		}
		said = append(said, o)
	}
	return said
}

func observeGate(name, says string, minor schema.Minor, evidence string) names.Observation {
	return names.Observation{Thing: names.Thing{Type: schema.TypeFeatureGate, Name: name}, Says: says, Minor: minor, Evidence: evidence}
}

type gateRecord struct {
	Name  string `yaml:"name"`
	Specs []struct {
		Default       bool   `yaml:"default"`
		LockToDefault bool   `yaml:"lockToDefault"`
		PreRelease    string `yaml:"preRelease"`
		Version       string `yaml:"version"`

		MinCompatibilityVersion string `yaml:"minCompatibilityVersion"`
	} `yaml:"versionedSpecs"`
}

// readFeatureGates reads a list of gates, or the page of one.
func readFeatureGates(text string, opts Options) (Reading, error) {
	if path.Ext(opts.Name) == ".md" || hasStages.MatchString(text) {
		return readGatePage(text, opts)
	}
	return readGateList(text, opts)
}

// GateListMinor returns the last minor that a list of gates names. It is empty for a file that is no such list.
func GateListMinor(text string) schema.Minor {
	r, err := readGateList(text, Options{})
	if err != nil {
		return ""
	}
	return r.Facts[0].(nameRecord).Observations[0].Minor
}

// readGateList reads Kubernetes' versioned_feature_list.yaml.
func readGateList(text string, opts Options) (r Reading, err error) {
	const expected = `a list of feature gates, as in Kubernetes' versioned_feature_list.yaml`
	var nodes []yaml.Node
	if err := decodeYAML(text, &nodes, expected); err != nil {
		return r, err
	}

	var gates [][]gateStep
	listed, reach := map[string]bool{}, always
	for _, node := range nodes {
		steps, err := readGate(&node)
		if err == nil && listed[steps[0].Name] {
			err = errors.New("it is listed twice")
		}
		if err != nil {
			r.warn("the gate on line %d is left out: %v", node.Line, err)
			continue
		}
		listed[steps[0].Name] = true
		gates = append(gates, steps)
		for _, step := range steps {
			if !step.isAhead && step.Minor.Compare(reach) > 0 {
				reach = step.Minor
			}
		}
	}
	r.alarmsSince = reach // upstream drops old gates, each with its lock
	for _, steps := range gates {
		// The list does not say which minor it is of, but it is of none before the last that it names.
		said := []names.Observation{observeGate(steps[0].Name, names.Listed, reach, names.ByGateList)}
		var before gateStep
		for _, step := range steps {
			r.observe(opts, append(said, step.eventsAfter(before, names.ByGateList)...)...)
			said, before = nil, step
		}
	}
	// A gate that the list lacks counts as gone, so a list of nothing would say that all are.
	if r.Facts == nil {
		return Reading{}, fmt.Errorf("expected %s, but found no gate with a name and versionedSpecs", expected)
	}
	return r, nil
}

var (
	gateName   = lazyregexp.New(`^\w{1,200}$`)
	gateStages = map[string]string{"prealpha": "alpha", "alpha": "alpha", "beta": "beta", "ga": "stable", "stable": "stable", "deprecated": "deprecated"}
)

// readGate returns at least one step, oldest first, or an error.
func readGate(node *yaml.Node) (steps []gateStep, err error) {
	var record gateRecord
	if err := node.Decode(&record); err != nil || !gateName.MatchString(record.Name) || len(record.Specs) == 0 {
		return nil, errors.New("it is not a record with a name and versionedSpecs")
	}
	for _, spec := range record.Specs {
		step := gateStep{Name: record.Name, Stage: gateStages[strings.ToLower(spec.PreRelease)], IsOn: spec.Default, IsLocked: spec.LockToDefault}
		if step.Stage == "" {
			return nil, fmt.Errorf("%.40q is not Alpha, Beta, GA or Deprecated", spec.PreRelease)
		}
		if step.Minor, err = readMinor(spec.Version); err != nil {
			return nil, err
		}
		// It takes effect once clusters no longer need to be compatible with the minor before.
		if spec.MinCompatibilityVersion == spec.Version {
			step.Minor, step.isAhead = step.Minor.Next(), true
		}
		steps = withStep(steps, step)
	}
	return steps, nil
}

// withStep adds a step in its place. Of two for one minor, the later holds.
func withStep(steps []gateStep, step gateStep) []gateStep {
	steps = append(slices.DeleteFunc(steps, func(earlier gateStep) bool { return earlier.Minor == step.Minor }), step)
	slices.SortFunc(steps, func(a, b gateStep) int { return a.Minor.Compare(b.Minor) })
	return steps
}
