package ingest_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

const storedSecrets = `SELECT * FROM (
	SELECT l::text FROM changelog.loads l UNION ALL SELECT f::text FROM changelog.load_failures f UNION ALL SELECT w::text FROM changelog.load_warnings w
) AS stored (whole) WHERE whole LIKE '%hush%'`

func TestAMistypedAddressKeepsItsSecret(t *testing.T) {
	t.Parallel()
	mirror := httptest.NewServer(http.NotFoundHandler())
	defer mirror.Close()
	addresses := []string{
		"host.invalid/x.md?token=hush", "user:hush@host.invalid/", "https:/user:hush@host.invalid/x.md", "https//host.invalid/x.md?token=a/hush",
		"user:hush?hush@host.invalid/x.md", "host.invalid/x.md?token=hush@hush", "htps://user:hush@host.invalid/x.md", "github:user:hush@a/b",
		"https://user:hush@host.invalid/x.md?token=hush",
	}
	db := pgtest.Migrated(t)
	s, err := ingest.Load(t.Context(), db.Config(t), ingest.Options{Project: "a/b", Sources: addresses, Facts: byKind{"dates": addresses}, Mirror: mirror.URL})
	if shown := fmt.Sprint(s, err); err == nil || strings.Contains(shown, "hush") || !strings.Contains(shown, "host.invalid/x.md?...: no such file") {
		t.Errorf("got %s", shown)
	}
	db.Want(t, storedSecrets)
}

func TestSecretsThatAReleaseStoredAreRedacted(t *testing.T) {
	t.Parallel()
	const lastThatStoredThem = 8
	db := pgtest.Migrated(t)
	if err := migrate.Down(t.Context(), db.Connect(t), migrate.Latest()-lastThatStoredThem); err != nil {
		t.Fatal(err)
	}
	db.Exec(t, `INSERT INTO changelog.loads (id, command, project, status, started_at, finished_at, message) VALUES (1, 'load', 'a/b', 'refused', now(), now(),
		E'input refused:\n  host/x.md?token=a/hush: no such file or directory\n  user:hush@host/: no such file or directory\n  x.md: no such file or directory')`)
	db.Exec(t, `INSERT INTO changelog.load_failures VALUES (1, 'changelog', 'hush', 'host/x.md?token=a/hush: no such file or directory'),
		(1, 'changelog', 'github:user:hush@a', 'a github: source is written github:OWNER/NAME'), (1, 'changelog', 'x.md', 'x.md: no such file or directory')`)
	if err := migrate.Up(t.Context(), db.Connect(t)); err != nil {
		t.Fatal(err)
	}
	db.Want(t, storedSecrets)
	db.Want(t, "SELECT source, l.message LIKE '%  x.md: no such file%' FROM changelog.load_failures, changelog.loads l", "x.md|t")
}
