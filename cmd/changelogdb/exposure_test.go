package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

// osv returns a record about Kubernetes. Its events are written "i0 f1.2.0 l1.3.0", for introduced, fixed and last_affected.
func osv(number int, events string, fields ...string) string {
	var list []string
	for _, e := range strings.Fields(events) {
		kind := map[byte]string{'i': "introduced", 'f': "fixed", 'l': "last_affected"}[e[0]]
		list = append(list, fmt.Sprintf(`{%q: %q}`, kind, e[1:]))
	}
	return fmt.Sprintf(`{"id": "GO-2099-%04d", "aliases": ["CVE-2099-%04[1]d"], %s
		"affected": [{"package": {"name": "k8s.io/kubernetes", "ecosystem": "Go"}, "ranges": [{"type": "SEMVER", "events": [%s]}]}]}`,
		number, strings.Join(fields, ""), strings.Join(list, ","))
}

// block returns a block about a CVE with this list of affected versions.
func block(number int, affected ...string) string {
	return fmt.Sprintf("### CVE-2099-%04d: Title\n\n**Affected Versions**:\n  - %s\n\n**CVSS Rating:** Medium (5.0)\n\n", number, strings.Join(affected, "\n  - "))
}

var madeUpReleases = strings.Fields("1.70.0 1.70.1 1.71.0 1.71.1 1.71.2 1.72.0-rc.1 1.72.0 1.72.1 1.73.0 1.74.0")

// withReleases loads madeUpReleases, which say these things, and these records.
func withReleases(t *testing.T, says map[string]string, records ...string) (cli, pgtest.DB) {
	t.Helper()
	var changelog strings.Builder
	for i, release := range madeUpReleases {
		fmt.Fprintf(&changelog, "# v%s\n\n%s\n### Feature\n- Filler%d (#%d, @al)\n", release, says[release], i, 100+i)
	}
	db := pgtest.Migrated(t)
	on(db).ok(t, "load", file(t, "CHANGELOG.md", changelog.String()), "--advisories", file(t, "records.json", "["+strings.Join(records, ",")+"]"))
	return on(db), db
}

