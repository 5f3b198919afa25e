package fleet

import (
	"path"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/inventory"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

// unknownVersion stands for one that the files do not show. It is never loaded, so it is a gap.
const unknownVersion = "unknown"

// runsIn returns what nodes and images show of Kubernetes and of the loaded projects.
func (r reader) runsIn(files *inventory.Inventory) (runs []Run) {
	add := func(projects []string, tag, file string, line int) {
		for _, project := range projects {
			runs = append(runs, Run{Project: project, Version: versionIn(tag), FoundIn: r.place(file, line)})
		}
	}
	for _, node := range files.Nodes {
		add([]string{schema.Kubernetes}, node.KubeletVersion, node.File, node.Line)
		runtime, version, _ := strings.Cut(node.ContainerRuntime, "://")
		add(projectsOf(image{name: runtime}, nil, r.known.Loaded), version, node.File, node.Line)
	}

	all := map[image]bool{}
	for _, used := range files.Images {
		all[parseImage(used.Reference)] = true
	}
	projects := map[image][]string{}
	for img := range all {
		projects[img] = projectsOf(img, all, r.known.Loaded)
	}
	for _, used := range files.Images {
		img := parseImage(used.Reference)
		add(projects[img], img.tag, used.File, used.Line)
	}
	return runs
}

// lookalikesIn tells of an image for each loaded project that it may be a build of, as NAME-k8s is, and that
// has no run. It may as well be another program, as NAME-operator is, so only the user can say.
func (r reader) lookalikesIn(files *inventory.Inventory, runs []Run) (found []string) {
	for _, project := range r.known.Loaded {
		if project == schema.Kubernetes || hasRun(runs, project) {
			continue
		}
		i := slices.IndexFunc(files.Images, func(used inventory.Image) bool {
			img := parseImage(used.Reference)
			return strings.HasPrefix(img.name, path.Base(project)+"-") || img.folder == path.Base(project)
		})
		if i >= 0 {
			found = append(found, r.place(files.Images[i].File, files.Images[i].Line)+" resembles "+project+", and was passed over")
		}
	}
	return found
}

// An image is the parts of a reference that a mirror leaves as they are: HOST/.../folder/name:tag@DIGEST.
type image struct{ folder, name, tag string }

// architecture ends the name of an image that is built for one.
var architecture = lazyregexp.New(`-(amd64|arm64|arm|ppc64le|s390x)$`)

func parseImage(reference string) image {
	repository, tag := inventory.SplitImage(reference)
	folder, name := path.Split(strings.ToLower(repository))
	return image{path.Base(folder), architecture.ReplaceAllString(name, ""), tag}
}

// projectsOf returns the project whose release an image is, or several if loaded projects share a name that its folder does not settle.
func projectsOf(img image, all map[image]bool, loaded []string) []string {
	if profile.Kubernetes.Program(img.name).IsImage {
		return []string{schema.Kubernetes}
	}
	var called []string
	for _, project := range loaded {
		if project != schema.Kubernetes && img.isOf(path.Base(project), all) {
			called = append(called, project)
		}
	}
	if i := slices.IndexFunc(called, func(project string) bool { return path.Dir(project) == img.folder }); i >= 0 {
		return called[i : i+1]
	}
	return called
}

// isOf reports whether an image is the main one of the project with this name. Others
// that only start with it, such as prometheus-operator, have versions of their own.
func (img image) isOf(name string, all map[image]bool) bool {
	plain := strings.NewReplacer("-", "", "_", "").Replace
	isController := img.name == "controller" || strings.HasPrefix(img.name, "controller-")
	switch {
	case plain(img.name) == plain(name): // argocd, of argo-cd
		return true
	case img.folder == name && isController: // ingress-nginx/controller, but not ingress-nginx/kube-webhook-certgen
		return true
	case img.name != name+"-controller":
		return false
	}
	// cert-manager-controller comes with cert-manager-webhook. helm-controller comes alone, and is not Helm.
	for other := range all {
		if other.name != img.name && other.tag == img.tag && strings.HasPrefix(other.name, name+"-") {
			return true
		}
	}
	return false
}

var (
	versionInTag = lazyregexp.New(`(?:^|[-_])(v?\d+\.\d+[\w.+~-]{0,80})$`)
	wordTag      = lazyregexp.New(`^[\w.-]{1,40}$`)
)

// versionIn returns v1.2.0 for the tag distroless-v1.2.0, and a tag such as latest as it is.
func versionIn(tag string) string {
	if match := versionInTag.FindStringSubmatch(tag); match != nil {
		return match[1]
	}
	if wordTag.MatchString(tag) {
		return tag
	}
	return unknownVersion
}
