package ingest

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"path"
	"runtime"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/github"
	"github.com/changelogdb/changelogdb/ingest/internal/parse"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/ingest/internal/store"
)

// A reading is what one input says.
type reading struct {
	doc      *parse.Document // of a changelog
	releases []store.Release
	facts    facts.Reading // of any other kind
	warnings []parse.Problem
	err      error
}

// held returns the releases of a changelog, or the ids of another kind's records.
// An input that cannot be read has none.
func (r reading) held() []string {
	held := slices.Clone(r.facts.Held)
	for _, release := range r.releases {
		if !release.Version.IsZero() {
			held = append(held, release.Version.String())
		}
	}
	return held
}

// readersAtOnce returns how many inputs may be read at once, each of which is then all in memory.
func readersAtOnce() int { return min(runtime.GOMAXPROCS(0), 4) }

// readAll yields each input in order, with its reading. It reads a few ahead, so
// that parsing overlaps with copying while memory stays bounded.
func (j job) readAll(ctx context.Context, known ledger, inputs []*input) iter.Seq2[*input, reading] {
	return func(yield func(*input, reading) bool) {
		ahead := readersAtOnce()
		var started []chan reading
		for i, in := range inputs {
			for len(started) < min(len(inputs), i+1+ahead) {
				next, result := inputs[len(started)], make(chan reading, 1)
				started = append(started, result)
				go func() { result <- j.read(known, next) }()
			}
			var r reading
			select {
			case r = <-started[i]:
			case <-ctx.Done():
				r.err = ctx.Err()
			}
			if !yield(in, r) {
				return
			}
		}
	}
}

func (j job) read(known ledger, in *input) (r reading) {
	if kind, isFacts := factsKind(in.kind); isFacts {
		r = readFacts(in, kind, facts.Options{Project: j.project, Modules: known.modules})
	} else if in.kind == kindChangelog {
		r = j.readChangelog(in)
	} // An index was read to find the others.
	r.err = asRefusal(in, r.err)
	return r
}

func (j job) readChangelog(in *input) reading {
	text, err := in.Text()
	if err != nil {
		return reading{err: err}
	}
	var doc *parse.Document
	if in.repository != "" || github.IsReply(text) {
		doc, err = github.Read(text, in.tagPrefix, parse.Options{Project: cmp.Or(in.repository, j.project)})
	} else {
		doc, err = j.rules.parse(text, parse.Options{Project: j.project, Release: j.Release, Name: path.Base(in.Name)})
	}
	if err != nil {
		return reading{err: err}
	}
	r := reading{doc: doc, warnings: doc.Warnings}
	for _, release := range doc.Releases {
		r.releases = append(r.releases, store.NewRelease(release))
	}
	return r
}

func readFacts(in *input, kind facts.Kind, opts facts.Options) reading {
	read, err := kind.Read(in, opts)
	r := reading{facts: read, err: err}
	for _, message := range read.Warnings {
		r.warnings = append(r.warnings, parse.Problem{Message: message})
	}
	return r
}

// asRefusal makes a reader's error one that names the input.
func asRefusal(in *input, err error) error {
	if problem, ok := errors.AsType[parse.Problem](err); ok {
		return in.RefuseAt(problem.Line, problem.Message)
	}
	_, namesTheInput := errors.AsType[source.Refusal](err)
	if err == nil || namesTheInput || errors.Is(err, source.ErrChanged) {
		return err
	}
	return in.Refuse("%v", err)
}
