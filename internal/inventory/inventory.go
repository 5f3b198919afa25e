// Package inventory finds the names that a user's own files use, of each type in
// [schema.NameTypes], and the images and nodes that they tell of. It knows how those
// files are written, and nothing of any release: the question "check" judges the names.
//
// The files hold secrets. Nothing of their content leaves this package but
// names, and no message quotes them.
package inventory

import (
	"bytes"
	"encoding/json"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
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
	Annotation      = schema.TypeAnnotation
	Label           = schema.TypeLabel
	Taint           = schema.TypeTaint
	Setting         = schema.TypeSetting
	Function        = schema.TypeFunction
)

// A Name is one use of a name.
type Name struct {
	File      string `json:"file"`
	Line      int    `json:"line"`
	Type      string `json:"type"`
	Name      string `json:"name"`
	Component string `json:"component,omitempty"` // the program that it is given to, if known
	Command   string `json:"command,omitempty"`   // the subcommand, for a flag of kubectl or kubeadm
	Kind      string `json:"kind,omitempty"`      // of an object; or where a setting stands
	Value     string `json:"value,omitempty"`     // "true" or "false", for a gate or an API that is switched
	Emulates  string `json:"emulates,omitempty"`  // the minor that its program is told to act as
}

// A Problem says why a file was not read in full.
type Problem struct {
	File   string
	Reason string
}

// An Inventory is what some files use. The zero value is empty.
type Inventory struct {
	Subject Subject

	Names  []Name
	Images []Image
	Nodes  []Node

	Files      int       // how many were read, those searched as text too
	AsText     []Problem // files that could not be parsed, and were searched line by line
	Unfollowed []Problem // Kustomizations that take in what is not on this machine
	Unread     []Problem // files of which nothing is known, or which lead to one

	barren      []Problem   // files that seem to use names, and gave none
	references  []reference // what Kustomizations take in, until it is followed
	retags      []retag
	isComponent bool           // of Kustomize
	passedOver  map[string]int // files in folders that are of no kind that we read, by extension
}

// Add reads one file that is held in memory. It opens no other, whatever that refers to.
func (inv *Inventory) Add(file string, content []byte) {
	found := readContent(inv.Subject, file, bytes.NewReader(content))
	for _, ref := range found.references {
		found.Unfollowed = append(found.Unfollowed, ref.problem(notGiven))
	}
	inv.merge(found)
}

// JSON returns the names as the question "check" takes them.
func (inv *Inventory) JSON() string { return encodeNames(inv.Names) }

// DistinctJSON is JSON with only the first of the uses that differ in nothing but their file and line.
func (inv *Inventory) DistinctJSON() string {
	return encodeNames(lists.DistinctBy(inv.Names, func(use Name) Name {
		use.File, use.Line = "", 0
		return use
	}))
}

func encodeNames(names []Name) string {
	encoded, err := json.Marshal(append([]Name{}, names...))
	if err != nil {
		panic(err) // a name holds only strings and a number
	}
	return string(encoded)
}

func (inv *Inventory) merge(other Inventory) {
	inv.Names = append(inv.Names, other.Names...)
	inv.Images = append(inv.Images, other.Images...)
	inv.Nodes = append(inv.Nodes, other.Nodes...)
	inv.Files += other.Files
	inv.Unfollowed = append(inv.Unfollowed, other.Unfollowed...)
	inv.barren = append(inv.barren, other.barren...)
	inv.AsText = append(inv.AsText, other.AsText...)
	inv.Unread = append(inv.Unread, other.Unread...)
}

func unread(file, reason string) Inventory {
	return Inventory{Unread: []Problem{{file, reason}}}
}
