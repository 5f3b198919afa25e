package inventory

import (
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

var (
	flagName = lazyregexp.New(`^--([A-Za-z][\w.-]*)(?:[=\s]|$)`)
	// oneDashFlag is -tea.size, which Go's programs take for --tea.size. With one word, it may be several letters: -rf.
	oneDashFlag = lazyregexp.New(`^-([a-z]{2,}[.-][\w.-]+)(?:[=\s]|$)`)
	bareName    = lazyregexp.New(`^[A-Za-z][\w.-]*$`)
	subcommand  = lazyregexp.New(`^[a-z][a-z-]*$`)
	listItem    = lazyregexp.New(`[^,\s"']+`)
	// emulatedMinor is 1.32 or kube=1.32, among those of other components.
	emulatedMinor = lazyregexp.New(`(?:^|,)\s*(?:kube=)?v?(\d{1,3}\.\d{1,3})\b`)
)

// flagSettings are the flags whose values are names.
var flagSettings = map[string]setting{
	"--feature-gates":             gatesSetting,
	"--enable-feature":            featuresSetting,
	"--enable-features":           featuresSetting,
	"--admission-control":         pluginsSetting,
	"--enable-admission-plugins":  pluginsSetting,
	"--disable-admission-plugins": pluginsSetting, // the API server refuses to disable a plugin that it does not know, too
	"--runtime-config":            runtimeConfigSetting,
}

// arguments reads the words that follow a program on its command line.
func (r *reader) arguments(p program, words []text, vars *variables) {
	defer r.markEmulated(len(r.names))
	command := ""
	if p.hasCommands() {
		command = subcommandOf(words)
	}
	if p == profile.Kubectl {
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
		if name, value := flagAt(words, i); name.s != "" {
			r.flag(p, command, name, value, vars)
		} else if r.isOwn(p) {
			for _, m := range word.matches(oneDashFlag) {
				r.flag(p, command, m[1], text{}, vars)
			}
		}
	}
}

// flagsInText reads "--a=1 --b", or the "a=1" that k3s takes.
func (r *reader) flagsInText(p program, t text, vars *variables) {
	if name, value := t.trimSpace().cut("="); bareName.MatchString(name.s) {
		r.flag(p, "", name, value, vars)
	} else {
		r.arguments(p, allWords(t), vars)
	}
}

// flagAt returns the flag that words[i] is, without its dashes, or nothing. Its value is attached, or else the next word.
func flagAt(words []text, i int) (name, value text) {
	word := words[i].trimSpace()
	if at := flagName.FindStringSubmatchIndex(word.s); at != nil {
		name, value = word.slice(at[2], at[3]), word.from(at[1])
		if at[3] == len(word.s) && i+1 < len(words) {
			value = words[i+1]
		}
	}
	return name, value
}

// subcommandOf returns "get pods" for kubectl -n shop get pods --all.
func subcommandOf(words []text) string {
	const longest = 3 // kubeadm init phase addon
	var command []string
	isValue := false
	for _, word := range words {
		if !isValue && subcommand.MatchString(word.s) && len(command) < longest {
			command = append(command, word.s)
		} else if len(command) > 0 {
			break
		}
		isValue = strings.HasPrefix(word.s, "-") && !strings.Contains(word.s, "=")
	}
	return strings.Join(command, " ")
}

// flag records a flag, given without its dashes, and the names in its value.
func (r *reader) flag(p program, command string, name, value text, vars *variables) {
	flag := "--" + strings.ReplaceAll(name.s, "_", "-") // Kubernetes takes either
	use := Name{Type: schema.TypeFlag, Name: flag, Component: p.component(), Command: command}
	switch flag {
	case "--proxy-mode":
		r.configValue(p, "mode", value)
	case "--emulated-version":
		for _, m := range value.matches(emulatedMinor) {
			use.Emulates = strings.Clone(m[1].s)
		}
	}
	r.add(name, use)
	r.flagValues(use, value, vars)
	r.keysInText(keyTypeUnder(flag), value)
	r.setting(flagSettings[flag], p, value, vars)
}

// flagValues records those of a flag's values that are known names, such as --cloud-provider=aws.
func (r *reader) flagValues(flag Name, value text, vars *variables) {
	if !r.knowsSome(flag.Name + "=") {
		return
	}
	for _, written := range append(vars.expand(value, flag.Component+flag.Name), value) {
		for _, m := range written.matches(listItem) {
			if name := flag.Name + "=" + m[0].s; r.knows(name) {
				r.add(m[0], Name{Type: schema.TypeValue, Name: name, Component: flag.Component, Command: flag.Command})
			}
		}
	}
}

// markEmulated gives the gates and APIs of one command line, which are
// the names from start on, the minor of their program's --emulated-version.
func (r *reader) markEmulated(start int) {
	names := r.names[start:]
	minors := map[string]string{}
	for _, n := range names {
		if n.Type == schema.TypeFlag && n.Emulates != "" {
			minors[n.Component] = n.Emulates
		}
	}
	for i, n := range names {
		if minor := minors[n.Component]; minor != "" && (n.Type == schema.TypeFeatureGate || n.Type == schema.TypeAPI) {
			names[i].Emulates = minor
		}
	}
}
