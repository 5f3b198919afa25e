package migrate_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/changelogdb/changelogdb/internal/plumbing/embedded"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
	"github.com/changelogdb/changelogdb/schema/definitions"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

// forgetDefinitions makes a database one that a build with other files has migrated.
const forgetDefinitions = "UPDATE changelog.schema_migrations SET definitions = 'other'"

func TestEachViewAndFunctionHasAFileOfItsOwn(t *testing.T) {
	created := regexp.MustCompile(`(?m)^CREATE .*?changelog\.(\w+)`)
	var names []string
	for _, definition := range definitions.All() {
		names = append(names, definition.Name)
		for _, match := range created.FindAllStringSubmatch(definition.SQL, -1) {
			if match[1] != definition.Name || !strings.HasPrefix(match[0], "CREATE OR REPLACE ") {
				t.Errorf("%s may only create or replace %s, but has: %s", definition.Path, definition.Name, match[0])
			}
		}
	}
	slices.Sort(names)
	pgtest.Migrated(t).Want(t, `
		SELECT relname FROM pg_class WHERE relnamespace = 'changelog'::regnamespace AND relkind = 'v'
		UNION SELECT proname FROM pg_proc WHERE pronamespace = 'changelog'::regnamespace ORDER BY 1`, names...)
}

// A comment or an overload that only an old migration makes would be lost here.
func TestTheFilesAloneGiveTheDatabasesViewsAndFunctions(t *testing.T) {
	db := pgtest.Migrated(t)
	migrated := described(t, db)
	db.Exec(t, migrate.DropDefinitionsSQL+";"+forgetDefinitions)
	db.Want(t, "SELECT count(*) FROM pg_views WHERE schemaname = 'changelog'", "0")
	up(t, db)
	if diff := cmp.Diff(migrated, described(t, db)); diff != "" {
		t.Errorf("the schema differs (-migrated +from the files):\n%s", diff)
	}
}

func TestAnEditedDefinitionNeedsNoMigration(t *testing.T) {
	db := pgtest.Migrated(t)
	// The other build's view had a column less and another FROM clause.
	db.Exec(t, `DROP VIEW changelog.change_authors CASCADE;
		CREATE VIEW changelog.change_authors AS SELECT 7::bigint AS change_id;
		CREATE VIEW public.mine AS SELECT * FROM changelog.change_authors;
		GRANT USAGE ON SCHEMA changelog TO `+embedded.Reader+`;
		GRANT SELECT ON changelog.change_authors TO `+embedded.Reader+";"+forgetDefinitions)
	if err := migrate.Check(t.Context(), db.Connect(t)); err == nil || !strings.Contains(err.Error(), "migrate up") {
		t.Errorf("got %v", err)
	}

	up(t, db)
	if err := migrate.Check(t.Context(), db.Connect(t)); err != nil {
		t.Error(err)
	}
	db.Want(t, "SELECT count(change_id) FROM public.mine", "0")
	db.As(embedded.Reader).Want(t, "SELECT count(login) FROM changelog.change_authors", "0")
}

// A body between BEGIN ATOMIC and END keeps the columns of the day that it was made.
func TestAFunctionThatReturnsAViewsRowsHasItsBodyInQuotes(t *testing.T) {
	pgtest.Migrated(t).Want(t, `SELECT proname FROM pg_proc JOIN pg_class ON reltype = prorettype
		WHERE pronamespace = 'changelog'::regnamespace AND prosqlbody IS NOT NULL`)
}
