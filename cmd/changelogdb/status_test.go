package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

func makeOld(t *testing.T, db pgtest.DB) {
	t.Helper()
	db.Exec(t, "UPDATE changelog.loads SET finished_at = '2001-02-03 04:05:06+00'")
}

func TestOnlyItsOwnChangelogsMakeAProjectFresh(t *testing.T) {
	t.Parallel()
	c, db := withSample(t)
	c.ok(t, "status", "--max-age", "1h")
	makeOld(t, db)

	gone := httptest.NewServer(http.NotFoundHandler())
	defer gone.Close()
	c.ok(t, "load", sample, "--dry-run")
	c.ok(t, "load", "--labels", gone.URL+"/labels.json")
	c.ok(t, "load", "--dates", sample+"/dates")
	c.ok(t, "load", "--project", "example/twin", sample)
	c.ok(t, "load", sample+"/CHANGELOG-1.70.md")
	c.ok(t, "load", "--release", "v1.73.0", file(t, "draft.md", "- Soon (#1, @al)"))
	c.want(t, exitRefused, "load", "no-such.md")

	_, stderr := c.want(t, exitFailed, "status", "--max-age", "1h")
	contains(t, stderr, "kubernetes/kubernetes is stale", "CHANGELOG-1.72.md")
	if strings.Contains(stderr, "twin") {
		t.Errorf("got %s", stderr)
	}
	c.ok(t, "status", "--max-age", "1h", "--project", "twin")
	db.Want(t, "SELECT project, last_good_load_at < '2002-01-01' FROM changelog.bi_freshness ORDER BY 1", "example/twin|f", "kubernetes/kubernetes|t")

	c.ok(t, "load", sample)
	c.ok(t, "status", "--max-age", "1h")
}

func TestStatusListsOnlyTheSourcesInTrouble(t *testing.T) {
	t.Parallel()
	c, db := withSample(t)
	if table := c.ok(t, "status"); strings.Contains(table, "CHANGELOG") {
		t.Errorf("got %s", table)
	}
	makeOld(t, db)
	stdout, stderr := c.want(t, exitPartial, "load", "--keep-going", sample+"/CHANGELOG-1.72.md", file(t, "CHANGELOG-1.70.md", "caf\xe9"))
	contains(t, stdout, "1 unchanged")
	contains(t, stderr, "CHANGELOG-1.70.md:1: invalid UTF-8")

	table := c.ok(t, "status")
	if contains(t, table, "partial", "CHANGELOG-1.70.md  changelog  2001-02-03T04:05:06Z"); strings.Contains(table, "CHANGELOG-1.72.md") {
		t.Errorf("got %s", table)
	}
	c.fails(t, exitFailed, "status --max-age 1h", "going by CHANGELOG-1.70.md")

	projects := decode[[]struct {
		Releases int                 `json:"releases"`
		History  string              `json:"history"`
		Sources  []map[string]string `json:"sources"`
	}](t, c.ok(t, "status", "--format", "json"))
	if projects[0].Releases != 10 || projects[0].History != "branches" || len(projects[0].Sources) < 5 {
		t.Errorf("got %+v", projects)
	}
	for _, source := range projects[0].Sources {
		isOld, isInTrouble := source["last_good_check_at"] == "2001-02-03T04:05:06Z", source["trouble"] != ""
		if isOld == (source["source"] == "CHANGELOG-1.72.md") || isInTrouble != (source["source"] == "CHANGELOG-1.70.md") {
			t.Errorf("got %v", source)
		}
	}
}

func TestMistypedProjectCanBeForgotten(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	c.want(t, exitRefused, "load", "--project", "example/tyop", "no-such.md")
	c.fails(t, exitFailed, "status --max-age 1h", "forget --project example/tyop")
	c.fails(t, exitUsage, "forget --project example/tyop --release 1.70", "nothing to forget")
	c.ok(t, "forget", "--project", "tyop")
	if table := c.ok(t, "status", "--max-age", "1h"); strings.Contains(table, "tyop") {
		t.Errorf("got %s", table)
	}
	c.fails(t, exitUsage, "forget --project example/tyop", "nothing to forget")
}

