package ingest

import "strings"

// A Summary says what a run changed, or in a dry run would change.
type Summary struct {
	Project  string   `json:"project"`
	DryRun   bool     `json:"dry_run"`
	Sources  Sources  `json:"sources"`
	Releases Releases `json:"releases"`
	Entries  Entries  `json:"entries"`
	Changes  Changes  `json:"changes"`
	Labels   int      `json:"labels"` // PRs whose labels were added or updated
	Dates    int      `json:"dates"`  // releases whose date was added or updated
	Warnings []string `json:"warnings"`

	Records map[string]int `json:"records"` // in the sources that were read, by the name of their SourceKind
	Failed  []FailedSource `json:"failed"`
	News    int            `json:"news"` // the rows that it gave the question news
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

// Changes counts the rows of change_details that a run changed. A label, a date or a
// new rule can update one though no entry is edited.
type Changes struct {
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
