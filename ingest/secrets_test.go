package ingest_test

import (
	"crypto/sha256"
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
	UNION ALL SELECT s::text FROM changelog.sources s
) AS stored (whole) WHERE whole LIKE '%hush%'`

const token = "hush4Xk29fQz7Lm3Tw81"

func TestAMistypedAddressKeepsItsSecret(t *testing.T) {
	t.Parallel()
	mirror := httptest.NewServer(http.NotFoundHandler())
	defer mirror.Close()
	addresses := []string{
		"host.invalid/x.md?token=hush", "user:hush@host.invalid/", "https:/user:hush@host.invalid/x.md", "https//host.invalid/x.md?token=a/hush",
		"user:hush?hush@host.invalid/x.md", "host.invalid/x.md?token=hush@hush", "htps://user:hush@host.invalid/x.md", "github:user:hush@a/b",
		"https://user:hush@host.invalid/x.md?token=hush", "host.invalid/" + token + "/x.md", "https:/host.invalid/key=hush/x.md",
	}
	db := pgtest.Migrated(t)
	s, err := ingest.Load(t.Context(), db.Config(t), ingest.Options{Project: "a/b", Sources: addresses, Facts: byKind{"dates": addresses}, Mirror: mirror.URL})
	if shown := fmt.Sprint(s, err); err == nil || strings.Contains(shown, "hush") || !strings.Contains(shown, "host.invalid/x.md: no such file") {
		t.Errorf("got %s", shown)
	}
	db.Want(t, storedSecrets)
}

func TestASecretInThePathOfAnAddressIsKept(t *testing.T) {
	t.Parallel()
	u, api := newUpstream(t), newReleasesAPI(t, kettleReleases(3))
	routes := http.NewServeMux()
	routes.Handle("/"+token+"/", http.StripPrefix("/"+token, u))
	routes.Handle("/"+token+"/api/", http.StripPrefix("/"+token, api))
	routes.HandleFunc("/t/", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("ETag", `"one"`)
		fmt.Fprint(w, release(r.FormValue("of"), 1))
	})
	server := httptest.NewServer(routes)
	defer server.Close()
	at, secretly := server.URL, server.URL+"/"+token
	u.faults[dates] = status(http.StatusGone)
	api.GitHubAPI = secretly + "/api/v3"

	db := pgtest.Migrated(t)
	for _, opts := range []ingest.Options{
		{Upstream: secretly},
		api.Options,
		{Project: "a/b", Mirror: secretly, Sources: []string{"https://host.invalid/" + token + "/x.md", secretly + "/x.md"}},
		{Project: "a/b", Sources: []string{
			at + "/t/" + token + "/c.md?of=v1.0.0", at + "/t/key=hush/c.md?of=v2.0.0", at + "/t/a;hush/v3/c.md?of=v3.0.0", at + "/t/" + token + "?of=v4.0.0",
			at + "/t/cluster-api-provider-k3s/Release%20Notes%20Archive/c.md?of=v5.0.0",
		}},
	} {
		if shown := fmt.Sprint(ingest.Load(t.Context(), db.Config(t), opts)); strings.Contains(shown, "hush") {
			t.Errorf("got %s", shown)
		}
	}
	db.Want(t, storedSecrets)
	db.Want(t, "SELECT status FROM changelog.loads ORDER BY id", "ok", "ok", "failed", "ok")
	db.Want(t, `SELECT regexp_replace(substring(location FROM '/t/.*'), '~[0-9a-f]{8}', '~') FROM changelog.sources s JOIN changelog.versions ON source_id = s.id
		WHERE location ~ '/t/' ORDER BY version`, "/t/~/c.md", "/t/~/c.md", "/t/~/v3/c.md", "/t/~", "/t/cluster-api-provider-k3s/Release%20Notes%20Archive/c.md")
}

func TestSecretsThatAReleaseStoredAreRedacted(t *testing.T) {
	t.Parallel()
	const lastThatStoredThem = 8
	db := pgtest.Migrated(t)
	if err := migrate.Down(t.Context(), db.Connect(t), migrate.Latest()-lastThatStoredThem); err != nil {
		t.Fatal(err)
	}
	db.Exec(t, `INSERT INTO changelog.loads (id, command, project, status, started_at, finished_at, message) VALUES (1, 'load', 'a/b', 'refused', now(), now(),
		E'input refused:\n  host/x.md?token=a/hush: no such file or directory\n  user:hush@host/: no such file or directory\n  x.md: no such file or directory'
		'\n  fetch https://host/a;hush/y.md: 404 Not Found')`)
	db.Exec(t, `INSERT INTO changelog.projects (name) VALUES ('a/b')`)
	db.Exec(t, `INSERT INTO changelog.sources (project_id, kind, name, held, warnings, parser_version, load_id, url, etag, location)
		SELECT id, 'changelog', name, '{}', 0, 1, 1, address, etag, address FROM (SELECT id FROM changelog.projects) AS project, (VALUES
			('`+token+`/y.md', 'https://host/t/`+token+`/y.md', '[{"next": "/t/`+token+`"}]'),
			('y.md', 'https://host/cluster-api-provider-k3s/Release%20Notes%20Archive/y.md', 'one')
		) AS stored (name, address, etag)`)
	db.Exec(t, `INSERT INTO changelog.load_warnings (load_id, position, source, message) VALUES
		(1, 1, 'k=(hush)', 'http://host:80/a/k=(hush):7: invalid UTF-8'), (1, 2, 'y.md', 'fetch http://host/a/b/y.md: see http://host/c?d=e')`)
	db.Exec(t, `INSERT INTO changelog.load_failures VALUES (1, 'changelog', 'hush', 'host/x.md?token=a/hush: no such file or directory'),
		(1, 'changelog', 'github:user:hush@a', 'a github: source is written github:OWNER/NAME'), (1, 'changelog', 'x.md', 'x.md: no such file or directory')`)
	if err := migrate.Up(t.Context(), db.Connect(t)); err != nil {
		t.Fatal(err)
	}
	db.Want(t, storedSecrets)
	db.Want(t, "SELECT source, l.message LIKE '%  x.md: no such file%' FROM changelog.load_failures, changelog.loads l", "x.md|t")
	hash := func(segment string) string { return fmt.Sprintf("~%.4x", sha256.Sum256([]byte(segment))) }
	db.Want(t, "SELECT name, location, url = location, etag FROM changelog.sources ORDER BY location",
		"y.md|https://host/cluster-api-provider-k3s/Release%20Notes%20Archive/y.md|t|one", hash(token)+"/y.md|https://host/t/"+hash(token)+"/y.md||")
	db.Want(t, "SELECT message FROM changelog.load_warnings ORDER BY position",
		"http://host:80/a/"+hash("k=(hush)")+":7: invalid UTF-8", "fetch http://host/a/b/y.md: see http://host/c?d=e")
}
