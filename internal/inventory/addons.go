package inventory

import (
	"cmp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// Where a setting stands, as Name.Kind has it.
const (
	inValues      = "values"
	inConfigMap   = "ConfigMap"
	inEnvironment = "env"
)

var (
	// longKey has three words or more, and so is hardly another program's too.
	longKey = lazyregexp.New(`^[A-Za-z0-9]+(?:[_.-][A-Za-z0-9]+){2,}$`)
	// setEntry is each path of helm's --set a.b=1,c=2.
	setEntry = lazyregexp.New(`(?:^|,)([A-Za-z][\w.-]*)[=\[]`)

	// Charts pass these on to the program, from the top or from one of programSections.
	ownSettings     = map[string]setting{"extraArgs": flagsSetting, "featureGates": gatesSetting}
	programSections = []string{"", "controller.", "server."}

	// chartInstallers are the kinds of object that install a chart.
	chartInstallers = []string{"HelmRelease", "Application", "ApplicationSet", "HelmChart", "HelmChartConfig"}
	// valuesKeys hold a chart's values for Flux, Terraform and Helmfile, Argo CD, Kustomize, and k3s.
	valuesKeys = []string{"values", "valuesObject", "valuesInline", "valuesContent"}
	// setKeys hold single values, each under its path as its name, for Argo CD, Terraform and Helmfile.
	setKeys = []string{"parameters", "set", "set_list", "set_sensitive", "set_string", "set_wo"}
)

// loneValues reads a document that is no object as the project's values, or as its own
// configuration. Such a file does not say whose it is, so --project is taken at its word.
func (r *reader) loneValues(root *node) {
	isObject := root.has("apiVersion") || root.has("metadata") || configKinds[root.scalar("kind")] != nobody
	isRulesOrDashboard := root.has("groups") || root.has("panels")
	isPatch := len(root.items) > 0 && root.items[0].has("op")
	if r.own != nobody && r.nesting == 0 && !isObject && !isRulesOrDashboard && !isPatch {
		r.valueTree(root)
	}
}

// settings reads a mapping that is a ConfigMap, or that installs the project's chart.
func (r *reader) settings(n *node, in scope) {
	if n.scalar("kind") == "ConfigMap" {
		r.configMap(n)
	}
	// The chart tells best. A patch names none, and then the object's own name must do.
	chart := cmp.Or(n.scalar("chart"), n.scalar("chart", "spec", "chart"), n.scalar("chartRef", "name"))
	if chart == "" && in.key == "helm" || in.inValues {
		return
	}
	isOwn := r.isOwnName(chart)
	if chart == "" || n.get("chart").isComputed() {
		isOwn = isOwn || in.inOwnObject || r.isOwnName(n.scalar("name")+" "+n.scalar("path")+" "+n.scalar("repoURL"))
	}
	if isOwn {
		r.object.isOwn = true
		r.release(n)
		r.release(n.get("helm"))
	}
}

// release reads the values that a mapping gives to the project's chart.
func (r *reader) release(n *node) {
	for _, values := range n.all(valuesKeys...) {
		r.values(values)
	}
	for _, entries := range n.all(setKeys...) {
		for _, entry := range entries.each() {
			r.setPath(entry.get("name").text())
			if entry.isComputed() || entry.get("name").isComputed() {
				r.searchedAsText(computedValues)
			}
		}
	}
}

// isOwnObject reports whether an object has the project's name in its own, in its namespace or in a label.
func (r *reader) isOwnObject(n *node) bool {
	metadata := n.get("metadata")
	return r.patched.isOwn || r.isOwnName(metadata.scalar("name")) || r.isOwnName(metadata.scalar("namespace")) ||
		slices.ContainsFunc(metadata.get("labels").pairs, func(label pair) bool { return r.isOwnName(label.value.value) })
}

func (r *reader) configMap(n *node) {
	isOwn := r.isOwnObject(n)
	r.object.isOwn = isOwn
	for _, p := range n.get("data").pairs {
		switch key := p.key.value; {
		case isOwn && (strings.HasSuffix(key, ".yaml") || strings.HasSuffix(key, ".yml")):
			r.values(p.value)
		case isOwn && bareName.MatchString(key):
			r.add(p.key.text(), Name{Type: schema.TypeSetting, Kind: inConfigMap, Component: string(r.own)})
		case longKey.MatchString(key):
			r.add(p.key.text(), Name{Type: schema.TypeSetting, Kind: inConfigMap})
		}
	}
}

// computedLine stands where Terraform fills in whole keys.
var computedLine = lazyregexp.New(`(?m)^[ \t]*\$_[ \t]*(?::|$)`)

// values reads a mapping of values, YAML in a string, a file that Terraform names, or a list of any of these.
func (r *reader) values(n *node) {
	if computedLine.MatchString(n.value) || strings.Contains(n.path.s, placeholder) {
		r.searchedAsText(computedValues)
	}
	switch {
	case n.path.s != "":
		r.refer(n.path)
	case n.value != "":
		for _, root := range parseAll(n.text()) {
			r.valueTree(root)
		}
	default:
		r.valueTree(&node{pairs: n.pairs})
		for _, item := range n.items {
			r.values(item)
		}
	}
}

func (r *reader) valueTree(n *node) {
	r.valuesUnder("", n)
	for _, p := range n.pairs {
		if r.isOwnName(p.key.value) { // a chart that has the project's as a dependency
			r.valuesUnder("", p.value)
		}
	}
}

// valuesUnder records each key by its path, as in controller.image.tag. The items of a list add nothing to it.
func (r *reader) valuesUnder(prefix string, n *node) {
	for _, item := range n.items {
		r.valuesUnder(prefix, item)
	}
	for _, p := range n.pairs {
		path := prefix + p.key.value
		if p.value.isNull || len(path) > maxNameLength || !bareName.MatchString(p.key.value) {
			continue
		}
		r.add(p.key.text(), Name{Type: schema.TypeSetting, Name: path, Kind: inValues, Component: string(r.own)})
		// Under any other key, as in sidecar.extraArgs, they are another program's.
		if holds := ownSettings[p.key.value]; holds != noSetting && slices.Contains(programSections, prefix) {
			r.settingNode(holds, r.own, p.value)
		}
		for _, item := range p.value.items {
			r.variable(item.get("name").text(), strings.Contains(strings.ToLower(p.key.value), "env"))
		}
		r.valuesUnder(path+".", p.value)
	}
}

// variable records one of the environment, if it starts with the project's name or is known to be given to it.
func (r *reader) variable(name text, isGiven bool) {
	if r.own == nobody {
		return
	}
	rest, hasPrefix := strings.CutPrefix(name.s, strings.ToUpper(strings.ReplaceAll(string(r.own), "-", "_"))+"_")
	if hasPrefix || isGiven && bareName.MatchString(name.s) {
		r.add(name, Name{Type: schema.TypeSetting, Kind: inEnvironment, Component: string(r.own)})
	}
	// Many a program takes TEA_POT_SIZE for --size. Whether this one does is not known, so the flag is nobody's.
	if hasPrefix && bareName.MatchString(rest) {
		r.add(name, Name{Type: schema.TypeFlag, Name: "--" + strings.ToLower(strings.ReplaceAll(rest, "_", "-"))})
	}
}

// setPath records a.b.c as the same keys in a file of values would be.
func (r *reader) setPath(path text) {
	path, _ = path.cut("[")
	for end := 1; end <= min(len(path.s), maxNameLength); end++ {
		if (end == len(path.s) || path.s[end] == '.') && bareName.MatchString(path.s[:end]) {
			r.add(path.slice(0, end), Name{Type: schema.TypeSetting, Kind: inValues, Component: string(r.own)})
		}
	}
}

// helm reads the --set of a command that installs the project's chart.
func (r *reader) helm(words []text) {
	if !slices.ContainsFunc(words, func(word text) bool { return !strings.Contains(word.s, "=") && r.isOwnName(word.s) }) {
		return
	}
	for i := range words {
		if name, value := flagAt(words, i); name.s == "set" || strings.HasPrefix(name.s, "set-") {
			for _, m := range value.matches(setEntry) {
				r.setPath(m[1])
			}
		}
	}
}
