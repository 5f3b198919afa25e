package lifecycle

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/names"
	"github.com/changelogdb/changelogdb/schema"
)

// A note is read sentence by sentence. It holds what one sentence leaves for the next.
type note struct {
	sentences []sentence
	release   schema.Version
	isAddOn   bool // its project is not Kubernetes

	program       string    // from an opening such as "Kubelet:"
	programOfItem bool      // that opening was a list item's, and holds only until the next item
	topic         phrase    // the last names spoken of, which "it" and "the feature gate" stand for
	list          *openList // set by "the following flags are removed"
	events        []names.Observation
}

// maxEvents is over ten times what the longest real note gives.
const maxEvents = 1000

// read returns the note's events. heading is what the heading above it says happened, or "".
func (n *note) read(heading string) []names.Observation {
	// "kube-up: Remove the Gongs admission plugin" only stops a script from using it. So does "GCE kube-up:".
	first := n.sentences[0].words
	if first.is(0, scripts...) && first.is(1, ":") || first.is(1, scripts...) && first.is(2, ":") {
		return nil
	}
	for i := 0; i < len(n.sentences) && len(n.events) <= maxEvents; i++ {
		c := newClauses(n, i)
		if !c.readAsListItem() {
			c.read()
		}
		if n.list != nil && n.list.sentence < i && !n.list.goesOnAfter(n.sentences[i]) {
			n.list = nil
		}
	}
	if n.events == nil && heading != "" {
		n.readUnderHeading(heading)
	}
	n.findReplacements()
	return settle(n.events)
}

// readUnderHeading reads a note that leaves its verb to its heading: "The --gong flag." under "Removed".
func (n *note) readUnderHeading(what string) {
	c := newClauses(n, 0)
	ph := readPhrase(c.words, 0, Unknown)
	standsAlone := c.words.is(ph.end, "", ",", ";", ":", "-", "in", "from", "of")
	hasOwnVerb := slices.ContainsFunc(c.words, func(w word) bool { return w.role == auxiliary })
	if len(ph.names) > 0 && standsAlone && !hasOwnVerb {
		c.record(names.Observation{Says: what}, ph, ph.end)
	}
}

// headingSays returns what the heading above a note says happened, or "".
func headingSays(entry *schema.Entry) string {
	// "Removed and deprecated metrics / Removed metrics" is of the kind deprecation.
	nearest := strings.ToLower(entry.Section[strings.LastIndex(entry.Section, "/")+1:])
	saysRemoved := strings.Contains(nearest, "removed") && !strings.Contains(nearest, "deprecat")
	switch {
	case slices.Contains(entry.Marks, schema.MarkRemoval), saysRemoved:
		return names.Removed
	case slices.Contains(entry.Marks, schema.MarkDeprecation), entry.Kind == schema.KindDeprecation:
		return names.Deprecated
	}
	return ""
}
