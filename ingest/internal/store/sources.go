package store

import (
	"cmp"
	"context"

	"github.com/changelogdb/changelogdb/ingest/internal/ledger"
	"github.com/changelogdb/changelogdb/schema"
)

// Projects returns the project with a name, if there is one; for "", all of them.
func Projects(ctx context.Context, db Querier, name string) ([]ledger.Project, error) {
	return collect[ledger.Project](ctx, db, "ledger/projects", args{"name": name})
}

// ChooseHistory sets the history of the run's project, for later loads too.
func (tx *Tx) ChooseHistory(ctx context.Context, history string) error {
	tx.exec(ctx, "ledger/choose_history", args{"history": history})
	return tx.err
}

// Sources returns the sources of a project. It leaves out what those of one kind, if any, hold.
func Sources(ctx context.Context, db Querier, project, briefKind string) ([]ledger.Source, error) {
	return collect[ledger.Source](ctx, db, "ledger/sources", args{"project": project, "brief_kind": briefKind})
}

// EndedMinors returns the minors of a project that have long ended.
func EndedMinors(ctx context.Context, db Querier, project string) ([]schema.Minor, error) {
	return value[[]schema.Minor](ctx, db, "ledger/ended_minors", args{"project": project})
}

// SaveSource records a source that this run has read, and returns its id.
func (tx *Tx) SaveSource(ctx context.Context, s ledger.Source) (int32, error) {
	return value[int32](ctx, tx, "ledger/save_source", args{
		"kind": s.Kind, "name": s.Name, "release": orNull(s.Release), "held": texts(s.Held),
		"warnings": s.Warnings, "records": s.Records, "others": s.Others, "left_out": cmp.Or(s.LeftOut, "{}"),
		"sha256": s.SHA256, "parser_version": s.ParserVersion,
		"url": orNull(s.URL), "etag": orNull(s.ETag), "location": s.Location, "tag_prefix": orNull(s.TagPrefix),
	})
}

// SaveETag records the tag that a server now has for a source's unchanged bytes.
func (tx *Tx) SaveETag(ctx context.Context, id int32, url, etag string) error {
	tx.exec(ctx, "ledger/save_etag", args{"id": id, "url": url, "etag": etag})
	return tx.err
}

// SetModules records the project's Go modules. Its sources of the given kinds are read again when they are next offered.
func (tx *Tx) SetModules(ctx context.Context, modules, kinds []string) error {
	tx.exec(ctx, "ledger/set_modules", args{"modules": texts(modules), "kinds": texts(kinds)})
	return tx.err
}

// HandBack makes an heir the owner of its releases. It is read again when it is next offered.
func (tx *Tx) HandBack(ctx context.Context, heir ledger.Heir) error {
	tx.exec(ctx, "ledger/hand_back", args{"id": heir.ID, "versions": heir.Versions})
	return tx.err
}
