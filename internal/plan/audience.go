package plan

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/inventory"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

// The others whom a note may be for. The Markdown folds such notes away, and drops none.
const (
	forDevelopers   = "developers"
	forInstaller    = "installer"
	forControlPlane = "control-plane"
	forGatesOff     = "gates-off"
	forOtherNames   = "other-names"
	forGateList     = "removed-gates" // in any project, the list of names says all that such a note does
)

// A cluster is what is known of the reader's own. What is not known of it folds nothing.
type cluster struct {
	rollout   profile.Rollout
	isManaged bool             // a vendor runs its control plane
	hasFiles  bool             // some were read
	names     []inventory.Name // in those files
}

// sortOut says whom each note is for. One on a name that was found in the files is for the reader.
func (c cluster) sortOut(p *Plan) {
	if c.rollout.Installer == "" {
		return // a project of one program has one sort of user
	}
	c.names = lists.DistinctBy(c.names, func(n inventory.Name) [3]string { return [3]string{n.Type, n.Name, n.Component} })
	var touchFiles []int
	for _, f := range p.Findings() {
		touchFiles = append(touchFiles, f.PRs...)
	}
	touchFiles = lists.Distinct(touchFiles)

	for _, s := range p.Steps {
		for _, notes := range s.noteLists() {
			for i, n := range notes {
				if n.For == "" && !overlap(n.PRs, touchFiles) {
					notes[i].For = c.audienceOf(n, &s)
				}
			}
		}
	}
}

// audienceOf returns the others whom a note is for, or nothing if it may be for the reader.
func (c cluster) audienceOf(n Note, s *Step) string {
	switch {
	case n.has("for-developers"):
		return forDevelopers
	case n.Component == c.rollout.Installer && (c.isManaged || c.hasAnotherInstaller()):
		return forInstaller
	case (c.isManaged || c.showsItsGates()) && c.needsAGateThatIsOff(n, s):
		return forGatesOff
	case c.isManaged && c.setsUpTheControlPlane(n):
		return forControlPlane
	case c.lacksAllNames(n, s):
		return forOtherNames
	}
	return ""
}

// hasAnotherInstaller reports whether the files show one. That they lack ours shows nothing: manifests never have it.
func (c cluster) hasAnotherInstaller() bool {
	return c.usesAPIOf(c.rollout.OtherInstallers) && !c.configures(c.rollout.Installer)
}

// showsItsGates reports whether the files set up a program that has gates, as manifests do not.
func (c cluster) showsItsGates() bool {
	return slices.ContainsFunc(c.rollout.ControlPlane, c.configures) || c.configures(c.rollout.NodeAgent) || c.configures(c.rollout.Installer)
}

// configures reports whether the files give a program anything, or hold a file of its configuration.
// A metric in an alert is only read from its program.
func (c cluster) configures(program string) bool {
	isGiven := func(n inventory.Name) bool { return n.Component == program && n.Type != schema.TypeMetric }
	return slices.ContainsFunc(c.names, isGiven) || c.usesAPIOf(profile.Kubernetes.Program(program).ConfigGroups)
}

func (c cluster) usesAPIOf(groups []string) bool {
	return slices.ContainsFunc(c.names, func(n inventory.Name) bool {
		group, _, _ := strings.Cut(n.Name, "/")
		return n.Type == schema.TypeAPI && slices.Contains(groups, group)
	})
}

func (c cluster) needsAGateThatIsOff(n Note, s *Step) bool {
	if len(n.gates) == 0 || n.has("offers-way-back") || n.has("changes-default") {
		return false
	}
	return !slices.ContainsFunc(n.gates, func(gate string) bool {
		isSet := slices.ContainsFunc(c.names, func(n inventory.Name) bool { return strings.EqualFold(n.Name, gate) })
		return isSet || !s.gatesNeverOn[strings.ToLower(gate)]
	})
}

// setsUpTheControlPlane reports whether a note is on how one of its programs is configured.
// What such a program does, as when it refuses an object, is for everyone.
func (c cluster) setsUpTheControlPlane(n Note) bool {
	firstSentence, _, _ := strings.Cut(strings.ToLower(n.Text), ". ")
	return slices.Contains(c.rollout.ControlPlane, n.Component) && !c.configures(n.Component) && n.has("about-configuration") &&
		(strings.Contains(firstSentence, n.Component) || strings.Contains(n.Text, "--"))
}

// lacksAllNames reports whether a note only takes away names, which the files were searched for and do not have.
// An action may be about more than files, as when stored objects must go, so it stays.
func (c cluster) lacksAllNames(n Note, s *Step) bool {
	isAction := slices.ContainsFunc(s.Actions, func(action Note) bool { return action.Text == n.Text })
	if isAction && !n.onlyRemovesGates(s.Removals.Names) || slices.ContainsFunc(s.Defaults.Names, n.tells) {
		return false
	}
	takenAway := lists.Filter(s.Removals.Names, n.tells)
	return len(takenAway) > 0 && !slices.ContainsFunc(takenAway, func(e Event) bool { return !c.wouldShow(e) })
}

// wouldShow reports whether the files are of the sort that would have a name. Manifests say nothing of a kubelet's flags.
func (c cluster) wouldShow(e Event) bool {
	if c.isManaged && c.hasFiles && e.Type == schema.TypeFeatureGate {
		return true // its vendor sets them
	}
	program, _, _ := strings.Cut(e.Component, " ")
	return slices.ContainsFunc(c.names, func(n inventory.Name) bool {
		return n.Type == e.Type && (!belongsToOneProgram(e.Type) || n.Component == program)
	})
}
