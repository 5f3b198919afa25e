package store

import "context"

// A Source is a row of changelog.sources. Empty strings stand for NULL.
type Source struct {
	ID                  int32
	Kind, Name, Release string
	Held                []string
	Warnings            int
	SHA256              []byte
	ParserVersion       int
	URL, ETag           string
	LoadID              int64

	// The releases that it gave last, and their digests.
	Owned, Digests []string
}

// Sources returns the sources of a project.
func Sources(ctx context.Context, db Querier, project string) ([]Source, error) {
	return collect[Source](ctx, db, "sources", project)
}

// SaveSource records a source that this run has read, and returns its id.
func (tx *Tx) SaveSource(ctx context.Context, s Source) (id int32, err error) {
	args := []any{s.Kind, s.Name, s.Release, append([]string{}, s.Held...), s.Warnings, s.SHA256, s.ParserVersion, s.URL, s.ETag}
	err = tx.scan(ctx, "save_source", args, &id)
	return id, err
}

// SaveETag records the tag that a server now has for a source's unchanged bytes.
func (tx *Tx) SaveETag(ctx context.Context, id int32, url, etag string) error {
	return tx.exec(ctx, "save_etag", id, url, etag)
}
