package migrate_test

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/golden"
	"github.com/changelogdb/changelogdb/internal/pgtest"
	"github.com/changelogdb/changelogdb/migrations"
	"github.com/changelogdb/changelogdb/schema"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Run(m)) }

func migrated(t *testing.T) pgtest.DB {
	t.Helper()
	db := pgtest.New(t)
	if err := migrate.Up(t.Context(), db.Connect(t)); err != nil {
		t.Fatal(err)
	}
	return db
}

const objects = `SELECT relname FROM pg_class WHERE relnamespace = 'changelog'::regnamespace
	UNION ALL SELECT proname FROM pg_proc WHERE pronamespace = 'changelog'::regnamespace ORDER BY 1`

func TestUpDownUp(t *testing.T) {
	db := migrated(t)
	conn, want := db.Connect(t), db.Exec(t, objects)
	for n := 1; n <= migrate.Latest(); n++ {
		if err := migrate.Down(t.Context(), conn, n); err != nil {
			t.Fatal(err)
		}
		if version, err := migrate.Version(t.Context(), conn); err != nil || version != migrate.Latest()-n {
			t.Fatalf("after %d down: version %d, %v", n, version, err)
		}
		if n == migrate.Latest() {
			db.Want(t, objects, "schema_migrations", "schema_migrations_pkey")
		}
		if err := migrate.Up(t.Context(), conn); err != nil {
			t.Fatal(err)
		}
		db.Want(t, objects, want...)
	}
}

func TestDownSparesAUsersView(t *testing.T) {
	db := migrated(t)
	db.Exec(t, "CREATE VIEW public.mine AS SELECT * FROM changelog.entry_details")
	conn := db.Connect(t)
	if err := migrate.Down(t.Context(), conn, 1); err == nil || !strings.Contains(err.Error(), "view mine depends") {
		t.Errorf("got %v", err)
	}
	if err := migrate.Check(t.Context(), conn); err != nil {
		t.Error(err)
	}
}

func TestVersionOrderAgreesWithGo(t *testing.T) {
	db := migrated(t)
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
	db := migrated(t)
	db.Want(t, "SELECT v FROM unnest('{"+strings.Join(ordered, ",")+"}'::text[]) v ORDER BY changelog.semver_key(v), v", ordered...)
	db.Want(t, "SELECT changelog.semver_key('3cf4e6d'), changelog.semver_key('4030111')", "|")
}

func TestKindsAgreeWithGo(t *testing.T) {
	db := migrated(t)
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
	if n := strings.Count(released, "\n"); n != 2*migrate.Latest() {
		t.Errorf("released.sha256 lists %d files, for %d migrations", n, migrate.Latest())
	}
}
