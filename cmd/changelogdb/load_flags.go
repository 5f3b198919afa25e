package main

import (
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"
	"golang.org/x/mod/module"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/schema"
)

// projectFlags returns the flags that describe the load of one project. They are also the keys of a config file.
func projectFlags() *pflag.FlagSet {
	flags := newFlagSet()
	flags.String("project", "", "the project's repository, `OWNER/NAME` (default: that of a github: source, else "+schema.Kubernetes+")")
	flags.String("release", "", "the `VERSION` of notes that stand under no release heading")
	flags.String("history", "", "the `KIND` of history, which says what a release contains: branches or linear; stored (default: by what the notes say)")
	for _, kind := range ingest.SourceKinds() {
		flags.StringArray(kind.Name, nil, "a `SOURCE` of "+kind.Description+"; repeatable")
	}
	flags.StringArray("fleet", nil, "a YAML `FILE` of your clusters and what they run; repeatable")
	flags.StringArray("module", nil, "a Go `MODULE` whose advisories are the project's; repeatable, and stored")
	flags.String("tag-prefix", "", "take the GitHub releases whose tags have this `PREFIX` before the version, or any of several: v,kettle-")
	flags.String("github-api", "", "the `URL` of GitHub Enterprise's API, for a github: source")
	flags.String("upstream", "https://raw.githubusercontent.com", "the `URL` of upstream or a mirror")
	flags.Bool("keep-going", false, "commit the good sources though others fail, and exit with 5")
	flags.Bool("dry-run", false, "count the changes, and write nothing")
	flags.Bool("force", false, "take input that looks stale or cut off, and remove what it lacks")
	flags.Bool("strict", false, "refuse the load if there is any warning")
	flags.Bool("migrate", false, "upgrade an older schema first (an empty or embedded database always is)")
	flags.Duration("timeout", defaultTimeout, "give up after this long; the server enforces it too")
	offer(flags, "history", string(ingest.HistoryBranches), string(ingest.HistoryLinear))
	return flags
}

// A projectLoad is what the flags ask for one project.
type projectLoad struct {
	ingest.Options
	timeout time.Duration
}

// newProjectLoad reads and checks the values of projectFlags.
func newProjectLoad(flags *pflag.FlagSet, sources []string) (load projectLoad, err error) {
	text := func(name string) string { return flags.Lookup(name).Value.String() }
	isOn := func(name string) bool { return text(name) == "true" }
	list := func(name string) []string { return flags.Lookup(name).Value.(pflag.SliceValue).GetSlice() }

	load.Options = ingest.Options{
		Sources: sources, Facts: map[string][]string{}, Modules: list("module"), Fleet: list("fleet"),
		History: ingest.History(strings.ToLower(text("history"))), TagPrefix: text("tag-prefix"), GitHubAPI: text("github-api"),
		KeepGoing: isOn("keep-going"), DryRun: isOn("dry-run"), Force: isOn("force"), Strict: isOn("strict"), Migrate: isOn("migrate"),
	}
	if load.timeout, err = flags.GetDuration("timeout"); err != nil {
		return load, err
	}
	if load.Project, load.Release, err = parseProjectAndRelease(text("project"), text("release")); err != nil {
		return load, err
	}
	for _, path := range load.Modules {
		// The list replaces the stored one, so a slip would drop the project's advisories.
		if module.CheckImportPath(path) != nil {
			return load, wrongFlagf("module", "--module %.100q is not one module's path, such as go.etcd.io/etcd", path)
		}
	}
	named := slices.Clone(sources)
	for _, kind := range ingest.SourceKinds() {
		load.Facts[kind.Name] = list(kind.Name)
		named = append(named, list(kind.Name)...)
	}

	firstStdin := slices.Index(named, "-")
	namesStdinTwice := slices.Contains(named[firstStdin+1:], "-")

	switch {
	case !slices.Contains([]ingest.History{"", ingest.HistoryBranches, ingest.HistoryLinear}, load.History):
		err = wrongFlagf("history", "--history %q is not branches or linear", load.History)
	case load.timeout <= 0:
		err = wrongFlagf("timeout", "--timeout must be more than 0, such as 15m")
	case load.GitHubAPI != "" && !isWebAddress(load.GitHubAPI):
		err = wrongFlagf("github-api", "--github-api is an address such as https://github.example.org/api/v3") // not shown: it may hold a password
	case namesStdinTwice:
		err = usageError("standard input can be read only once")
	case !load.Release.IsZero() && len(sources) == 0:
		err = wrongFlagf("release", "--release needs a SOURCE: changelogdb load --release v1.35.0 draft.md")
	case load.TagPrefix != "" && len(sources) == 0:
		err = wrongFlagf("tag-prefix", "--tag-prefix needs GitHub's releases: changelogdb load github:OWNER/NAME --tag-prefix helm-chart-")
	case len(named) == 0 && load.Project != "" && load.Project != schema.Kubernetes:
		err = usagef("only Kubernetes has an upstream; name the files, or its releases on GitHub: changelogdb load --project %s CHANGELOG/, or changelogdb load github:%[1]s", load.Project)
	case len(named) > 0 && flags.Changed("upstream"):
		err = wrongFlagf("upstream", "--upstream loads everything from there, so it takes no other source")
	case len(named) == 0 && len(load.Fleet) > 0 && load.Project == "" && !flags.Changed("upstream"): // a fleet alone fetches nothing
	case len(named) == 0:
		load.Upstream = text("upstream")
	}
	return load, err
}

func isWebAddress(address string) bool {
	u, err := url.Parse(address)
	return err == nil && u.Host != "" && u.RawQuery == "" && (u.Scheme == "https" || u.Scheme == "http")
}
