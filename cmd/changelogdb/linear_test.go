package main

import (
	"testing"

	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

func TestAnUpgradeFromALatePatchLosesItsFixes(t *testing.T) {
	t.Parallel()
	c := on(pgtest.Migrated(t))
	c.ok(t, "load", "--project", "example/teapot", file(t, "CHANGELOG.md", `
# v2.1.0 (2031-10-01)
- Fix the handle (#4, @al)
# v2.0.1 (2031-09-01)
- Fix the lid (#3, @al)
# v2.0.0 (2031-06-01)
- Brew faster (#2, @al)
# v1.0.2 (2031-08-01)
- Fix the lid (#3, @al)
- Fix the handle (#4, @al)
- Fix what only the old spout had (#5, @al)
# v1.0.1 (2031-02-01)
- Fix the spout (#1, @al)
`))
	const lateNotice = "v2.0.0 came out before v1.0.2, and may lack its newest fixes. Changes that only v1.0.2 contains: 3."
	way := []string{"--project", "teapot", "--from", "1.0.2", "--to", "2.0.0", "--format", "csv"}

	stdout, stderr := c.want(t, 0, append([]string{"query", "lost-fixes"}, way...)...)
	const want = "back_in,kind,prs,text,cve,rating,score\nv2.0.1,other,3,Fix the lid,,,\nv2.1.0,other,4,Fix the handle,,,\n"
	if stdout != want {
		t.Errorf("got\n%swant\n%s", stdout, want)
	}
	contains(t, stderr, lateNotice)

	_, stderr = c.want(t, 0, append([]string{"query", "upgrade"}, way...)...)
	contains(t, stderr, "loses 2 fixes", lateNotice)
	if _, stderr = c.want(t, 0, "query", "upgrade", "--from", "1.0.1", "--to", "2.0.0"); stderr != "" {
		t.Errorf("from a patch that came earlier: %s", stderr)
	}
}

func TestAnOlderMinorsPatchDoesNotHideWhatMyNextPatchFixes(t *testing.T) {
	t.Parallel()
	db := pgtest.Migrated(t)
	c := on(db)
	const fixes = "- Fixed CVE-2031-1111, a leak in the spout (#3, @al)\n- Fixed a regression that jammed the lid (#4, @al)\n"
	c.ok(t, "load", "--project", "example/teapot", file(t, "CHANGELOG.md",
		"# v2.0.1\n"+fixes+"# v2.0.0\n- Brew faster (#2, @al)\n# v1.0.2\n"+fixes+"# v1.0.1\n- Fix the handle (#1, @al)\n"))

	db.Want(t, "SELECT cve, status, fixed_in FROM changelog.open_cves('example/teapot', '2.0.0')", "CVE-2031-1111|fixed in a later patch|v2.0.1")
	db.Want(t, "SELECT prs, fixed_in FROM changelog.open_regressions('example/teapot', '2.0.0')", "{4}|v2.0.1")
	db.Want(t, "SELECT version FROM changelog.changes_between('example/teapot', '2.0.0', '2.0.1')", "v2.0.1", "v2.0.1")
	db.Want(t, "SELECT count(*) FROM changelog.changes_in('example/teapot', '2.0.0')", "2")
	db.Want(t, "SELECT prs, back_in FROM changelog.lost_fixes('example/teapot', '1.0.2', '2.0.0') ORDER BY 1", "{3}|v2.0.1", "{4}|v2.0.1")
	c.gate(t, "query exposure 2.0.1 --type cve,regression --fail-on-rows --accept-gap advisories", 0, "")
}
