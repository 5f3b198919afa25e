package inventory

import (
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// documents reads YAML or JSON. Each document is parsed apart, so that a broken one costs no other.
func (r *reader) documents(t text) {
	if start := strings.TrimSpace(t.s); strings.HasPrefix(start, "{") || strings.HasPrefix(start, "[") {
		if roots, ok := parseJSON(t); ok {
			for _, root := range roots {
				r.node(root, scope{isObject: true})
			}
			return
		}
	}
	if isTemplate(t) {
		r.searchedAsText(unrendered)
		t = withoutActions(t)
	}
	for _, document := range splitDocuments(t) {
		root, err := parseYAML(document)
		if err != nil {
			r.searchedAsText(err.Error())
			root = outline(document)
		}
		if root.value != "" { // lines that were saved under the wrong extension
			r.script(document, nobody, newVariables())
		} else {
			r.node(root, scope{isObject: true})
		}
	}
}

// searchedAsText records the first reason why the file could not be parsed. Text
// within it is another matter: a ConfigMap holds all sorts that only look like YAML.
func (r *reader) searchedAsText(reason string) {
	if r.nesting == 0 && r.asText == "" {
		r.asText = reason
	}
}

var documentMarker = lazyregexp.New(`^(?:(?:---|\.\.\.)(?:\s|$)|%(?:YAML|TAG) .*)`)

func splitDocuments(t text) []text {
	var documents []text
	start, at := 0, 0
	for line := range strings.Lines(t.s) {
		if strings.IndexByte("-.%", line[0]) >= 0 {
			if marker := documentMarker.FindString(line); marker != "" {
				documents = append(documents, t.slice(start, at))
				start = at + len(marker)
			}
		}
		at += len(line)
	}
	return append(documents, t.from(start))
}