func TestWhichReleasesHaveACVE(t *testing.T) {
	t.Parallel()
	note := func(text string, pr int) string {
		return fmt.Sprintf("### Bug or Regression\n- %s (#%d, @al)\n", text, pr)
	}
	_, db := withReleases(t, map[string]string{
		"1.71.1": note("Fixed CVE-2099-0011 in gongs", 1),
		"1.71.2": block(1, "kubelet v1.71.0 - v1.71.1") + block(2, "kubelet v1.71.0 - v1.71.1") +
			block(3, "kubelet v1.71.0 to v1.71.1", "kubelet <= v1.70.?") + block(4, "kubelet >= v1.8.0") +
			block(5, "kubelet v1.71.1") + block(6, "kubelet before v1.71.2"),
		"1.72.0": note("Hardened bells against CVE-2099-0013", 2),
		"1.72.1": block(7, "kubelet v1.71", "kubelet = v1.72.0"),
		"1.73.0": note("Rings are checked, as in CVE-2099-0012", 3),
		"1.74.0": note("Fixed CVE-2099-0014 for drums too", 4),
	},
		osv(2, "i1.71.0 f1.71.2"), osv(3, "i1.71.0 f1.71.2"), osv(8, "i1.73.0"), osv(9, "i1.71.1 l1.71.2"),
		osv(10, "i0", `"withdrawn": "2099-01-01T00:00:00Z",`), osv(11, "i1.71.0 f1.71.2"), osv(13, "i1.71.0 f1.71.1"), osv(14, "i1.72.0 f1.72.1"),
		osv(15, "i1.71.2 f1.72.1-0.20990101000000-0123456789ab"), osv(16, "i1.74.0 f1.74.1"), osv(17, "i1.71.2 f1.72.0-rc.1"),
	)
	for _, tc := range []struct {
		name   string
		number int
		want   string // each release that has it, and after ">" the fix to go to
	}{
		{"a block may list only the supported minors", 1, "1.70.0>1.71.2 1.70.1>1.71.2 1.71.0>1.71.2 1.71.1>1.71.2"},
		{"a record rules the older minor out", 2, "1.71.0>1.71.2 1.71.1>1.71.2"},
		{"but not where the block has it", 3, "1.70.0>1.71.2 1.70.1>1.71.2 1.71.0>1.71.2 1.71.1>1.71.2"},
		{"an open end stops at the last fix", 4, "1.70.0>1.71.2 1.70.1>1.71.2 1.71.0>1.71.2 1.71.1>1.71.2"},
		{"a patch before the range", 5, "1.70.0>1.71.2 1.70.1>1.71.2 1.71.1>1.71.2"},
		{"a line that is not understood rules nothing out", 6, "1.70.0>1.71.2 1.70.1>1.71.2 1.71.0>1.71.2 1.71.1>1.71.2"},
		{"a list that goes back past support is whole", 7, "1.71.0>1.72.1 1.71.1>1.72.1 1.71.2>1.72.1 1.72.0-rc.1>1.72.1 1.72.0>1.72.1"},
		{"no fix yet", 8, "1.73.0> 1.74.0>"},
		{"a last affected version", 9, "1.71.1>1.72.0 1.71.2>1.72.0"},
		{"withdrawn", 10, ""},
		{"a record outlasts a note", 11, "1.71.0>1.71.2 1.71.1>1.71.2"},
		{"only cited", 12, ""},
		{"the note of the next .0 is the record's fix", 13, "1.71.0>1.71.1 1.72.0-rc.1>1.72.0"},
		{"a further fix, a minor later", 14, "1.72.0-rc.1>1.72.1 1.72.0>1.72.1 1.72.1>1.74.0 1.73.0>1.74.0"},
		{"fixed by a commit", 15, "1.71.2>1.72.1 1.72.0-rc.1>1.72.1 1.72.0>1.72.1"},
		{"a fix that is not loaded", 16, "1.74.0>1.74.1"},
		{"fixed in a pre-release", 17, "1.71.2>1.72.0"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			db.Want(t, fmt.Sprintf(`SELECT replace(coalesce(string_agg(concat(version, '>', fixed_in), ' ' ORDER BY version_order), ''), 'v', '')
				FROM changelog.versions, changelog.open_cves('kubernetes/kubernetes', version) WHERE cve = 'CVE-2099-%04d'`, tc.number), tc.want)
		})
	}
	db.Want(t, "SELECT cve, status, evidence FROM changelog.open_cves('kubernetes/kubernetes', '1.73.0') ORDER BY 1",
		"CVE-2099-0008|no fix yet|record", "CVE-2099-0014|named again later|note")
	db.Want(t, "SELECT minor, status, fixed_in FROM changelog.bi_cve_minors WHERE cve = 'CVE-2099-0002' AND minor < '1.73' ORDER BY 1",
		"1.70|not affected|", "1.71|fixed|v1.71.2", "1.72|inherited|v1.72.0")
	db.Want(t, "SELECT FROM changelog.bi_cve_releases WHERE cve IN ('CVE-2099-0010', 'CVE-2099-0012')")
	db.Want(t, "SELECT title, score, records, fixed_in FROM changelog.advisories WHERE id = 'CVE-2099-0003'", "Title|5.0|{GO-2099-0003}|{v1.71.2}")
}

