package inventory

import (
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// Why Terraform does not show all that it stands for.
const (
	inTerraform    = "Terraform with manifests that cannot be read"
	computedValues = "a chart or values that only Terraform can work out; check the output of helm get values"
)

// startOfTerraform is a block, after any comments.
var startOfTerraform = lazyregexp.New(`^(?:\s*(?:#|//).*)*\s*(?:resource|module|data|variable|provider|locals|terraform)(?: "[\w-]+")* \{`)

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
	case strings.HasPrefix(resourceType, "kubernetes_"): // the provider chooses its API version, and its fields have other names
		r.searchedAsText(inTerraform)
	case resourceType == "helm_release" && r.own != nobody:
		in.inOwnObject = r.isOwnName(label) || r.isOwnName(block.scalar("name"))
		if !in.inOwnObject && block.get("chart").isComputed() { // so it may be the project's
			r.searchedAsText(computedValues)
		}
	}
	r.node(block, in)
}
