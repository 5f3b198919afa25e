package lifecycle

import (
	"cmp"

	"github.com/changelogdb/changelogdb/schema"
)

// A Type says what a name is the name of.
type Type string

// The types.
const (
	Unknown         Type = "" // the note does not say, as in "Promoted BigGongs to beta"; another may
	FeatureGate     Type = schema.TypeFeatureGate
	Flag            Type = schema.TypeFlag
	Metric          Type = schema.TypeMetric
	API             Type = schema.TypeAPI
	AdmissionPlugin Type = schema.TypeAdmissionPlugin
	Field           Type = schema.TypeField // a key of a configuration file
	Value           Type = schema.TypeValue // a value of such a key, a scheduler plugin included

	other Type = "other" // a label, a function or anything else that we do not follow
)

// What happened to a name.
type What string

// The things that happen.
const (
	Added      What = "added" // new, or brought back
	Beta       What = "beta"
	Stable     What = "stable"
	DefaultOn  What = "default-on"
	DefaultOff What = "default-off"
	Locked     What = "locked"
	Deprecated What = "deprecated" // or its removal is announced
	Renamed    What = "renamed"
	Removed    What = "removed"

	// replaced becomes the replacement of a name that the note deprecates or removes, and else Renamed.
	replaced What = "replaced"
)

// takesAway reports whether a name is not to be used after this.
func (w What) takesAway() bool {
	return w == Deprecated || w == Renamed || w == replaced || w == Removed
}

// An Event is one thing that a note says happened to one name.
type Event struct {
	What        What
	Type        Type
	Name        string // a flag with its two dashes; an API as group/version
	Kind        string // of an API; empty for the whole version
	Component   string // empty where the note does not say
	Command     string // of a flag of kubectl or kubeadm: "run", "upgrade apply"
	Replacement string
	LockedTo    string // "true" or "false"; empty where the note does not say
}

func compareEvents(a, b Event) int {
	return cmp.Or(
		cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.What, b.What),
		cmp.Compare(a.Type, b.Type), cmp.Compare(a.Component, b.Component), cmp.Compare(a.Command, b.Command),
	)
}
