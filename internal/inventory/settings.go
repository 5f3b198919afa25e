package inventory

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

// A setting is what a key, a variable or a flag holds for a program.
type setting int

const (
	noSetting setting = iota
	flagsSetting
	gatesSetting
	featuresSetting // the "big-pots,green-tea" that a project other than Kubernetes switches on
	pluginsSetting
	runtimeConfigSetting
	configSetting
)

// settingNames are the ends of such names, folded. What comes before is the program.
var settingNames = []struct {
	setting setting
	pattern *lazyregexp.Regexp
}{
	{flagsSetting, lazyregexp.New(`^(.*?)(?:extra|custom|kubeadm|config|kubeconfig)?(?:args?|arguments|flags|opts|options)$`)},
	{gatesSetting, lazyregexp.New(`^(.*?)featuregates$`)},
	{pluginsSetting, lazyregexp.New(`^(.*?)(?:enable|disable|append)admissionplugins$`)},
	{runtimeConfigSetting, lazyregexp.New(`^(.*?)runtimeconfig$`)},
	{configSetting, lazyregexp.New(`^(.*?)(?:extra)?config(?:uration)?$`)},
}

// settingOf reads a name such as kubeletExtraArgs. One that has no program of
// its own, such as extraArgs, belongs to the program of its section.
func settingOf(name string, section program) (setting, program) {
	name = fold(name)
	if section == nobody && !strings.HasPrefix(name, "kube") {
		return noSetting, nobody
	}
	for _, s := range settingNames {
		switch m := s.pattern.FindStringSubmatch(name); {
		case m == nil:
		case m[1] == "":
			return s.setting, section
		case m[1] == "kube" && s.setting == gatesSetting: // Kubespray gives kube_feature_gates to every program
			return s.setting, anyProgram
		case sections[m[1]] != nobody:
			return s.setting, sections[m[1]]
		}
	}
	return noSetting, nobody
}

var (
	gateEntry    = lazyregexp.New(`(?:^|[\s,"':-])([A-Z][A-Za-z0-9]*)\s*=\s*["']?(\w*)`)
	featureEntry = lazyregexp.New(`(?:^|,)([a-z][a-z0-9.-]*)`)
	pluginEntry  = lazyregexp.New(`\$\{?\w+|\b([A-Z][A-Za-z0-9]*)\b`) // a variable is no plugin
	// apiEntry is group/version, perhaps with a resource and a value. It leaves out api/all and the like.
	apiEntry = lazyregexp.New(`([a-z][a-z0-9.-]*/v\d+(?:(?:alpha|beta)\d+)?)\b(?:/[a-z]+)?(?:\s*=\s*(\w*))?`)
)

// setting reads the text of one setting, such as "A=true,B=false" for gates.
func (r *reader) setting(holds setting, p program, value text, vars *variables) {
	switch {
	case holds == flagsSetting:
		r.flagsInText(p, value, vars)
		return
	case holds == gatesSetting:
		for _, m := range value.matches(gateEntry) {
			if isWildcard := m[1].s == "AllAlpha" || m[1].s == "AllBeta"; !isWildcard {
				r.add(m[1], Name{Type: schema.TypeFeatureGate, Component: p.component(), Value: boolean(m[2].s)})
			}
		}
	case holds == featuresSetting && r.isOwn(p):
		for _, m := range value.matches(featureEntry) {
			r.add(m[1], Name{Type: schema.TypeFeatureGate, Component: p.component(), Value: "true"})
		}
	case holds == pluginsSetting:
		for _, m := range value.matches(pluginEntry) {
			r.add(m[1], Name{Type: schema.TypeAdmissionPlugin, Component: profile.APIServer})
		}
	case holds == runtimeConfigSetting:
		for _, m := range value.matches(apiEntry) {
			name := strings.TrimPrefix(m[1].s, "api/") // api/v1 is the core group
			r.add(m[1], Name{Type: schema.TypeAPI, Name: name, Component: profile.APIServer, Value: boolean(cmp.Or(m[2].s, "true"))})
		}
	default:
		return
	}
	for _, expanded := range vars.expand(value, string(p)+strconv.Itoa(int(holds))) {
		r.nested(func() { r.setting(holds, p, expanded, vars) })
	}
}

// settingNode reads a setting in any of its shapes: a string, a list of strings,
// a mapping as in kubeadm's v1beta3, or a list of names and values as in its v1beta4.
func (r *reader) settingNode(holds setting, p program, n *node) {
	defer r.markEmulated(len(r.names))
	vars := newVariables()
	readEntry := func(name text, values *node) {
		for _, value := range values.each() { // OpenShift and Talos take a list
			r.setting(holds, p, join(name.trimLeft("-"), name.replacedBy("="), value.text()), vars)
		}
	}
	r.setting(holds, p, n.text(), vars)
	for _, entry := range n.pairs {
		readEntry(entry.key.text(), entry.value)
	}
	var words []text
	for _, item := range n.items {
		followsFlag := len(words) > 0 && flagName.FindString(words[len(words)-1].s) == words[len(words)-1].s
		switch {
		case item.has("name"):
			readEntry(item.get("name").text(), item.get("value"))
		case holds == flagsSetting && (strings.HasPrefix(item.value, "-") || followsFlag):
			words = append(words, allWords(item.text())...)
		default:
			r.setting(holds, p, item.text(), vars)
		}
	}
	r.arguments(p, words, vars)
}

// boolean returns "true" or "false" for what flags or YAML 1.1 take as one, and else nothing.
func boolean(value string) string {
	switch strings.ToLower(value) {
	case "true", "t", "1", "yes", "on":
		return "true"
	case "false", "f", "0", "no", "off":
		return "false"
	}
	return ""
}
