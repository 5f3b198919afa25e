package promises

import (
	"encoding/json"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/changelogdb/changelogdb/internal/plumbing/embedded"
	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

const releasesPath = "testdata/releases"

// eachRelease runs a subtest with the folder of each release.
func eachRelease(t *testing.T, test func(t *testing.T, dir string)) {
	t.Helper()
	dumps, err := filepath.Glob(releasesPath + "/*/dump.sql")
	if err != nil || len(dumps) == 0 {
		t.Fatal("there is no dump in", releasesPath, err)
	}
	for _, dump := range dumps {
		dir := filepath.Dir(dump)
		t.Run(filepath.Base(dir), func(t *testing.T) { test(t, dir) })
	}
}

func TestAReleasedDatabaseOpensWhole(t *testing.T) {
	eachRelease(t, func(t *testing.T, dir string) {
		db, load := pgtest.New(t), loadArgs(t, dir+"/sample")
		db.Exec(t, golden.Read(t, dir+"/dump.sql"))
		db.Exec(t, "CREATE TABLE public.promised AS SELECT unnest('{"+strings.Join(promisedObjects(t), ",")+"}'::name[])")
		db.Exec(t, golden.Read(t, "testdata/before_upgrade.sql"))
		whole := func() {
			t.Helper()
			db.Want(t, golden.Read(t, "testdata/lost_in_upgrade.sql"))
			for _, view := range db.Exec(t, "SELECT viewname FROM pg_views WHERE schemaname = 'public'") {
				db.Exec(t, "TABLE public."+view)
			}
			answers, err := filepath.Glob(dir + "/*.json")
			check(t, err)
			for _, path := range answers {
				sameHistory(t, golden.Read(t, path), on(db).ok(t, histories[filepath.Base(path)]...))
			}
		}

		on(db).ok(t, "migrate", "up")
		whole()
		var summary struct{ Entries, Releases map[string]int }
		check(t, json.Unmarshal([]byte(on(db).ok(t, append(load, "--format", "json")...)), &summary))
		if summary.Entries["updated"]+summary.Entries["removed"]+summary.Releases["removed"] != 0 {
			t.Errorf("the same input counts as a change: %+v", summary)
		}
		whole()

		fresh := pgtest.New(t)
		on(fresh).ok(t, load...)
		snapshot := golden.Read(t, "../../../testdata/snapshot.sql")
		if diff := cmp.Diff(fresh.Exec(t, snapshot), db.Exec(t, snapshot)); diff != "" {
			t.Errorf("the rows differ (-fresh +upgraded):\n%s", diff)
		}
		if diff := cmp.Diff(sqlSurface(t, fresh), sqlSurface(t, db)); diff != "" {
			t.Errorf("the schema differs (-fresh +upgraded):\n%s", diff)
		}
	})
}

var objectInFact = regexp.MustCompile(`^sql (\w+)`)

// promisedObjects names the tables, views and functions that are for users. Only today's schema says which those are.
func promisedObjects(t *testing.T) (names []string) {
	t.Helper()
	for _, fact := range sqlSurface(t, pgtest.Migrated(t)) {
		names = append(names, objectInFact.FindStringSubmatch(fact)[1])
	}
	return slices.Compact(names)
}

// histories are the questions whose answers no load can make again, by the file in which a release keeps each.
var histories = map[string][]string{
	"recent-edits.json": {"query", "recent-edits", "--format", "json"},
	"news.json":         {"query", "news", "--since", "2000-01-01", "--format", "json"},
}

// sameHistory compares two such answers, by the columns of the earlier.
func sameHistory(t *testing.T, then, now string) {
	t.Helper()
	var want, got []map[string]any
	check(t, json.Unmarshal([]byte(then), &want))
	check(t, json.Unmarshal([]byte(now), &got))
	got = slices.DeleteFunc(got, func(row map[string]any) bool { return row["why"] == "our rules" })
	for _, row := range got {
		for column := range row {
			if _, released := want[0][column]; !released {
				delete(row, column)
			}
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("an upgrade should neither lose history nor invent any (-released +now):\n%s", diff)
	}
}

func TestAnyCommandBringsAnEmbeddedDatabaseUpToDate(t *testing.T) {
	dataDir := t.TempDir()
	server, err := embedded.Open(t.Context(), embedded.Options{Dir: dataDir, Settings: []string{"fsync=off"}})
	check(t, err)
	defer func() { check(t, server.Close()) }()
	db := pgtest.DB{URL: server.URL(embedded.Owner, embedded.Database)}
	p := program("CHANGELOGDB_DATA_DIR=" + dataDir)

	eachRelease(t, func(t *testing.T, dir string) {
		for _, command := range []string{
			"query regressions", "status", "sql table/**/changelog.entries", "forget --project kubernetes/kubernetes --release v1.71.1", "load " + dir + "/sample",
		} {
			db.Exec(t, "DROP SCHEMA IF EXISTS changelog CASCADE;\n"+golden.Read(t, dir+"/dump.sql"))
			p.ok(t, strings.Fields(command)...)
			if err := migrate.Check(t.Context(), db.Connect(t)); err != nil {
				t.Errorf("after %s: %v", command, err)
			}
		}
	})

	// migrate is how one goes back to an older program, so it must do only as it is told.
	down := p.ok(t, "migrate", "down", "1", "--force", "--format", "json")
	if shown := p.ok(t, "migrate", "version", "--format", "json"); shown != down || migrate.Check(t.Context(), db.Connect(t)) == nil {
		t.Errorf("migrate down gave %s, and then migrate version %s", down, shown)
	}
}
