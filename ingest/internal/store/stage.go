package store

import (
	"context"
	"encoding/hex"
	"encoding/json"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/guard"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

// StartStaging makes the temporary tables of a run, and its project. A run with
// nothing to do leaves it out, since even temporary tables churn the catalog.
func (tx *Tx) StartStaging(ctx context.Context, loadID int64, project string) error {
	tx.run(ctx, "stage/tables")
	tx.exec(ctx, "stage/start", args{"load_id": loadID, "project": project})
	tx.saveVocabulary(ctx, profile.Of(project))
	return tx.err
}

// StageReleases stages releases, each of which is to end up as the source gives it.
func (tx *Tx) StageReleases(ctx context.Context, sourceID int32, releases []guard.Claimed) error {
	const atOnce = 100 // so that the rows of a huge file are never all in memory
	for some := range slices.Chunk(releases, atOnce) {
		tx.stageReleases(ctx, sourceID, some)
	}
	return tx.err
}

func (tx *Tx) stageReleases(ctx context.Context, sourceID int32, releases []guard.Claimed) {
	heads := table{name: "staged_releases", columns: "release_no source_id version line heading_date base_version digest read_differently is_yanked alias"}
	entries := table{name: "staged_entries", columns: `
		note_no release_no line_offset identity fingerprint pr_numbers pr_repositories pr_urls
		authors sigs sig_source marks kind section text markdown guides_to`}
	blocks := table{name: "staged_blocks", columns: "release_no cve title description rating score vector affected fixed fixed_versions"}
	dependencies := table{name: "staged_dependencies", columns: "release_no position module change old_version new_version"}

	for _, r := range releases {
		tx.stagedReleases++
		releaseNo := tx.stagedReleases
		digest, _ := hex.DecodeString(r.Digest) // package read encoded it
		heads.add(
			releaseNo, sourceID, orNull(r.Version.String()), r.Line, orNull(r.Date), orNull(r.Base.String()),
			digest, r.ReadDifferently, r.Yanked, orNull(r.Alias.String()),
		)
		for i, e := range r.Entries {
			tx.stagedNotes++
			entries.add(
				tx.stagedNotes, releaseNo, e.Line-r.Line, r.Hashes[i].Identity, r.Hashes[i].Fingerprint,
				lists.Map(e.PRs, func(pr schema.PullRequest) int { return pr.Number }),
				lists.Map(e.PRs, func(pr schema.PullRequest) string { return pr.Repository }),
				writtenURLs(e),
				e.Authors, texts(e.SIGs), e.SIGSource, texts(e.Marks), string(e.Kind), e.Section, e.Text, e.Markdown, orNull(e.GuidesTo.String()),
			)
		}
		for _, a := range r.Advisories {
			blocks.add(
				releaseNo, a.ID, a.Title, a.Description, orNull(a.Rating), orNull(a.Score), orNull(a.Vector),
				texts(a.Affected), texts(a.Fixed), lists.Map(a.FixedIn, schema.Version.String),
			)
		}
		for i, d := range r.Dependencies {
			dependencies.add(releaseNo, i+1, d.Module, d.Change, orNull(d.Old), orNull(d.New))
		}
	}
	tx.copy(ctx, heads, entries, blocks, dependencies)
}

// writtenURLs returns, for each PR of an entry, its unusual address or "". It is nil if all are usual.
func writtenURLs(e schema.Entry) []string {
	if len(e.PRURLs) == 0 {
		return nil
	}
	return lists.Map(e.PRs, func(pr schema.PullRequest) string { return e.PRURLs[pr] })
}

// StageRemovals stages the removal of releases that their sources no longer give.
func (tx *Tx) StageRemovals(ctx context.Context, removals []guard.Removal) error {
	gone := table{name: "staged_releases", columns: "release_no source_id version gone read_differently"}
	for _, removal := range removals {
		for _, version := range removal.Versions {
			tx.stagedReleases++
			gone.add(tx.stagedReleases, removal.SourceID, orNull(version), true, removal.ByParser)
		}
	}
	tx.copy(ctx, gone)
	return tx.err
}

// withoutNUL replaces, in JSON, the one character that Postgres cannot store. An escaped
// backslash is taken whole, so that the six characters \u0000 in someone's text stay as they are.
var withoutNUL = strings.NewReplacer(`\\`, `\\`, `\u0000`, `\ufffd`)

// StageFacts stages all that a source other than a changelog says, in place of what
// it said before. Each fact goes as JSON to the script of the source's kind in sql/facts.
func (tx *Tx) StageFacts(ctx context.Context, sourceID int32, kind string, facts []any) error {
	replaced := table{name: "replaced_sources", columns: "source_id"}
	replaced.add(sourceID)
	staged := table{name: "staged_facts", columns: "source_id kind fact"}
	for _, fact := range facts {
		encoded, err := json.Marshal(fact)
		if err != nil {
			return err
		}
		staged.add(sourceID, kind, withoutNUL.Replace(string(encoded)))
	}
	tx.copy(ctx, replaced, staged)
	return tx.err
}

// StageForget stages the removal of a release or of the sources with a name;
// with neither, of the whole project. It reports whether there is any such thing.
// No release may be staged before it.
func (tx *Tx) StageForget(ctx context.Context, release, source string) (found bool, err error) {
	tx.stagedReleases, err = value[int](ctx, tx, "stage/forget", args{"release": orNull(release), "source": orNull(source)})
	return tx.stagedReleases > 0, err
}
