package ingest_test

import (
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

func TestColumnsSayWhatPeopleMean(t *testing.T) {
	t.Parallel()
	notes := file(t, "notes.md", `# v1.73.0-alpha.1
- Not out yet (#5, @al) [SIG Node]
# v1.72.0
- Fixed a 1.70 regression in bells (#1, @al) [SIG Apps, CLI and Node]
- Wide work, as in KEP-77 (#3, @al) [SIG Apps and CLI]
- Work for two, as in KEP-77 and KEP-88 (#6, @al) [SIG Apps]
# v1.72.0-rc.1
- Only the candidate lists this (#2, @al) [SIG Apps and CLI]
# v1.71.4
- Fixed a 1.70 regression in bells (#1, @al)
# v1.70.9
- Fixed a 1.70 regression in bells (#1, @al)
- Only a patch has this (#4, @al)
`)
	db := loaded(t, ingest.Options{Sources: []string{notes}, Facts: byKind{
		"dates": {file(t, "dates.json", `{"versions": {"1.72.0": {"date": "2099-08-01"}, "1.72.0-rc.1": {"date": "2099-01-01"},
			"1.71.4": {"date": "2099-05-01"}, "1.70.9": {"date": "2099-06-01"}}}`)},
		"keps": {file(t, "keps.json", `[{"kepNumber": "77", "owningSig": "sig-network"}, {"kepNumber": "88", "owningSig": "sig-node"}]`)},
	}})
	db.Want(t, `SELECT prs, developed_in, shipped_in, shipped_on, keps, owning_sig, introduced_version FROM changelog.change_details ORDER BY prs`,
		"{1}|1.72|v1.71.4|2099-05-01|{}||v1.70.0",
		"{2}|1.72|v1.72.0|2099-08-01|{}||",
		"{3}|1.72|v1.72.0|2099-08-01|{77}|network|",
		"{4}||v1.70.9|2099-06-01|{}||",
		"{5}|1.73|||{}|node|",
		"{6}|1.72|v1.72.0|2099-08-01|{77,88}|apps|")
	db.Want(t, "SELECT DISTINCT round(sum(sig_share), 9) FROM changelog.bi_change_sigs GROUP BY change_id", "1.000000000")

	const backports = "SELECT version, pr FROM changelog.bi_change_releases WHERE is_backport ORDER BY version_order, pr"
	db.Want(t, backports, "v1.70.9|1", "v1.70.9|4", "v1.71.4|1")
	load(t, db, ingest.Options{Sources: []string{notes}, History: ingest.HistoryLinear})
	db.Want(t, backports, "v1.70.9|1", "v1.71.4|1")

	for address, number := range map[string]string{
		"https://github.com/kubernetes/enhancements/issues/9001#issuecomment-5":                "9001",
		"https://github.com/kubernetes/enhancements/tree/0a1/keps/sig-x/tools/9001-gongs#2-up": "9001",
		"http://kep.k8s.io/9001":                                                           "9001",
		"https://github.com/kubernetes/enhancements/pull/9002":                             "",
		"https://github.com/kubernetes/enhancements/blob/0a1/keps/sig-x/0035-gongs.md":     "",
		"https://github.com/kubernetes/enhancements/blob/0a1/keps/sig-x/20990925-gongs.md": "",
	} {
		db.Want(t, "SELECT changelog.kep_number('"+address+"')", number)
	}
}

func TestGitHubDatesWhatNothingElseDoes(t *testing.T) {
	t.Parallel()
	releases := append(kettleReleases(3), apiRelease{Tag: "v1.3.0-rc.1", PublishedAt: "2031-02-20T23:30:00-02:00"},
		apiRelease{Tag: "chart-1.3.0", PublishedAt: "2032-01-01T00:00:00Z"})
	api, db := newReleasesAPI(t, releases), pgtest.Migrated(t)
	opts := api.Options
	opts.Project = "example/kettle"
	opts.Sources = []string{file(t, "notes.md", release("v1.3.0", 1)+release("v1.3.0-rc.1", 1)+release("v1.2.0 - 2030-02-02", 1)+release("v1.1.0", 1))}
	opts.Facts = byKind{"dates": {"github:example/kettle", file(t, "a.json", `{"versions": {"1.1.0": {"date": "2030-01-01"}}}`)}}
	if summary := load(t, db, opts); len(summary.Warnings) > 0 {
		t.Error(summary.Warnings)
	}
	db.Want(t, "SELECT version, released_on FROM changelog.versions ORDER BY version_order",
		"v1.1.0|2030-01-01", "v1.2.0|2030-02-02", "v1.3.0-rc.1|2031-02-21", "v1.3.0|2031-03-03")

	before := rowVersions(t, db)
	load(t, db, opts)
	same(t, "a second load", before, rowVersions(t, db))

	opts.Project, opts.Sources = "example/teapot", []string{file(t, "teapot.md", release("v1.3.0", 1))}
	if warnings := load(t, db, opts).Warnings; len(warnings) != 1 || !strings.Contains(warnings[0], "releases of example/kettle") {
		t.Errorf("another repository's dates gave %q", warnings)
	}
}

func TestAPatchDatedBeforeItsMinorWarns(t *testing.T) {
	t.Parallel()
	notes := func(name, text string) ingest.Options {
		return ingest.Options{Project: "example/kettle", Sources: []string{file(t, name, text)}}
	}
	db := loaded(t, notes("a.md", release("v1.2.0 - 2099-11-01", 1)))
	warnings := load(t, db, notes("b.md", release("v1.2.1 - 2099-03-01", 1)+release("v1.1.9 - 2099-12-01", 1))).Warnings
	if len(warnings) != 1 || !strings.Contains(warnings[0], "b.md:1: v1.2.1 is dated 2099-03-01, but a lower release of 1.2 is dated 2099-11-01") {
		t.Errorf("got %q", warnings)
	}
}

func TestACVEShipsWithAFinalRelease(t *testing.T) {
	t.Parallel()
	record := `{"id": "GO-2099-0001", "aliases": ["CVE-2099-2222"], "modified": "2099-01-01T00:00:00Z", "affected":
		[{"package": {"name": "k8s.io/kubernetes"}, "ranges": [{"type": "SEMVER", "events": [{"introduced": "0"}, {"fixed": "1.72.5"}]}]}]}`
	notes := "# v1.72.0 - 2099-08-01\n- Ring (#1, @al)\n# v1.72.0-alpha.1\n- Fixed CVE-2099-1111 in gongs (#2, @al)\n"
	db := loaded(t, ingest.Options{Sources: []string{file(t, "notes.md", notes)}, Facts: byKind{
		"advisories": {file(t, "record.json", record)},
		"dates":      {file(t, "dates.json", `{"versions": {"1.72.5": {"date": "2099-12-01"}}}`)},
	}})
	db.Want(t, "SELECT cve, fixed_in, shipped_on FROM changelog.bi_cve_first_fixes ORDER BY cve",
		"CVE-2099-1111|v1.72.0-alpha.1|2099-08-01", "CVE-2099-2222|v1.72.5|2099-12-01")
}
