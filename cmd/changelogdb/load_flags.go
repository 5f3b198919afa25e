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

// A projectLoad is the load of one project, and the flags that describe it. They are also the keys of a config file.
type projectLoad struct {
	ingest.Options
	flags   *pflag.FlagSet
	timeout time.Duration

	// These are as they were typed, and settle takes them into the options.
	release, history, upstream string
	facts                      map[string]*[]string
}

func newProjectLoad() *projectLoad {
	flags := newFlagSet()
	l := &projectLoad{flags: flags, facts: map[string]*[]string{}}
	flags.StringVar(&l.Project, "project", "", "the project's repository, `OWNER/NAME` (default: that of a github: source, else "+schema.Kubernetes+")")
	flags.StringVar(&l.release, "release", "", "the `VERSION` of notes that stand under no release heading")
	flags.StringVar(&l.history, "history", "", "the `KIND` of history, which says what a release contains: branches or linear; stored (default: by what the notes say)")
	for _, kind := range ingest.SourceKinds() {
		l.facts[kind.Name] = flags.StringArray(kind.Name, nil, "a `SOURCE` of "+kind.Description+"; repeatable")
	}
	flags.StringArrayVar(&l.Fleet, "fleet", nil, "a YAML `FILE` of your clusters and what they run; repeatable")
	flags.StringArrayVar(&l.Modules, "module", nil, "a Go `MODULE` whose advisories are the project's; repeatable, and stored")
	flags.StringVar(&l.TagPrefix, "tag-prefix", "", "take the GitHub releases whose tags have this `PREFIX` before the version, or any of several: v,kettle-")
	flags.StringVar(&l.GitHubAPI, "github-api", "", "the `URL` of GitHub Enterprise's API, for a github: source")
	flags.StringVar(&l.upstream, "upstream", "https://raw.githubusercontent.com", "the `URL` of upstream or a mirror")
	flags.BoolVar(&l.KeepGoing, "keep-going", false, "commit the good sources though others fail, and exit with 5")
	flags.BoolVar(&l.DryRun, "dry-run", false, "count the changes, and write nothing")
	flags.BoolVar(&l.Force, "force", false, "take input that looks stale or cut off, and remove what it lacks")
	flags.BoolVar(&l.Strict, "strict", false, "refuse the load if there is any warning")
	flags.BoolVar(&l.Migrate, "migrate", false, "upgrade an older schema first (an empty or embedded database always is)")
	flags.DurationVar(&l.timeout, "timeout", defaultTimeout, "give up after this long; the server enforces it too")
	offer(flags, "history", string(ingest.HistoryBranches), string(ingest.HistoryLinear))
	return l
}

// settle checks the values, once the flags and the sources are set, and completes the options.
func (l *projectLoad) settle() (err error) {
	if l.Project, l.Release, err = parseProjectAndRelease(l.Project, l.release); err != nil {
		return err
	}
	for _, path := range l.Modules {
		// The list replaces the stored one, so a slip would drop the project's advisories.
		if module.CheckImportPath(path) != nil {
			return wrongFlag("module", "--module %.100q is not one module's path, such as go.etcd.io/etcd", path)
		}
	}
	l.History, l.Facts = strings.ToLower(l.history), map[string][]string{}
	named := slices.Clone(l.Sources)
	for kind, sources := range l.facts {
		l.Facts[kind] = *sources
		named = append(named, *sources...)
	}

	firstStdin := slices.Index(named, "-")
	namesStdinTwice := slices.Contains(named[firstStdin+1:], "-")
	isOnlyFleet := len(l.Fleet) > 0 && l.Project == "" && !l.flags.Changed("upstream")

	switch {
	case !slices.Contains([]string{"", ingest.HistoryBranches, ingest.HistoryLinear}, l.History):
		return wrongFlag("history", "--history %q is not branches or linear", l.History)
	case l.timeout <= 0:
		return wrongFlag("timeout", "--timeout must be more than 0, such as 15m")
	case l.GitHubAPI != "" && !isWebAddress(l.GitHubAPI):
		return wrongFlag("github-api", "--github-api is an address such as https://github.example.org/api/v3") // not shown: it may hold a password
	case namesStdinTwice:
		return usageError("standard input can be read only once")
	case !l.Release.IsZero() && len(l.Sources) == 0:
		return wrongFlag("release", "--release needs a SOURCE: changelogdb load --release v1.35.0 draft.md")
	case l.TagPrefix != "" && len(l.Sources) == 0:
		return wrongFlag("tag-prefix", "--tag-prefix needs GitHub's releases: changelogdb load github:OWNER/NAME --tag-prefix helm-chart-")
	case len(named) == 0 && l.Project != "" && l.Project != schema.Kubernetes:
		return usagef("only Kubernetes has an upstream; name the files, or its releases on GitHub: changelogdb load --project %s CHANGELOG/, or changelogdb load github:%[1]s", l.Project)
	case len(named) > 0 && l.flags.Changed("upstream"):
		return wrongFlag("upstream", "--upstream loads everything from there, so it takes no other source")
	case len(named) == 0 && !isOnlyFleet:
		l.Upstream = l.upstream
	}
	return nil
}

// parseProjectAndRelease checks the values of --project and --release, either of which may be empty.
func parseProjectAndRelease(project, release string) (name string, version schema.Version, err error) {
	if project != "" {
		if name, err = schema.ParseProject(project); err != nil {
			return "", version, wrongFlag("project", "--project: %v", err)
		}
	}
	if strings.Count(release, ".") == 1 && !strings.Contains(release, "-") {
		release += ".0"
	}
	if release != "" {
		if version, err = schema.ParseVersion(release); err != nil {
			return "", version, wrongFlag("release", "--release: %v", err)
		}
	}
	return name, version, nil
}

func isWebAddress(address string) bool {
	u, err := url.Parse(address)
	return err == nil && u.Host != "" && u.RawQuery == "" && (u.Scheme == "https" || u.Scheme == "http")
}
