package lifecycle

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
	"github.com/changelogdb/changelogdb/schema"
)

// A note is read sentence by sentence. It holds what one sentence leaves for the next.
type note struct {
	sentences []sentence
	release   schema.Version

	spellsOutAPI bool // it has a group/version, to which a bare version may then belong

	program       string    // from an opening such as "Kubelet:"
	programOfItem bool      // that opening was a list item's, and holds only until the next item
	topic         phrase    // the last names spoken of, which "it" and "the feature gate" stand for
	list          *openList // set by "the following flags are removed"
	events        []Event

	listsLoosely bool      // its author may list names under a sentence that does not announce them
	looseList    *openList // set by "remove deprecated metrics", for any later item that is a name alone
}

// maxEvents is over ten times what the longest real note gives.
const maxEvents = 1000

func (n *note) read() {
	if n.isAboutTool() {
		return
	}
	n.spellsOutAPI = hasWord(n.sentences, func(w *word) bool {
		group, _, _ := strings.Cut(w.lower, "/")
		return w.shape == groupVersion && kubernetes.IsAPIGroup(group)
	})
	for i, s := range n.sentences {
		if len(n.events) > maxEvents {
			return
		}
		c := newClauses(n, i)
		before := len(n.events)
		if !c.readAsListItem() && !c.readAsLooseItem() {
			c.read()
		}
		listWasOpen := n.list != nil && n.list.sentence < i
		if listWasOpen && !n.list.goesOnAfter(s, len(n.events) > before) {
			n.list = nil
		}
	}
}

// isAboutTool reports whether the note opens as "kube-up:" or "GCE kube-up:" does.
// "kube-up: Remove the Gongs admission plugin" only stops a script from using it.
func (n *note) isAboutTool() bool {
	ws := n.sentences[0].words
	isToolAt := func(i int) bool { return kubernetes.IsTool(ws.at(i).lower) && ws.is(i+1, ":") }
	return isToolAt(0) || isToolAt(1)
}

// readUnderHeading reads a note that leaves its verb to its heading: "The --gong flag." under "Removed".
func (n *note) readUnderHeading(what What) {
	if what == "" {
		return
	}
	c := newClauses(n, 0)
	ph := readPhrase(c.words, 0, Unknown)
	standsAlone := c.words.is(ph.end, "", ",", ";", ":", "-", "in", "from", "of")
	hasOwnVerb := slices.ContainsFunc(c.words, func(w word) bool { return w.role == auxiliary })
	if len(ph.names) > 0 && standsAlone && !hasOwnVerb {
		c.record(Event{What: what}, ph, ph.end)
	}
}

// headingSays returns what the heading above a note says happened, or "".
func headingSays(entry *schema.Entry) What {
	// "Removed and deprecated metrics / Removed metrics" is of the kind deprecation.
	nearest := strings.ToLower(entry.Section[strings.LastIndex(entry.Section, "/")+1:])
	saysRemoved := strings.Contains(nearest, "removed") && !strings.Contains(nearest, "deprecat")
	switch {
	case slices.Contains(entry.Marks, schema.MarkRemoval), saysRemoved:
		return Removed
	case slices.Contains(entry.Marks, schema.MarkDeprecation), entry.Kind == schema.KindDeprecation:
		return Deprecated
	}
	return ""
}
