package web

import (
	"net/url"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/queries"
)

// commandLine returns a command that can be pasted into a POSIX shell.
func commandLine(command string, params []queries.Param, values url.Values) string {
	words := []string{"changelogdb", command}
	for _, p := range append([]queries.Param{{Name: "project"}}, params...) {
		for _, value := range values[p.Name] {
			switch {
			case p.Type == "flag" && value == "true":
				words = append(words, "--"+p.Name)
			case p.Type == "flag" || strings.HasPrefix(value, "-"):
				words = append(words, "--"+p.Name+"="+shellQuote(value))
			default:
				words = append(words, "--"+p.Name, shellQuote(value))
			}
		}
	}
	return render.Safe(strings.Join(words, " "))
}

var plainShellWord = lazyregexp.New(`^[\w./:,+-]+$`)

func shellQuote(word string) string {
	if plainShellWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
