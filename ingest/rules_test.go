package ingest_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/ingest/internal/conclude"
	"github.com/changelogdb/changelogdb/ingest/internal/group"
	"github.com/changelogdb/changelogdb/ingest/internal/parse"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
	"github.com/changelogdb/changelogdb/schema"
)

const entryIDs = "SELECT id, version_id, line_offset FROM changelog.entries ORDER BY id"

func loadWith(t *testing.T, later ingest.LaterRelease, db pgtest.DB, opts ingest.Options) ingest.Summary {
	t.Helper()
	summary, err := later.Load(t.Context(), db.Config(t), opts)
	if err != nil {
		t.Fatal(err)
	}
	return summary
}

func TestBetterRulesReachAnOldDatabase(t *testing.T) {
	t.Parallel()
	// Any note about lanterns fixes a regression, names a component, and matches no other's wording.
	wording := func(note conclude.Note, c *conclude.Conclusion) {
		if strings.Contains(note.Text, "lantern") {
			c.FixesRegression, c.Wording, c.Mentions = true, "", []schema.Mention{{Type: "component", Name: "lantern"}}
		}
	}
	// Only a PR joins entries.
	grouping := func(entries []group.Entry) [][]int {
		entries = slices.Clone(entries)
		for i := range entries {
			entries[i] = group.Entry{PR: entries[i].PR, Release: entries[i].Release}
		}
		return group.Changes(entries)
	}

	for name, later := range map[string]ingest.LaterRelease{
		"wording": {Conclude: wording}, "grouping": {Group: grouping}, "both": {Conclude: wording, Group: grouping},
	} {
		t.Run(name, func(t *testing.T) {
			old, fresh := withSample(t), pgtest.Migrated(t)
			before, ids := snapshot(t, old), old.Exec(t, entryIDs)
			loadWith(t, later, fresh, wholeSample())

			// The load is idle, and is offered none of the changelogs.
			s := loadWith(t, later, old, ingest.Options{Facts: byKind{"dates": {sample + "/dates"}}})
			if s.Sources.Read != 0 || s.Entries != (ingest.Entries{}) {
				t.Errorf("got %+v", s)
			}
			if slices.Equal(before, snapshot(t, old)) {
				t.Fatal("the rules changed nothing, so this shows nothing")
			}
			same(t, "rows", snapshot(t, fresh), snapshot(t, old))
			same(t, "ids", ids, old.Exec(t, entryIDs))
			old.Want(t, "SELECT FROM changelog.entry_revisions UNION ALL SELECT FROM changelog.entry_rereadings")

			written := rowVersions(t, old)
			loadWith(t, later, old, wholeSample())
			same(t, "the load after that", written, rowVersions(t, old))
		})
	}
}

func TestBetterRulesMeetUpstreamsEdits(t *testing.T) {
	t.Parallel()
	later := ingest.LaterRelease{Conclude: func(_ conclude.Note, c *conclude.Conclusion) { c.Deprecates = true }}
	db := loaded(t, from(file(t, "c.md", "# v1.70.0\n- Stays as it is (#1, @al)\n- Old words here (#2, @al)\n- Goes away (#3, @al)\n")))
	s := loadWith(t, later, db, from(file(t, "c.md", "# v1.70.0\n- Stays as it is (#1, @al)\n- New words here (#2, @al)\n- Comes in (#4, @al)\n")))
	if s.Entries != (ingest.Entries{Added: 1, Updated: 1, Removed: 1}) {
		t.Errorf("got %+v", s)
	}
	db.Want(t, "SELECT prs, deprecates FROM changelog.changes ORDER BY 1", "{1}|t", "{2}|t", "{4}|t")
	db.Want(t, "SELECT pr FROM changelog.entry_revisions ORDER BY 1", "2", "3")
}

