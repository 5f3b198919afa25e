package facts

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// A gateStep is the state of a feature gate from one minor on.
type gateStep struct {
	Name     string `json:"name"`
	Minor    string `json:"minor"`
	Stage    string `json:"stage"`
	IsOn     bool   `json:"is_on"`
	IsLocked bool   `json:"is_locked"`
}

type gateRecord struct {
	Name  string `yaml:"name"`
	Specs []struct {
		Default       bool   `yaml:"default"`
		LockToDefault bool   `yaml:"lockToDefault"`
		PreRelease    string `yaml:"preRelease"`
		Version       string `yaml:"version"`
	} `yaml:"versionedSpecs"`
}

// readFeatureGates reads Kubernetes' versioned_feature_list.yaml.
func readFeatureGates(file File, _ Options) (r Reading, err error) {
	const expected = `a list of feature gates, as in Kubernetes' versioned_feature_list.yaml`
	var nodes []yaml.Node
	if err := decodeYAMLFile(file, &nodes, expected); err != nil {
		return r, err
	}

	listed := map[string]bool{}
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
		for _, step := range steps {
			r.Facts = append(r.Facts, step)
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
	gateStages = map[string]string{"prealpha": "alpha", "alpha": "alpha", "beta": "beta", "ga": "stable", "deprecated": "deprecated"}
)

// readGate returns at least one step, or an error.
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
		// Of two specs for one minor, the later holds for a cluster that emulates no older version.
		steps = slices.DeleteFunc(steps, func(earlier gateStep) bool { return earlier.Minor == step.Minor })
		steps = append(steps, step)
	}
	return steps, nil
}
