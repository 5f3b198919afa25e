// Package completion writes the scripts with which shells complete a program's
// commands and flags. A script holds all that it offers, so it runs nothing.
package completion

import (
	"embed"
	"io"
	"strings"
	"text/template"
)

// Shells lists the shells that there is a script for.
var Shells = []string{"bash", "zsh", "fish"}

// A Command is a place on the command line, and what may follow there.
type Command struct {
	Path  string // such as "changelogdb query upgrade"
	Words []Word // the commands under it
	Flags []Flag
}

// A Word is something to type, with one line about it.
type Word struct{ Name, Help string }

// A Flag is named without its dashes.
type Flag struct {
	Word
	TakesValue bool
	Choices    []string // its values, if they are fixed; else file names are offered
}

//go:embed *.tmpl
var files embed.FS

var scripts = template.Must(template.New("").Funcs(template.FuncMap{
	"join": strings.Join,
	// These return text as one word of the shell.
	"quote":     func(s string) string { return "'" + strings.ReplaceAll(s, "'", `'\''`) + "'" },
	"fishQuote": func(s string) string { return "'" + strings.NewReplacer(`\`, `\\`, "'", `\'`).Replace(s) + "'" },
}).ParseFS(files, "*.tmpl"))

// Write writes the script for one of Shells. The first command is the program itself.
func Write(w io.Writer, shell string, commands []Command) error {
	return scripts.ExecuteTemplate(w, shell+".tmpl", struct {
		Program  string
		Commands []Command
	}{commands[0].Path, commands})
}
