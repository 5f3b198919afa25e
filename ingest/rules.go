package ingest

import (
	"github.com/changelogdb/changelogdb/ingest/internal/conclude"
	"github.com/changelogdb/changelogdb/ingest/internal/group"
	"github.com/changelogdb/changelogdb/ingest/internal/parse"
)

// rules are the parts of a load that improve from release to release, with the
// versions that tell a database so. Tests put a later release's in their place.
type rules struct {
	parserVersion int
	parse         func(text string, opts parse.Options) (*parse.Document, error)

	version  int
	conclude func(project string, note conclude.Note) conclude.Conclusion
	group    func(entries []group.Entry) [][]int
}

func currentRules() rules {
	return rules{
		parserVersion: parse.Version, parse: parse.Parse,
		version: conclude.Version, conclude: conclude.From, group: group.Changes,
	}
}
