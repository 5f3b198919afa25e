package web

import (
	"net/url"
	"slices"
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

// askedBy returns a link to the page that answers a command such as "changelogdb query lost-fixes v1.2.3 v1.3.0".
// A word in capitals stands for a value that the reader must give, and is left out.
func (l links) askedBy(command string) item {
	words := strings.Fields(command)[2:]
	q, err := queries.Get(words[0])
	if err != nil {
		return item{Text: command, Class: "code"}
	}
	unnamed := slices.DeleteFunc(slices.Clone(q.Params), func(p queries.Param) bool { return !p.Required })
	values := url.Values{}
	for i := 1; i < len(words); i++ {
		name, isFlag := strings.CutPrefix(words[i], "--")
		switch {
		case isFlag && (i+1 == len(words) || strings.HasPrefix(words[i+1], "--")):
			values.Set(name, "true")
			continue
		case isFlag:
			i++
		case len(unnamed) > 0:
			name, unnamed = unnamed[0].Name, unnamed[1:]
		default:
			continue
		}
		if strings.ToLower(words[i]) == words[i] {
			values.Set(name, words[i])
		}
	}
	if values.Has("project") {
		l, values = links{Project: values.Get("project")}, with(values, "project", "")
	}
	return item{Text: q.Title, Href: l.address("/q/"+q.Name, values)}
}

var plainShellWord = lazyregexp.New(`^[\w./:,+-]+$`)

func shellQuote(word string) string {
	if plainShellWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