func TestAModuleThatIsAlreadyBumped(t *testing.T) {
	t.Parallel()
	c, db := withReleases(t, map[string]string{
		"1.71.1": `### Dependency
- Bump example.org/net to v0.5.0 for GO-2099-9001 (#11, @al)
- Update example.org/text from 0.2.0 to 0.10.0 (#12, @al)
- Take example.org/yaml to v1.0.0 and example.org/gong to v2.0.0 and example.org/drum to v3.0.0 (#13, @al)`,
		"1.71.2": "### Dependency\n- Rebuild with example.org/drum -> v3.0.0 against CVE-2099-0007 (#14, @al)",
		"1.72.1": `### Dependency
- Bump example.org/net to v0.5.0 to resolve CVE-2099-0001 (#9001, @al)
- Bump example.org/text to v0.9.0 to resolve CVE-2099-0002 (#9002, @al)
- Bump example.org/yaml to v1.0.1 to resolve CVE-2099-0003 (#9003, @al)
- CVE-2099-0004 needs example.org/net bumped to v0.4.0 and example.org/bell to v1.0.0 (#9004, @al)
- Bump example.org/gong to v2.0.0 to resolve CVE-2099-0005 and CVE-2099-0006 (#9005, @al)
- Check each ring, which CVE-2099-0006 also takes (#9006, @al)`,
	}, osv(5, "i0 f1.72.1"))

	db.Want(t, "SELECT cve, status FROM changelog.open_cves('kubernetes/kubernetes', '1.71.1') ORDER BY 1",
		"CVE-2099-0001|probably fixed",
		"CVE-2099-0002|probably fixed",
		"CVE-2099-0003|no fix in this minor", // not as far
		"CVE-2099-0004|no fix in this minor", // only one of two modules
		"CVE-2099-0005|no fix in this minor", // a record covers it
		"CVE-2099-0006|no fix in this minor", // a second fix
		"CVE-2099-0007|fixed in a later patch")
	db.Want(t, `SELECT version FROM changelog.versions, changelog.open_cves('kubernetes/kubernetes', version)
		WHERE cve = 'CVE-2099-0001' AND status = 'probably fixed' ORDER BY 1`, "v1.71.1", "v1.71.2")
	db.Want(t, "SELECT status FROM changelog.bi_cve_minors WHERE cve = 'CVE-2099-0001' AND minor = '1.71'", "no fix")
	for _, command := range []string{"query cves-closed 1.71.2 1.72.1", "plan --from 1.71.2 --to 1.72.1 --format json"} {
		got := c.ok(t, strings.Fields(command)...)
		if contains(t, got, "CVE-2099-0003"); strings.Contains(got, "CVE-2099-0001") {
			t.Errorf("%s claims what was probably fixed before:\n%s", command, got)
		}
	}
	contains(t, c.ok(t, "plan", "--from", "1.71.1", "--to", "1.71.2"),
		"[4 CVEs stay open]", "[2 CVEs are probably fixed]", "(probably fixed by an update of its module, and surely in v1.72.1)")
	contains(t, c.ok(t, "plan", "--from", "1.71.1", "--to", "1.71.2", "--format", "json"), `"status": "probably fixed"`)
}

func TestReopenedCVEs(t *testing.T) {
	t.Parallel()
	_, db := withReleases(t, nil, osv(1, "i0 f1.70.1 i1.71.0 f1.71.2"), osv(2, "i1.71.0 f1.71.1"), osv(3, "i0 f1.71.1"))
	db.Want(t, "SELECT cve, kind, back_in FROM changelog.lost_fixes('kubernetes/kubernetes', 'v1.70.1', 'v1.71.0')", "CVE-2099-0001|cve|v1.71.2")
	db.Want(t, "SELECT cve, fixed_in FROM changelog.cves_closed('kubernetes/kubernetes', 'v1.70.0', 'v1.73.0') ORDER BY 1", "CVE-2099-0001|v1.72.0", "CVE-2099-0003|v1.72.0")
}

func TestACVEReopenedByARangeWithNoEnd(t *testing.T) {
	t.Parallel()
	_, db := withReleases(t, nil, osv(1, "i0 f1.70.1 i1.71.0"))
	db.Want(t, "SELECT cve, back_in FROM changelog.lost_fixes('kubernetes/kubernetes', 'v1.70.1', 'v1.74.0')", "CVE-2099-0001|")
}

