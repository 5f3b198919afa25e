package inventory

import (
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
)

const (
	serverError = "an error from the API server, in place of objects"
	onePage     = "one page of a longer list"
)

// kubectlErrors are how a line starts when kubectl could not get the objects.
var kubectlErrors = []string{"Error from server", "Unable to connect to the server", "The connection to the server", "error: You must be logged in"}

// documents reads YAML or JSON. Each document is parsed apart, so that a broken one costs no other.
func (r *reader) documents(t text) {
	for _, words := range kubectlErrors {
		if strings.Contains(t.s, words) && strings.Contains("\n"+t.s, "\n"+words) { // the first search is much the quicker
			r.failed(serverError)
		}
	}
	documents, parse := r.split(t)
	for _, document := range documents {
		if r.isTooLarge(document) {
			continue
		}
		root, err := parse(document)
		if err != nil {
			r.searchedAsText(err.Error())
			root = outline(document)
		}
		if isOnePage(root) {
			r.searchedAsText(onePage)
		}
		switch {
		case root.value != "": // lines that were saved under the wrong extension
			r.script(document, nobody, newVariables())
		case root.scalar("kind") == "Status" && root.scalar("status") == "Failure":
			r.failed(serverError)
		default:
			r.kustomization(root)
			r.kubeadmPatch(root)
			r.loneValues(root)
			r.node(root, scope{isObject: true})
		}
	}
}

// parseAll returns the trees of some YAML or JSON, as far as it has any.
func parseAll(t text) []*node {
	return lists.Map(splitYAML(t), func(document text) *node {
		if root, err := parseYAML(document); err == nil {
			return root
		}
		return outline(document)
	})
}

// isOnePage reports whether a document is a list of which the API server has more.
func isOnePage(root *node) bool {
	return root.has("items") && root.scalar("metadata", "continue") != ""
}

// split returns the documents of t, and the parser for them.
func (r *reader) split(t text) (documents []text, parse func(text) (*node, error)) {
	if start := strings.TrimSpace(t.s); strings.HasPrefix(start, "{") || strings.HasPrefix(start, "[") {
		if documents, ok := splitJSON(t); ok {
			return documents, parseJSON
		}
	}
	if isTemplate(t) {
		r.searchedAsText(unrendered)
		t = withoutActions(t)
	}
	for _, document := range splitYAML(t) {
		if strings.HasPrefix(document.s, printedList) && !strings.Contains(document.s, "\nkind: ") {
			r.searchedAsText("a list that is cut short")
		}
		documents = append(documents, splitPrintedList(document)...)
	}
	return documents, parseWithoutSchemas
}

// searchedAsText records the first reason why the file could not be parsed. Text
// within it is another matter: a ConfigMap holds all sorts that only look like YAML.
func (r *reader) searchedAsText(reason string) {
	if r.nesting == 0 && r.asText == "" {
		r.asText = reason
	}
}

// failed records that the file is not what its user meant to save.
func (r *reader) failed(reason string) {
	if r.nesting == 0 {
		r.unread = reason
	}
}

var documentMarker = lazyregexp.New(`^(?:(?:---|\.\.\.)(?:\s|$)|%(?:YAML|TAG) .*)`)

// splitYAML cuts at each marker, and between files that were joined with none.
func splitYAML(t text) []text {
	var documents []text
	start, at := 0, 0
	for line := range strings.Lines(t.s) {
		if strings.IndexByte("-.%", line[0]) >= 0 {
			if marker := documentMarker.FindString(line); marker != "" {
				documents = append(documents, splitJoined(t.slice(start, at))...)
				start = at + len(marker)
			}
		}
		at += len(line)
	}
	return append(documents, splitJoined(t.from(start))...)
}

// gluedVersion is where cat goes on after a file with no final line break, and the byte before that.
var gluedVersion = lazyregexp.New(`[!"$-~]apiVersion: \S+\n`)

// splitJoined cuts before each second apiVersion or kind. Two in a row are the branches of a template.
func splitJoined(t text) []text {
	var documents []text
	seen := map[string]bool{}
	start, at := 0, 0
	lastKey, lastLine := "", ""
	for line := range strings.Lines(t.s) {
		if isAlphanumeric(line[0]) {
			key, _, _ := strings.Cut(line, ":")
			if seen[key] {
				glued := gluedVersion.FindString(lastLine)
				if glued != "" || key != lastKey {
					end := at - max(len(glued)-1, 0)
					documents, start = append(documents, t.slice(start, end)), end
					seen = map[string]bool{"apiVersion": glued != ""}
				}
			}
			if key == "apiVersion" || key == "kind" {
				seen[key] = true
			}
			lastKey = key
		}
		at, lastLine = at+len(line), line
	}
	return append(documents, t.from(start))
}

// printedList is how kubectl get -o yaml starts. Its "kind: List" comes after the items.
const printedList = "apiVersion: v1\nitems:\n- "

var anchorOfValue = lazyregexp.New(` &\w`)

// splitPrintedList returns each item as a list of one, so that only one object of a cluster is held as a tree at a time.
func splitPrintedList(t text) []text {
	end := strings.Index(t.s, "\nkind: List\n")
	if !strings.HasPrefix(t.s, printedList) || end < 0 || anchorOfValue.MatchString(t.s) {
		return []text{t}
	}
	if strings.Contains(t.s[end:], "\n  continue: ") { // a page is small, and isOnePage needs it whole
		return []text{t}
	}
	var items []text
	for rest := t.slice(len(printedList)-len("- "), end+1); rest.s != ""; {
		length := strings.Index(rest.s, "\n- ") + 1
		if length == 0 {
			length = len(rest.s)
		}
		items, rest = append(items, rest.slice(0, length)), rest.from(length)
	}
	return items
}
