package ingest

import (
	"context"
	"errors"
	"iter"
	"runtime"

	"github.com/changelogdb/changelogdb/ingest/internal/metadata"
	"github.com/changelogdb/changelogdb/ingest/internal/parse"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/ingest/internal/store"
	"github.com/changelogdb/changelogdb/ingest/internal/wording"
)

// content is what one input says.
type content struct {
	doc      *parse.Document
	releases []store.Release
	labels   []metadata.Labels
	dates    []metadata.Date
	warnings []parse.Problem
	err      error
}

// readAll yields each input in order, with its content unless it is unchanged.
// It reads a few ahead, so that parsing overlaps with copying and memory stays bounded.
func (l *loader) readAll(ctx context.Context, unchanged map[*source.Input]bool) iter.Seq2[*source.Input, content] {
	return func(yield func(*source.Input, content) bool) {
		ahead := min(runtime.GOMAXPROCS(0), 4)
		pending := make([]chan content, len(l.inputs))
		for i, next := 0, 0; i < len(l.inputs); i++ {
			for ; next < min(len(l.inputs), i+1+ahead); next++ {
				in, result := l.inputs[next], make(chan content, 1)
				if pending[next] = result; unchanged[in] {
					close(result)
				} else {
					go func() { result <- l.read(in) }()
				}
			}
			var c content
			select {
			case c = <-pending[i]:
			case <-ctx.Done():
				c.err = ctx.Err()
			}
			if !yield(l.inputs[i], c) {
				return
			}
		}
	}
}

func (l *loader) read(in *source.Input) (c content) {
	text, err := in.Text()
	if err != nil {
		return content{err: err}
	}
	switch in.Kind {
	case source.Changelog:
		if c.doc, err = parse.Parse(text, parse.Options{Project: l.Project, Release: l.opts.Release}); err == nil {
			c.warnings = c.doc.Warnings
			for _, r := range c.doc.Releases {
				for i := range r.Entries {
					wording.Annotate(&r.Entries[i], l.Project, r.Version)
				}
				c.releases = append(c.releases, store.NewRelease(r))
			}
		}
	case source.Labels:
		c.labels, err = metadata.ParseLabels(text)
	case source.Dates:
		var warnings []string
		c.dates, warnings, err = metadata.ParseDates(text)
		for _, message := range warnings {
			c.warnings = append(c.warnings, parse.Problem{Message: message})
		}
	case source.Index: // it was read to find the others
	}
	if problem, ok := errors.AsType[parse.Problem](err); ok {
		c.err = in.RefuseAt(problem.Line, problem.Message)
	} else if err != nil {
		c.err = in.Refuse("%v", err)
	}
	return c
}
