package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

// corpus returns a path within the folder of real input that docs/architecture.md describes.
func corpus(t *testing.T, path string) string {
	t.Helper()
	dir := os.Getenv("CHANGELOGDB_CORPUS")
	if dir == "" {
		t.Skip("CHANGELOGDB_CORPUS names no folder of real changelogs")
	}
	return filepath.Join(dir, path)
}

var realNotes = pgtest.Template(func(t *testing.T, db pgtest.DB) { on(db).ok(t, "load", corpus(t, "kubernetes")) })

// withRealNotes returns a database of the test's own with Kubernetes' changelogs, which are loaded once for all tests.
func withRealNotes(t *testing.T) (cli, pgtest.DB) {
	t.Helper()
	corpus(t, "kubernetes") // which skips the test if there are none
	db := realNotes(t)
	return on(db), db
}

func TestCorpus(t *testing.T) {
	t.Parallel()
	c, db := withRealNotes(t)
	notes := corpus(t, "kubernetes")

	t.Run("notes alone", func(t *testing.T) {
		db.Want(t, "SELECT (SELECT count(*) FROM changelog.versions), (SELECT count(*) < 15 FROM changelog.load_warnings)", "681|t")
		db.Want(t, "SELECT version, count(*) FROM changelog.entry_details WHERE 'network' = ANY (sigs) AND version IN ('v1.24.0', 'v1.30.0') GROUP BY 1 ORDER BY 1",
			"v1.24.0|39", "v1.30.0|22")
		for pr, want := range map[string][]string{
			"127780": {"{127780,127806,127807,127808}|text|1.29"},
			"110255": {"{110255,110258,110259,110260}|heading|"},
			"64140":  {"{64140}||"},
			"126957": {"{126957,126983,126984,126985}|heading|1.29"},
			"121184": {"{121142,121184,121185,121186,121187}|text|1.25.12"},
			"128053": {"{128053}||"},
			"116428": {"{116428,116441}|text|"},
			"66635":  {"{66635}||", "{66635}||"},
			"122074": {"{122074,122096}|text|1.26"},
			"107847": {"{107847,107875}|text|1.23"},
		} {
			db.Want(t, "SELECT prs, regression_evidence, introduced_in FROM changelog.change_details WHERE "+pr+" = ANY (prs)", want...)
		}
		db.Want(t, "SELECT max(cardinality(prs)) FROM changelog.change_details WHERE text = 'NONE'", "1")
		db.Want(t, "SELECT count(DISTINCT cve), count(*) FROM changelog.advisory_blocks", "16|59")
		db.Want(t, "SELECT rating, score, fixed_in FROM changelog.advisories WHERE id = 'CVE-2024-5321'", "Medium|6.1|{v1.27.16,v1.28.12,v1.29.7,v1.30.3}")
		db.Want(t, "SELECT evidence FROM changelog.cve_fixes WHERE (cve, version) = ('CVE-2025-0426', 'v1.29.14')", "fixed-list")
		db.Want(t, "SELECT old_version, new_version FROM changelog.dependency_details WHERE (module, version) = ('golang.org/x/net', 'v1.28.9')", "v0.19.0|v0.23.0")
		db.Want(t, "SELECT count(*) FROM changelog.dependency_changes", strconv.Itoa(countDependencies(t, notes)))
	})

	t.Run("older copies", func(t *testing.T) {
		aged := pgtest.New(t)
		on(aged).ok(t, "load", corpus(t, "older/2020-12"))
		on(aged).ok(t, "load", corpus(t, "older/2025-07"))
		on(aged).ok(t, "load", notes)
		want := snapshot(t, db)
		if snapshot(t, aged) != want {
			t.Error("the rows differ from a fresh load's")
		}
		aged.Want(t, "SELECT action FROM changelog.entry_revisions WHERE (pr, version) = (91597, 'v1.19.0')", "removed")
		aged.Want(t, "SELECT count(*) > 10, bool_and(e.text = r.new_text) FROM changelog.entry_revisions r LEFT JOIN changelog.entries e ON e.id = entry_id WHERE r.text <> new_text", "t|t")

		c.fails(t, exitRefused, "load "+corpus(t, "older/2025-07"), "v1.34.1", "v1.31.12", "--force")
		whole := golden.Read(t, notes+"/CHANGELOG-1.30.md")
		c.fails(t, exitRefused, "load "+file(t, "CHANGELOG-1.30.md", whole[:len(whole)/2]), "cut off")
		contains(t, c.ok(t, "load", notes), "0 added, 0 updated, 0 removed")
	})

	c.ok(t, "load", "--labels", corpus(t, "labels"), "--dates", corpus(t, "dates"))
	for name, project := range map[string]string{"external-provisioner": "kubernetes-csi/", "kubeone": "kubermatic/", "kueue": "kubernetes-sigs/"} {
		c.fails(t, exitRefused, "load "+corpus(t, "other/"+name), "--project")
		c.ok(t, "load", "--project", project+name, corpus(t, "other/"+name))
	}

	t.Run("labels, dates and other projects", func(t *testing.T) {
		db.Want(t, "SELECT regression_evidence FROM changelog.entry_details WHERE pr = 122815", "label")
		db.Want(t, "SELECT action_required FROM changelog.entry_details WHERE (pr, version) = (117720, 'v1.29.0')", "t")
		db.Want(t, "SELECT project, count(*), count(released_on) FROM changelog.bi_releases GROUP BY 1 ORDER BY 1",
			"kubermatic/kubeone|14|14", "kubernetes-csi/external-provisioner|5|0", "kubernetes-sigs/kueue|23|0", "kubernetes/kubernetes|681|457")
	})

	t.Run("questions", func(t *testing.T) {
		for _, tc := range []struct {
			question, pattern string
			rows              int
		}{
			{"regressions --sig network", "127780", 1},
			{"upgrade --from 1.31.1 --to 1.32.0", "127780", 1},
			{"upgrade --from 1.31.2 --to 1.32.0", "127780", 0},
			{"upgrade --from 1.28.5 --to 1.31.4", "^(action required|deprecates).*(117503|122857)", 2},
			{"deprecations --from 1.28.5 --to 1.31.4", "117503|122857", 2},
			{"lost-fixes --from 1.29.10 --to 1.30.5", "^v1.30.6", 9},
			{"lost-fixes --from 1.29.10 --to 1.30.6", "^v1", 0},
			{"exposure --release 1.28.11", "later patch.*CVE-2024-5321", 1},
			{"exposure --release 1.28.12", "CVE-2024-5321", 0},
			{"exposure --release 1.26.15", "no fix.*CVE-2024-5321", 1},
			{"exposure --release 1.26.8", "121186", 1},
			{"exposure --release 1.26.5", "121186", 0},
			{"exposure --release 1.29.13", "CVE-2025-0426", 1},
			{"exposure --release 1.28.8", "CVE-2023-45288|121919", 2},
			{"exposure --release 1.27.1", "117617", 1},
			{"exposure --release 1.20.15", "named again later.*CVE-2020-8555", 1},
			{"exposure --release 1.28.9", "CVE-2023-45288|CVE-2023-44487", 0},
			{"go-versions --minor 1.31", `^v1.31.1 .* 1.22.6 |^v1.31.2 .* 1.22.8 `, 2},
			{"dependency --module github.com/evanphx/json-patch --at-least v4.9.0", `^1.19 +v1.19.0`, 1},
			{"backports --pr 122815", `^v1\.(27.11|28.7|29.2|30.0) `, 4},
			{"dependency --module golang.org/x/net --at-least v0.23.0", `^1.28 +v1.28.9|^1\.(29|3\d) +v1`, 7},
		} {
			output := c.ok(t, append([]string{"query"}, strings.Fields(tc.question)...)...)
			rows := slices.DeleteFunc(strings.Split(output, "\n"), func(row string) bool { return !regexp.MustCompile(tc.pattern).MatchString(row) })
			if len(rows) != tc.rows {
				t.Errorf("%s has %d rows like %q, want %d", tc.question, len(rows), tc.pattern, tc.rows)
			}
		}
	})
}

// countDependencies counts by the look of a line alone, without the parser and without headings.
func countDependencies(t *testing.T, dir string) int {
	t.Helper()
	bullet := regexp.MustCompile(`^- [\w-]+\.\S+: \[?\S+( → \S+)?$`)
	files, _ := filepath.Glob(dir + "/*.md")
	found := map[string]bool{}
	for _, path := range files {
		release := ""
		for line := range strings.SplitSeq(golden.Read(t, path), "\n") {
			if strings.HasPrefix(line, "# v") {
				release = line
			} else if bullet.MatchString(line) {
				found[release+line] = true
			}
		}
	}
	return len(found)
}

func TestCorpusExcerpts(t *testing.T) {
	t.Parallel()
	db := pgtest.Migrated(t)
	on(db).ok(t, "load", corpus(t, "excerpts"))
	db.Want(t, "SELECT count(*) FROM changelog.pull_requests", "28")
	db.Want(t, "SELECT pr, authors, version FROM changelog.entry_details WHERE pr IN (93773, 108870, 114301) ORDER BY pr", "93773|{knight42}|", "108870|{}|", "114301|{}|")
	contains(t, on(db).ok(t, "query", "regressions", "--sig", "network"), "122815", "120323")
}
