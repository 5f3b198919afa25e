package fetch

import (
	"io"

	"github.com/changelogdb/changelogdb/schema"
)

// Options say what to load.
type Options struct {
	// Sources are the changelogs: files, folders, URLs, "-" for Stdin,
	// or "github:OWNER/NAME" for the releases of that repository.
	Sources []string
	// Facts names the other sources, by the name of their kind.
	Facts map[string][]string
	Stdin io.Reader
	// Fleet names the files that list clusters. They are loaded last, in a run of their own.
	Fleet []string

	// Upstream, if set, is the address of GitHub's raw files or of a mirror.
	// All of Kubernetes is loaded from it.
	Upstream    string
	GitHubToken string // shown to GitHub's hosts and to GitHubAPI only
	// Mirror, if set, is laid out as Upstream is, and stands in for every https address among the sources and for GitHub's API.
	Mirror string

	// GitHubAPI is the address of the API that serves github: sources, if not github.com's.
	GitHubAPI string
	// TagPrefix picks the releases of one product from GitHub's, by what stands before the version in their tags.
	TagPrefix string

	// Project is "owner/name". If it is empty, it is the repository of a github:
	// source; without one, the input must look like Kubernetes'.
	Project string
	// Release is the version of notes that stand under no release heading.
	Release schema.Version
	// History, if set, is branches or linear: what a release of the project contains. It is stored for later loads.
	History string
	// Modules, if any, are the Go modules whose advisories are the project's, besides its repository's. They are stored too.
	Modules []string

	// KeepGoing commits the good sources though others fail. Load then returns a *ingest.PartialError.
	KeepGoing bool

	DryRun  bool // count, and write nothing
	Force   bool // take input that looks stale or cut off
	Strict  bool // refuse input that gives any warning
	Migrate bool // upgrade an older schema; an empty database is always migrated

	// Progress, if set, is told what the load is doing and how many of its steps are done.
	Progress func(doing string, done, total int)
}

// IsOnlyFleet reports whether the options name fleet files, and nothing of a project.
func (o Options) IsOnlyFleet() bool {
	named := len(o.Sources)
	for _, sources := range o.Facts {
		named += len(sources)
	}
	return len(o.Fleet) > 0 && named == 0 && o.Upstream == ""
}
