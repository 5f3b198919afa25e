package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/plumbing/embedded"
)

const loadHelp = `Usage: changelogdb load [SOURCE...] [flags]

Makes each release in the input exactly as the input has it, in one transaction.
A SOURCE is a file, a folder, a URL, - for standard input, or github:OWNER/NAME
for a repository's releases. With no source of any kind, it loads all of
Kubernetes from upstream.

Examples:
  changelogdb load --keep-going
  changelogdb load kubernetes/CHANGELOG --labels labels/ --dates dates.json
  changelogdb load --release v1.35.0 release-notes-draft.md
  changelogdb load --project kubernetes-sigs/kueue kueue/CHANGELOG
  changelogdb load github:coredns/coredns
  changelogdb load --config stack.yaml --keep-going
  changelogdb load --fleet fleet.yaml
`

const defaultTimeout = 15 * time.Minute

func (a *app) load(ctx context.Context, args []string) (err error) {
	load, flags := newProjectLoad(), newFlagSet()
	flags.AddFlagSet(load.flags)
	config := flags.String("config", "", "load each project that this YAML `FILE` lists")
	quiet := flags.BoolP("quiet", "q", false, "print only errors, and the result if --format asks for one")
	logFormat := flags.String("log-format", "text", "`FORMAT` of standard error: text or json")
	if load.Sources, err = a.parse("load", loadHelp, flags, args); err != nil {
		return err
	}
	if *logFormat == "json" {
		a.jsonLog = slog.New(slog.NewJSONHandler(a.stderr, nil))
	} else if *logFormat != "text" {
		return usagef("--log-format %q is not text or json", *logFormat)
	}
	if *config != "" {
		return a.loadConfig(ctx, *config, load, *quiet)
	}

	if err := load.settle(); err != nil {
		return err
	}
	var result summary
	start := time.Now()
	err = a.withDatabase(ctx, embedded.Owner, func(db database) (err error) {
		result, err = a.loadProject(ctx, db, load, *quiet)
		return err
	})
	if !*quiet {
		a.printWarnings("", result.Warnings)
	}
	hasSummary := err == nil || exitCodeOf(err) == exitPartial
	wantsSummary := !*quiet || a.format != "table"
	if hasSummary && wantsSummary {
		return errors.Join(err, a.printSummary("Loaded %s into %s", result, start))
	}
	return err
}

func (a *app) loadProject(ctx context.Context, db database, load *projectLoad, quiet bool) (summary, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, load.timeout, fmt.Errorf("the load timed out after %v (--timeout gives it longer)", load.timeout))
	defer cancel()
	opts := load.Options
	opts.Stdin, opts.GitHubToken = a.stdin, a.getenv("GITHUB_TOKEN")
	opts.Migrate = opts.Migrate || db.server != nil
	if !quiet && a.jsonLog == nil && terminalWidth(a.stderr) > 0 {
		var clearBar func()
		opts.Progress, clearBar = a.progressBar()
		defer clearBar()
	}
	loaded, err := ingest.Load(ctx, db.config, opts)
	return summary{Summary: loaded, Database: db.name}, err
}

// progressBar returns a function that draws the bar, and one that takes it away.
func (a *app) progressBar() (update func(doing string, done, total int), erase func()) {
	const steps = 100
	bar := progressbar.NewOptions(steps, progressbar.OptionSetWriter(a.stderr), progressbar.OptionSetWidth(30),
		progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false))
	// A bar that cannot be drawn is no reason to stop a load.
	update = func(doing string, done, total int) {
		bar.Describe(doing)
		_ = bar.Set(done * steps / total)
	}
	return update, func() { _ = bar.Clear() }
}
