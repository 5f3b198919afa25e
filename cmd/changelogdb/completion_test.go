//go:build unix

package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// Each driver is run by its shell with the script and a line, and prints what Tab would offer.
var completionDrivers = map[string][]string{
	"bash": {"--norc", "-c", `source "$1"
		read -ra COMP_WORDS <<<"${2//=/ = }"
		[[ $2 == *' ' ]] && COMP_WORDS+=('')
		COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
		_changelogdb
		printf '%s\n' "${COMPREPLY[@]}"`, "bash"},
	"fish": {"--no-config", "-c", `source $argv[1]; complete -C $argv[2] | cut -f 1 | sed 's/.*=//'`},
	// zsh completes only in its line editor, so this one types into a second zsh,
	// whose compadd also prints the matches that it is given.
	"zsh": {"-f", "-c", `zmodload zsh/zpty
		zpty shell zsh -f -i
		zpty -w shell "autoload -U compinit; compinit -u -d $1.dump; source $1"
		zpty -w shell 'compadd() { local -a found; builtin compadd -O found "$@"; print -l "" match:$^found ""; builtin compadd "$@" }'
		zpty -w shell 'finish() { print "<"finished">" }; comppostfuncs=(finish); print "<"ready">"'
		zpty -r shell screen '*<ready>*'
		zpty -w -n shell "$2"$'\t'
		zpty -r shell screen '*<finished>*'
		print -r -- $screen | tr -d '\r' | sed -n 's/^match://p' | sort -u`, "zsh"},
}

func TestCompletionInRealShells(t *testing.T) {
	t.Parallel()
	for shell, driver := range completionDrivers {
		t.Run(shell, func(t *testing.T) {
			script := file(t, "script", cli{}.ok(t, "completion", shell))
			for line, want := range map[string]string{
				"changelogdb s": "serve sql status",
				"changelogdb --format json query regressio": "regression-lifetime regression-trend regressions",
				"changelogdb query regressions --co":        "--confirmed",
				"changelogdb query upgrade 1.70 --f":        "--fail-on-rows --file --format --from",
				"changelogdb query upgrade --kind dep":      "dependency deprecation",
				"changelogdb sql --format ":                 "csv json markdown table",
				"changelogdb sql --format=js":               "json",
				"changelogdb load --dry":                    "--dry-run",
				"changelogdb load --history ":               "branches linear",
				"changelogdb migrate ":                      "down up version",
			} {
				cmd := exec.CommandContext(t.Context(), shell, slices.Concat(driver, []string{script, line})...)
				cmd.Dir = t.TempDir()
				cmd.Env = append(cmd.Environ(), "HOME="+t.TempDir(), "TERM=vt100")
				out, err := cmd.CombinedOutput()
				got := strings.Fields(string(out))
				if slices.Sort(got); err != nil || strings.Join(got, " ") != want {
					t.Errorf("%q: got %q, %v; want %s", line, got, err, want)
				}
			}
		})
	}
}