// betterParser drops a prefix and junk, finds a PR, splits a note in two, and knows that a heading is no release.
var betterParser = ingest.LaterRelease{Reread: func(doc *parse.Document) {
	doc.Releases = slices.DeleteFunc(doc.Releases, func(r *parse.Release) bool { return r.Version.Minor() == "1.1" })
	for _, r := range doc.Releases {
		var entries []schema.Entry
		for _, e := range r.Entries {
			e.Text = strings.TrimPrefix(e.Text, "PREFIX ")
			if text, found := strings.CutSuffix(e.Text, " in PR seven"); found {
				e.Text, e.PRs = text, []schema.PullRequest{{Repository: schema.Kubernetes, Number: 7}}
			}
			if first, second, found := strings.Cut(e.Text, " AND "); found {
				entries = append(entries, schema.Entry{Line: e.Line, Kind: e.Kind, Text: first, Markdown: first})
				e.Text, e.Markdown = second, strings.TrimPrefix(e.Markdown, first+" AND ")
			}
			if !strings.HasPrefix(e.Text, "Junk") {
				entries = append(entries, e)
			}
		}
		r.Entries = entries
	}
}}

func misread() string {
	junk := strings.ReplaceAll(release("v1.69.0", 20), "- Note", "- Junk")
	return "# v1.70.0\n- PREFIX Tune the gong (#1, @al)\n- Oil the gong in PR seven\n- Dust the gong AND ring it (#2, @al)\n" +
		"- Old words here (#3, @al)\n- Goes away (#4, @al)\n" + junk + "# v1.1.0\n"
}

const upstreamsAdditions = `SELECT e.text FROM changelog.entries e JOIN changelog.loads l ON e.id <@ l.added_entry_ids
	WHERE l.id = (SELECT max(id) FROM changelog.loads) ORDER BY 1`

func TestBetterParserIsNotUpstream(t *testing.T) {
	t.Parallel()
	opts := from(file(t, "c.md", misread()))
	db, fresh := loaded(t, opts), pgtest.Migrated(t)
	const kept = "SELECT id FROM changelog.entries WHERE markdown ~ 'Tune|Oil|ring it' ORDER BY id"
	ids := db.Exec(t, kept)

	if s := loadWith(t, betterParser, db, opts); s.Sources.Read != 1 || s.Entries != (ingest.Entries{}) {
		t.Errorf("got %+v", s)
	}
	loadWith(t, betterParser, fresh, opts)
	same(t, "rows", snapshot(t, fresh), snapshot(t, db))
	same(t, "ids", ids, db.Exec(t, kept))
	db.Want(t, "SELECT FROM changelog.entry_revisions")
	db.Want(t, upstreamsAdditions)
	db.Want(t, "SELECT text, new_text FROM changelog.entry_rereadings WHERE action = 'updated' ORDER BY 1",
		"Dust the gong AND ring it|ring it", "Oil the gong in PR seven|Oil the gong", "PREFIX Tune the gong|Tune the gong")
	db.Want(t, "SELECT count(*) FROM changelog.entry_rereadings WHERE action = 'removed'", "20")
}

func TestBetterParserMeetsUpstreamsEdits(t *testing.T) {
	t.Parallel()
	db, fresh := loaded(t, from(file(t, "c.md", misread()))), pgtest.Migrated(t)
	edits := strings.NewReplacer("Old words", "New words", "Goes away (#4", "Comes in (#5")
	edited := from(file(t, "c.md", "# v1.70.1\n- A new release (#6, @al)\n"+edits.Replace(misread())))

	if s := loadWith(t, betterParser, db, edited); s.Entries != (ingest.Entries{Added: 2, Updated: 1, Removed: 1}) {
		t.Errorf("got %+v", s)
	}
	loadWith(t, betterParser, fresh, edited)
	same(t, "rows", snapshot(t, fresh), snapshot(t, db))
	db.Want(t, "SELECT action, text FROM changelog.entry_revisions ORDER BY pr", "updated|Old words here", "removed|Goes away")
	db.Want(t, upstreamsAdditions, "A new release", "Comes in")
	db.Want(t, "SELECT count(*) FROM changelog.entry_rereadings", "23")
}

func TestBetterParserStillRefusesAStaleFile(t *testing.T) {
	t.Parallel()
	db := loaded(t, from(file(t, "c.md", release("v1.70.1", 1)+release("v1.70.0", 60))))
	for _, stale := range []string{release("v1.70.0", 60), release("v1.70.1", 1) + release("v1.70.0", 5)} {
		if _, err := betterParser.Load(t.Context(), db.Config(t), from(file(t, "c.md", stale))); err == nil || !strings.Contains(err.Error(), "stale or cut off") {
			t.Errorf("got %v", err)
		}
	}
}
