// Package read is the second step of a load: it hands each input to the reader of its
// kind, and returns what the input says. It judges nothing, and knows no database.
package read

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"path"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/github"
	"github.com/changelogdb/changelogdb/ingest/internal/parse"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/schema"
)

// A Reader reads the inputs of one project.
type Reader struct {
	Project string
	Release schema.Version // of notes that stand under no release heading
	Modules []string       // the project's Go modules
	Parse   func(text string, opts parse.Options) (*parse.Document, error)
}

// A Reading is what one input says. An index says nothing: it was read to find the others.
type Reading struct {
	facts.Reading // of a changelog, only Held is set: its releases

	Doc      *parse.Document // of a changelog
	Releases []Release
	LeftOut  map[string]string // by version, the tags of newer releases that another prefix hides
	Err      error
}

// All yields each input in order, with its reading. It reads a few ahead, so
// that parsing overlaps with copying while memory stays bounded.
func (rd Reader) All(ctx context.Context, inputs []*source.Input) iter.Seq2[*source.Input, Reading] {
	return func(yield func(*source.Input, Reading) bool) {
		var started []chan Reading
		for i, in := range inputs {
			for len(started) < min(len(inputs), i+1+source.AtOnce()) {
				next, result := inputs[len(started)], make(chan Reading, 1)
				started = append(started, result)
				go func() { result <- rd.One(next) }()
			}
			var r Reading
			select {
			case r = <-started[i]:
			case <-ctx.Done():
				r.Err = ctx.Err()
			}
			if !yield(in, r) {
				return
			}
		}
	}
}

// One reads an input.
func (rd Reader) One(in *source.Input) (r Reading) {
	var err error
	if kind, isFacts := facts.KindNamed(in.Kind); isFacts {
		r.Reading, err = rd.facts(kind, in)
	} else if in.Kind == source.Changelog {
		r, err = rd.changelog(in)
	}
	if err != nil {
		return Reading{Err: asRefusal(in, err)}
	}
	return r
}

func (rd Reader) facts(kind facts.Kind, in *source.Input) (facts.Reading, error) {
	opts := facts.Options{Project: rd.Project, Name: in.Name, Modules: rd.Modules}
	if kind.MayBeZip {
		if raw, _ := in.Bytes(); facts.IsZip(string(raw)) { // else Text gives the error
			return kind.Read(string(raw), opts)
		}
	}
	text, err := in.Text()
	if err != nil {
		return facts.Reading{}, err
	}
	return kind.Read(text, opts)
}

func (rd Reader) changelog(in *source.Input) (r Reading, err error) {
	text, err := in.Text()
	if err != nil {
		return r, err
	}
	if in.Repository != "" || github.IsReply(text) {
		r.Doc, r.LeftOut, err = github.Read(text, in.TagPrefix, parse.Options{Project: cmp.Or(in.Repository, rd.Project)})
	} else {
		r.Doc, err = rd.Parse(text, parse.Options{Project: rd.Project, Release: rd.Release, Name: path.Base(in.Name)})
	}
	if err != nil {
		return r, err
	}
	for _, release := range r.Doc.Releases {
		r.Releases = append(r.Releases, newRelease(release))
		if !release.Version.IsZero() {
			r.Held = append(r.Held, release.Version.String())
		}
	}
	return r, nil
}

// WarningsOf returns the warnings of an input, which gave this reading.
func (r Reading) WarningsOf(in *source.Input) (all []source.Warning) {
	for _, message := range r.Warnings {
		all = append(all, source.Warning{Source: in.Name, Message: message})
	}
	if r.Doc != nil {
		for _, w := range r.Doc.Warnings {
			all = append(all, source.Warning{Source: in.Name, Line: w.Line, Message: w.Message})
		}
	}
	return all
}

// asRefusal makes a reader's error one that names the input.
func asRefusal(in *source.Input, err error) error {
	if problem, ok := errors.AsType[parse.Problem](err); ok {
		return in.RefuseAt(problem.Line, problem.Message)
	}
	_, namesTheInput := errors.AsType[source.Refusal](err)
	if namesTheInput || errors.Is(err, source.ErrChanged) {
		return err
	}
	return in.Refuse("%v", err)
}
