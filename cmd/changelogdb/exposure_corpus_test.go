package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/mod/semver"

	"github.com/changelogdb/changelogdb/internal/testtools/golden"
)

// A plainRecord is read by OSV's own algorithm, apart from the loader's reader.
type plainRecord struct {
	Withdrawn string
	Aliases   []string
	Affected  []struct {
		Package struct{ Name string }
		Ranges  []struct {
			Events []struct{ Introduced, Fixed string }
		}
	}
}

func (r plainRecord) affectsKubernetes(release string) (affected bool) {
	for _, a := range r.Affected {
		if r.Withdrawn != "" || a.Package.Name != "k8s.io/kubernetes" && a.Package.Name != "github.com/kubernetes/kubernetes" {
			continue
		}
		for _, e := range a.Ranges[0].Events {
			if semver.Compare("v"+e.Introduced+e.Fixed, release) <= 0 {
				affected = e.Introduced != ""
			}
		}
	}
	return affected
}

func TestExposureOnTheCorpus(t *testing.T) {
	t.Parallel()
	c, db := withRealNotes(t)
	c.ok(t, "load", "--labels", corpus(t, "labels"), "--dates", corpus(t, "dates"), "--advisories", corpus(t, "advisories"), "--support", corpus(t, "support"))
	open := db.Exec(t, "SELECT version, cve FROM changelog.versions, changelog.open_cves('kubernetes/kubernetes', version) WHERE NOT is_prerelease")
	slices.Sort(open)
	has := func(release, cve string) bool {
		_, found := slices.BinarySearch(open, release+"|"+cve)
		return found
	}

	t.Run("every record", func(t *testing.T) {
		paths, _ := filepath.Glob(corpus(t, "advisories/*.json"))
		releases, pairs := db.Exec(t, "SELECT version FROM changelog.versions WHERE NOT is_prerelease"), 0
		for _, path := range paths {
			record := decode[plainRecord](t, golden.Read(t, path))
			for _, release := range releases {
				for _, id := range record.Aliases {
					if !strings.HasPrefix(id, "CVE-") || !record.affectsKubernetes(release) {
						continue
					}
					if pairs++; !has(release, id) {
						t.Errorf("%s lacks %s", release, id)
					}
				}
			}
		}
		if t.Logf("%d releases have %d CVEs by the records", len(releases), pairs); pairs < 5000 {
			t.Error("that is too few")
		}
	})

	t.Run("known cases", func(t *testing.T) {
		for pair, want := range map[string]bool{
			"v1.28.11 CVE-2024-10220": true, "v1.28.12 CVE-2024-10220": false, "v1.21.14 CVE-2022-3294": true,
			"v1.30.14 CVE-2025-4563": false, "v1.30.14 CVE-2021-29923": false, "v1.30.14 CVE-2020-8562": false,
		} {
			if release, cve, _ := strings.Cut(pair, " "); has(release, cve) != want {
				t.Errorf("%s: want %t", pair, want)
			}
		}
		gate := []string{"query", "exposure", "--patchable", "--fail-on-rows", "--on", "2025-10-01", "--release"}
		c.want(t, exitRows, append(gate, "1.20.15")...)
		c.ok(t, append(gate, "1.31.13", "--type", "end-of-life")...)
		contains(t, c.ok(t, "query", "exposure", "1.20.2", "--format", "csv"), "100399")
		contains(t, c.ok(t, "query", "lost-fixes", "1.27.16", "1.28.0", "--format", "csv"),
			"CVE-2023-3676", "CVE-2023-3955", "CVE-2023-5528", "CVE-2024-3177", "CVE-2024-5321")
		contains(t, c.ok(t, "query", "go-versions", "--minor", "1.31", "--format", "csv"), "v1.31.0,2024-08-13,1.22.5")
		db.Want(t, "SELECT introduced_in FROM changelog.changes WHERE 120814 = ANY (prs)", "1.28.0")
		db.Want(t, "SELECT prs FROM changelog.changes WHERE 130032 = ANY (prs)", "{130032,130034}")
	})

	t.Run("reworded backports", func(t *testing.T) {
		pairs, linked := map[string]int{}, map[string]int{}
		for _, line := range strings.Split(strings.TrimSpace(golden.Read(t, corpus(t, "backport-pairs.tsv"))), "\n")[1:] {
			f := strings.Split(line, "\t")
			const changesOf = "SELECT change_id FROM changelog.entry_details WHERE version = '%[2]s' AND %[1]s = ANY (prs)"
			pairs[f[4]]++
			if len(db.Exec(t, fmt.Sprintf(changesOf, f[0], f[1])+" INTERSECT "+fmt.Sprintf(changesOf, f[2], f[3]))) > 0 {
				linked[f[4]]++
			}
		}
		if t.Logf("linked %v of %v", linked, pairs); linked["different"] > 0 || linked["same"]*100 < pairs["same"]*60 {
			t.Error("want 60% of the same, and none of the different")
		}
	})
}
