package ingest

import (
	"errors"
	"path/filepath"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
)

// The kinds of source that are not in facts.Kinds.
const (
	kindChangelog = "changelog"
	kindIndex     = "index" // upstream's list of changelogs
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

	fromUpstream bool     // the user did not name it, and cannot mend it
	mayBeAbsent  bool     // it is no news that the server does not have it
	lists        []string // what an index names
}

func newInput(kind string, file *source.Input) *input {
	if k, isFacts := factsKind(kind); isFacts {
		file.Optional = true
		if k.Folder != nil {
			file.Name = k.Folder(filepath.ToSlash(file.Location)) + file.Name
		}
	}
	return &input{Input: file, kind: kind}
}

// A failure is an input that could not be loaded.
type failure struct {
	kind, name string
	err        error // it names the input
	optional   bool  // it is only a warning
}

func (in *input) fail(err error) failure {
	return failure{kind: in.kind, name: in.Name, err: err}
}

// isRefusal tells an input that is wrong from one that could not be got.
func (f failure) isRefusal() bool {
	_, refused := errors.AsType[source.Refusal](f.err)
	return refused
}
