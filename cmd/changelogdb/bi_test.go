package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/changelogdb/changelogdb/internal/plumbing/embedded"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

// grantReader runs the documented script.
func grantReader(t *testing.T, db pgtest.DB, login string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "psql", "-X", db.As(embedded.Superuser).URL, "-v", "reader="+login, "-f", "../../deploy/readonly.sql")
	cmd.Env = append(os.Environ(), "CHANGELOGDB_READER_PASSWORD=it's secret")
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
}

// wantReadOnly checks that a login can read every table and view, and write to none.
func wantReadOnly(t *testing.T, reader pgtest.DB) {
	t.Helper()
	for _, name := range reader.Exec(t, "SELECT oid::regclass FROM pg_class WHERE relnamespace = 'changelog'::regnamespace AND relkind IN ('r', 'v')") {
		reader.Exec(t, "TABLE "+name)
		reader.Want(t, "SELECT has_table_privilege('"+name+"', 'INSERT, UPDATE, DELETE, TRUNCATE, REFERENCES, TRIGGER')", "f")
	}
	for _, write := range []string{"DELETE FROM changelog.mentions", "CREATE TABLE changelog.t ()", "CREATE TABLE public.t ()", "SELECT nextval('changelog.loads_id_seq')"} {
		_, err := reader.Try(t.Context(), "BEGIN READ WRITE; "+write)
		if err == nil {
			t.Fatalf("%s went through", write)
		}
		contains(t, err.Error(), "permission denied")
	}
}

// wantRestorable dumps the sample as this login and restores it, by the commands of the manual.
func wantRestorable(t *testing.T, reader pgtest.DB) {
	t.Helper()
	dump, restored := filepath.Join(t.TempDir(), "changelog.dump"), pgtest.New(t)
	for _, command := range [][]string{
		{"pg_dump", "--format=custom", "--schema=changelog", "--file=" + dump, reader.URL},
		{"pg_restore", "--no-owner", "--no-privileges", "--dbname=" + restored.URL, dump},
	} {
		if output, err := exec.CommandContext(t.Context(), command[0], command[1:]...).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v: %s", command[0], err, output)
		}
	}
	if snapshot(t, restored) != snapshot(t, reader) {
		t.Error("the restored database differs")
	}
	on(restored).ok(t, "load", file(t, "newer.md", "# v1.74.0\n- Newer (#2, @al)")) // with ids that are not yet taken
}

func TestReadOnlyLoginSurvivesLoadsAndMigrations(t *testing.T) {
	t.Parallel()
	c, db := withSample(t)
	grantReader(t, db, "dashboards")
	grantReader(t, db, "dashboards")
	c.ok(t, "migrate", "down", strconv.Itoa(migrate.Latest()-1), "--force")
	c.ok(t, "migrate", "up")
	db.Exec(t, "CREATE VIEW public.mine AS SELECT * FROM changelog.bi_changes")
	c.ok(t, "load", file(t, "new.md", "# v1.73.0\n- New (#1, @al)"))
	db.Want(t, "SELECT count(*) FROM public.mine", "18")
	wantReadOnly(t, db.As("dashboards"))
	db.As("dashboards").Want(t, "SELECT count(*) FROM bi_changes", "18")
	wantRestorable(t, db.As("dashboards"))
}

func TestBIViewsKeepTheirGrain(t *testing.T) {
	t.Parallel()
	c, db := withSample(t)
	c.ok(t, "load", file(t, "odd.md", "- No release or SIG (#1, @al)\n# v1.73.0\n- Fix CVE-2099-4444 now (#2, @al)\n- Fixed CVE-2099-4444 now (#2, @al)"))
	for view, grain := range map[string]string{
		"bi_changes": "change_id", "bi_change_sigs": "change_id, sig", "bi_change_releases": "change_id, version",
		"bi_change_release_sigs": "change_id, version, sig", "bi_releases": "project, version", "bi_cve_releases": "project, cve, version", "bi_loads": "load_id",
	} {
		db.Want(t, "SELECT max(n) FROM (SELECT count(*) AS n FROM changelog."+view+" GROUP BY "+grain+") AS rows", "1")
	}
	db.Want(t, `SELECT (SELECT count(*) FROM changelog.bi_changes), (SELECT count(*) FROM changelog.bi_change_sigs WHERE is_first_sig),
		(SELECT count(*) FROM changelog.bi_change_releases WHERE is_first_release)`, "19|19|18")
	db.Want(t, "SELECT sig, count(*) FROM changelog.bi_change_sigs WHERE is_regression GROUP BY 1 ORDER BY 1", "apps|1", "cli|1", "network|2", "node|1")
	db.Want(t, "SELECT changes, regressions, actions_required, cves, dependency_changes FROM changelog.bi_releases WHERE version = 'v1.71.2'", "2|2|0|1|1")
}

func TestTheEmbeddedReaderNeedsNoSchemaName(t *testing.T) {
	t.Parallel()
	c := embeddedIn(t.TempDir())
	c.ok(t, "migrate", "up")
	contains(t, c.ok(t, "sql", "SELECT count(*) AS notes FROM entry_details"), "notes")
}
