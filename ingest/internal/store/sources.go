package store

import "context"

// A Project is a row of changelog.projects.
type Project struct {
	Name         string
	RulesVersion int // of the rules that made its conclusions
	Modules      []string

	ChosenHistory string // empty unless a load gave one
}

// Projects returns the project with a name, if there is one; for "", all of them.
func Projects(ctx context.Context, db Querier, name string) ([]Project, error) {
	return collect[Project](ctx, db, "ledger/projects", args{"name": name})
}

// ChooseHistory sets the history of the run's project, for later loads too.
func (tx *Tx) ChooseHistory(ctx context.Context, history string) error {
	return tx.exec(ctx, "ledger/choose_history", args{"history": history})
}

// A Source is a row of changelog.sources. Empty strings stand for NULL.
type Source struct {
	ID                  int32
	Kind, Name, Release string
	Held                []string // all that it had: a changelog's releases, an index's files, or the ids of records
	Warnings            int
	Records             int    // the facts of a source that is no changelog
	SHA256              string // in hex
	ParserVersion       int
	URL, ETag           string
	Location            string // its full path or its address
	TagPrefix           string

	// Those of its held releases whose stored copy came from it and not from another source, and their digests.
	Owned, Digests []string
}

// Sources returns the sources of a project.
func Sources(ctx context.Context, db Querier, project string) ([]Source, error) {
	return collect[Source](ctx, db, "ledger/sources", args{"project": project})
}

// SaveSource records a source that this run has read, and returns its id.
func (tx *Tx) SaveSource(ctx context.Context, s Source) (int32, error) {
	return value[int32](ctx, tx, "ledger/save_source", args{
		"kind": s.Kind, "name": s.Name, "release": orNull(s.Release), "held": texts(s.Held),
		"warnings": s.Warnings, "records": s.Records, "sha256": s.SHA256, "parser_version": s.ParserVersion,
		"url": orNull(s.URL), "etag": orNull(s.ETag), "location": s.Location, "tag_prefix": orNull(s.TagPrefix),
	})
}

// SaveETag records the tag that a server now has for a source's unchanged bytes.
func (tx *Tx) SaveETag(ctx context.Context, id int32, url, etag string) error {
	return tx.exec(ctx, "ledger/save_etag", args{"id": id, "url": url, "etag": etag})
}

// SetModules records the project's Go modules. Its sources of the given kinds are read again when they are next offered.
func (tx *Tx) SetModules(ctx context.Context, modules, kinds []string) error {
	return tx.exec(ctx, "ledger/set_modules", args{"modules": texts(modules), "kinds": texts(kinds)})
}
