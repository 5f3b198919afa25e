package ingest

import (
	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/fetch"
)

// Options say what to load.
type Options = fetch.Options

// A project's history says which releases' notes a release contains.
const (
	// HistoryBranches is for a project whose .0 lists all since the .0 before it. A release contains
	// every .0 and pre-release up to it, and the patches of its own minor.
	HistoryBranches = "branches"
	// HistoryLinear is for a project that lists each change once. A release contains every
	// lower one that is not dated after it.
	HistoryLinear = "linear"
)

// A SourceKind is a kind of source other than a changelog. Each is optional.
type SourceKind = facts.Kind

// SourceKinds returns every kind.
func SourceKinds() []SourceKind { return facts.Kinds }
