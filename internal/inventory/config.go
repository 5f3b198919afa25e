package inventory

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

// programOfGroup returns the program that the files of an API group configure.
func programOfGroup(group string) program {
	for _, p := range profile.Kubernetes.Programs {
		if slices.Contains(p.ConfigGroups, group) {
			return program(p.Name)
		}
	}
	return nobody
}

// configKinds tell a patch, which has no apiVersion.
var configKinds = map[string]program{
	"ClusterConfiguration":       profile.Kubeadm,
	"InitConfiguration":          profile.Kubeadm,
	"JoinConfiguration":          profile.Kubeadm,
	"KubeletConfiguration":       profile.Kubelet,
	"KubeProxyConfiguration":     profile.KubeProxy,
	"KubeSchedulerConfiguration": profile.Scheduler,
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
	p := programOfGroup(group)
	if in.isObject && (group == "" || strings.HasPrefix(group, "$")) {
		p = configKinds[n.scalar("kind")]
	}
	isTalos := in.isObject && (n.has("machine") || n.has("cluster", "apiServer"))
	holds, kindsProgram := settingOf(n.scalar("kind"), nobody)
	switch {
	case p != nobody:
		in.config, in.section, in.inCluster = p, p, p == profile.Kubeadm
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
		r.add(p.key.text(), Name{Type: schema.TypeField, Component: in.config.component()})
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
	case in.config == profile.APIServer && key == "name": // a plugin's, read below, or one that the user chose
		return true
	case in.config == profile.APIServer && key == "plugins": // of an AdmissionConfiguration
		for _, plugin := range p.value.items {
			r.setting(pluginsSetting, in.config, plugin.get("name").text(), newVariables())
		}
	}
	for _, value := range p.value.each() {
		r.configValue(in.config, key, value.text())
	}
	return false
}

// configValue records a value that is one of a program's own words, and so can be taken from it.
func (r *reader) configValue(p program, key string, value text) {
	if constant.MatchString(value.s) && boolean(value.s) == "" || key == "mode" && modeName.MatchString(value.s) {
		r.add(value, Name{Type: schema.TypeValue, Component: p.component()})
	}
}
