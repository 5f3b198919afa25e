package inventory

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/english"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/schema"
)

// maxListed is how many files of one sort are named.
const maxListed = 20

// Gap says which files may use more than was found, and how to close that. It is empty if none does.
func (inv *Inventory) Gap() string {
	var damaged []Problem
	var templates, sentences []string
	for _, p := range inv.AsText {
		if p.Reason == unrendered {
			templates = append(templates, p.File)
		} else {
			damaged = append(damaged, p)
		}
	}
	if len(inv.Unread) > 0 {
		sentences = append(sentences, "Could not read "+english.List(inv.Unread, maxListed)+".")
	}
	if len(damaged) > 0 {
		sentences = append(sentences, "Searched only as text: "+english.List(damaged, maxListed)+". Mend each file, or leave it out.")
	}
	if len(templates) > 0 { // a chart has dozens, which would hide a file that is damaged
		sentences = append(sentences, fmt.Sprintf("Searched only as text: %s (%s).", english.List(templates, 3), unrendered))
	}
	if len(inv.Unfollowed) > 0 {
		sentences = append(sentences, "Not followed: "+english.List(inv.Unfollowed, maxListed)+". Check the output of kustomize build.")
	}
	return strings.Join(sentences, " ")
}

// Notices says, in sentences, what was read and what was not, but for what Gap says.
func (inv *Inventory) Notices() []string {
	names := lists.DistinctBy(inv.Names, func(n Name) Name { return Name{Type: n.Type, Name: n.Name, Kind: n.Kind} })
	notices := []string{fmt.Sprintf("Read %s, and found %s.", english.Count(inv.Files, "file", "files"), english.Count(len(names), "name", "names"))}
	if len(inv.barren) > 0 {
		notices = append(notices, "Found nothing in "+english.List(inv.barren, maxListed)+".")
	}
	if own := inv.Subject.own; own != nobody && !slices.ContainsFunc(inv.Names, func(n Name) bool { return n.Type == schema.TypeFlag && n.Component != "" }) {
		notices = append(notices, fmt.Sprintf("Found no flag of %[1]s, so none was checked: no command or image has %[1]s in its name.", own))
	}
	if len(inv.passedOver) > 0 {
		notices = append(notices, inv.passedOverNotice())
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
