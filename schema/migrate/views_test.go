package migrate_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/plumbing/embedded"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

func withSample(t *testing.T) pgtest.DB {
	t.Helper()
	db := pgtest.Migrated(t)
	if _, err := ingest.Load(t.Context(), db.Config(t), ingest.Options{Sources: []string{"../../testdata/sample"}}); err != nil {
		t.Fatal(err)
	}
	return db
}

func fails(t *testing.T, db pgtest.DB, sql, words string) {
	t.Helper()
	if _, err := db.Try(t.Context(), sql); err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("%s: got %v, want an error with %q", sql, err, words)
	}
}

func TestListedBetweenGrowsWithListings(t *testing.T) {
	const listed = "changelog.listed_between('kubernetes/kubernetes', '1.71.0', NULL)"
	const mine = "SELECT * FROM public.mine ORDER BY change_id, version"
	db := withSample(t)
	db.Exec(t, "CREATE VIEW public.mine AS SELECT * FROM "+listed)
	before := db.Exec(t, mine)
	if len(before) == 0 {
		t.Fatal("nothing is listed")
	}

	db.Exec(t, "CALL changelog.add_view_column('listings', 'shouted', 'upper(p.name)', 'The project, loudly.')")
	db.Want(t, mine, before...)
	db.Want(t, "SELECT DISTINCT shouted FROM "+listed, "KUBERNETES/KUBERNETES")
	fails(t, db, "CALL changelog.drop_view_column('listings', 'shouted')", "other objects depend on it")
}

func TestEveryViewCanGainAndLoseAColumn(t *testing.T) {
	db := pgtest.Migrated(t)
	db.Exec(t, "GRANT USAGE ON SCHEMA changelog TO "+embedded.Reader+"; GRANT SELECT ON ALL TABLES IN SCHEMA changelog TO "+embedded.Reader)
	before := described(t, db)
	for _, view := range db.Exec(t, `SELECT viewname FROM pg_views WHERE schemaname = 'changelog' AND definition !~ E'\nUNION'`) {
		// The commas and parentheses are ones that could be taken for the end of a column.
		db.Exec(t, "CALL changelog.add_view_column('"+view+"', 'extra', $$(SELECT a FROM (SELECT ')' AS a, 2 AS b) AS pair)$$, 'More.')")
		db.As(embedded.Reader).Exec(t, "SELECT extra FROM changelog."+view)
		db.Exec(t, "CALL changelog.drop_view_column('"+view+"', 'extra')")
		db.As(embedded.Reader).Exec(t, "SELECT FROM changelog."+view)
	}
	if diff := cmp.Diff(before, described(t, db)); diff != "" {
		t.Errorf("the schema differs (-before +after):\n%s", diff)
	}
}

func TestANameKeepsItsMeaningInANewView(t *testing.T) {
	db := pgtest.Migrated(t)
	db.Exec(t, `CREATE VIEW changelog.fresh AS SELECT change_id, project, 1 AS unheard_of FROM changelog.listings;
		COMMENT ON COLUMN changelog.fresh.project IS 'Its own.';
		CALL changelog.comment_view_columns('fresh')`)
	db.Want(t, "SELECT col_description('changelog.fresh'::regclass, n) FROM generate_series(1, 3) n",
		"The change. Stable unless changes merge or split.", "Its own.", "")
}

func TestViewToolsRefuseWhatTheyCannotDo(t *testing.T) {
	db := pgtest.Migrated(t)
	db.Exec(t, "CREATE VIEW changelog.two AS SELECT id FROM changelog.projects UNION SELECT id FROM changelog.sources")
	fails(t, db, "CALL changelog.add_view_column('two', 'x', '1')", "not one SELECT")
	fails(t, db, "CALL changelog.replace_view_column('listings', 'nothing', '1')", "has no column nothing")
	fails(t, db, "CALL changelog.drop_view_column('listings', 'change_id')", "first column")
}
