package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/pflag"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/embedded"
	"github.com/changelogdb/changelogdb/schema"
)

const loadHelp = `Usage: changelogdb load [SOURCE...] [flags]

Makes each release in the input exactly as the input has it, in one transaction.
A SOURCE is a file, a folder, a URL, or - for standard input. With no source
of any kind, it loads all of Kubernetes from upstream.

Examples:
  changelogdb load --keep-going
  changelogdb load kubernetes/CHANGELOG --labels labels/ --dates dates.json
  changelogdb load --release v1.35.0 release-notes-draft.md
  changelogdb load --project kubernetes-sigs/kueue kueue/CHANGELOG
`

const defaultTimeout = 15 * time.Minute

func (a *app) load(ctx context.Context, args []string) (err error) {
	opts := ingest.Options{Stdin: a.stdin, GitHubToken: a.getenv("GITHUB_TOKEN")}
	flags := newFlagSet()
	project := flags.String("project", "", "the project's repository, `OWNER/NAME` (default "+schema.Kubernetes+")")
	release := flags.String("release", "", "the `VERSION` of notes that stand under no release heading")
	history := flags.String("history", "", "what a release contains: `branches|linear`; it is stored (default: by what the notes say)")
	for _, kind := range ingest.SourceKinds() {
		flags.StringArray(kind.Name, nil, "a `SOURCE` of "+kind.Holds+"; repeatable")
	}
	flags.StringArrayVar(&opts.Modules, "module", nil, "a Go `MODULE` whose advisories are the project's; repeatable, and stored")
	upstream := flags.String("upstream", "https://raw.githubusercontent.com", "the `URL` of upstream or a mirror")
	flags.BoolVar(&opts.KeepGoing, "keep-going", false, "commit the good sources though others fail, and exit with 5")
	flags.BoolVar(&opts.DryRun, "dry-run", false, "count the changes, and write nothing")
	flags.BoolVar(&opts.Force, "force", false, "take input that looks stale or cut off, and remove what it lacks")
	flags.BoolVar(&opts.Strict, "strict", false, "refuse the load if there is any warning")
	flags.BoolVar(&opts.Migrate, "migrate", false, "upgrade an older schema first (an empty or embedded database always is)")
	timeout := flags.Duration("timeout", defaultTimeout, "give up after this long; the server enforces it too")
	quiet := flags.BoolP("quiet", "q", false, "print only errors, and the result if --format asks for one")
	logFormat := flags.String("log-format", "text", "`FORMAT` of standard error: text or json")
	if opts.Sources, err = a.parse("load", loadHelp, flags, args); err != nil {
		return err
	}
	if *logFormat == "json" {
		a.jsonLog = slog.New(slog.NewJSONHandler(a.stderr, nil))
	}
	if opts.Project, opts.Release, err = parseProjectAndRelease(*project, *release); err != nil {
		return err
	}
	opts.History = ingest.History(*history)
	named := slices.Clone(opts.Sources)
	opts.Facts = map[string][]string{}
	for _, kind := range ingest.SourceKinds() {
		opts.Facts[kind.Name] = flags.Lookup(kind.Name).Value.(pflag.SliceValue).GetSlice()
		named = append(named, opts.Facts[kind.Name]...)
	}
	switch stdin := slices.Index(named, "-"); {
	case *logFormat != "text" && *logFormat != "json":
		return usagef("--log-format %q is not text or json", *logFormat)
	case !slices.Contains([]ingest.History{"", ingest.Branches, ingest.Linear}, opts.History):
		return usagef("--history %q is not branches or linear", *history)
	case *timeout <= 0:
		return usageError("--timeout must be more than 0, such as 15m")
	case stdin >= 0 && slices.Contains(named[stdin+1:], "-"):
		return usageError("standard input can be read only once")
	case *release != "" && len(opts.Sources) == 0:
		return usageError("--release needs a SOURCE: changelogdb load --release v1.35.0 draft.md")
	case len(named) == 0 && opts.Project != "" && opts.Project != schema.Kubernetes:
		return usagef("only Kubernetes has an upstream; name the files: changelogdb load --project %s CHANGELOG/", opts.Project)
	case len(named) > 0 && flags.Changed("upstream"):
		return usageError("--upstream loads everything from there, so it takes no other source")
	case len(named) == 0:
		opts.Upstream = *upstream
	}

	ctx, cancel := context.WithTimeoutCause(ctx, *timeout, fmt.Errorf("the load timed out after %v (--timeout gives it longer)", *timeout))
	defer cancel()
	clearBar := func() {}
	if !*quiet && a.jsonLog == nil && terminalWidth(a.stderr) > 0 {
		opts.Progress, clearBar = a.progressBar()
	}
	var result summary
	start := time.Now()
	err = a.withDatabase(ctx, embedded.Owner, func(db database) (err error) {
		opts.Migrate = opts.Migrate || db.embedded
		result.Database = db.name
		result.Summary, err = ingest.Load(ctx, db.config, opts)
		return err
	})
	clearBar()
	if !*quiet {
		a.printWarnings(result.Warnings)
	}
	hasSummary := err == nil || is[*ingest.PartialError](err)
	wantsSummary := !*quiet || a.format != "table"
	if hasSummary && wantsSummary {
		return errors.Join(err, a.printSummary("Loaded %s into %s", result, start))
	}
	return err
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
