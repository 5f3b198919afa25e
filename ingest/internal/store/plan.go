package store

import (
	"context"

	"github.com/changelogdb/changelogdb/ingest/internal/guard"
	"github.com/changelogdb/changelogdb/schema"
)

// Plan gives each staged release its row, and then pairs the staged notes with the stored
// entries. What differs is the run's plan: a list of edits, which Write carries out.
func (tx *Tx) Plan(ctx context.Context) error {
	tx.run(ctx, "plan/added_releases")
	tx.placeReleases(ctx)
	tx.run(ctx, "plan/releases", "plan/match")
	return tx.err
}

// placeReleases stages the place of each release that the project will have, if any comes or goes.
func (tx *Tx) placeReleases(ctx context.Context) {
	var name string
	var releases []schema.Version
	tx.forEach(ctx, "plan/to_place", []any{&name}, func() {
		release, _ := schema.ParseVersion(name) // it is the String of a Version
		releases = append(releases, release)
	})
	placed := table{name: "placed", columns: "version version_order minor_order is_patch is_prerelease"}
	for _, p := range schema.Places(releases) {
		placed.add(p.Version.String(), p.Order, p.MinorOrder, p.Version.IsPatch(), p.Version.IsPrerelease())
	}
	tx.copy(ctx, placed)
}

// ParsersEdits returns the edits that are put down to a new parser, in the releases that a source gives.
func (tx *Tx) ParsersEdits(ctx context.Context, sourceID int32) ([]guard.Edit, error) {
	return collect[guard.Edit](ctx, tx, "plan/parsers_edits", args{"source_id": sourceID})
}

// MarkUpstreams puts edits down to upstream after all.
func (tx *Tx) MarkUpstreams(ctx context.Context, editIDs []int) error {
	tx.exec(ctx, "plan/mark_upstreams", args{"ids": append([]int{}, editIDs...)})
	return tx.err
}

// Resizes returns one for each stored release that a source gives anew.
func (tx *Tx) Resizes(ctx context.Context) ([]guard.Resize, error) {
	return collect[guard.Resize](ctx, tx, "plan/resizes", args{})
}

// Accept ends the planning, and gives the new entries their ids. It reports
// whether any entry is added, updated or removed.
func (tx *Tx) Accept(ctx context.Context) (anyEdit bool, err error) {
	tx.run(ctx, "plan/accept")
	tx.scan(ctx, "plan/any_edit", args{}, &anyEdit)
	return anyEdit, tx.err
}
