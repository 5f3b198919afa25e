// Package profile holds, as data, what is particular to a project: its programs, the
// prefixes of its metrics, and the kinds of source that are published for it.
//
// The loader and the reader of users' files import it. Each load copies it into
// changelog.projects, where the questions find it. It is pure.
package profile

import (
	"slices"
	"strings"
)

// A Profile is what we know of a project before anything is loaded.
type Profile struct {
	Project string // OWNER/NAME

	// Programs is empty for a project that makes one program, with the name of its repository.
	Programs []Program
	// SharedMetricPrefixes open the metrics of libraries, which any of its programs may have.
	SharedMetricPrefixes []string
	// Sources are the kinds of source, besides changelogs, that are published for it.
	Sources []string
	Vendors []Vendor
	Rollout Rollout

	// GateGroups are set as gates are, and switch many at once. No list has them.
	GateGroups []string
	// CarrierFlags take other names as their values, so a note that has one is seldom about it.
	CarrierFlags []string
}

// A Program is one of several that a project makes. Two of them can each have a flag of one name.
type Program struct {
	Name    string
	Aliases []string // what notes also call it, in lower case

	// MetricPrefixes open the names of its metrics, longest first. A note about the program may leave one out.
	MetricPrefixes []string
	// ConfigGroups are the API groups of the files that configure it.
	ConfigGroups []string

	HasCommands bool // its flags belong to its commands, as those of kubectl run do
	HasOwnGates bool // the other programs share their feature gates
	IsImage     bool // clusters run it from an image of its name, whose tag is the release
	IsClient    bool // it uses the APIs that another program serves
}

// Of returns the profile of a project. That of most projects has nothing but the name.
func Of(project string) Profile {
	if project == Kubernetes.Project {
		return Kubernetes
	}
	return Profile{Project: project}
}

// Program returns the program that has a name, or the zero Program.
func (p Profile) Program(name string) Program {
	if i := slices.IndexFunc(p.Programs, func(program Program) bool { return program.Name == name }); i >= 0 {
		return p.Programs[i]
	}
	return Program{}
}

// IsGateGroup reports whether a name, in any letter case, is one of GateGroups.
func (p Profile) IsGateGroup(name string) bool {
	return slices.ContainsFunc(p.GateGroups, func(group string) bool { return strings.EqualFold(group, name) })
}

// MetricPrefixes returns all that open the names of its metrics.
func (p Profile) MetricPrefixes() []string {
	var prefixes []string
	for _, program := range p.Programs {
		prefixes = append(prefixes, program.MetricPrefixes...)
	}
	return append(prefixes, p.SharedMetricPrefixes...)
}

// CutMetricPrefix returns a metric's name without the prefix of its program, and whether it has one.
func (p Profile) CutMetricPrefix(metric string) (rest string, found bool) {
	for _, program := range p.Programs {
		for _, prefix := range program.MetricPrefixes {
			if rest, found := strings.CutPrefix(metric, prefix); found {
				return rest, true
			}
		}
	}
	return metric, false
}
