// Package inventory finds the names that a user's own files use: API versions,
// flags, feature gates, admission plugins, metrics, and the fields and values
// of Kubernetes' configuration. It knows how those files are written, and
// nothing of any release: the question "check" judges the names.
//
// The files hold secrets. Nothing of their content leaves this package but
// names, and no message quotes them.
package inventory

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/english"
	"github.com/changelogdb/changelogdb/schema"
)

// The types of name.
const (
	API             = schema.TypeAPI
	AdmissionPlugin = schema.TypeAdmissionPlugin
	FeatureGate     = schema.TypeFeatureGate
	Field           = schema.TypeField
	Flag            = schema.TypeFlag
	Metric          = schema.TypeMetric
	Value           = schema.TypeValue
)

// A Name is one use of a name.
type Name struct {
	File      string `json:"file"`
	Line      int    `json:"line"`
	Type      string `json:"type"`
	Name      string `json:"name"`
	Component string `json:"component,omitempty"` // the program that it is given to, if known
	Command   string `json:"command,omitempty"`   // the subcommand, for a flag of kubectl or kubeadm
	Kind      string `json:"kind,omitempty"`      // of an object
	Value     string `json:"value,omitempty"`     // "true" or "false", for a gate or an API that is switched
}

// A Problem says why a file was not read in full.
type Problem struct {
	File   string
	Reason string
}

// An Inventory is what some files use. The zero value is empty.
type Inventory struct {
	Project string // whose names are wanted, as OWNER/NAME; Kubernetes' if it is empty

	Names  []Name
	Files  int       // how many were read, those searched as text too
	AsText []Problem // files that could not be parsed, and were searched line by line
	Unread []Problem // files of which nothing is known

	passedOver map[string]int // files in folders that are of no kind that we read, by extension
}

// Add reads one file that is held in memory.
func (inv *Inventory) Add(file string, content []byte) {
	inv.merge(readContent(ownProgram(inv.Project), file, content))
}

// JSON returns the names as the question "check" takes them.
func (inv *Inventory) JSON() string {
	encoded, err := json.Marshal(append([]Name{}, inv.Names...))
	if err != nil {
		panic(err) // a name holds only strings and a number
	}
	return string(encoded)
}

func (inv *Inventory) merge(other Inventory) {
	inv.Names = append(inv.Names, other.Names...)
	inv.Files += other.Files
	inv.AsText = append(inv.AsText, other.AsText...)
	inv.Unread = append(inv.Unread, other.Unread...)
}

func unread(file, reason string) Inventory {
	return Inventory{Unread: []Problem{{file, reason}}}
}

// maxListed is how many files of one sort Notices names.
const maxListed = 20

// Notices says, in sentences, what was read and what was not.
func (inv *Inventory) Notices() []string {
	notices := []string{fmt.Sprintf("Read %s, and found %s.", english.Count(inv.Files, "file", "files"), english.Count(inv.distinctNames(), "name", "names"))}
	notices = append(notices, listProblems("Could not read", inv.Unread)...)
	notices = append(notices, inv.asTextNotices()...)
	if own := ownProgram(inv.Project); own != nobody && !slices.ContainsFunc(inv.Names, func(n Name) bool { return n.Type == Flag }) {
		notices = append(notices, fmt.Sprintf("Found no flag of %[1]s, so none was checked: no command or image has %[1]s in its name.", own))
	}
	if len(inv.passedOver) > 0 {
		notices = append(notices, inv.passedOverNotice())
	}
	return notices
}

// asTextNotices has one sentence for all templates, since a chart has dozens, and they would hide a file that is damaged.
func (inv *Inventory) asTextNotices() []string {
	var damaged []Problem
	var templates []string
	for _, p := range inv.AsText {
		if p.Reason == unrendered {
			templates = append(templates, p.File)
		} else {
			damaged = append(damaged, p)
		}
	}
	notices := listProblems("Searched only as text:", damaged)
	if len(templates) == 0 {
		return notices
	}
	return append(notices, fmt.Sprintf("Searched only as text: %s (%s).", english.List(templates, 3), unrendered))
}

func (inv *Inventory) distinctNames() int {
	distinct := map[Name]bool{}
	for _, n := range inv.Names {
		distinct[Name{Type: n.Type, Name: n.Name, Kind: n.Kind}] = true
	}
	return len(distinct)
}

func listProblems(lead string, problems []Problem) []string {
	var notices []string
	for _, p := range problems[:min(len(problems), maxListed)] {
		notices = append(notices, fmt.Sprintf("%s %s (%s).", lead, p.File, p.Reason))
	}
	if more := len(problems) - maxListed; more > 0 {
		notices = append(notices, fmt.Sprintf("%s %s.", lead, english.Count(more, "more file", "more files")))
	}
	return notices
}

func (inv *Inventory) passedOverNotice() string {
	const maxExtensions = 6
	total := 0
	for _, n := range inv.passedOver {
		total += n
	}
	commonestFirst := slices.SortedFunc(maps.Keys(inv.passedOver), func(a, b string) int {
		return cmp.Or(inv.passedOver[b]-inv.passedOver[a], cmp.Compare(a, b))
	})
	if len(commonestFirst) > maxExtensions {
		commonestFirst = append(commonestFirst[:maxExtensions], "...")
	}
	return fmt.Sprintf("Passed over %s of other kinds (%s); name one to have it read.",
		english.Count(total, "file", "files"), strings.Join(commonestFirst, ", "))
}
