package markdown

import (
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// Definitions are the addresses of reference links, by their labels in lower case.
type Definitions map[string]string

var definition = lazyregexp.New(`^ *\[([^\]^][^\]]*)]:\s*<?([^\s<>]*[/#.][^\s<>]*)>?(?:\s+["'(].*)?$`)

// CutDefinitions blanks the lines such as "[#12]: https://..." and returns what they define.
func CutDefinitions(lines []Line) Definitions {
	defined := Definitions{}
	for i, l := range lines {
		if l.Kind != Text || !strings.Contains(l.Text, "]:") {
			continue
		}
		if m := definition.FindStringSubmatch(l.Text); m != nil {
			defined[definitionKey(m[1])] = m[2]
			lines[i] = Line{Number: l.Number}
		}
	}
	return defined
}

func definitionKey(label string) string { return strings.ToLower(Squeeze(label)) }

// URL returns the address of a label, or "" if it has none.
func (d Definitions) URL(label string) string { return d[definitionKey(label)] }

// A code span is matched so that it is passed over.
var referenceLink = lazyregexp.New("`[^`]*`" + `|\[([^\[\]]+)](?:\[([^\[\]]*)]|\()?`)

// Inline writes the reference links in source as inline ones with no address,
// so that PlainText knows them for links.
func (d Definitions) Inline(source string) string {
	if len(d) == 0 || !strings.Contains(source, "[") {
		return source
	}
	return referenceLink.ReplaceAllStringFunc(source, func(found string) string {
		m := referenceLink.FindStringSubmatch(found)
		label, name := m[1], m[2]
		if name == "" {
			name = label
		}
		if d.URL(name) == "" || strings.HasSuffix(found, "(") {
			return found
		}
		return "[" + label + "]()"
	})
}
