package inventory

import (
	"cmp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

var (
	groupVersion = lazyregexp.New(`(?i)^(?:[a-z][a-z0-9.-]*/)?v\d+(?:(?:alpha|beta)\d+)?$`)
	pathStep     = lazyregexp.New(`[^/]+`)
	kindName     = lazyregexp.New(`^[A-Z][A-Za-z0-9]{0,62}$`)

	pointerEscapes = strings.NewReplacer("~1", "/", "~0", "~")

	// proseKeys hold words for people, which use nothing, as comments do.
	proseKeys = []string{"description", "summary", "message", "title", "help", "notes", "runbook", schemaKey}
	// recordKeys hold what the cluster wrote of an object's past.
	recordKeys = []string{"status", "managedFields", "ownerReferences"}
)

const lastApplied = "kubectl.kubernetes.io/last-applied-configuration"

// A scope is what the nodes around a node say of it.
type scope struct {
	isObject  bool    // it stands where an object does: at the top, or in a list of them
	inCluster bool    // within an installer's description of a cluster
	section   program // directly under a key such as apiServer
	config    program // within the configuration of this program

	key         string // that it is the value of
	inTemplate  bool   // a field of a template, such as a Deployment's spec.template.spec
	itemKind    string // of the list that it is an item of, such as Ingress in an IngressList
	inOwnObject bool   // within a HelmRelease or the like that has the project's name
	inValues    bool   // within a chart's values
	hasEnded    bool   // within an object that runs no more
}

// kindOf returns the kind of a mapping that is an object, or nothing.
func (in scope) kindOf(n *node) string {
	if kind := cmp.Or(n.scalar("kind"), in.itemKind); kind != "" && (in.isObject || n.get("metadata") != nil) && kindName.MatchString(kind) {
		return kind
	}
	return ""
}

// node reads a node of a document, and all that is in it.
func (r *reader) node(n *node, in scope) {
	if strings.Contains(n.value, "--") || strings.Contains(n.value, "\n") || strings.HasPrefix(n.value, "{") {
		r.embedded(n.text())
	}
	for _, item := range n.items {
		r.node(item, in)
	}
	if len(n.pairs) == 0 {
		return
	}
	if patched := patchOperation(n); patched != nil {
		r.node(patched, scope{inCluster: patched.get("cluster") != nil}) // Talos's, as /cluster/apiServer/...
		return
	}
	in = configScope(n, in)
	r.apiVersions(n, in)
	r.objectFields(n, in)
	if in.isObject {
		r.clusterNode(n)
		in.hasEnded = hasEnded(n)
		in.itemKind = strings.TrimSuffix(n.scalar("kind"), "List")
		in.inOwnObject = slices.Contains(chartInstallers, n.scalar("kind")) && r.isOwnObject(n)
	}
	if r.own != nobody {
		r.settings(n, in)
	}
	if n.get("metadata").get("annotations") != nil {
		defer r.dropSeccompAnnotations(len(r.found.Names), n.get("spec"))
	}
	isContainer := r.container(n, in)
	for _, p := range n.pairs {
		if !isContainer || !slices.Contains(commandKeys, p.key.value) {
			r.pair(p, in)
		}
	}
}

func (r *reader) pair(p pair, in scope) {
	key := p.key.value
	if slices.Contains(alternativesKeys, key) {
		defer r.dropFallbacks(len(r.found.Names), p.value)
	}
	r.keys(p)
	switch {
	case slices.Contains(proseKeys, key), slices.Contains(recordKeys, key):
	case key == "annotations":
		r.lastApplied(p.value.get(lastApplied))
	case key == "exec" && p.value.get("apiVersion") != nil: // how a kubeconfig talks to its credential plugin
		r.api(p.value.get("apiVersion"), "")
	case holdsPromQL(key) && p.value.value != "":
		r.promQL(p.value.text())
		for _, continued := range p.value.items { // in a document that was searched as text
			r.promQL(continued.text())
		}
	case r.configPair(p, in):
	default:
		inner := scope{inCluster: in.inCluster, config: in.config, inOwnObject: in.inOwnObject, hasEnded: in.hasEnded, key: key}
		if in.isObject && key == "items" {
			inner.isObject, inner.itemKind = true, in.itemKind
		}
		inner.inTemplate = in.key == "template" || in.key == "podTemplate"
		inner.inValues = in.inValues || slices.Contains(valuesKeys, key)
		inner.inCluster = inner.inCluster || key == "clusterConfiguration" // Cluster API wraps kubeadm's
		inner.section = sections[fold(key)]
		switch {
		case r.own != nobody && fold(key) == fold(string(r.own)):
			inner.section = r.own
		case r.own != nobody && in.section == r.own && key == "local": // where kubeadm has its store's extraArgs
			inner.section = r.own
		case in.inCluster && inner.section == nobody:
			inner.section = clusterSections[fold(key)]
		}
		r.node(p.value, inner)
	}
}

// patchOperation returns what a JSON Patch's {op: add, path: /a/b, value: c} sets, as {a: {b: c}}, or nil.
func patchOperation(n *node) *node {
	const maxSteps = 32
	op, value := n.scalar("op"), n.get("value")
	if op != "add" && op != "replace" || value == nil || strings.Count(n.scalar("path"), "/") > maxSteps {
		return nil
	}
	for _, step := range slices.Backward(slices.Collect(n.get("path").text().matches(pathStep))) {
		if key := step[0]; strings.Trim(key.s, "-0123456789") == "" {
			value = &node{items: []*node{value}}
		} else {
			value = &node{pairs: []pair{{&node{value: pointerEscapes.Replace(key.s), source: key}, value}}}
		}
	}
	return value
}

// apiVersions records the version that an object is written in.
//
// A reference to another object has an apiVersion too, but no metadata, and
// does not count: an autoscaler finds its scaleTargetRef by group and kind.
func (r *reader) apiVersions(n *node, in scope) {
	if !in.isObject && in.config == nobody && n.get("metadata") == nil {
		return
	}
	// A template has one in each branch.
	var versions, kinds []*node
	for _, p := range n.pairs {
		switch p.key.value {
		case "apiVersion":
			versions = append(versions, p.value)
		case "kind":
			kinds = append(kinds, p.value)
		}
	}
	isList := n.get("items") != nil
	for i, version := range versions {
		kind := ""
		if len(kinds) > 0 {
			kind = kinds[min(i, len(kinds)-1)].value
		}
		if isList {
			kind = strings.TrimSuffix(kind, "List") // the items of an IngressList do not say what they are
		}
		r.api(version, kind)
	}
}

func (r *reader) api(version *node, kind string) {
	if !kindName.MatchString(kind) {
		kind = ""
	}
	if kind != "" && strings.ContainsAny(version.value, "${") {
		r.searchedAsText(unrendered)
	}
	// A chart's Chart.yaml has apiVersion: v1 and no kind.
	if groupVersion.MatchString(version.value) && (kind != "" || strings.Contains(version.value, "/")) {
		r.add(version.text(), Name{Type: API, Kind: kind})
	}
}

// lastApplied records the version that an object was applied in. kubectl get
// shows every object in the newest version, so this is the only sign of an old manifest.
func (r *reader) lastApplied(annotation *node) {
	if annotation == nil {
		return
	}
	if applied, err := parseJSON(annotation.text()); err == nil {
		r.apiVersions(applied, scope{isObject: true})
	}
}
