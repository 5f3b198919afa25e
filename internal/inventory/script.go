package inventory

import (
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/profile"
)

var (
	assignment      = lazyregexp.New(`^([A-Za-z_]\w*)\+?=`)
	variableUse     = lazyregexp.New(`\$[{(]?(?:(?:env|global|script):)?([A-Za-z_]\w*)`)
	powerShellSigil = lazyregexp.New(`^\$(?:(?:env|global|script):)?`)
	flagAfterWord   = lazyregexp.New(` ["']?--`)
	// unitDirective is what systemd puts before a command, or before assignments.
	unitDirective = lazyregexp.New(`^(?:Exec[A-Z]\w*=[-@+!:]*|Environment=)`)
)

// variables are those of one script or container. Each keeps all its values, since we do not follow branches.
type variables struct {
	values   map[string][]text
	expanded map[[2]string]bool
}

func newVariables() *variables { return &variables{map[string][]text{}, map[[2]string]bool{}} }

// expand returns the values of the variables that t uses. It gives each only
// once for a purpose, because ARGS="$ARGS --x" uses itself.
func (v *variables) expand(t text, purpose string) []text {
	var values []text
	for _, m := range t.matches(variableUse) {
		if key := [2]string{m[1].s, purpose}; !v.expanded[key] {
			v.expanded[key] = true
			values = append(values, v.values[m[1].s]...)
		}
	}
	return values
}

// script reads commands. Flags that follow no command at all are owner's.
func (r *reader) script(t text, owner program, vars *variables) {
	r.nested(func() {
		l := lex(t)
		commands := joinContinued(l.commands)
		// Assignments come first: a unit may set Environment= after ExecStart=.
		for i, words := range commands {
			if prefix := unitDirective.FindString(words[0].s); prefix != "" {
				words[0] = words[0].from(len(prefix))
			}
			commands[i] = r.assignments(asShellAssignment(words), owner, vars)
		}
		for _, words := range commands {
			r.command(words, owner, vars)
			r.quotedManifests(words)
		}
		for _, inner := range l.substitutions {
			r.script(inner, nobody, vars)
		}
		for _, document := range l.hereDocuments {
			r.embedded(document)
		}
	})
}

// quotedManifests reads echo "apiVersion: ..." and MANIFEST='apiVersion: ...'.
func (r *reader) quotedManifests(words []text) {
	for _, word := range words {
		if strings.Contains(word.s, "apiVersion") {
			if value := word.from(len(assignment.FindString(word.s))); looksStructured(value.s) {
				r.embedded(value)
			}
		}
	}
}

// joinContinued adds a line that starts with a flag to the command before it.
// systemd goes on after a comment among continued lines, and people drop a backslash.
func joinContinued(commands [][]text) [][]text {
	var joined [][]text
	for _, words := range commands {
		if last := len(joined) - 1; last >= 0 && strings.HasPrefix(words[0].s, "-") {
			joined[last] = append(joined[last], words...)
		} else {
			joined = append(joined, words)
		}
	}
	return joined
}

// asShellAssignment writes PowerShell's $args = "--a" as args=--a. Any other command stays as it is.
func asShellAssignment(words []text) []text {
	sigil := len(powerShellSigil.FindString(words[0].s))
	if sigil == 0 {
		return words
	}
	parts := 1
	if len(words) >= 3 && (words[1].s == "=" || words[1].s == "+=") {
		parts = 3
	}
	if first := join(words[:parts]...).from(sigil); assignment.MatchString(first.s) {
		return append([]text{first}, words[parts:]...)
	}
	return words
}

// assignments reads the variables that a command sets, and returns what is left to run.
// They count anywhere in it, for echo 'KUBELET_EXTRA_ARGS=--x' >/etc/default/kubelet.
func (r *reader) assignments(words []text, owner program, vars *variables) []text {
	for i, word := range words {
		m := assignment.FindStringSubmatch(word.s)
		if m == nil {
			continue
		}
		name, value := m[1], word.from(len(m[0]))
		vars.values[name] = append(vars.values[name], value)
		r.variable(word.slice(0, len(name)), false)
		holdsFlags := strings.HasPrefix(strings.TrimSpace(value.s), "-")

		holds, p := settingOf(name, nobody)
		switch {
		case holds != noSetting:
		case holdsFlags && strings.HasPrefix(name, "KUBELET_"): // KUBELET_NETWORK_ARGS, KUBELET_ADDRESS
			holds, p = flagsSetting, profile.Kubelet
		case holdsFlags && owner != nobody && owner != anyProgram: // DAEMON_ARGS in /etc/default/kube-proxy
			holds, p = flagsSetting, owner
		case flagAfterWord.MatchString(value.s):
			r.script(value, nobody, vars)
		}
		r.setting(holds, p, value, vars)

		// An environment file needs no quotes: KUBELET_EXTRA_ARGS=--a --b.
		if i == 0 && holdsFlags && len(words) > 1 && !assignment.MatchString(words[1].s) {
			vars.values[name] = append(vars.values[name], words[1:]...)
			if holds == flagsSetting {
				r.arguments(p, append(allWords(value), words[1:]...), vars)
				return nil
			}
		}
	}
	return words
}
