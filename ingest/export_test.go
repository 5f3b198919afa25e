package ingest

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/ingest/internal/conclude"
	"github.com/changelogdb/changelogdb/ingest/internal/group"
	"github.com/changelogdb/changelogdb/ingest/internal/parse"
)

// A LaterRelease is this program with some of its rules changed, and their version raised.
type LaterRelease struct {
	Reread   func(*parse.Document)
	Conclude func(conclude.Note, *conclude.Conclusion)
	Group    func([]group.Entry) [][]int
}

// Load is that release's Load.
func (later LaterRelease) Load(ctx context.Context, db *pgx.ConnConfig, opts Options) (Summary, error) {
	r := currentRules()
	if later.Reread != nil {
		r.parserVersion++
		r.parse = func(text string, opts parse.Options) (*parse.Document, error) {
			doc, err := parse.Parse(text, opts)
			if err == nil {
				later.Reread(doc)
			}
			return doc, err
		}
	}
	if later.Conclude != nil {
		r.version++
		r.conclude = func(project string, note conclude.Note) conclude.Conclusion {
			c := conclude.From(project, note)
			later.Conclude(note, &c)
			return c
		}
	}
	if later.Group != nil {
		r.version++
		r.group = later.Group
	}
	return load(ctx, db, opts, r)
}
