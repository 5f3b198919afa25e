package main

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/changelogdb/changelogdb/internal/plumbing/completion"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
)

const completionHelp = `Usage: changelogdb completion bash|zsh|fish

Prints a script with which the shell completes commands, questions and their flags.

Examples:
  eval "$(changelogdb completion bash)"    in ~/.bashrc
  source <(changelogdb completion zsh)     in ~/.zshrc, after compinit
  changelogdb completion fish | source     in ~/.config/fish/config.fish
`

func (a *app) completion(ctx context.Context, args []string) error {
	shells, err := a.parse("completion", completionHelp, newFlagSet(), args)
	if err != nil {
		return err
	}
	if len(shells) != 1 || !slices.Contains(completion.Shells, shells[0]) {
		return usagef("completion takes one of %s\nExample: changelogdb completion bash", strings.Join(completion.Shells, ", "))
	}
	all, err := a.completions(ctx)
	if err != nil {
		return err
	}
	return completion.Write(a.stdout, shells[0], all)
}

// completions returns every place on the command line, the program's own first.
func (a *app) completions(ctx context.Context) ([]completion.Command, error) {
	under := map[string][]completion.Word{
		"migrate": {
			{Name: "up", Help: "apply the pending migrations"},
			{Name: "down", Help: "undo the last migrations"},
			{Name: "version", Help: "show the schema version"},
		},
	}
	for _, shell := range completion.Shells {
		under["completion"] = append(under["completion"], completion.Word{Name: shell, Help: "print the script for " + shell})
	}
	for _, c := range commands() {
		under[""] = append(under[""], completion.Word{Name: c.name, Help: c.summary})
	}
	questions, err := listedQuestions()
	if err != nil {
		return nil, err
	}
	for _, q := range questions {
		under["query"] = append(under["query"], completion.Word{Name: q.Name, Help: q.Title})
	}

	var all []completion.Command
	for paths := []string{""}; len(paths) > 0; paths = paths[1:] {
		path := paths[0]
		flags, err := a.flagsOf(ctx, path)
		if err != nil {
			return nil, err
		}
		all = append(all, completion.Command{Path: strings.TrimSpace("changelogdb " + path), Words: under[path], Flags: flags})
		for _, word := range under[path] {
			paths = append(paths, strings.TrimSpace(path+" "+word.Name))
		}
	}
	return all, nil
}

// flagsOf learns a command's flags by asking it for help, so no second list can go stale.
func (a *app) flagsOf(ctx context.Context, path string) ([]completion.Flag, error) {
	probe := &app{stdout: io.Discard, stderr: io.Discard, getenv: a.getenv}
	probe.flags = probe.sharedFlags(render.Formats...)
	if err := probe.dispatch(ctx, append(strings.Fields(path), "--help")); err != nil && !errors.Is(err, pflag.ErrHelp) {
		return nil, err
	}
	var flags []completion.Flag
	probe.flags.VisitAll(func(f *pflag.Flag) {
		_, help := pflag.UnquoteUsage(f)
		flags = append(flags, completion.Flag{
			Word:       completion.Word{Name: f.Name, Help: help},
			TakesValue: f.NoOptDefVal == "",
			Choices:    f.Annotations[choicesKey],
		})
	})
	return append(flags, completion.Flag{Word: completion.Word{Name: "help", Help: "explain this command"}}), nil
}

const choicesKey = "choices"

// offer gives the values of a flag that a shell should complete.
func offer(flags *pflag.FlagSet, name string, choices ...string) {
	_ = flags.SetAnnotation(name, choicesKey, choices) // it fails only if there is no such flag
}
