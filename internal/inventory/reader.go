package inventory

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

const (
	// maxDocumentSize bounds what is parsed at once, which takes some thirty times its size.
	maxDocumentSize = 32 << 20
	// maxNameLength is that of a DNS name, which an API group is.
	maxNameLength = 253
	// maxNesting bounds text within text. A script in a pod in a ConfigMap in a here-document is four deep.
	maxNesting = 12
)

const lfsPointer = "a Git LFS pointer; run git lfs pull"

// A file is one of the user's, with all that it was found to hold.
type file struct {
	path     string // as the user would type it
	realPath string // where its links lead, which tells it from others
	isText   bool
	isPatch  bool // a JSON Patch, which often has no name of its own

	names   []Name
	images  []Image
	nodes   []Node
	objects []*object
	overlay

	unread string // why some of it was not read at all
	asText string // why some of it was searched only as text
	barren string // what it seems to hold, though it gave no name
}

func (f *file) hasContent() bool { return len(f.names)+len(f.references) > 0 }

// A reader fills a file with the names of a subject.
type reader struct {
	*file
	Subject
	nesting int
	object  *object // the one that it is in
	patched object  // the one that it reads a patch as a part of
}

// read fills f from its text, or records why it has none.
func (f *file) read(subject Subject, load func() (text, error)) {
	t, err := load()
	if err != nil {
		f.unread = cmp.Or(f.unread, cause(err))
		return
	}
	f.isText = true
	r := &reader{file: f, Subject: subject, object: newObject(selector{})}
	r.content(t)
	if !f.hasContent() && !f.isPatch {
		f.barren = seemsToHold(t.s, subject.own)
	}
}

// content reads the whole of a file, as what its name or its start says that it is.
func (r *reader) content(t text) {
	extension := extensionOf(r.path)
	switch {
	case strings.HasPrefix(t.s, "version https://git-lfs.github.com/spec/"):
		r.asText = lfsPointer
	case extension == ".promql":
		r.promQL(t)
	case extension == ".json" && strings.TrimSpace(t.s) == "": // a command that failed leaves it so; YAML may well be empty
		r.asText = "empty, which JSON cannot be"
	case extension == ".tf", extension == ".tfvars", extension == ".tofu", extension == "" && startOfTerraform.MatchString(t.s):
		r.terraform(t)
	case extension == ".jsonnet", extension == ".libsonnet":
		r.jsonnet(t)
	case filepath.Base(r.path) == "Makefile": // whose targets look like YAML's keys
		r.plainFile(t)
	case extension == ".yaml", extension == ".yml", extension == ".json":
		r.documents(t)
	default:
		r.anyFile(t)
		if extension == "" && r.path != stdinName && len(r.names) == 0 { // a licence that starts with "Copyright:" only looks like YAML
			r.asText = ""
		}
	}
}

func (r *reader) anyFile(t text) {
	if looksStructured(t.s) {
		r.documents(t)
	} else {
		r.plainFile(t)
	}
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
	r.queryLines(t)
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
		r.unread = fmt.Sprintf("the part that is nested more than %d deep", maxNesting)
		return
	}
	r.nesting++
	read()
	r.nesting--
}

var (
	// sayingNothing is a line that does not tell YAML from a script: a blank, a comment or a template's action.
	sayingNothing = lazyregexp.New(`^\s*(?:$|#|\{[{%#]|%\{|%YAML)`)
	startOfYAML   = lazyregexp.New(`^\s*(?:---(?:\s|$)|- |["']?[\w./-]+["']?:(?:\s|$))`)
	startOfJSON   = lazyregexp.New(`^\s*(?:\{\s*(?:$|"|\w+:)|\[\s*(?:$|[{"]))`)
	topLevelKey   = lazyregexp.New(`(?m)^(?:apiVersion|kind): `)
)

// looksStructured tells YAML and JSON from scripts, since standard input and a ConfigMap's keys have no extension.
func looksStructured(s string) bool {
	if strings.HasPrefix(s, "#!") {
		return false
	}
	// A manifest copied from a terminal comes after its command, or after a warning.
	hasManifest := strings.Contains(s, "apiVersion: ") && !strings.Contains(s, "<<") && topLevelKey.MatchString(s)
	for line := range strings.SplitSeq(s, "\n") {
		if !sayingNothing.MatchString(line) {
			return hasManifest || startOfYAML.MatchString(line) || startOfJSON.MatchString(line)
		}
	}
	return false
}

// add records a name that is written at t. Unless n gives the name, t does. Where t is empty, there is none.
func (r *reader) add(t text, n Name) {
	n.File, n.Line, n.Name = r.path, t.line(), cmp.Or(n.Name, t.s)
	// The kubelet's flags are not judged by another project's notes.
	isWanted := r.own == nobody || n.Component == "" || n.Component == string(r.own)
	if isWanted && t.s != "" && len(n.Name) <= maxNameLength {
		n.Name, n.Kind, n.Command = strings.Clone(n.Name), strings.Clone(n.Kind), strings.Clone(n.Command) // let go of the file
		r.names = append(r.names, n)
	}
}
