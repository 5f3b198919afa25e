package inventory

import (
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/profile"
)

// configGroups are the API groups of the files that configure Kubernetes' own programs.
var configGroups = func() map[string]program {
	byGroup := map[string]program{}
	for _, p := range profile.Kubernetes.Programs {
		for _, group := range p.ConfigGroups {
			byGroup[group] = program(p.Name)
		}
	}
	return byGroup
}()

// configKinds tell a patch, which has no apiVersion.
var configKinds = map[string]program{
	"ClusterConfiguration":       kubeadm,
	"InitConfiguration":          kubeadm,
	"JoinConfiguration":          kubeadm,
	"KubeletConfiguration":       kubelet,
	"KubeProxyConfiguration":     kubeProxy,
	"KubeSchedulerConfiguration": scheduler,
}

var (
	fieldName = lazyregexp.New(`^[a-z][A-Za-z0-9]*$`)
	// constant is a value such as UnlimitedSwap or EBSLimits. Tokens and keys have digits or signs, and are seldom this short.
	constant  = lazyregexp.New(`^[A-Z][A-Za-z]{2,47}$`)
	modeName  = lazyregexp.New(`^[a-z]{3,16}$`)
	secretKey = lazyregexp.New(`(?i)secret|token|password|key$|data$`)
)

// configScope returns the scope within a mapping, which may be a configuration by its kind.
func configScope(n *node, in scope) scope {
	group, _, _ := strings.Cut(n.scalar("apiVersion"), "/")
	p := configGroups[group]
	if in.isObject && (group == "" || strings.HasPrefix(group, "$")) {
		p = configKinds[n.scalar("kind")]
	}
	isTalos := in.isObject && (n.get("machine") != nil || n.get("cluster").get("apiServer") != nil)
	holds, kindsProgram := settingOf(n.scalar("kind"), nobody)
	switch {
	case p != nobody:
		in.config, in.section, in.inCluster = p, p, p == kubeadm
	case group == "kind.x-k8s.io": // its featureGates go to every program
		in.section = anyProgram
	case in.isObject && holds == configSetting: // an installer's KubeAPIServerConfig
		in.section = kindsProgram
	case group == "k0s.k0sproject.io", isTalos:
		in.inCluster = true
	}
	return in
}

// configPair reads a key of a configuration, or one that holds a program's
// settings. It reports whether that was all there is to read in its value.
func (r *reader) configPair(p pair, in scope) (done bool) {
	key := p.key.value
	if key == "apiVersion" || key == "kind" {
		return true
	}
	if in.config != nobody && fieldName.MatchString(key) {
		r.add(p.key.text(), Name{Type: Field, Component: in.config.component()})
	}

	switch holds, owner := settingOf(key, in.section); holds {
	case noSetting:
	case configSetting:
		r.node(p.value, scope{config: owner, section: owner})
		return true
	default:
		r.settingNode(holds, owner, p.value)
		return true
	}

	switch {
	case in.config == nobody:
		return false
	case secretKey.MatchString(key) && len(p.value.pairs) == 0, key == "extraArgs": // those are etcd's
		return true
	case in.config == apiServer && key == "name": // a plugin's, read below, or one that the user chose
		return true
	case in.config == apiServer && key == "plugins": // of an AdmissionConfiguration
		for _, plugin := range p.value.items {
			r.plugin(plugin.get("name").text())
		}
	}
	r.configValue(in.config, key, p.value.text())
	for _, item := range p.value.items {
		r.configValue(in.config, key, item.text())
	}
	return false
}

// configValue records a value that is one of a program's own words, and so can be taken from it.
func (r *reader) configValue(p program, key string, value text) {
	if constant.MatchString(value.s) && boolean(value.s) == "" || key == "mode" && modeName.MatchString(value.s) {
		r.add(value, Name{Type: Value, Component: p.component()})
	}
}

// settingNode reads a setting in any of its shapes: a string, a list of strings,
// a mapping as in kubeadm's v1beta3, or a list of names and values as in its v1beta4.
func (r *reader) settingNode(holds setting, p program, n *node) {
	defer r.markEmulated(len(r.found.Names))
	vars := newVariables()
	r.setting(holds, p, n.text(), vars)
	for _, entry := range n.pairs {
		r.settingEntry(holds, p, entry.key.text(), entry.value)
	}
	var words []text
	for _, item := range n.items {
		followsFlag := len(words) > 0 && flagName.FindString(words[len(words)-1].s) == words[len(words)-1].s
		switch {
		case item.get("name") != nil:
			r.settingEntry(holds, p, item.get("name").text(), item.get("value"))
		case holds == flagsSetting && (strings.HasPrefix(item.value, "-") || followsFlag):
			words = append(words, allWords(item.text())...)
		default:
			r.setting(holds, p, item.text(), vars)
		}
	}
	r.arguments(p, words, vars)
}

func (r *reader) settingEntry(holds setting, p program, name text, value *node) {
	switch holds {
	case flagsSetting:
		name = name.from(len(name.s) - len(strings.TrimLeft(name.s, "-")))
		r.flag(p, "", name, value.text(), newVariables())
		if value != nil {
			for _, item := range value.items { // OpenShift and Talos take a list
				r.flag(p, "", name, item.text(), newVariables())
			}
		}
	case gatesSetting:
		r.gate(p, name, value.text().s)
	case runtimeConfigSetting:
		for m := range name.matches(apiEntry) {
			r.switchedAPI(m[1], value.text().s)
		}
	}
}
