// Package inventory finds the names that a user's own files use, of each type in
// [schema.NameTypes], and the images and nodes that they tell of. It knows how those
// files are written, and nothing of any release: the question "check" judges the names.
//
// A name takes this way: paths.go lists the files, and reader.go tells what each is. YAML and JSON
// (documents.go) and Terraform become trees, which objects.go walks. Scripts become commands (script.go),
// whose program command.go finds, and whose flags flags.go reads. Each may hold the other. Once all files
// are read, build.go applies the patches among them.
//
// The files hold secrets. Nothing of their content leaves this package but
// names, and no message quotes them.
package inventory

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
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
type Problem struct{ File, Reason string }

func (p Problem) String() string { return fmt.Sprintf("%s (%s)", p.File, p.Reason) }

// An Inventory is what some files use. The zero value is empty.
type Inventory struct {
	Subject Subject

	Names  []Name
	Images []Image
	Nodes  []Node

	Files      int       // how many were read, those searched as text too
	AsText     []Problem // files that could not be parsed, and were searched line by line
	Unfollowed []Problem // files that take in what is not on this machine
	Unread     []Problem // files of which nothing is known, or which lead to one

	barren     []Problem      // files that seem to use names, and gave none
	passedOver map[string]int // files in folders that are of no kind that we read, by extension
}

// Add reads one file that is held in memory. It opens no other, whatever that refers to.
func (inv *Inventory) Add(path string, content []byte) {
	f := &file{path: path}
	f.read(inv.Subject, func() (text, error) { return newText(content) })
	inv.take([]*file{f})
}

// take adds what some files hold, once all that they take in has been read.
func (inv *Inventory) take(files []*file) {
	inv.Images = append(inv.Images, buildAll(inv.Subject, files)...)
	for _, f := range files {
		slices.SortFunc(f.names, compareNames)
		inv.Names = append(inv.Names, slices.Compact(f.names)...)
		inv.Nodes = append(inv.Nodes, f.nodes...)
		if f.isText {
			inv.Files++
		}
		switch {
		case f.unread != "":
			inv.Unread = append(inv.Unread, Problem{f.path, f.unread})
		case f.asText != "":
			inv.AsText = append(inv.AsText, Problem{f.path, f.asText})
		case f.barren != "" && !f.hasContent():
			inv.barren = append(inv.barren, Problem{f.path, f.barren})
		}
		for _, ref := range f.references {
			if ref.isBroken {
				inv.Unread = append(inv.Unread, ref.problem(f))
			} else if ref.file == nil {
				inv.Unfollowed = append(inv.Unfollowed, ref.problem(f))
			}
		}
	}
}

func compareNames(a, b Name) int {
	return cmp.Or(a.Line-b.Line, cmp.Compare(a.Type, b.Type), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind, b.Kind),
		cmp.Compare(a.Component, b.Component), cmp.Compare(a.Command, b.Command), cmp.Compare(a.Value, b.Value), cmp.Compare(a.Emulates, b.Emulates))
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
	encoded, _ := json.Marshal(append([]Name{}, names...)) // a name holds only strings and a number
	return string(encoded)
}
