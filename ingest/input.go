package ingest

import (
	"encoding/hex"
	"path/filepath"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
)

// The kinds of source that are not in facts.Kinds.
const (
	kindChangelog   = "changelog"
	kindIndex       = "index"        // upstream's list of changelogs
	kindLabelsIndex = "labels-index" // upstream's list of the releases that have labels
)

var changelogExtensions = []string{".md", ".markdown", ".txt"}

// factsKind returns the row of a kind, if it is one of facts.
func factsKind(name string) (facts.Kind, bool) {
	i := slices.IndexFunc(facts.Kinds, func(k facts.Kind) bool { return k.Name == name })
	if i < 0 {
		return facts.Kind{}, false
	}
	return facts.Kinds[i], true
}

// An input is a file that a load is offered. Once it is stored, it is a source.
type input struct {
	*source.Input
	kind    string
	release string // the --release of a changelog

	isNamed    bool   // Name is settled, and no longer only its base name
	repository string // of a github: source
	tagPrefix  string // the --tag-prefix of a changelog
	isCapped   bool   // its server lists only the newest releases

	mayBeEmpty  bool     // it is one of several changelogs, and is left out with a warning if it has no notes
	mayBeAbsent bool     // it is no news that the server does not have it
	lists       []string // what an index names
}

func newInput(kind string, file *source.Input) *input {
	k, _ := factsKind(kind) // any other kind has neither property
	if k.Folder != nil {
		file.Name = k.Folder(filepath.ToSlash(file.Location)) + file.Name
	}
	if k.IsWhole && file.IsStdin() {
		file.Name = "stdin" // named by its hash, each copy would stay beside the next
	}
	file.Optional = kind != kindChangelog && kind != kindIndex
	return &input{Input: file, kind: kind}
}

// sum returns the hash of an input as it is stored.
func (in *input) sum() string { return hex.EncodeToString(in.SHA256) }
