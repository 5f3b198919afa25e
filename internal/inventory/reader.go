package inventory

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

const (
	maxFileSize = 256 << 20
	// maxDocumentSize bounds what is parsed at once, which takes some thirty times its size.
	maxDocumentSize = 32 << 20
	// maxNameLength is that of a DNS name, which an API group is.
	maxNameLength = 253
	// maxNesting bounds text within text. A script in a pod in a ConfigMap in a here-document is four deep.
	maxNesting = 12
)

var errTooLarge = fmt.Errorf("larger than %d MiB; split it", maxFileSize>>20)

// lineBreaks are pairs of old and new. They leave "\n" as the only one, so that the YAML parser counts lines
// as an editor does. A no-break space comes with text copied from a web page.
var lineBreaks = []string{
	"\r\n", "\n", "\r", "\n", "\u0085", " ", "\u2028", " ", "\u2029", " ", "\u00a0", " ",
	"\ufeff", "", // cat leaves each file's byte order mark in the stream
}

// A reader collects the names of one file.
type reader struct {
	file    string
	subject Subject
	own     program // the subject's
	found   Inventory
	nesting int
	asText  string // why some of the file was searched as text, if it was
	unread  string // why some of it was not read at all
}

func readContent(subject Subject, file string, source io.Reader) Inventory {
	t, err := readText(source)
	if err != nil {
		return unread(file, cause(err))
	}
	r := &reader{file: file, subject: subject, own: subject.own, found: Inventory{Files: 1}}
	extension := strings.ToLower(filepath.Ext(file))
	isDocument := extension == ".yaml" || extension == ".yml" || extension == ".json"
	switch {
	case isLFSPointer(t.s):
		r.searchedAsText(lfsPointer)
	case extension == ".promql":
		r.promQL(t)
	case extension == ".json" && strings.TrimSpace(t.s) == "": // a command that failed leaves it so; YAML may well be empty
		r.searchedAsText("empty, which JSON cannot be")
	case filepath.Base(file) == "Makefile": // whose targets look like YAML's keys
		r.plainFile(t)
	case isDocument || looksStructured(t.s):
		r.documents(t)
	default:
		r.plainFile(t)
	}
	isJsonnet := extension == ".jsonnet" || extension == ".libsonnet"
	switch {
	case extension == ".tf" && hasUnreadManifest(t, r.found.Names):
		r.asText = inTerraform
	case isJsonnet && jsonnetHasManifest(t.s):
		r.asText = inJsonnet
	case isJsonnet && r.asText != lfsPointer:
		r.asText = "" // it need not be valid JSON
	}

	found := r.found
	found.Names = sortedNames(found.Names)
	// A licence that starts with "Copyright:" only looks like YAML.
	isProse := extension == "" && file != stdinName && len(found.Names) == 0
	switch {
	case r.unread != "":
		found.Unread = []Problem{{file, r.unread}}
	case r.asText != "" && !isProse:
		found.AsText = []Problem{{file, r.asText}}
	case len(found.Names) == 0 && len(found.references) == 0:
		if content := seemsToHold(t.s, r.own); content != "" {
			found.barren = []Problem{{file, "it seems to hold " + content}}
		}
	}
	return found
}

func readText(source io.Reader) (text, error) {
	var content strings.Builder
	limited := &io.LimitedReader{R: source, N: maxFileSize + 1}
	_, err := io.Copy(&content, transform.NewReader(limited, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	switch {
	case err != nil:
		return text{}, err
	case limited.N == 0:
		return text{}, errTooLarge
	case strings.Contains(content.String(), "\x00"):
		return text{}, errors.New("not text in UTF-8, or in UTF-16 with a byte order mark")
	}
	s := content.String()
	for i := 0; i < len(lineBreaks); i += 2 {
		s = strings.ReplaceAll(s, lineBreaks[i], lineBreaks[i+1]) // which, unlike a Replacer, copies only what it changes
	}
	return newText(s), nil
}

// isTooLarge reports whether a document or a script is, and records that.
func (r *reader) isTooLarge(t text) bool {
	if len(t.s) > maxDocumentSize {
		r.unread = fmt.Sprintf("one document or script of more than %d MiB; split it", maxDocumentSize>>20)
	}
	return len(t.s) > maxDocumentSize
}

// plainFile reads a script, a systemd unit, an environment file, or lines that someone pasted.
func (r *reader) plainFile(t text) {
	if r.isTooLarge(t) {
		return
	}
	r.script(t, r.programOfFile(), newVariables())
	for line := range t.matches(promQLLine) {
		r.promQL(line[0])
	}
	for m := range t.matches(terraformManifest) {
		r.api(&node{value: m[1].s, source: m[1]}, m[2].s)
	}
}

// terraformManifest is how the resource kubernetes_manifest starts.
var terraformManifest = lazyregexp.New(`manifest\s*=\s*\{\s*"?apiVersion"?\s*[=:]\s*"([^"\n]+)"[\s,]*"?kind"?\s*[=:]\s*"(\w+)"`)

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
		r.unread = fmt.Sprintf("the part that is nested more than %d deep", maxNesting)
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
	n.File, n.Line, n.Name = r.file, t.line(), cmp.Or(n.Name, t.s)
	if len(n.Name) <= maxNameLength && r.wants(n) {
		n.Name, n.Kind, n.Command = strings.Clone(n.Name), strings.Clone(n.Kind), strings.Clone(n.Command) // let go of the file
		r.found.Names = append(r.found.Names, n)
	}
}

func sortedNames(names []Name) []Name {
	slices.SortFunc(names, func(a, b Name) int {
		return cmp.Or(a.Line-b.Line, cmp.Compare(a.Type, b.Type), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind, b.Kind),
			cmp.Compare(a.Component, b.Component), cmp.Compare(a.Command, b.Command), cmp.Compare(a.Value, b.Value), cmp.Compare(a.Emulates, b.Emulates))
	})
	return slices.Compact(names)
}
