package ingest_test

import (
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/plumbing/embedded"
	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

func TestFourFirstLoadsAtOnceUnderRepeatableRead(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	config := db.Config(t)
	db.Exec(t, "ALTER DATABASE "+config.Database+" SET default_transaction_isolation = 'repeatable read'")
	opts := from(file(t, "c.md", release("v1.70.0", 3)))
	var all errgroup.Group
	for range 4 {
		all.Go(func() error {
			_, err := ingest.Load(t.Context(), config.Copy(), opts)
			return err
		})
	}
	if err := all.Wait(); err != nil {
		t.Fatal(err)
	}
	db.Want(t, "SELECT status, count(*), sum(entries_added) FROM changelog.loads GROUP BY status", "ok|4|3")
}

func TestALoadIntoLatin1SaysSoBeforeItReads(t *testing.T) {
	t.Parallel()
	db := pgtest.NewWith(t, "ENCODING LATIN1 LOCALE 'C' TEMPLATE template0")
	for _, dryRun := range []bool{false, true} {
		_, err := ingest.Load(t.Context(), db.Config(t), ingest.Options{Sources: []string{file(t, "c.md", "# v1.70.0\n- 茶\n")}, DryRun: dryRun})
		if err == nil || !strings.Contains(err.Error(), "LATIN1, and changelogs need UTF8") {
			t.Errorf("dry run %v: got %v", dryRun, err)
		}
	}
}

func TestTheManualsSetupWorksForAnAdminWhoIsNoSuperuser(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t).As(embedded.Superuser)
	admin, owner := db.Config(t).Database+"_admin", db.Config(t).Database+"_owner"
	db.Exec(t, "CREATE ROLE "+admin+" CREATEROLE CREATEDB")
	conn := db.Connect(t)
	_, privileges, _ := strings.Cut(golden.Read(t, "../docs/operations.md"), "## Privileges")
	setup := strings.TrimPrefix(strings.Split(privileges, "```")[1], "sql\n")
	for statement := range strings.Lines("SET ROLE " + admin + "\n" + strings.ReplaceAll(setup, "changelogdb", owner)) {
		if _, err := conn.Exec(t.Context(), statement); err != nil {
			t.Fatalf("%s: %v", statement, err)
		}
	}
	db.Want(t, "SELECT datdba::regrole::text FROM pg_database WHERE datname = '"+owner+"'", owner)
}
