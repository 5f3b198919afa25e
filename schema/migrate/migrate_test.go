package migrate_test

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
	"github.com/changelogdb/changelogdb/migrations"
	"github.com/changelogdb/changelogdb/schema"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Run(m)) }

// printed returns what a query in testdata says of the schema.
func printed(t *testing.T, db pgtest.DB, query string) string {
	t.Helper()
	return strings.Join(db.Exec(t, golden.Read(t, "testdata/"+query)), "\n") + "\n"
}

// A view that is made again from its printed form gains aliases in the later arms of a UNION.
// They name nothing, and the names of the view's own columns are compared with their comments.
var columnAlias = regexp.MustCompile(`(?m) AS "?\w+"?(,?)$`)

func describedTables(t *testing.T, db pgtest.DB) string {
	t.Helper()
	return printed(t, db, "tables_source.sql") + printed(t, db, "table_comments.sql")
}

// described returns the whole schema, with its comments.
func described(t *testing.T, db pgtest.DB) string {
	t.Helper()
	return describedTables(t, db) + columnAlias.ReplaceAllString(printed(t, db, "definitions_source.sql"), "$1")
}

// describedAt returns as much of the schema as the migrations up to a version make.
func describedAt(t *testing.T, db pgtest.DB, version int) string {
	t.Helper()
	if version >= migrate.FirstWithDefinitions {
		return describedTables(t, db)
	}
	return described(t, db)
}

func down(t *testing.T, db pgtest.DB, n int) {
	t.Helper()
	if err := migrate.Down(t.Context(), db.Connect(t), n); err != nil {
		t.Fatal(err)
	}
}

func up(t *testing.T, db pgtest.DB) {
	t.Helper()
	if err := migrate.Up(t.Context(), db.Connect(t)); err != nil {
		t.Fatal(err)
	}
}

func TestEachDownGivesBackTheSchemaBefore(t *testing.T) {
	rising := pgtest.Migrated(t)
	down(t, rising, migrate.Latest())
	rising.Want(t, `SELECT relname FROM pg_class WHERE relnamespace = 'changelog'::regnamespace
		UNION ALL SELECT proname FROM pg_proc WHERE pronamespace = 'changelog'::regnamespace ORDER BY 1`,
		"schema_migrations", "schema_migrations_pkey")
	files, err := filepath.Glob("../../migrations/*.up.sql")
	if err != nil {
		t.Fatal(err)
	}
	schemaAt := []string{describedAt(t, rising, 0)}
	for i, file := range files {
		if number := fmt.Sprintf("%04d_", i+1); !strings.HasPrefix(filepath.Base(file), number) {
			t.Fatalf("%s should start with %s", file, number)
		}
		rising.Exec(t, golden.Read(t, file))
		schemaAt = append(schemaAt, describedAt(t, rising, i+1))
	}

	db := pgtest.Migrated(t)
	for want := migrate.Latest() - 1; want >= 0; want-- {
		down(t, db, 1)
		if state, err := migrate.Read(t.Context(), db.Connect(t)); err != nil || state.Version != want {
			t.Fatalf("got version %d, %v; want %d", state.Version, err, want)
		}
		if diff := cmp.Diff(schemaAt[want], describedAt(t, db, want)); diff != "" {
			t.Fatalf("undoing %s leaves another schema (-before +after):\n%s", filepath.Base(files[want]), diff)
		}
	}
}

func TestUpAfterDownGivesTheSameSchema(t *testing.T) {
	db := pgtest.Migrated(t)
	want := described(t, db)
	for version := migrate.Latest() - 1; version >= migrate.FirstWithDefinitions-1; version-- {
		down(t, db, migrate.Latest()-version)
		up(t, db)
		if diff := cmp.Diff(want, described(t, db)); diff != "" {
			t.Fatalf("up from version %d gives another schema (-first +second):\n%s", version, diff)
		}
	}
}

func TestDownSparesAUsersView(t *testing.T) {
	db := pgtest.Migrated(t)
	db.Exec(t, "CREATE VIEW public.mine AS SELECT * FROM changelog.entry_details")
	conn := db.Connect(t)
	if err := migrate.Down(t.Context(), conn, migrate.Latest()); err == nil || !strings.Contains(err.Error(), "view mine depends") {
		t.Errorf("got %v", err)
	}
	if err := migrate.Check(t.Context(), conn); err != nil {
		t.Error(err)
	}
}

func TestVersionOrderAgreesWithGo(t *testing.T) {
	db := pgtest.Migrated(t)
	sorted := db.Exec(t, `SELECT v FROM (
		SELECT format('v%s.%s.%s%s', major, minor, patch, stage) AS v
		FROM unnest('{0,1,9999}'::int[]) major, unnest('{0,9,10,999}'::int[]) minor, unnest('{0,2,9999}'::int[]) patch,
			unnest('{"",-alpha.0,-alpha.10,-alpha.999,-beta.2,-rc.0,-rc.999}'::text[]) stage
	) AS versions WHERE changelog.version_order(v) < 2 ^ 53 ORDER BY changelog.version_order(v), v DESC`)
	var before schema.Version
	for _, name := range sorted {
		v, err := schema.ParseVersion(name)
		if err != nil || v.Compare(before) <= 0 {
			t.Fatalf("%s follows %s (%v)", name, before, err)
		}
		before = v
	}
	if len(sorted) != 3*4*3*7 {
		t.Errorf("only %d orders fit a JavaScript number", len(sorted))
	}
	db.Want(t, "SELECT changelog.version_order('1.28') < changelog.version_order('1.28.0-alpha.0'), changelog.version_order('tea')", "t|")
}

func TestSemverKey(t *testing.T) {
	ordered := []string{
		"v0.0.0-20200101-abcdef", "v0.9.0", "v0.10.0", "v1.0.0-1", "v1.0.0-alpha", "v1.0.0-alpha.2", "v1.0.0-alpha.10", "v1.0.0-rc92", "v1.0.0",
		"1.22rc2", "1.22", "1.22.1", "v2.0.0+incompatible", "3cf4e6d", "4030111",
	}
	db := pgtest.Migrated(t)
	db.Want(t, "SELECT v FROM unnest('{"+strings.Join(ordered, ",")+"}'::text[]) v ORDER BY changelog.semver_key(v), v", ordered...)
	db.Want(t, "SELECT changelog.semver_key('3cf4e6d'), changelog.semver_key('4030111')", "|")
}

func TestKindsAgreeWithGo(t *testing.T) {
	db := pgtest.Migrated(t)
	for _, kind := range schema.Kinds() {
		db.Want(t, fmt.Sprintf("SELECT '%s'::changelog.kind", kind), string(kind))
	}
}

// Databases in use have run the released migrations, so an edit would never reach them.
func TestReleasedMigrationsAreFrozen(t *testing.T) {
	released := golden.Read(t, "../../migrations/released.sha256")
	for line := range strings.Lines(released) {
		sum, name, _ := strings.Cut(strings.TrimSpace(line), "  ")
		content, err := fs.ReadFile(migrations.FS, name)
		if err != nil || fmt.Sprintf("%x", sha256.Sum256(content)) != sum {
			t.Errorf("%s is released and must not change; add a new migration instead (%v)", name, err)
		}
	}
}
