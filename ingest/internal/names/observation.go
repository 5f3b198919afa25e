package names

import (
	"slices"

	"github.com/changelogdb/changelogdb/schema"
)

// A Thing is a name, with what a source says to tell it from others of that name.
type Thing struct {
	Type    string `json:"type"` // one of schema.NameTypes; a note may leave it empty
	Name    string `json:"name"`
	Kind    string `json:"kind,omitempty"` // of an API; empty for the whole version
	Program string `json:"component,omitempty"`
	Command string `json:"command,omitempty"`
}

// An Observation is one thing that one source says: an event, or that a list has the name.
type Observation struct {
	Thing
	Says        string `json:"says"`
	Replacement string `json:"replacement,omitempty"`
	LockedTo    string `json:"locked_to,omitempty"` // "true" or "false"

	// A list gives these too. A note has them from its release.
	Minor    schema.Minor `json:"minor"`
	Evidence string       `json:"evidence"` // what answers call the source: "api list"
}

// What a source can say.
const (
	Added      = "added"
	Alpha      = "alpha"
	Beta       = "beta"
	Stable     = "stable"
	DefaultOn  = "default-on"
	DefaultOff = "default-off"
	Locked     = "locked"
	Deprecated = "deprecated"
	Renamed    = "renamed"
	Removed    = "removed"

	// These are no events. The list of that minor has the name, and is whole, or can hide names.
	Listed = "listed"
	Shown  = "shown"
	// ShownDeprecated is Shown, with a mark that does not say since when.
	ShownDeprecated = "shown as deprecated"
)

var sayings = []string{Added, Alpha, Beta, Stable, DefaultOn, DefaultOff, Locked, Deprecated, Renamed, Removed, Listed, Shown, ShownDeprecated}

func (o Observation) isEvent() bool {
	return o.Says != Listed && o.Says != Shown && o.Says != ShownDeprecated
}

// The evidence that the rules know by name. A new source brings its own.
const (
	ByNote       = "note"
	ByPrerelease = "pre-release note" // no final release repeats it
	ByAPIList    = "api list"
	ByGateList   = "gate list"
	ByGatePage   = "gate page"
	ByProfile    = "built-in list"
)

// undoneBy has, for each event, the later events that undo it.
var undoneBy = map[string][]string{
	Added:      {Removed, Deprecated, Renamed},
	Removed:    {Added, Deprecated}, // what is deprecated is there
	Deprecated: {Added},
	Renamed:    {Added},
	DefaultOn:  {DefaultOff},
	DefaultOff: {DefaultOn},
}

// An Event is one thing that happened to a name, however many sources say so.
type Event struct {
	Observation
	Release Release // that says so; for a list, the .0
	Since   Point   // from which it holds, which may be a pre-release of that
	Note    *Note   // nil if only a list says so

	Detail     string // how a fact of the profile was confirmed
	SIGs       []string
	LaterNotes int // for a note's removal, the changes that still name it two minors on

	isChecked    bool // the profile has it, so it holds whatever the lists have
	isInGateList bool // or on the gate's page
}

func (e *Event) undoes(earlier *Event) bool { return slices.Contains(undoneBy[earlier.Says], e.Says) }