func TestStoredFixesFollowTheView(t *testing.T) {
	t.Parallel()
	c, db := withSample(t)
	const fixes = "SELECT cve, version, minor, version_order, evidence, change_id FROM changelog.%s ORDER BY 1, 2, 5, 6"
	var before []string
	for _, command := range [][]string{
		{"status"},
		{"load", file(t, "new.md", "# v1.73.0\n- Fixed CVE-2099-0001 (#1, @al)")},
		{"load", "--advisories", file(t, "records.json", osv(77, "i0 f1.72.0"))},
		{"forget", "--project", "kubernetes", "--release", "1.73.0"},
	} {
		c.ok(t, command...)
		want := db.Exec(t, fmt.Sprintf(fixes, "cve_fixes"))
		if slices.Equal(want, before) {
			t.Errorf("%s changed no fix", command)
		}
		db.Want(t, fmt.Sprintf(fixes, "stored_cve_fixes"), want...)
		before = want
	}
}

func TestInSQLAReleaseThatIsNotLoadedIsNoAllClear(t *testing.T) {
	t.Parallel()
	_, db := withSample(t)
	for _, function := range []string{
		"open_cves('%s', '%s')", "open_regressions('%s', '%s')", "cves_closed('%s', '%s', '1.72.0')", "lost_fixes('%s', '1.70.2', '%s')",
	} {
		call := func(project, release string) string {
			return "SELECT o::text FROM changelog." + fmt.Sprintf(function, project, release) + " AS o ORDER BY 1"
		}
		want := db.Exec(t, call("kubernetes/kubernetes", "v1.71.0"))
		if len(want) == 0 {
			t.Fatalf("%s has no rows", function)
		}
		db.Want(t, call("kubernetes/kubernetes", "1.71.0-gke.200"), want...)
		for _, sql := range []string{call("kubernetes/kubernetes", "1.71.99"), call("kubernetes/kubernetes", "junk"), call("example/none", "1.71.0")} {
			if _, err := db.Try(t.Context(), sql); err == nil {
				t.Errorf("%s gives no error", sql)
			}
		}
	}
}

func TestAnIDWithNoFixIsNotUnknown(t *testing.T) {
	t.Parallel()
	c, _ := withReleases(t, map[string]string{"1.73.0": "### Feature\n- Gongs are not affected by CVE-2099-0003 (#1, @al)\n"},
		osv(1, "i0"), osv(2, "i0", `"withdrawn": "2099-01-01T00:00:00Z",`))
	contains(t, c.ok(t, "query", "cves", "--id", "go-2099-0001"), "CVE-2099-0001", "no fix yet")
	for id, want := range map[string]string{"CVE-2099-0002": "withdrawn", "CVE-2099-0003": "none fixes it", "CVE-2099-0004": "is unknown"} {
		_, stderr := c.want(t, 0, "query", "cves", "--fail-on-rows", "--id", id)
		contains(t, stderr, want)
	}
}

func TestTheNewestCopyOfARecordWins(t *testing.T) {
	t.Parallel()
	older := file(t, "z.json", osv(1, "i0", `"modified": "2099-01-01T00:00:00Z",`))
	newer := file(t, "a.json", osv(1, "i0", `"modified": "2099-02-01T00:00:00Z", "withdrawn": "2099-02-01T00:00:00Z",`))
	for _, order := range [][]string{{older, newer}, {newer, older}} {
		c, db := withReleases(t, nil)
		c.ok(t, "load", "--advisories", order[0])
		c.ok(t, "load", "--advisories", order[1])
		db.Want(t, "SELECT id FROM changelog.advisories")
		c.ok(t, "forget", "--project", "kubernetes/kubernetes", "--source", "a.json")
		db.Want(t, "SELECT id FROM changelog.advisories", "CVE-2099-0001")
	}
}

func TestVersionsOfAModuleThatAreNoReleases(t *testing.T) {
	t.Parallel()
	c, db := withReleases(t, map[string]string{"1.72.1": "### Bug or Regression\n- Fixed CVE-2099-0001 (#1, @al)\n"}, osv(1, "i0 f0.172.1"))
	c.ok(t, "load", "--history", "linear", file(t, "more.md", "# v1.69.0\n- Filler (#2, @al)\n"))
	stdout, stderr := c.want(t, 0, "query", "exposure", "--release", "1.71.0", "--format", "csv")
	contains(t, stdout, "CVE-2099-0001", "no fix in this minor")
	contains(t, stderr, "Gap ranges", "CVE-2099-0001")
	db.Want(t, "SELECT version FROM changelog.bi_cve_releases", "v1.72.1")
}

