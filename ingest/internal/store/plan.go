package store

import (
	"context"

	"github.com/changelogdb/changelogdb/ingest/internal/guard"
	"github.com/changelogdb/changelogdb/schema"
)

// Plan gives each staged release its row, and then pairs the staged notes with the stored
// entries. What differs is the run's plan: a list of edits, which Write carries out.
func (tx *Tx) Plan(ctx context.Context) error {
	if err := tx.placeReleases(ctx); err != nil {
		return err
	}
	return tx.run(ctx, "plan/releases", "plan/match")
}

// placeReleases stages the place of each release that the project will have, if any comes or goes.
func (tx *Tx) placeReleases(ctx context.Context) error {
	if err := tx.run(ctx, "plan/guided_releases", "plan/before_placing"); err != nil {
		return err
	}
	names, err := collect[struct{ Version string }](ctx, tx, "plan/to_place", args{})
	if err != nil {
		return err
	}
	releases := make([]schema.Version, len(names))
	for i, name := range names {
		if releases[i], err = schema.ParseVersion(name.Version); err != nil {
			return err
		}
	}
	columns := []string{"version", "version_order", "minor_order", "is_patch", "is_prerelease"}
	return tx.copy(ctx, "placed", columns, each(schema.Places(releases), func(p schema.Place) []any {
		return []any{p.Version.String(), p.Order, p.MinorOrder, p.Version.IsPatch(), p.Version.IsPrerelease()}
	}))
}

// ParsersEdits returns the edits that are put down to a new parser, in the releases that a source gives.
func (tx *Tx) ParsersEdits(ctx context.Context, sourceID int32) ([]guard.Edit, error) {
	return collect[guard.Edit](ctx, tx, "plan/parsers_edits", args{"source_id": sourceID})
}

// MarkUpstreams puts edits down to upstream after all.
func (tx *Tx) MarkUpstreams(ctx context.Context, editIDs []int) error {
	return tx.exec(ctx, "plan/mark_upstreams", args{"ids": append([]int{}, editIDs...)})
}

// Resizes returns one for each stored release that a source gives anew.
func (tx *Tx) Resizes(ctx context.Context) ([]guard.Resize, error) {
	return collect[guard.Resize](ctx, tx, "plan/resizes", args{})
}

// Accept ends the planning, and gives the new entries their ids. It reports
// whether any entry is added, updated or removed.
func (tx *Tx) Accept(ctx context.Context) (anyEdit bool, err error) {
	if err := tx.run(ctx, "plan/accept"); err != nil {
		return false, err
	}
	return value[bool](ctx, tx, "plan/any_edit", args{})
}
