package inventory

import (
	"cmp"
	"encoding/base64"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

var (
	groupVersion = lazyregexp.New(`(?i)^(?:[a-z][a-z0-9.-]*/)?v\d+(?:(?:alpha|beta)\d+)?$`)
	kindName     = lazyregexp.New(`^[A-Z][A-Za-z0-9]{0,62}$`)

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

// builtInKind returns the kind of a mapping that is one of Kubernetes' own objects, or nothing. A patch may have no apiVersion.
func (in scope) builtInKind(n *node) string {
	kind := cmp.Or(n.scalar("kind"), in.itemKind)
	group, _, _ := strings.Cut(n.scalar("apiVersion"), "/")
	isBuiltIn := !strings.Contains(group, ".") || strings.HasSuffix(group, ".k8s.io")
	if kind != "" && isBuiltIn && in.config == nobody && (in.isObject || n.has("metadata")) && kindName.MatchString(kind) {
		return kind
	}
	return ""
}

// under returns the scope of a key's value.
func (in scope) under(key string, own program) scope {
	inner := scope{
		key: key, config: in.config, section: sections[fold(key)], inOwnObject: in.inOwnObject, hasEnded: in.hasEnded,
		inCluster:  in.inCluster || key == "clusterConfiguration", // Cluster API wraps kubeadm's
		inValues:   in.inValues || slices.Contains(valuesKeys, key),
		inTemplate: in.key == "template" || in.key == "podTemplate",
	}
	switch {
	case in.isObject && key == "items":
		inner.isObject, inner.itemKind = true, in.itemKind
	case own != nobody && fold(key) == fold(string(own)):
		inner.section = own
	case own != nobody && in.section == own && key == "local": // where kubeadm has its store's extraArgs
		inner.section = own
	case in.inCluster && inner.section == nobody:
		inner.section = shortNames[fold(key)]
	}
	return inner
}

// node reads a node of a document, and all that is in it.
func (r *reader) node(n *node, in scope) {
	r.scalar(n)
	for _, item := range n.items {
		r.node(item, in)
	}
	if patched := patchOperation(n); patched != absent {
		r.isPatch = true
		r.node(patched, scope{inCluster: patched.has("cluster")}) // Talos's, as /cluster/apiServer/...
	} else if len(n.pairs) > 0 {
		r.mapping(n, in)
	}
}

// mapping reads one as each thing that it may be, and then its pairs.
func (r *reader) mapping(n *node, in scope) {
	in = configScope(n, in)
	r.apiVersions(n, in)
	if kind := in.builtInKind(n); kind != "" {
		r.fields(n, kind, "")
	}
	if in.isObject {
		in = r.beginObject(n, in)
	}
	r.inlinePatch(n)
	if isPodSpec(n, in) {
		r.podSpec(n, in)
	}
	if r.own != nobody {
		r.settings(n, in)
	}
	if n.has("metadata", "annotations") {
		defer r.dropSeccompAnnotations(len(r.names), n.get("spec"))
	}
	if isContainer(n, in) {
		r.container(n)
		n = n.without(commandKeys...)
	}
	for _, p := range n.pairs {
		r.pair(p, in)
	}
}

// beginObject keeps what patches and fleets need of an object, and returns the scope within it.
func (r *reader) beginObject(n *node, in scope) scope {
	if r.nesting == 0 {
		r.object = newObject(selectorOf(n))
		if r.object.name != "" {
			r.objects = append(r.objects, r.object)
		}
	}
	r.clusterNode(n)
	r.operand(n)
	in.hasEnded = hasEnded(n)
	in.itemKind = strings.TrimSuffix(n.scalar("kind"), "List")
	in.inOwnObject = slices.Contains(chartInstallers, n.scalar("kind")) && r.isOwnObject(n)
	return in
}

// scalar reads a value that may be a file or a command.
func (r *reader) scalar(n *node) {
	if content, isEncoded := fromBase64(n.value); isEncoded {
		r.embedded(n.text().replacedBy(content))
	}
	if strings.Contains(n.value, "--") || strings.Contains(n.value, "\n") || strings.HasPrefix(n.value, "{") {
		r.embedded(n.text())
	}
}

// fromBase64 decodes a file as a Secret has it, or Ignition after "data:;base64,".
func fromBase64(value string) (content string, ok bool) {
	const shortest = 24
	encoded := value[strings.LastIndexByte(value, ',')+1:]
	if len(encoded) < shortest || strings.ContainsAny(encoded, " .:-") { // which is quicker than failing
		return "", false
	}
	decoded, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		return "", false
	}
	t, err := newText(decoded)
	return t.s, err == nil
}

func (r *reader) pair(p pair, in scope) {
	key := p.key.value
	if slices.Contains(alternativesKeys, key) {
		defer r.dropFallbacks(len(r.names), p.value)
	}
	r.keys(p)
	switch {
	case slices.Contains(proseKeys, key), slices.Contains(recordKeys, key):
	case key == "annotations":
		// kubectl get shows every object in the newest version, so this is the only sign of an old manifest.
		if applied, err := parseJSON(p.value.get(lastApplied).text()); err == nil {
			r.apiVersions(applied, scope{isObject: true})
		}
	case key == "exec" && p.value.has("apiVersion"): // how a kubeconfig talks to its credential plugin
		r.api(p.value.get("apiVersion"), "")
	case holdsPromQL(key) && p.value.value != "":
		for _, line := range p.value.each() { // it has several in a document that was searched as text
			r.promQL(line.text())
		}
	case r.configPair(p, in):
	default:
		r.node(p.value, in.under(key, r.own))
	}
}

// apiVersions records the version that an object is written in.
//
// A reference to another object has an apiVersion too, but no metadata, and
// does not count: an autoscaler finds its scaleTargetRef by group and kind.
func (r *reader) apiVersions(n *node, in scope) {
	if !in.isObject && in.config == nobody && !n.has("metadata") {
		return
	}
	versions, kinds := n.all("apiVersion"), n.all("kind")
	for i, version := range versions {
		kind := ""
		if len(kinds) > 0 {
			kind = kinds[min(i, len(kinds)-1)].value
		}
		if n.has("items") {
			kind = strings.TrimSuffix(kind, "List") // the items of an IngressList do not say what they are
		}
		for _, branch := range version.each() {
			r.api(branch, kind)
		}
	}
}

func (r *reader) api(version *node, kind string) {
	if kind != "" && strings.ContainsAny(version.value, "${") {
		r.searchedAsText(unrendered)
	}
	if !kindName.MatchString(kind) {
		kind = ""
	}
	// A chart's Chart.yaml has apiVersion: v1 and no kind.
	if groupVersion.MatchString(version.value) && (kind != "" || strings.Contains(version.value, "/")) {
		r.add(version.text(), Name{Type: schema.TypeAPI, Kind: kind})
	}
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