func TestOldAdvisoriesAreNoAllClear(t *testing.T) {
	t.Parallel()
	c, db := withReleases(t, nil, osv(1, "i0 f1.70.1"))
	const notice = "records.json was last checked on 2020-02-03"
	db.Exec(t, "UPDATE changelog.loads SET started_at = '2020-02-03 12:00Z', finished_at = '2020-02-03 12:00Z'")
	c.ok(t, "load", file(t, "newer.md", "# v1.75.0\n- Filler (#2, @al)\n"))
	_, stderr := c.want(t, 0, "query", "exposure", "--release", "1.75.0")
	contains(t, stderr, notice)

	c.ok(t, "load", "--advisories", file(t, "records.json", osv(1, "i0 f1.70.1")))
	if _, stderr := c.want(t, 0, "query", "exposure", "--release", "1.75.0"); strings.Contains(stderr, "Gap stale") {
		t.Errorf("after loading them again: %s", stderr)
	}
}

func TestExposureSaysWhatItLacks(t *testing.T) {
	t.Parallel()
	c := on(pgtest.Migrated(t))
	c.ok(t, "load", sample)
	_, stderr := c.want(t, exitGap, "query", "exposure", "--release", "1.72.0", "--fail-on-rows")
	contains(t, stderr, "No advisories are loaded", "No labels are loaded")
	c.fails(t, 0, "query regression-trend", "No labels are loaded")
	c.fails(t, 0, "query regression-counts", "No labels are loaded")
	c.web(t).shows(t, 200, "/", "No labels are loaded")
	c.fails(t, 0, "plan --from 1.70.1 --to 1.72", "No labels are loaded")
	c.fails(t, 0, "query lost-fixes 1.70.1 1.70.2 --format json", "no all-clear")
	c.fails(t, 0, "query deprecations 1.70.1 1.70.1 --format json", "no all-clear")

	c.ok(t, "load", "--advisories", sample+"/advisories/GO-2099-0004.json",
		"--support", file(t, "s.yaml", "releases:\n- {releaseCycle: 1.72, eol: 2099-10-01, latest: 1.72.4}\n"))
	gate := []string{"query", "exposure", "--patchable", "--type", "end-of-life,cve", "--fail-on-rows", "--release"}
	_, stderr = c.want(t, exitGap, append(gate, "1.72.0", "--on", "2099-10-01")...)
	contains(t, stderr, "--module", "v1.72.4 is out")
	c.want(t, exitRows, append(gate, "1.72.0", "--on", "2099-10-02")...)
	c.want(t, exitRows, append(gate, "1.70.3", "--on", "2099-10-02")...) // older than all that are listed
}

func TestAModuleThatIsNoPathIsRefused(t *testing.T) {
	t.Parallel()
	c, db := withReleases(t, nil)
	for _, slip := range []string{"", "example.org/a,example.org/b", "https://example.org/a", "example.org/a/", "example.org/a@v1.2.0"} {
		_, stderr := c.want(t, exitUsage, "load", "--advisories", sample+"/advisories", "--module", slip)
		contains(t, stderr, "--module")
	}
	db.Want(t, "SELECT cardinality(modules) FROM changelog.projects", "0")
}

func TestAScoreIsFromZeroToTen(t *testing.T) {
	t.Parallel()
	c, _ := withReleases(t, map[string]string{"1.71.2": block(1, "kubelet v1.71.0 - v1.71.1")})
	const gate = "query exposure 1.71.0 --type cve --fail-on-rows --accept-gap advisories --min-score="
	for _, score := range []string{"70", "10.1", "-1", "NaN", "7,5"} {
		c.fails(t, exitUsage, gate+score, "--min-score", "from 0 to 10")
	}
	for score, exitCode := range map[string]int{"0": exitRows, "5": exitRows, "5.1": 0, "10": 0} {
		c.want(t, exitCode, strings.Fields(gate+score)...)
	}
}
