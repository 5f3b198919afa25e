package inventory

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
)

// A patch leaves out what it does not change: the kind of its object, the image of a container, the chart of
// a release. Those say whose its names are, so it is read once more as a part of each object that it changes.
type patch struct {
	target    selector // if empty, each document names its own
	documents []*node
	source    *reference // the file that has the documents, if they are not inline
}

// A selector picks objects. Either part may be a pattern, or empty.
type selector struct{ kind, name string }

func selectorOf(n *node) selector {
	return selector{strings.Clone(n.scalar("kind")), strings.Clone(cmp.Or(n.scalar("metadata", "name"), n.scalar("name")))}
}

// An object is what a patch needs to know of one that it changes.
type object struct {
	selector
	isOwn    bool               // it is the project's ConfigMap, or installs its chart
	programs map[string]program // of its containers, by their names and by their places, such as containers/0
}

func newObject(s selector) *object { return &object{selector: s, programs: map[string]program{}} }

// likeness is the same for the objects to which a patch adds the same names. One patch may change thousands.
func (o *object) likeness() string { return fmt.Sprint(o.kind, o.isOwn, o.programs) }

// inlinePatch records a patch that stands beside its target, as Kustomize, Flux, Argo CD and kind have it.
func (r *reader) inlinePatch(n *node) {
	if written := n.get("patch").text(); written.s != "" {
		r.patches = append(r.patches, patch{target: cmp.Or(selectorOf(n.get("target")), selectorOf(n)), documents: parseAll(written)})
	}
}

// kubeadmPatch is the name of a file among kubeadm's patches, which starts with its target.
var kubeadmPatch = lazyregexp.New(`^(?:(kubeletconfiguration)|([a-z-]+)\w*\+json\.)`)

func (r *reader) kubeadmPatch(root *node) {
	for _, m := range kubeadmPatch.FindAllStringSubmatch(filepath.Base(r.path), 1) {
		target := selector{"Pod", m[2]}
		if m[1] != "" {
			target = selector{kind: "KubeletConfiguration"}
		}
		r.patches = append(r.patches, patch{target: target, documents: []*node{root}})
	}
}

// apply gives the file in which a patch stands the names that it adds to some objects.
func (b builder) apply(p patch, in *file, objects []*object) {
	if p.source != nil {
		if in = p.source.file; in == nil {
			return
		}
		p.documents = readAgain(in)
	}
	for _, document := range p.documents {
		changes := []*node{document.without("apiVersion")} // which Kustomize does not take from a patch
		for _, operation := range document.items {
			changes = append(changes, patchOperation(operation))
		}
		for _, target := range lists.DistinctBy(b.targets(cmp.Or(p.target, selectorOf(document)), objects), (*object).likeness) {
			r := &reader{file: &file{path: in.path}, Subject: b.subject, object: newObject(selector{}), patched: *target, nesting: 1}
			kind := pair{&node{value: "kind"}, &node{value: target.kind}}
			for _, change := range changes {
				r.node(&node{pairs: append([]pair{kind}, change.pairs...)}, scope{isObject: true})
			}
			in.names = append(in.names, r.names...)
		}
	}
}

// readAgain returns the documents of a file. If it cannot, its first reading has said why.
func readAgain(f *file) []*node {
	t, _ := openText(f.path)
	if len(t.s) > maxDocumentSize {
		return nil
	}
	if looksStructured(t.s) {
		return parseAll(t)
	}
	var keys []text // of a generator's envs
	for _, m := range t.matches(envKey) {
		keys = append(keys, m[1])
	}
	return []*node{configMapOf(keys...)}
}

var envKey = lazyregexp.New(`(?m)^[ \t]*([\w.-]+)=`)

func configMapOf(keys ...text) *node {
	data := &node{}
	for _, key := range keys {
		data.pairs = append(data.pairs, pair{scalarAt(key), absent})
	}
	return &node{pairs: []pair{{&node{value: "data"}, data}}}
}

// targets returns the objects that a selector picks. Labels and namespaces are not compared, so it may pick too many.
func (b builder) targets(s selector, takenIn []*object) []*object {
	isKind := matcher(s.kind)
	for _, way := range []struct {
		among   []*object
		hasName func(string) bool
	}{
		{takenIn, matcher(s.name)},
		{takenIn, func(name string) bool { return name != "" && strings.Contains(s.name, name) }}, // a base may have added a prefix or a suffix
		{b.named[s.name], matcher("")}, // Flux and Argo CD patch what lies elsewhere in the repository
	} {
		isOther := func(o *object) bool { return !isKind(o.kind) || !way.hasName(o.name) }
		if picked := slices.DeleteFunc(slices.Clone(way.among), isOther); len(picked) > 0 {
			return picked
		}
	}
	// The object is in none of our files, so its name must tell.
	return []*object{{s, b.subject.isOwnName(s.name), map[string]program{"containers/0": b.subject.program(s.name)}}}
}

func matcher(pattern string) func(string) bool {
	if regexp.QuoteMeta(pattern) == pattern { // as most are, and an overlay may have hundreds
		return func(s string) bool { return pattern == "" || s == pattern }
	}
	compiled, err := regexp.Compile("^(?:" + pattern + ")$")
	return func(s string) bool { return err == nil && compiled.MatchString(s) }
}

var (
	pathStep       = lazyregexp.New(`[^/]+`)
	pointerEscapes = strings.NewReplacer("~1", "/", "~0", "~")
)

// patchOperation returns what a JSON Patch's {op: add, path: /a/b, value: c} sets, as {a: {b: c}}.
// The item at /containers/0 has "containers/0" for its name.
func patchOperation(n *node) *node {
	const maxSteps = 32
	if !slices.Contains([]string{"add", "replace", "copy", "move"}, n.scalar("op")) || strings.Count(n.scalar("path"), "/") > maxSteps {
		return absent
	}
	value, steps := n.get("value"), n.get("path").text().matches(pathStep)
	for i, step := range slices.Backward(steps) {
		key := step[0]
		if isIndex := strings.Trim(key.s, "-0123456789") == ""; !isIndex {
			value = &node{pairs: []pair{{&node{value: pointerEscapes.Replace(key.s), source: key}, value}}}
			continue
		}
		if 0 < i && i < len(steps)-1 && slices.Contains(containerKeys, steps[i-1][0].s) {
			value.pairs = append(value.pairs, pair{&node{value: "name"}, &node{value: steps[i-1][0].s + "/" + key.s}})
		}
		value = &node{items: []*node{value}}
	}
	return value
}