func TestStatusRequiresKindsOfSource(t *testing.T) {
	t.Parallel()
	db := pgtest.Migrated(t)
	c := on(db)
	changelog, records := sample+"/CHANGELOG-1.72.md", file(t, "records.json", osv(1, "i0"))
	c.fails(t, exitFailed, "status --require advisories")

	// A source that has only ever failed is not loaded.
	gone := httptest.NewServer(http.NotFoundHandler())
	defer gone.Close()
	c.ok(t, "load", changelog, "--advisories", gone.URL+"/vulndb.zip")
	c.fails(t, exitFailed, "status --require advisories,support",
		"--require advisories: kubernetes/kubernetes has no source", "--require support: kubernetes/kubernetes has no source")
	c.fails(t, exitUsage, "status --require advisory", `"advisory" is not one of advisories, apis`)
	c.fails(t, exitUsage, "status --require advisories,", `"" is not one of`)

	c.ok(t, "load", "--advisories", records)
	c.ok(t, "status", "--require", "Advisories, changelog", "--max-age", "1h")
	c.fails(t, exitFailed, "status --require apis --require advisories", "--require apis")

	// Fresh changelogs do not make advisories fresh, and neither do another project's.
	makeOld(t, db)
	c.ok(t, "load", changelog)
	c.ok(t, "load", "--project", "example/twin", changelog)
	c.fails(t, exitFailed, "status --require advisories", "example/twin has no source")
	c.ok(t, "load", "--project", "example/twin", "--advisories", records, "--module", "k8s.io/kubernetes")
	c.ok(t, "status", "--require", "advisories")
	c.fails(t, exitFailed, "status --require advisories --max-age 1h", "--require advisories: kubernetes/kubernetes is stale")
	c.ok(t, "status", "--require", "advisories", "--max-age", "1h", "--project", "twin")

	c.ok(t, "load", "--advisories", records) // unchanged, but checked
	c.ok(t, "status", "--require", "advisories", "--max-age", "1h")
}

func TestEachRequiredSourceMustBeSound(t *testing.T) {
	t.Parallel()
	db := pgtest.Migrated(t)
	c, dir := on(db), t.TempDir()
	changelog, ours, theirs := sample+"/CHANGELOG-1.72.md", filepath.Join(dir, "ours.json"), file(t, "theirs.json", osv(2, "i0"))
	save := func(content string) {
		if err := os.WriteFile(ours, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save("[]")
	c.ok(t, "load", changelog, "--advisories", ours, "--apis", file(t, "none.yaml", "deprecated-versions: []"))
	c.fails(t, exitFailed, "status --require advisories,apis", "no record in ours.json", "no record in none.yaml")

	// A real database may have nothing about the project.
	save(strings.Replace(osv(1, "i0"), "k8s.io/kubernetes", "example.org/gong", 1))
	c.ok(t, "load", "--advisories", ours)
	c.ok(t, "status", "--require", "advisories")

	// Another source of the kind hides neither its trouble nor its age.
	save("{")
	c.want(t, exitRefused, "load", "--advisories", ours)
	c.ok(t, "load", "--advisories", theirs)
	c.fails(t, exitFailed, "status --require advisories", "in trouble", "ours.json")
	save(osv(1, "i0"))
	c.ok(t, "load", "--advisories", ours)
	makeOld(t, db)
	c.ok(t, "load", changelog, "--advisories", theirs)
	c.fails(t, exitFailed, "status --require advisories --max-age 1h", "the last good check of ours.json")
	c.ok(t, "forget", "--project", "kubernetes", "--source", "ours.json")
	c.ok(t, "status", "--require", "advisories", "--max-age", "1h")
}
