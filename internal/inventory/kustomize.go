package inventory

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

var (
	kustomizationFiles = []string{"kustomization.yaml", "kustomization.yml", "Kustomization"}
	// remoteBase is https://example.org/a, git@example.org:a, or example.org/a, unless a folder has that name.
	remoteBase = lazyregexp.New(`://|^git::|^[\w.-]+@[\w.-]+[:/]|^\w[\w.-]*\.[a-z]{2,}[:/]`)
)

// An overlay is what a Kustomization takes in, and how it changes that.
type overlay struct {
	references  []*reference
	patches     []patch
	retags      []retag
	isComponent bool // it also changes what was taken in before it
}

// A reference is a file or a folder that a Kustomization takes in.
type reference struct {
	line    int
	path    string
	isPatch bool

	file     *file  // once it is followed
	what     string // it leads to, if not to a file
	isBroken bool   // so that Kustomize would fail too
}

// problem names the line and not the path, which may be an address with a token.
func (ref *reference) problem(from *file) Problem {
	return Problem{from.path, fmt.Sprintf("line %d takes in %s", ref.line, ref.what)}
}

// kustomization records what a document takes in, if it is a Kustomization, a Component or one of their transformers.
func (r *reader) kustomization(root *node) {
	hasItsName := slices.Contains(kustomizationFiles, filepath.Base(r.path)) && !root.has("apiVersion")
	isTransformer := root.scalar("apiVersion") == "builtin"
	if r.nesting > 0 || !hasItsName && !isTransformer && !strings.HasPrefix(root.scalar("apiVersion"), "kustomize.config.k8s.io/") {
		return
	}
	r.isComponent = root.scalar("kind") == "Component" || isTransformer
	if isTransformer {
		r.referToPatch(root.get("path").text(), selectorOf(root.get("target")))
	}
	for _, chart := range root.get("helmCharts").items {
		r.references = append(r.references, &reference{line: chart.get("name").text().line(), what: "a chart"})
		r.refer(chart.get("valuesFile").text())
	}
	for _, list := range root.all("resources", "bases", "components", "generators", "transformers") {
		for _, item := range list.items {
			r.refer(item.text())
		}
	}
	for _, list := range root.all("patches", "patchesStrategicMerge", "patchesJson6902") {
		for _, item := range list.items {
			r.referToPatch(cmp.Or(item.get("path").text(), item.text()), selectorOf(item.get("target")))
		}
	}
	for _, generator := range root.get("configMapGenerator").items {
		configMap := selector{"ConfigMap", generator.scalar("name")}
		for _, item := range generator.get("literals").items {
			key, _ := item.text().cut("=")
			r.patches = append(r.patches, patch{target: configMap, documents: []*node{configMapOf(key)}})
		}
		for _, item := range generator.get("envs").items {
			r.referToPatch(item.text(), configMap)
		}
		for _, item := range generator.get("files").items {
			if path := item.text().afterLast('='); slices.Contains(extensions, extensionOf(path.s)) { // KEY=PATH
				r.refer(path)
			}
		}
	}
	for _, image := range root.get("images").items {
		name := image.get("name").text()
		r.retags = append(r.retags, retag{name.line(), name.s, image.scalar("newName"), image.scalar("newTag"), image.scalar("digest")})
	}
}

// refer records a path, and returns nil if it is none: the entry may be a document itself, or be left to a template.
func (r *reader) refer(path text) *reference {
	if path.s == "" || strings.Contains(path.s, "\n") || strings.Contains(path.s, ": ") || strings.Contains(path.s, placeholder) {
		return nil
	}
	ref := &reference{line: path.line(), path: path.s, what: "a path, which pasted or piped text cannot lead to"}
	r.references = append(r.references, ref)
	return ref
}

func (r *reader) referToPatch(entry text, target selector) {
	if ref := r.refer(entry); ref != nil {
		ref.isPatch = true
		r.patches = append(r.patches, patch{target: target, source: ref})
	} else {
		r.patches = append(r.patches, patch{target: target, documents: parseAll(entry)})
	}
}

// follow finds the file that each reference leads to. Of a folder that is its Kustomization alone, as for Kustomize.
func (w *walk) follow(from *file) {
	if len(from.references) == 0 || from.path == stdinName {
		return
	}
	folder := filepath.Dir(from.path)
	realFolder := realPath(folder)
	for _, ref := range from.references {
		if ref.path == "" {
			continue
		}
		typed, resolved := within(folder, ref.path), within(realFolder, ref.path)
		if ref.file = w.fileAt(typed, resolved); ref.file != nil {
			continue
		}
		switch _, err := os.Stat(resolved); {
		case err == nil:
			ref.what, ref.isBroken = "what is neither a file nor a folder with a Kustomization", true
		case remoteBase.MatchString(ref.path):
			ref.what = "a remote base"
		default:
			ref.what, ref.isBroken = "a path that is missing", true
		}
	}
}

// fileAt returns the file at a path, the Kustomization in it, or nil.
func (w *walk) fileAt(typed, resolved string) *file {
	for _, name := range slices.Concat([]string{""}, kustomizationFiles) {
		typed, resolved := filepath.Join(typed, name), filepath.Join(resolved, name)
		if known := w.byRealPath[resolved]; known != nil {
			return known
		}
		if info, err := os.Stat(resolved); err == nil && info.Mode().IsRegular() {
			if realPath(typed) != realPath(resolved) { // ".." has left a folder that is a link
				typed = resolved
			}
			return w.file(typed, realPath(resolved))
		}
	}
	return nil
}

func within(folder, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(folder, path)
}
