package inventory

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

// objectFields records the fields of an object of Kubernetes, and those of a pod's spec wherever that stands.
func (r *reader) objectFields(n *node, in scope) {
	if kind := in.kindOf(n); in.config == nobody && kind != "" && isBuiltIn(n.scalar("apiVersion")) {
		r.fields(n, kind, "")
	}
	if in.key == "spec" && in.inTemplate || isPodSpec(n) {
		r.fields(n, "Pod", "spec.")
		r.podPrograms(n)
		if !in.hasEnded {
			r.podImages(n)
		}
	}
}

// isBuiltIn tells Kubernetes' own Service from another project's. A patch may have no apiVersion.
func isBuiltIn(apiVersion string) bool {
	group, _, _ := strings.Cut(apiVersion, "/")
	return !strings.Contains(group, ".") || strings.HasSuffix(group, ".k8s.io")
}

// isPodSpec goes by shape, since any custom resource may hold one, and a patch may have only its volumes.
func isPodSpec(n *node) bool {
	return slices.ContainsFunc([]string{"containers", "initContainers", "volumes"}, func(key string) bool {
		items := n.get(key).items
		return len(items) > 0 && (items[0].has("name") || items[0].has("image"))
	})
}

// fields records the known paths under a mapping, such as spec.volumes[].cephfs.
func (r *reader) fields(n *node, kind, prefix string) {
	for _, p := range n.pairs {
		if p.value.isNull { // with which a patch takes a field away
			continue
		}
		path := prefix + p.key.value
		if r.knows(path) {
			r.add(p.key.text(), Name{Type: schema.TypeField, Name: path, Kind: kind})
		}
		if r.knowsSome(path) {
			r.fields(p.value, kind, path+".")
			for _, item := range p.value.items {
				r.fields(item, kind, path+"[].")
			}
		}
	}
}
