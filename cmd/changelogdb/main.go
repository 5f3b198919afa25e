// Command changelogdb loads changelogs, Kubernetes' first, into Postgres and answers questions about them.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/changelogdb/changelogdb/internal/plumbing/embedded"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/queries"
)

// A command is a word that may follow "changelogdb". Each has a file of its own.
type command struct {
	name    string
	run     func(a *app, ctx context.Context, args []string) error
	summary string
}

// commands returns the commands in the order of the help.
func commands() []command {
	return []command{
		{"load", (*app).load, "load changelogs and other sources; with none named, Kubernetes' from upstream"},
		{"query", (*app).query, "ask a canned question, or list them"},
		{"check", (*app).check, "find what an upgrade breaks in your manifests and configuration"},
		{"plan", (*app).plan, "write an upgrade plan"},
		{"sql", (*app).sql, "run one read-only statement"},
		{"status", (*app).status, "show what is loaded, and how the last load went"},
		{"web", (*app).web, "serve the questions as pages for a browser"},
		{"serve", (*app).serve, "keep the embedded database up for psql and BI tools"},
		{"forget", (*app).forget, "undo a mistaken load"},
		{"migrate", (*app).migrate, "show or change the schema version"},
		{"completion", (*app).completion, "print a script for bash, zsh or fish"},
		{"version", (*app).version, "show the version of this program"},
	}
}

// examples has one for each command that asks questions for its user.
var examples = map[string]string{
	"check": "changelogdb check --from 1.27.8 --to 1.32 cluster/",
	"plan":  "changelogdb plan --from 1.27.8 --to 1.32",
}

// explain words a question's wrong parameter as a wrong use of the command.
func (c command) explain(err error) error {
	wrong, ok := errors.AsType[*queries.ParamError](err)
	if !ok {
		return err
	}
	if example, asksForItsUser := examples[c.name]; asksForItsUser {
		wrong = wrong.For(c.name, example)
	}
	return usageError(wrong.Usage())
}

const usageFormat = `changelogdb loads changelogs, Kubernetes' first, into Postgres and answers questions.

Usage: changelogdb COMMAND [flags]

%s
Start with:
  changelogdb load
  changelogdb query regressions --sig network

Each command has --help.
`

func usage() string {
	var list strings.Builder
	for _, c := range commands() {
		fmt.Fprintf(&list, "  %-12s%s\n", c.name, c.summary)
	}
	return fmt.Sprintf(usageFormat, &list)
}

func main() {
	// Parsing makes much garbage and keeps little, so collect seldom until the heap is large.
	debug.SetGCPercent(200)
	debug.SetMemoryLimit(160 << 20) // a load that needs more still gets it
	ctx := untilSignalled()
	a := &app{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, getenv: os.Getenv}
	os.Exit(a.run(ctx, os.Args[1:]))
}

// An app is one command's view of the world, so that tests can run it in process.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	getenv         func(string) string

	databaseURL, dataDir, format string
	limit                        int
	jsonLog                      *slog.Logger     // set by --log-format json
	embedded                     embedded.Options // set by web and serve, which hold the embedded database for long
	leaveSchema                  bool             // set by migrate: do not upgrade an embedded database on opening it
	flags                        *pflag.FlagSet   // all of the command's, once it has parsed them
	links                        map[prKey]string // the addresses of the PRs in the answer, for a terminal
	report                       *queries.Report  // begun with the answer, for --format report
}

func (a *app) run(ctx context.Context, args []string) (exitCode int) {
	err := a.dispatch(ctx, args)
	if err == nil || errors.Is(err, pflag.ErrHelp) {
		return 0
	}
	exitCode = exitCodeOf(err)
	if a.jsonLog != nil {
		a.jsonLog.Error(render.Safe(err.Error()), "exit_code", exitCode)
	} else {
		a.notef("changelogdb: %v", err)
	}
	return exitCode
}

func (a *app) dispatch(ctx context.Context, args []string) error {
	// The shared flags may also stand before the command.
	before := a.sharedFlags()
	before.SetInterspersed(false)
	version := before.Bool("version", false, "")
	if err := before.Parse(args); errors.Is(err, pflag.ErrHelp) {
		return a.print(usage())
	} else if err != nil {
		return flagError(err, "changelogdb")
	}
	if *version {
		return a.version(ctx, nil)
	}
	if before.NArg() == 0 {
		return usageError("no command\n\n" + usage())
	}
	name := before.Arg(0)
	flagsBefore := args[:len(args)-before.NArg()]
	args = slices.Concat(flagsBefore, before.Args()[1:])

	for _, c := range commands() {
		if c.name == name {
			return c.explain(c.run(a, ctx, args))
		}
	}
	if name == "help" {
		return a.dispatch(ctx, append(args, "--help"))
	}
	if slices.Contains(queries.Names(), name) {
		return usagef("%s is a question; ask it with: changelogdb query %[1]s", name)
	}
	return usagef("there is no command %.40q; see changelogdb --help", name)
}
