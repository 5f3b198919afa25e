package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/changelogdb/changelogdb/internal/plumbing/render"
)

const helpWidth = 80

// sharedFlags returns the flags that all commands have. None has a default
// from the environment, because help would print it, password and all.
func (a *app) sharedFlags(formats ...string) *pflag.FlagSet {
	flags := newFlagSet()
	flags.StringVar(&a.databaseURL, "database-url", "", "the Postgres server at this `URL` (default $DATABASE_URL, else the embedded one)")
	flags.StringVar(&a.dataDir, "data-dir", "", "keep the embedded database in this `FOLDER` (default $CHANGELOGDB_DATA_DIR, else your data folder)")
	flags.StringVar(&a.format, "format", "table", "`FORMAT` of the result: "+strings.Join(formats, ", "))
	flags.IntVar(&a.limit, "limit", 0, "show only the first `N` rows; 0 for all (default 50 for a table on a terminal, else all)")
	offer(flags, "format", formats...)
	return flags
}

func newFlagSet() *pflag.FlagSet {
	flags := pflag.NewFlagSet("changelogdb", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	return flags
}

// parse reads a command's own flags and the shared ones, and returns its other
// arguments. For --help it prints help and returns pflag.ErrHelp.
func (a *app) parse(command, help string, own *pflag.FlagSet, args []string, moreFormats ...string) ([]string, error) {
	formats := slices.Concat(render.Formats, moreFormats)
	shared, all := a.sharedFlags(formats...), newFlagSet()
	all.AddFlagSet(own)
	all.AddFlagSet(shared)
	a.flags = all
	err := all.ParseAll(args, func(f *pflag.Flag, value string) error {
		if value == "" { // an unset shell variable must not widen a command or send it to another database
			return fmt.Errorf("--%s is empty", f.Name)
		}
		if f.Changed && !takesSeveral(f) && f.Value.String() != value {
			return fmt.Errorf("--%s takes one value, and is given two", f.Name)
		}
		return all.Set(f.Name, value)
	})
	if errors.Is(err, pflag.ErrHelp) {
		if own.HasFlags() {
			help += "\nFlags:\n" + flagsHelp(own)
		}
		return nil, errors.Join(a.print(help+"\nShared flags:\n"+flagsHelp(shared)), err)
	}
	switch {
	case err != nil:
		return nil, flagError(err, "changelogdb "+command)
	case !slices.Contains(formats, a.format):
		return nil, usagef("--format %q is not one of %s", a.format, strings.Join(formats, ", "))
	case a.limit < 0:
		return nil, usageError("--limit cannot be negative; 0 shows all rows")
	case a.databaseURL != "" && a.dataDir != "":
		return nil, usageError("--database-url and --data-dir name two databases; give one")
	case !all.Changed("limit") && a.format == "table" && terminalWidth(a.stdout) > 0:
		a.limit = 50
	}
	return all.Args(), nil
}

// flagsHelp explains each flag. A switch hides its type from pflag, which would add "[=true|false]" to it.
func flagsHelp(flags *pflag.FlagSet) string {
	shown := newFlagSet()
	flags.VisitAll(func(f *pflag.Flag) {
		copied := *f
		if f.Value.Type() == "bool" {
			copied.Value = struct{ pflag.Value }{f.Value}
		}
		shown.AddFlag(&copied)
	})
	return shown.FlagUsagesWrapped(helpWidth)
}

// parseNoArgs is parse for a command that takes flags only.
func (a *app) parseNoArgs(command, help string, own *pflag.FlagSet, args []string, moreFormats ...string) error {
	rest, err := a.parse(command, help, own, args, moreFormats...)
	if len(rest) > 0 {
		return usagef("%s takes only flags; see changelogdb %[1]s --help", command)
	}
	return err
}

func flagError(err error, command string) error {
	return usagef("%v; see %s --help", err, command)
}

// A textValue is the value of a flag that shows a placeholder of its own in help.
// A list takes its items with commas, or by being given again.
type textValue struct {
	text, placeholder string
	isList            bool
}

func (v *textValue) String() string { return v.text }

func (v *textValue) Type() string {
	if v.isList {
		return v.placeholder + ",..."
	}
	return v.placeholder
}

func (v *textValue) Set(text string) error {
	if v.isList && v.text != "" {
		text = v.text + "," + text
	}
	v.text = text
	return nil
}

func takesSeveral(f *pflag.Flag) bool {
	text, isText := f.Value.(*textValue)
	return isText && text.isList || f.Value.Type() == "stringArray"
}

// chosenFrom returns the items of a list flag, each of which must be known.
func chosenFrom(known []string, flags *pflag.FlagSet, name string) (chosen []string, err error) {
	if !flags.Changed(name) {
		return nil, nil
	}
	for typed := range strings.SplitSeq(flags.Lookup(name).Value.String(), ",") {
		item := strings.ToLower(strings.TrimSpace(typed))
		if !slices.Contains(known, item) {
			return nil, usagef("--%s: %.60q is not one of %s", name, typed, strings.Join(known, ", "))
		}
		chosen = append(chosen, item)
	}
	return chosen, nil
}
