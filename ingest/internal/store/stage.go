package store

import (
	"context"
	"encoding/hex"
	"encoding/json"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/guard"
	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

// StartStaging makes the temporary tables of a run, and its project. A run with
// nothing to do leaves it out, since even temporary tables churn the catalog.
func (tx *Tx) StartStaging(ctx context.Context, loadID int64, project string) error {
	if err := tx.run(ctx, "stage/tables"); err != nil {
		return err
	}
	if err := tx.exec(ctx, "stage/start", args{"load_id": loadID, "project": project}); err != nil {
		return err
	}
	return tx.saveVocabulary(ctx, profile.Of(project))
}

var (
	releaseColumns = []string{"release_no", "source_id", "version", "line", "heading_date", "base_version", "digest", "read_differently", "is_yanked", "alias"}
	entryColumns   = []string{
		"release_no", "position", "line_offset", "identity", "fingerprint", "pr_numbers", "pr_repositories", "pr_urls",
		"authors", "sigs", "sig_source", "marks", "kind", "section", "text", "markdown", "guides_to",
	}
	blockColumns      = []string{"release_no", "cve", "title", "description", "rating", "score", "vector", "affected", "fixed", "fixed_versions"}
	dependencyColumns = []string{"release_no", "position", "module", "change", "old_version", "new_version"}
)

// StageReleases stages releases, each of which is to end up as the source gives it.
func (tx *Tx) StageReleases(ctx context.Context, sourceID int32, releases []guard.Claimed) error {
	const atOnce = 100 // so that the rows of a huge file are never all in memory
	for some := range slices.Chunk(releases, atOnce) {
		if err := tx.stageReleases(ctx, sourceID, some); err != nil {
			return err
		}
	}
	return nil
}

func (tx *Tx) stageReleases(ctx context.Context, sourceID int32, releases []guard.Claimed) error {
	var heads, entries, blocks, dependencies [][]any
	for _, r := range releases {
		tx.stagedReleases++
		releaseNo := tx.stagedReleases
		digest, err := hex.DecodeString(r.Digest)
		if err != nil {
			return err
		}
		var date any
		if !r.Date.IsZero() {
			date = r.Date
		}
		heads = append(heads, []any{
			releaseNo, sourceID, orNull(r.Version.String()), r.Line, date, orNull(r.Base.String()), digest, r.ReadDifferently,
			r.Yanked, orNull(r.Alias.String()),
		})
		for i, e := range r.Entries {
			entries = append(entries, []any{
				releaseNo, i, e.Line - r.Line, r.Hashes[i].Identity, r.Hashes[i].Fingerprint,
				each(e.PRs, func(pr schema.PullRequest) int { return pr.Number }),
				each(e.PRs, func(pr schema.PullRequest) string { return pr.Repository }),
				writtenURLs(e),
				e.Authors, texts(e.SIGs), e.SIGSource, texts(e.Marks), string(e.Kind), e.Section, e.Text, e.Markdown, orNull(e.GuidesTo.String()),
			})
		}
		for _, a := range r.Advisories {
			blocks = append(blocks, []any{
				releaseNo, a.ID, a.Title, a.Description, orNull(a.Rating), orNull(a.Score), orNull(a.Vector),
				texts(a.Affected), texts(a.Fixed), each(a.FixedIn, schema.Version.String),
			})
		}
		for i, d := range r.Dependencies {
			dependencies = append(dependencies, []any{releaseNo, i + 1, d.Module, d.Change, orNull(d.Old), orNull(d.New)})
		}
	}
	if err := tx.copy(ctx, "staged_releases", releaseColumns, heads); err != nil {
		return err
	}
	if err := tx.copy(ctx, "staged_entries", entryColumns, entries); err != nil {
		return err
	}
	if err := tx.copy(ctx, "staged_blocks", blockColumns, blocks); err != nil {
		return err
	}
	return tx.copy(ctx, "staged_dependencies", dependencyColumns, dependencies)
}

// writtenURLs returns, for each PR of an entry, its unusual address or "". It is nil if all are usual.
func writtenURLs(e schema.Entry) []string {
	if len(e.PRURLs) == 0 {
		return nil
	}
	return each(e.PRs, func(pr schema.PullRequest) string { return e.PRURLs[pr] })
}

// StageRemovals stages the removal of releases that their sources no longer give.
func (tx *Tx) StageRemovals(ctx context.Context, removals []guard.Removal) error {
	var rows [][]any
	for _, removal := range removals {
		for _, version := range removal.Versions {
			tx.stagedReleases++
			rows = append(rows, []any{tx.stagedReleases, removal.SourceID, orNull(version), true, removal.ByParser})
		}
	}
	return tx.copy(ctx, "staged_releases", []string{"release_no", "source_id", "version", "gone", "read_differently"}, rows)
}

// withoutNUL replaces, in JSON, the one character that Postgres cannot store. An escaped
// backslash is taken whole, so that the six characters \u0000 in someone's text stay as they are.
var withoutNUL = strings.NewReplacer(`\\`, `\\`, `\u0000`, `\ufffd`)

// StageFacts stages all that a source other than a changelog says, in place of what
// it said before. Each fact goes as JSON to the script of the source's kind in sql/facts.
func (tx *Tx) StageFacts(ctx context.Context, sourceID int32, kind string, facts []any) error {
	rows := make([][]any, len(facts))
	for i, fact := range facts {
		encoded, err := json.Marshal(fact)
		if err != nil {
			return err
		}
		rows[i] = []any{sourceID, kind, withoutNUL.Replace(string(encoded))}
	}
	if err := tx.copy(ctx, "replaced_sources", []string{"source_id"}, [][]any{{sourceID}}); err != nil {
		return err
	}
	return tx.copy(ctx, "staged_facts", []string{"source_id", "kind", "fact"}, rows)
}

// StageForget stages the removal of a release or of the sources with a name;
// with neither, of the whole project. It reports whether there is any such thing.
// No release may be staged before it.
func (tx *Tx) StageForget(ctx context.Context, release, source string) (found bool, err error) {
	tx.stagedReleases, err = value[int](ctx, tx, "stage/forget", args{"release": orNull(release), "source": orNull(source)})
	return tx.stagedReleases > 0, err
}
