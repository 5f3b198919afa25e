package inventory

import (
	"slices"

	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

// alternativesKeys hold lists of which one item is enough for a pod to be placed.
var alternativesKeys = []string{"tolerations", "nodeSelectorTerms", "preferredDuringSchedulingIgnoredDuringExecution"}

// predecessors has the old label or taint whose place each new one took.
var predecessors = func() map[string]string {
	old := map[string]string{}
	for _, fact := range profile.Kubernetes.Facts {
		if (fact.Type == schema.TypeLabel || fact.Type == schema.TypeTaint) && fact.Replacement != "" {
			old[fact.Replacement] = fact.Names[0]
		}
	}
	return old
}()

// dropFallbacks takes back, among the names from start on, each old key
// whose successor another alternative has in its place. The pod is ready for either.
func (r *reader) dropFallbacks(start int, alternatives *node) {
	superseded := map[string]bool{}
	for _, item := range alternatives.items {
		keys := map[string]bool{}
		for _, term := range slices.Concat([]*node{item}, item.get("matchExpressions").items, item.get("preference", "matchExpressions").items) {
			keys[term.scalar("key")] = true
		}
		for key := range keys {
			if old := predecessors[key]; old != "" && !keys[old] {
				superseded[old] = true
			}
		}
	}
	r.drop(start, superseded)
}

// dropSeccompAnnotations takes back, among the names from start on, the seccomp annotations of a pod
// that has the fields too. It loses nothing when they are ignored.
func (r *reader) dropSeccompAnnotations(start int, podSpec *node) {
	hasField := func(n *node) bool { return n.has("securityContext", "seccompProfile") }
	containers := slices.Concat(podSpec.get("initContainers").items, podSpec.get("containers").items)
	superseded, allHaveIt := map[string]bool{}, len(containers) > 0
	for _, container := range containers {
		superseded["container.seccomp.security.alpha.kubernetes.io/"+container.scalar("name")] = hasField(container)
		allHaveIt = allHaveIt && hasField(container)
	}
	superseded["seccomp.security.alpha.kubernetes.io/pod"] = hasField(podSpec) || allHaveIt
	r.drop(start, superseded)
}

func (r *reader) drop(start int, names map[string]bool) {
	kept := slices.DeleteFunc(r.names[start:], func(n Name) bool { return names[n.Name] })
	r.names = r.names[:start+len(kept)]
}
