// Package profile holds, as data, what is particular to a project: its programs, the
// prefixes of its metrics, and the kinds of source that are published for it.
//
// The loader and the reader of users' files import it. Each load copies it into
// changelog.projects, where the questions find it. It is pure.
package profile

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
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

	// References are the files that say what exists in each of its minors.
	References []Reference
	// Facts are what no publisher lists.
	Facts []Fact

	// MetricWarning is said of each deprecated metric.
	MetricWarning string

	// UnlistedGates exist, though the list of gates never has them.
	UnlistedGates []string
	// UnlistedMetrics open the names of those that exist, though the page of metrics never has them.
	UnlistedMetrics []string
	// UnlockedGates were stable and could still be switched off, which their pages do not say.
	UnlockedGates []string
	// GatesByGoName has the real names of those that the list of gates calls otherwise.
	GatesByGoName map[string]string
	// UnservedKinds are written with the core API's version, though no path of the server has them.
	UnservedKinds []string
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
	// WindowsFlags are those of its build for Windows, which its page lacks.
	WindowsFlags []string

	HasCommands bool // its flags belong to its commands, as those of kubectl run do
	HasOwnGates bool // the other programs share their feature gates
	IsImage     bool // clusters run it from an image of its name, whose tag is the release
	IsClient    bool // it uses the APIs that another program serves
}

// A Reference is a file that is published for each minor.
type Reference struct {
	File  string       `json:"file"`  // its name in the minor's folder
	Since schema.Minor `json:"since"` // the first minor for which a load fetches it

	// The names that it speaks of: of these types, of this program if it is given, and that match this pattern.
	Types   []string `json:"types"`
	Program string   `json:"component,omitempty"`
	Pattern string   `json:"pattern"`
}

// A Fact is something that happened to names in one minor.
type Fact struct {
	Minor schema.Minor
	Says  string // an event, or Kept

	Type        string
	Names       []string
	Kind        string
	Programs    []string
	Command     string
	Replacement string

	Evidence string // the program or the file of the source that confirms it
}

// Kept says that a name outlived the minor whose note removes it.
const Kept = "kept"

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

// IsUnlistedGate reports whether a name, in any letter case, is one of UnlistedGates.
func (p Profile) IsUnlistedGate(name string) bool {
	return slices.ContainsFunc(p.UnlistedGates, func(gate string) bool { return strings.EqualFold(gate, name) })
}

// IsUnlistedMetric reports whether one of UnlistedMetrics opens a name.
func (p Profile) IsUnlistedMetric(name string) bool {
	return slices.ContainsFunc(p.UnlistedMetrics, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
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
