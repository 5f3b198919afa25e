package inventory

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

var (
	shellOption   = lazyregexp.New(`^-[a-z]*c[a-z]*$`) // -c, -ec, -cex
	processorTime = lazyregexp.New(`^\d[\d:-]*:\d\d$`) // the column of ps that comes before the command
)

var (
	shells            = []string{"sh", "bash", "ash", "dash", "zsh", "ksh", "su"}
	containerRuntimes = []string{"docker", "podman", "nerdctl", "ctr"}
	// wrappers run the command that follows them.
	wrappers = []string{
		"$", "!", "{", "if", "then", "elif", "else", "while", "until", "do", "time", "command", "eval", "exec", "RUN",
		"busybox", "doas", "dumb-init", "env", "go-runner", "ionice", "kube-log-runner", "nice", "nohup", "nsenter",
		"setsid", "stdbuf", "sudo", "systemd-run", "taskset", "timeout", "tini", "watch", "xargs",
		"hyperkube", "k0s", "k3s", "microk8s", "minikube", "Invoke-Expression",
	}
	// wrappersWithPlace take a folder, a lock or a host first.
	wrappersWithPlace = []string{"chroot", "flock", "ssh"}
)

// command finds the program that a command runs, behind any wrappers, and reads its arguments.
func (r *reader) command(words []text, owner program, vars *variables) {
	r.installerFlags(words, vars)
	if len(words) > 0 && strings.HasPrefix(words[0].s, "--") {
		if owner != nobody {
			r.arguments(owner, words, vars)
		}
		return
	}
	words = r.withoutProcessColumns(words)

	wrapper, mayBeValue := "", false
	for i, word := range words {
		name, rest := word.afterLast('/').s, words[i+1:]
		p := r.programOfWord(word, vars)
		if wrapper == "hyperkube" && p == nobody {
			p = shortNames[fold(name)]
		}
		isValue := mayBeValue
		mayBeValue = false

		switch {
		case word.s == "" || assignment.MatchString(word.s):
		case strings.HasPrefix(word.s, "-"):
			if slices.Contains(shells, wrapper) && shellOption.MatchString(word.s) {
				r.shellCommand(rest, vars)
				return
			}
			mayBeValue = !strings.Contains(word.s, "=") && word.s != "--" // sudo -u root
		case p != nobody:
			r.arguments(p, rest, vars)
			return
		case name == "helm":
			r.helm(rest)
			return
		case slices.Contains(containerRuntimes, name):
			r.containerRun(rest, vars)
			return
		case slices.Contains(shells, name), slices.Contains(wrappers, name), strings.HasSuffix(name, "entrypoint.sh"):
			wrapper = name
		case slices.Contains(wrappersWithPlace, name):
			wrapper, mayBeValue = name, true
		case (wrapper == "ssh" || wrapper == "eval") && strings.Contains(word.s, " "):
			r.script(word, nobody, vars)
		case isValue, wrapper != "" && '0' <= word.s[0] && word.s[0] <= '9': // timeout 30s
		case wrapper == "ssh" && strings.Contains(word.s, "@"):
		default:
			return
		}
	}
}

// withoutProcessColumns returns the command in a line of ps, or else all the words.
func (r *reader) withoutProcessColumns(words []text) []text {
	for i := 1; i < len(words); i++ {
		if r.program(words[i].s) != nobody && processorTime.MatchString(words[i-1].s) {
			return words[i:]
		}
	}
	return words
}

// programOfWord also knows a variable for a program: "$K" if the script sets it, and $KUBECTL or {{ kubectl }}.
func (r *reader) programOfWord(word text, vars *variables) program {
	isVariable := strings.HasPrefix(word.s, "$") || strings.HasPrefix(word.s, "{{")
	if p := r.program(word.s); p != nobody || !isVariable {
		return p
	}
	name := strings.Trim(word.s, "${} ")
	if values := vars.values[name]; len(values) > 0 && r.program(values[0].s) != nobody {
		return r.program(values[0].s)
	}
	return r.program(strings.ToLower(name))
}

// shellCommand reads what follows sh -c: a script, and the arguments that it gets as "$@".
func (r *reader) shellCommand(words []text, vars *variables) {
	at := slices.IndexFunc(words, func(word text) bool { return !strings.HasPrefix(word.s, "-") })
	if at < 0 {
		return
	}
	script, rest := words[at], words[at+1:]
	r.script(script, nobody, vars)
	if len(rest) == 0 {
		return
	}
	rest = rest[1:] // the first is $0
	for _, command := range lex(script).commands {
		if slices.ContainsFunc(command, func(word text) bool { return word.s == "$@" || word.s == "${@}" }) {
			r.nested(func() { r.command(slices.Concat(command, rest), nobody, vars) })
			return
		}
	}
}

// containerRun reads docker run [OPTIONS] IMAGE [COMMAND] [ARGUMENTS]. Which
// options take a value is the runtime's to know, so we look for the image.
func (r *reader) containerRun(words []text, vars *variables) {
	if len(words) == 0 || words[0].s != "run" && words[0].s != "create" {
		return
	}
	for i, word := range words {
		isImage := strings.Contains(word.s, "/") && !strings.ContainsAny(word.s[:1], "/.-") && !strings.Contains(word.s, ":/")
		if name := imageName(word.s); isImage && (r.program(name) != nobody || strings.HasPrefix(name, "hyperkube")) {
			r.nested(func() { r.imageArguments(name, words[i+1:], vars) })
			return
		}
	}
}

// imageArguments reads the arguments of an image's own entry point. They may be a command themselves.
func (r *reader) imageArguments(image string, words []text, vars *variables) {
	p := r.program(image)
	if len(words) == 0 {
		return
	}
	first := words[0].s
	isSubcommand := p.hasCommands() || p == r.own && subcommand.MatchString(first) && !slices.Contains(shells, first)
	switch {
	case p != nobody && (isSubcommand || strings.HasPrefix(first, "-") || strings.HasPrefix(first, "$")):
		r.arguments(p, words, vars)
	case strings.HasPrefix(image, "hyperkube") && shortNames[fold(first)] != nobody:
		r.arguments(shortNames[fold(first)], words[1:], vars)
	default:
		r.command(words, nobody, vars)
	}
}

// installerFlags reads flags that pass others on: k3s's --kubelet-arg, and EKS's --kubelet-extra-args.
func (r *reader) installerFlags(words []text, vars *variables) {
	defer r.markEmulated(len(r.names))
	for i := range words {
		name, value := flagAt(words, i)
		if holds, p := settingOf(name.s, nobody); holds == flagsSetting {
			r.flagsInText(p, value, vars)
		}
	}
}
