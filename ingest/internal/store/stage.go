package store

import (
	"context"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/ingest/internal/metadata"
	"github.com/changelogdb/changelogdb/schema"
)

// StartStaging makes the staging tables of a recorded run, and its project. A run
// with nothing to read leaves it out, since even temporary tables churn the catalog.
func (tx *Tx) StartStaging(ctx context.Context, run *Run) error {
	if err := tx.exec(ctx, "staging"); err != nil {
		return err
	}
	return tx.exec(ctx, "start", run.ID, run.Project)
}

func (tx *Tx) copy(ctx context.Context, table, columns string, rows [][]any) error {
	if len(rows) == 0 {
		return nil
	}
	_, err := tx.CopyFrom(ctx, pgx.Identifier{"pg_temp", table}, strings.Fields(columns), pgx.CopyFromRows(rows))
	return stepError("copy to "+table, err)
}

// StageReleases stages what a source gives, and the releases that it no longer does.
func (tx *Tx) StageReleases(ctx context.Context, sourceID int32, releases []Release, gone []string) error {
	var heads, entries, blocks, dependencies [][]any
	for _, version := range gone {
		tx.staged++
		heads = append(heads, []any{tx.staged, sourceID, orNull(version), true, nil, nil, nil, nil, 0})
	}
	for _, r := range releases {
		tx.staged++
		var date any
		if !r.Date.IsZero() {
			date = r.Date
		}
		heads = append(heads, []any{tx.staged, sourceID, orNull(r.Version.String()), false, r.Line, date, orNull(r.Base.String()), r.digest, len(r.Entries)})
		for i := range r.Entries {
			entries = append(entries, entryRow(tx.staged, r, i))
		}
		for _, a := range r.Advisories {
			blocks = append(blocks, []any{
				tx.staged, a.ID, a.Title, a.Description, orNull(a.Rating), orNull(a.Score), orNull(a.Vector),
				append([]string{}, a.Affected...), append([]string{}, a.Fixed...), each(a.FixedIn, schema.Version.String),
			})
		}
		for i, d := range r.Dependencies {
			dependencies = append(dependencies, []any{tx.staged, i + 1, d.Module, d.Change, orNull(d.Old), orNull(d.New)})
		}
	}
	for _, table := range []struct {
		name, columns string
		rows          [][]any
	}{
		{"staged_releases", "release source_id version gone line heading_date base_version digest entries", heads},
		{"staged_entries", entryColumns, entries},
		{"staged_blocks", "release cve title description rating score vector affected fixed fixed_versions", blocks},
		{"staged_dependencies", "release position module change old_version new_version", dependencies},
	} {
		if err := tx.copy(ctx, table.name, table.columns, table.rows); err != nil {
			return err
		}
	}
	return nil
}

const entryColumns = `release position line_offset identity fingerprint wording
	pr_numbers pr_repositories authors sigs sig_source mention_types mention_names
	action_required deprecates fixes_regression kind introduced_in go_version section text markdown`

func entryRow(release int, r Release, i int) []any {
	e, hashes := r.Entries[i], r.entries[i]
	return []any{
		release, i, e.Line - r.Line, hashes.identity, hashes.fingerprint, hashes.wording,
		each(e.PRs, func(pr schema.PullRequest) int { return pr.Number }),
		each(e.PRs, func(pr schema.PullRequest) string { return pr.Repository }),
		e.Authors, each(e.SIGs, func(sig schema.SIG) string { return string(sig) }), e.SIGSource,
		each(e.Mentions, func(m schema.Mention) string { return m.Type }),
		each(e.Mentions, func(m schema.Mention) string { return m.Name }),
		e.ActionRequired, e.Deprecates, e.FixesRegression, string(e.Kind), orNull(e.IntroducedIn), orNull(e.GoVersion),
		e.Section, e.Text, e.Markdown,
	}
}

// StageLabels stages the labels of one source. A later source overrides it.
func (tx *Tx) StageLabels(ctx context.Context, sourceID int32, labels []metadata.Labels) error {
	return tx.copy(ctx, "staged_labels", "number repository kinds areas sigs kep_urls action_required source_id",
		each(labels, func(l metadata.Labels) []any {
			return []any{l.PR.Number, l.PR.Repository, l.Kinds, l.Areas, l.SIGs, l.KEPURLs, l.ActionRequired, sourceID}
		}))
}

// StageDates stages the dates of one source. A later source overrides it.
func (tx *Tx) StageDates(ctx context.Context, sourceID int32, dates []metadata.Date) error {
	return tx.copy(ctx, "staged_dates", "version released_on source_id",
		each(dates, func(d metadata.Date) []any { return []any{d.Version.String(), d.Day, sourceID} }))
}

// Spare keeps the labels and dates of a source from being overridden by what is staged.
func (tx *Tx) Spare(ctx context.Context, sourceID int32) error {
	return tx.exec(ctx, "spare", sourceID)
}

// StageForget stages the removal of a release or of the sources with a name;
// with neither, of the whole project. It reports whether there is any such thing.
func (tx *Tx) StageForget(ctx context.Context, release, source string) (found bool, err error) {
	err = tx.scan(ctx, "forget", []any{orNull(release), orNull(source)}, &found)
	return found, err
}

func orNull(s string) any {
	if s == "" {
		return nil
	}
	return s
}

func each[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
