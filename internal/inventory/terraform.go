package inventory

import (
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// Why Terraform does not show all that it stands for.
const (
	inTerraform    = "a resource whose API or fields the provider chooses; check the output of kubectl get"
	computedValues = "a chart or values that only Terraform can work out; check the output of helm get values"
)

var (
	// startOfTerraform is a block, after any comments.
	startOfTerraform = lazyregexp.New(`^(?:\s*(?:#|//).*)*\s*(?:resource|module|data|variable|provider|locals|terraform)(?: "[\w-]+")* \{`)
	// hidesNames is a resource for which the provider may choose a beta API, or whose fields stand elsewhere than in a manifest.
	hidesNames = lazyregexp.New(`(?:alpha|beta)\d+$|^kubernetes_(?:certificate_signing_request|cron_job|csi_driver|horizontal_pod_autoscaler|` +
		`ingress|pod_disruption_budget|pod_security_policy|persistent_volume|persistent_volume_v1)$`)
	versionSuffix = lazyregexp.New(`_v\d.*`)
	snakeJoint    = lazyregexp.New(`_[a-z]`)
)

// listOfBlocks has the list of a manifest that some blocks are the items of.
var listOfBlocks = map[string]string{
	"container": "containers", "init_container": "initContainers", "env": "env", "volume": "volumes", "toleration": "tolerations",
	"node_selector_term": "nodeSelectorTerms", "match_expressions": "matchExpressions",
}

func (r *reader) terraform(t text) {
	root, err := parseHCL(t)
	if err != nil {
		r.searchedAsText(err.Error())
		r.plainFile(t)
		return
	}
	r.queryLines(t)
	for _, p := range root.pairs {
		block, labels := p.value, p.value.items
		switch {
		case p.key.value == "variable" && len(labels) == 1:
			r.pair(pair{labels[0], block.get("default")}, scope{})
		case p.key.value == "module" && len(labels) == 1:
			r.node(block, scope{inOwnObject: r.isOwnName(labels[0].value)})
		case p.key.value == "resource" && len(labels) == 2:
			r.resource(labels[0].value, labels[1].value, block)
		case p.key.value == "provider":
			r.node(asManifest(block), scope{})
		default:
			r.pair(p, scope{})
		}
	}
}

func (r *reader) resource(resourceType, label string, block *node) {
	var in scope
	switch {
	case resourceType == "kubernetes_manifest":
		block, in.isObject = block.get("manifest"), true
	case strings.HasPrefix(resourceType, "kubernetes_"):
		if hidesNames.MatchString(resourceType) {
			r.searchedAsText(inTerraform)
		}
		kind := camelCase(strings.TrimPrefix(versionSuffix.ReplaceAllString(resourceType, ""), "kubernetes"))
		block, in.isObject = asManifest(block), true
		block.pairs = append(block.pairs, pair{&node{value: "kind"}, &node{value: kind}})
	case resourceType == "helm_release" && r.own != nobody:
		in.inOwnObject = r.isOwnName(label) || r.isOwnName(block.scalar("name"))
		if !in.inOwnObject && block.get("chart").isComputed() { // so it may be the project's
			r.searchedAsText(computedValues)
		}
	}
	r.node(block, in)
}

// asManifest gives a block of the Kubernetes provider the keys that a manifest has.
func asManifest(block *node) *node {
	n := &node{items: block.items}
	for _, p := range block.pairs {
		key, value := p.key.value, p.value
		isUsersOwn := key == "data" || strings.Contains(key, "/")
		if !isUsersOwn && len(value.pairs) > 0 {
			value = asManifest(value)
		}
		switch list := listOfBlocks[key]; {
		case list != "" && n.has(list):
			n.get(list).items = append(n.get(list).items, value)
			continue
		case list != "":
			key, value = list, &node{items: []*node{value}}
		case !isUsersOwn:
			key = camelCase(key)
		}
		n.pairs = append(n.pairs, pair{scalarAt(p.key.text().replacedBy(key)), value})
	}
	return n
}

func camelCase(name string) string {
	return snakeJoint.ReplaceAllStringFunc(name, func(joint string) string { return strings.ToUpper(joint[1:]) })
}
