package inventory

import (
	"strconv"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

var (
	flagName = lazyregexp.New(`^--([A-Za-z][\w.-]*)(?:[=\s]|$)`)
	// oneDashFlag is -tea.size, which Go's programs take for --tea.size. With one word, it may be several letters: -rf.
	oneDashFlag  = lazyregexp.New(`^-([a-z]{2,}[.-][\w.-]+)(?:[=\s]|$)`)
	featureEntry = lazyregexp.New(`(?:^|,)([a-z][a-z0-9.-]*)`)
	bareName     = lazyregexp.New(`^[A-Za-z][\w.-]*$`)
	subcommand   = lazyregexp.New(`^[a-z][a-z-]*$`)
	gateEntry    = lazyregexp.New(`(?:^|[\s,"':-])([A-Z][A-Za-z0-9]*)\s*=\s*["']?(\w*)`)
	gateName     = lazyregexp.New(`^[A-Z][A-Za-z0-9]*$`)
	pluginEntry  = lazyregexp.New(`\$\{?\w+|\b([A-Z][A-Za-z0-9]*)\b`) // a variable is no plugin
	listItem     = lazyregexp.New(`[^,\s"']+`)
	// emulatedMinor is 1.32 or kube=1.32, among those of other components.
	emulatedMinor = lazyregexp.New(`(?:^|,)\s*(?:kube=)?v?(\d{1,3}\.\d{1,3})\b`)
	// apiEntry is group/version, perhaps with a resource and a value. It leaves out api/all and the like.
	apiEntry = lazyregexp.New(`([a-z][a-z0-9.-]*/v\d+(?:(?:alpha|beta)\d+)?)\b(?:/[a-z]+)?(?:\s*=\s*(\w*))?`)
)

// arguments reads the words that follow a program on its command line.
func (r *reader) arguments(p program, words []text, vars *variables) {
	defer r.markEmulated(len(r.found.Names))
	command := subcommandOf(p, words)
	if p == kubectl {
		r.kubectlKeys(command, words)
	}
	for i, word := range words {
		if word.s == "--" { // kubectl exec POD -- COMMAND
			r.nested(func() { r.command(words[i+1:], nobody, vars) })
			return
		}
		if strings.HasPrefix(word.s, "$") {
			for _, value := range vars.expand(word, string(p)) {
				r.nested(func() { r.arguments(p, allWords(value), vars) })
			}
		}
		if name, value, ok := flagAt(words, i); ok {
			r.flag(p, command, name, value, vars)
		} else if r.isOwn(p) {
			for m := range word.matches(oneDashFlag) {
				r.flag(p, command, m[1], text{}, vars)
			}
		}
	}
}

// flagAt returns the flag that words[i] is, without its dashes. Its value is attached, or else the next word.
func flagAt(words []text, i int) (name, value text, ok bool) {
	word := words[i].trimSpace()
	if !strings.HasPrefix(word.s, "--") {
		return name, value, false
	}
	at := flagName.FindStringSubmatchIndex(word.s)
	if at == nil {
		return name, value, false
	}
	name, value = word.slice(at[2], at[3]), word.from(at[1])
	if at[3] == len(word.s) && i+1 < len(words) {
		value = words[i+1]
	}
	return name, value, true
}

// subcommandOf returns "get pods" for kubectl -n shop get pods --all.
func subcommandOf(p program, words []text) string {
	if p != kubectl && p != kubeadm {
		return ""
	}
	const longest = 3 // kubeadm init phase addon
	var command []string
	isValue := false
	for _, word := range words {
		switch {
		case !isValue && subcommand.MatchString(word.s) && len(command) < longest:
			command = append(command, word.s)
		case len(command) > 0:
			return strings.Join(command, " ")
		}
		isValue = strings.HasPrefix(word.s, "-") && !strings.Contains(word.s, "=")
	}
	return strings.Join(command, " ")
}

// flag records a flag, given without its dashes, and the names in its value.
func (r *reader) flag(p program, command string, name, value text, vars *variables) {
	if !bareName.MatchString(name.s) {
		return
	}
	flag := "--" + strings.ReplaceAll(name.s, "_", "-") // Kubernetes takes either
	use := Name{Type: Flag, Name: flag, Component: p.component(), Command: command}
	if flag == "--emulated-version" {
		for m := range value.matches(emulatedMinor) {
			use.Emulates = strings.Clone(m[1].s)
		}
	}
	r.add(name, use)
	r.flagValues(use, value, vars)
	r.keysInText(keyTypeUnder(flag), value)

	var holds setting
	switch flag {
	case "--feature-gates":
		holds = gatesSetting
	case "--enable-admission-plugins", "--disable-admission-plugins", "--admission-control":
		holds = pluginsSetting // the API server refuses to disable a plugin that it does not know, too
	case "--runtime-config":
		holds = runtimeConfigSetting
	case "--enable-feature", "--enable-features":
		r.features(p, value)
		return
	case "--proxy-mode":
		r.configValue(p, "mode", value)
		return
	default:
		return
	}
	r.setting(holds, p, value, vars)
}

// flagValues records those of a flag's values that are known names, such as --cloud-provider=aws.
func (r *reader) flagValues(flag Name, value text, vars *variables) {
	prefix := strings.ToLower(flag.Name) + "="
	if !r.subject.leadsToKnown[prefix] {
		return
	}
	for _, written := range append(vars.expand(value, flag.Component+flag.Name), value) {
		for m := range written.matches(listItem) {
			if r.subject.known[prefix+strings.ToLower(m[0].s)] {
				r.add(m[0], Name{Type: Value, Name: flag.Name + "=" + m[0].s, Component: flag.Component, Command: flag.Command})
			}
		}
	}
}

// markEmulated gives the gates and APIs of one command line, which are
// the names from start on, the minor of their program's --emulated-version.
func (r *reader) markEmulated(start int) {
	names := r.found.Names[start:]
	minors := map[string]string{}
	for _, n := range names {
		if n.Type == Flag && n.Emulates != "" {
			minors[n.Component] = n.Emulates
		}
	}
	for i, n := range names {
		if minor := minors[n.Component]; minor != "" && (n.Type == FeatureGate || n.Type == API) {
			names[i].Emulates = minor
		}
	}
}

// setting reads the text of one setting, such as "A=true,B=false" for gates.
func (r *reader) setting(holds setting, p program, value text, vars *variables) {
	switch holds {
	case flagsSetting:
		r.flagsInText(p, value, vars)
		return
	case gatesSetting:
		for m := range value.matches(gateEntry) {
			r.gate(p, m[1], m[2].s)
		}
	case pluginsSetting:
		for m := range value.matches(pluginEntry) {
			r.plugin(m[1])
		}
	case runtimeConfigSetting:
		for m := range value.matches(apiEntry) {
			r.switchedAPI(m[1], m[2].s)
		}
	default:
		return
	}
	for _, expanded := range vars.expand(value, string(p)+strconv.Itoa(int(holds))) {
		r.nested(func() { r.setting(holds, p, expanded, vars) })
	}
}

// flagsInText reads "--a=1 --b", or the "a=1" that k3s takes.
func (r *reader) flagsInText(p program, t text, vars *variables) {
	if name, value := t.trimSpace().cut("="); bareName.MatchString(name.s) {
		r.flag(p, "", name, value, vars)
		return
	}
	r.arguments(p, allWords(t), vars)
}

func (r *reader) gate(p program, name text, value string) {
	isWildcard := name.s == "AllAlpha" || name.s == "AllBeta"
	if gateName.MatchString(name.s) && !isWildcard {
		r.add(name, Name{Type: FeatureGate, Component: p.component(), Value: boolean(value)})
	}
}

// features reads the "big-pots,green-tea" that a project other than Kubernetes switches on.
func (r *reader) features(p program, list text) {
	if !r.isOwn(p) {
		return
	}
	for m := range list.matches(featureEntry) {
		r.add(m[1], Name{Type: FeatureGate, Component: p.component(), Value: "true"})
	}
}

func (r *reader) plugin(name text) {
	if gateName.MatchString(name.s) {
		r.add(name, Name{Type: AdmissionPlugin, Component: apiServer.component()})
	}
}

func (r *reader) switchedAPI(groupVersion text, value string) {
	if value == "" {
		value = "true"
	}
	name := strings.TrimPrefix(groupVersion.s, "api/") // api/v1 is the core group
	r.add(groupVersion, Name{Type: API, Name: name, Component: apiServer.component(), Value: boolean(value)})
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
