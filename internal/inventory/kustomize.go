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

// A reference is a file or a folder that a Kustomization takes in.
type reference struct {
	from string // the Kustomization's own file
	line int
	path string
}

// kustomization records what a document takes in, if it is a Kustomization or a Component.
// What stands in the document itself, such as an inline patch, is read as any other text is.
func (r *reader) kustomization(root *node) {
	hasItsName := slices.Contains(kustomizationFiles, filepath.Base(r.file)) && root.get("apiVersion") == nil
	if r.nesting > 0 || !hasItsName && !strings.HasPrefix(root.scalar("apiVersion"), "kustomize.config.k8s.io/") {
		return
	}
	for _, key := range []string{"resources", "bases", "components", "generators", "transformers", "patches", "patchesStrategicMerge", "patchesJson6902"} {
		for _, item := range root.get(key).list() {
			r.refer(item.text())
			r.refer(item.get("path").text())
		}
	}
	for _, generator := range root.get("configMapGenerator").list() {
		for _, item := range generator.get("files").list() {
			if path := item.text().from(strings.IndexByte(item.value, '=') + 1); hasKnownExtension(path.s) { // KEY=PATH
				r.refer(path)
			}
		}
	}
	r.found.isComponent = root.scalar("kind") == "Component"
	for _, image := range root.get("images").list() {
		name := image.get("name").text()
		r.found.retags = append(r.found.retags, retag{r.file, name.line(), name.s, image.scalar("newName"), image.scalar("newTag"), image.scalar("digest")})
	}
	for _, chart := range root.get("helmCharts").list() {
		r.refer(chart.get("valuesFile").text())
		r.found.Unfollowed = append(r.found.Unfollowed, Problem{r.file, fmt.Sprintf("line %d takes in a chart", chart.get("name").text().line())})
	}
}

func (r *reader) refer(path text) {
	isInline := strings.Contains(path.s, "\n") || strings.Contains(path.s, ": ")
	if path.s != "" && !isInline && !strings.Contains(path.s, placeholder) {
		r.found.references = append(r.found.references, reference{r.file, path.line(), strings.Clone(path.s)})
	}
}

// problem names the line and not the path, which may be an address with a token.
func (ref reference) problem(what string) Problem {
	return Problem{ref.from, fmt.Sprintf("line %d takes in %s", ref.line, what)}
}

// follow lists the file that a reference leads to. Of a folder that is its Kustomization alone, as for Kustomize.
func (l *listing) follow(ref reference, from *layer) {
	if ref.from == stdinName {
		l.unfollowed = append(l.unfollowed, ref.problem(notGiven))
		return
	}
	path := ref.path
	if !filepath.IsAbs(path) {
		path = besideFile(ref.from, path)
	}
	candidates := []string{path}
	for _, name := range kustomizationFiles {
		candidates = append(candidates, filepath.Join(path, name))
	}
	for _, candidate := range candidates {
		if info, err := os.Stat(candidate); err == nil && info.Mode().IsRegular() {
			found := file{candidate, realPath(candidate)}
			l.files, from.takesIn = append(l.files, found), append(from.takesIn, found.realPath)
			return
		}
	}
	switch _, err := os.Stat(path); {
	case err == nil:
		l.unread = append(l.unread, ref.problem("what is neither a file nor a folder with a Kustomization"))
	case remoteBase.MatchString(ref.path):
		l.unfollowed = append(l.unfollowed, ref.problem("a remote base"))
	default:
		l.unread = append(l.unread, ref.problem("a path that is missing"))
	}
}

const notGiven = "a path, which pasted or piped text cannot lead to"

// besideFile returns a path that is relative to a file's folder, in the user's own terms
// if those lead there. They do not when ".." leaves a folder that is a link.
func besideFile(file, path string) string {
	folder := filepath.Dir(file)
	typed, resolved := filepath.Join(folder, path), filepath.Join(realPath(folder), path)
	if realPath(typed) == realPath(resolved) {
		return typed
	}
	return resolved
}
