package inventory

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

const (
	maxFileSize = 32 << 20
	// maxNesting bounds text within text. A script in a pod in a ConfigMap in a here-document is four deep.
	maxNesting = 12
)

// lineBreaks leaves "\n" as the only one, so that the YAML parser counts lines
// as an editor does. A no-break space comes with text copied from a web page.
var lineBreaks = strings.NewReplacer(
	"\r\n", "\n", "\r", "\n", "\u0085", " ", "\u2028", " ", "\u2029", " ", "\u00a0", " ",
	"\ufeff", "", // cat leaves each file's byte order mark in the stream
)

// A reader collects the names of one file.
type reader struct {
	file    string
	own     program // of the project, unless that is Kubernetes
	names   map[Name]bool
	nesting int
	asText  string // why some of the file was searched as text, if it was
	tooDeep bool
}

func readContent(own program, file string, content []byte) Inventory {
	if len(content) > maxFileSize {
		return unread(file, fmt.Sprintf("larger than %d MiB; split it", maxFileSize>>20))
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), content)
	if err != nil || slices.Contains(decoded, 0) {
		return unread(file, "not text in UTF-8, or in UTF-16 with a byte order mark")
	}
	t := newText(lineBreaks.Replace(string(decoded)))

	r := &reader{file: file, own: own, names: map[Name]bool{}}
	switch extension := strings.ToLower(filepath.Ext(file)); {
	case extension == ".promql":
		r.promQL(t)
	case filepath.Base(file) == "Makefile": // whose targets look like YAML's keys
		r.plainFile(t)
	case extension == ".yaml" || extension == ".yml" || extension == ".json" || looksStructured(t.s):
		r.documents(t)
	default:
		r.plainFile(t)
	}

	inv := Inventory{Files: 1, Names: r.sortedNames()}
	if r.asText != "" {
		inv.AsText = []Problem{{file, r.asText}}
	}
	if r.tooDeep {
		inv.Unread = []Problem{{file, fmt.Sprintf("the part that is nested more than %d deep", maxNesting)}}
	}
	return inv
}

// plainFile reads a script, a systemd unit, an environment file, or lines that someone pasted.
func (r *reader) plainFile(t text) {
	r.script(t, r.programOfFile(), newVariables())
	for line := range t.matches(promQLLine) {
		r.promQL(line[0])
	}
}

// embedded reads a file that stands in another: in a ConfigMap, or in a here-document.
func (r *reader) embedded(t text) {
	switch {
	case looksStructured(t.s):
		r.nested(func() { r.documents(t) })
	case strings.Contains(t.s, "--") || strings.Contains(t.s, "<<"):
		r.script(t, nobody, newVariables())
	}
}

// nested calls read one level further in, unless that is too deep.
func (r *reader) nested(read func()) {
	if r.nesting >= maxNesting {
		r.tooDeep = true
		return
	}
	r.nesting++
	read()
	r.nesting--
}

var (
	// sayingNothing is a line that does not tell YAML from a script: a blank, a comment or a template's action.
	sayingNothing = lazyregexp.New(`^\s*(?:$|#|\{[{%#]|%YAML)`)
	startOfYAML   = lazyregexp.New(`^\s*(?:---(?:\s|$)|- |["']?[\w./-]+["']?:(?:\s|$))`)
	startOfJSON   = lazyregexp.New(`^\s*(?:\{\s*(?:$|"|\w+:)|\[\s*(?:$|[{"]))`)
	topLevelKey   = lazyregexp.New(`(?m)^(?:apiVersion|kind): `)
)

// looksStructured tells YAML and JSON from scripts, since standard input and a ConfigMap's keys have no extension.
func looksStructured(s string) bool {
	if strings.HasPrefix(s, "#!") {
		return false
	}
	for line := range strings.Lines(s) {
		if line = strings.TrimSuffix(line, "\n"); sayingNothing.MatchString(line) {
			continue
		}
		if startOfYAML.MatchString(line) || startOfJSON.MatchString(line) {
			return true
		}
		break
	}
	// A manifest copied from a terminal comes after its command, or after a warning.
	return strings.Contains(s, "apiVersion: ") && !strings.Contains(s, "<<") && topLevelKey.MatchString(s)
}

// add records a name that is written at t. Unless n gives the name, t does.
func (r *reader) add(t text, n Name) {
	const maxNameLength = 253 // as for a DNS name, which an API group is
	n.File, n.Line, n.Name = r.file, t.line(), cmp.Or(n.Name, t.s)
	if len(n.Name) <= maxNameLength && r.wants(n) {
		n.Name, n.Kind, n.Command = strings.Clone(n.Name), strings.Clone(n.Kind), strings.Clone(n.Command) // let go of the file
		r.names[n] = true
	}
}

func (r *reader) sortedNames() []Name {
	names := make([]Name, 0, len(r.names))
	for n := range r.names {
		names = append(names, n)
	}
	slices.SortFunc(names, func(a, b Name) int {
		return cmp.Or(a.Line-b.Line, cmp.Compare(a.Type, b.Type), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind, b.Kind),
			cmp.Compare(a.Component, b.Component), cmp.Compare(a.Command, b.Command), cmp.Compare(a.Value, b.Value))
	})
	return names
}
