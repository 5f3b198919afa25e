// Package ingest loads changelogs into Postgres.
//
// A load is these steps. Each hands values to the next, and none calls back:
//
//	gather     find, fetch and hash the inputs (gather.go); the lock is taken after it
//	stage      read those that changed, and copy them into temporary tables (stage.go)
//	plan       pair their notes with the stored entries, which gives a list of edits (load.go)
//	conclude   from each note, what it means (reconcile.go)
//	regroup    from all notes, which entries are one change (regroup.go)
//	write      carry out the plan, and derive the rest (internal/store/write.go)
//
// The guards (guards.go) refuse what is stale, cut off or at odds with another input. They
// judge each input as it is staged, then the releases that it lacks, and then the plan.
//
// This package decides what to read, skip and refuse. Its internal packages read,
// conclude and store.
package ingest

import (
	"io"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

// Options say what to load.
type Options struct {
	// Sources, Labels and Dates name files, folders, URLs, or "-" for Stdin.
	// One of Sources may also be "github:OWNER/NAME", for the releases of that repository.
	Sources, Labels, Dates []string
	Stdin                  io.Reader
	// Facts names more sources in the same way, by the name of their SourceKind.
	Facts map[string][]string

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
	// History, if set, says what a release of the project contains. It is stored for later loads.
	History History
	// Modules, if any, are the Go modules whose advisories are the project's, besides its repository's. They are stored too.
	Modules []string

	// KeepGoing commits the good sources though others fail. Load then returns a *PartialError.
	KeepGoing bool

	DryRun  bool // count, and write nothing
	Force   bool // take input that looks stale or cut off
	Strict  bool // refuse input that gives any warning
	Migrate bool // upgrade an older schema; an empty database is always migrated

	// Progress, if set, is told what the load is doing and how many of its steps are done.
	Progress func(doing string, done, total int)
}

// A Summary says what a run changed, or in a dry run would change.
type Summary struct {
	Project  string   `json:"project"`
	DryRun   bool     `json:"dry_run"`
	Sources  Sources  `json:"sources"`
	Releases Releases `json:"releases"`
	Entries  Entries  `json:"entries"`
	Labels   int      `json:"labels"` // PRs whose labels were added or updated
	Dates    int      `json:"dates"`  // releases whose date was added or updated
	Warnings []string `json:"warnings"`

	Records map[string]int `json:"records"` // in the sources that were read, by the name of their SourceKind
	Failed  []FailedSource `json:"failed"`
}

// A FailedSource is one that could not be loaded, so that its stored copy stays.
type FailedSource struct {
	Source   string `json:"source"`
	Kind     string `json:"kind"`
	Optional bool   `json:"optional"` // it gave only a warning
	Message  string `json:"message"`
}

// Sources counts the inputs of a run.
type Sources struct {
	Read      int `json:"read"`
	Unchanged int `json:"unchanged"`
}

// Releases counts the releases that a run changed.
type Releases struct {
	Added   int `json:"added"`
	Removed int `json:"removed"`
}

// Entries counts the entries that a run changed.
type Entries struct {
	Added   int `json:"added"`
	Updated int `json:"updated"`
	Removed int `json:"removed"`
}

// A RefusedError says that a run changed nothing because of its input.
type RefusedError struct {
	Reasons []string // all of them, each naming its input
}

func (e *RefusedError) Error() string {
	return "input refused, so nothing was changed:\n  " + strings.Join(e.Reasons, "\n  ")
}

// A PartialError says that a load with KeepGoing left out some sources. Its summary holds for the others.
type PartialError struct {
	Reasons []string // one for each, naming it
}

func (e *PartialError) Error() string {
	return "these sources were left out, and any stored copies of them stay:\n  " + strings.Join(e.Reasons, "\n  ")
}
