package inventory

import (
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
	retags      []retag
	isComponent bool // it also changes what was taken in before it
}

// A reference is a file or a folder that a Kustomization takes in.
type reference struct {
	line int
	path string

	file     *file  // once it is followed
	what     string // it leads to, if not to a file
	isBroken bool   // so that Kustomize would fail too
}

// problem names the line and not the path, which may be an address with a token.
func (ref *reference) problem(from *file) Problem {
	return Problem{from.path, fmt.Sprintf("line %d takes in %s", ref.line, ref.what)}
}

// kustomization records what a document takes in, if it is a Kustomization or a Component.
// What stands in the document itself, such as an inline patch, is read as any other text is.
func (r *reader) kustomization(root *node) {
	hasItsName := slices.Contains(kustomizationFiles, filepath.Base(r.path)) && !root.has("apiVersion")
	if r.nesting > 0 || !hasItsName && !strings.HasPrefix(root.scalar("apiVersion"), "kustomize.config.k8s.io/") {
		return
	}
	r.isComponent = root.scalar("kind") == "Component"
	for _, chart := range root.get("helmCharts").items {
		r.references = append(r.references, &reference{line: chart.get("name").text().line(), what: "a chart"})
		r.refer(chart.get("valuesFile").text())
	}
	for _, key := range []string{"resources", "bases", "components", "generators", "transformers", "patches", "patchesStrategicMerge", "patchesJson6902"} {
		for _, item := range root.get(key).items {
			r.refer(item.text())
			r.refer(item.get("path").text())
		}
	}
	for _, generator := range root.get("configMapGenerator").items {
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

func (r *reader) refer(path text) {
	isInline := strings.Contains(path.s, "\n") || strings.Contains(path.s, ": ")
	if path.s != "" && !isInline && !strings.Contains(path.s, placeholder) {
		r.references = append(r.references, &reference{line: path.line(), path: path.s, what: "a path, which pasted or piped text cannot lead to"})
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
