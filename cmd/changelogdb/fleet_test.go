package main

import (
	"encoding/xml"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
	"github.com/changelogdb/changelogdb/queries"
)

const (
	sampleFleet = "../../testdata/fleet/fleet.yaml"
	sampleStack = "../../testdata/fleet/stack.yaml"
)

// A diary loads one small project and a fleet again and again, and reads the news of each step.
type diary struct {
	cli
	t      *testing.T
	db     pgtest.DB
	folder string
	since  string
}

func (d *diary) write(name, content string) string {
	path := filepath.Join(d.folder, name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		d.t.Fatal(err)
	}
	return path
}

func (d *diary) fleet(cluster string) {
	d.t.Helper()
	d.ok(d.t, "load", "--fleet", d.write("fleet.yaml", "clusters:\n- name: a\n  "+cluster))
}

func (d *diary) gong(args ...string) {
	d.t.Helper()
	d.ok(d.t, append([]string{"load", "--project", "example/gong"}, args...)...)
}

// wantNews checks the news since it was last called.
func (d *diary) wantNews(want ...string) {
	d.t.Helper()
	var got []string
	rows := decode[[]map[string]any](d.t, d.ok(d.t, "query", "news", "--since", d.since, "--format", "json"))
	for _, r := range rows {
		got = append(got, strings.TrimSuffix(fmt.Sprintf("%s %s: %s, %v", r["id"], r["event"], r["why"], r["fixed_in"]), ", <nil>"))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		d.t.Fatalf("(-want +got)\n%s", diff)
	}
	if len(rows) > 0 {
		d.since = rows[0]["at"].(string)
	}
}

func TestEachThingIsNewsOnce(t *testing.T) {
	t.Parallel()
	db := pgtest.Migrated(t)
	d := &diary{on(db), t, db, t.TempDir(), "2000-01-01"}
	record := func(aliases string) string {
		return d.write("osv.json", `{"id": "GO-2099-0001", "aliases": [`+aliases+`], "affected": [{"package": {"name": "github.com/example/gong", "ecosystem": "Go"},
			"ranges": [{"type": "SEMVER", "events": [{"introduced": "0"}, {"fixed": "1.31.0"}]}]}]}`)
	}
	notes := "# v1.31.0\n- Rings (#2, @al)\n# v1.30.0\n- Hums (#1, @al)\n"

	d.fleet("runs: {gong: 1.30}")
	d.wantNews("1.30 appeared: joined the fleet")
	d.gong(d.write("CHANGELOG.md", notes))
	d.wantNews("1.30 appeared: now loaded")

	d.gong("--advisories", record(""))
	d.wantNews("GO-2099-0001 appeared: new advisory, v1.31.0")
	d.gong("--advisories", record(`"CVE-2099-0001"`))
	d.wantNews()

	notes += "# v1.30.1\n- Fixed CVE-2099-0002 (#3, @al)\n- Fixed a regression in 1.30.0 that muted it (#4, @al)\n"
	d.gong(d.write("CHANGELOG.md", notes))
	d.wantNews("CVE-2099-0002 appeared: new patch, v1.30.1", "v1.30.1 appeared: new patch", "4 appeared: regression now known, v1.30.1")

	// Time passes: the stored days are moved back, and the load is idle.
	support := d.write("support.yaml", "releases: [{releaseCycle: '1.30', eol: 2999-01-01}]")
	d.gong("--support", support)
	d.fleet("runs: {gong: 1.30}\n  accept: [{id: go-2099-0001, reason: unused, until: 2999-01-01}]")
	d.wantNews()
	d.fails(t, exitRows, "query findings --fail-on-rows", "found 2 rows")
	db.Exec(t, "UPDATE changelog.source_support SET end_of_life = current_date + 80")
	db.Exec(t, "UPDATE changelog.cluster_acceptances SET until = current_date - 2")
	d.gong("--support", support)
	d.wantNews("1.30 due: end of life within 90 days", "CVE-2099-0001 due: acceptance run out")
	d.gong("--support", support)
	d.wantNews()
	db.Exec(t, "UPDATE changelog.source_support SET end_of_life = current_date - 2")
	d.gong("--support", support)
	d.wantNews("1.30 appeared: end of life")

	// Older rules had not found the regression.
	db.Exec(t, "DELETE FROM changelog.finding_history WHERE type = 'regression'")
	db.Exec(t, "UPDATE changelog.judged_projects SET rules = '{older}'")
	d.ok(t, "migrate", "up")
	d.wantNews("4 appeared: our rules, v1.30.1")

	firstSeen := db.Exec(t, "SELECT id, first_seen_at FROM changelog.bi_findings WHERE is_open ORDER BY 1")
	d.ok(t, "forget", "--project", "gong", "--source", "osv.json")
	d.wantNews("CVE-2099-0001 cleared: forgotten, v1.31.0")
	d.ok(t, "forget", "--project", "gong")
	d.wantNews()
	d.gong(d.write("CHANGELOG.md", notes), "--advisories", record(`"CVE-2099-0001"`), "--support", d.write("support.yaml", "releases: [{releaseCycle: '1.30', eol: true}]"))
	d.wantNews("CVE-2099-0001 appeared: loaded again, v1.31.0")
	db.Want(t, "SELECT id, first_seen_at FROM changelog.bi_findings WHERE is_open ORDER BY 1", firstSeen...)

	d.fleet("runs: {gong: 1.30.9}")
	d.wantNews("1.30.9 appeared: your upgrade")
	d.fleet("runs: {gong: 1.30.1}\n  accept: [{id: CVE-2099-9999}]")
	d.fails(t, exitRows, "query findings --fail-on-rows", "CVE-2099-9999 is accepted for a, and matches no finding")
	db.Want(t, "SELECT go_to FROM changelog.bi_fleet WHERE is_current", "v1.31.0")
	d.wantNews("1.30.1 appeared: your upgrade", "CVE-2099-0002 cleared: your upgrade, v1.30.1", "4 cleared: your upgrade, v1.30.1")
	db.Want(t, "SELECT id, days_to_patch FROM changelog.bi_findings WHERE NOT is_open ORDER BY 1", "4|0.0", "CVE-2099-0002|0.0")

	d.ok(t, "forget", "--fleet", filepath.Join(d.folder, "fleet.yaml"))
	d.wantNews("1.30.1 cleared: left the fleet")
	db.Want(t, "SELECT version, is_current FROM changelog.bi_fleet ORDER BY first_seen_at", "1.30|f", "1.30.9|f", "1.30.1|f")
	d.fails(t, exitGap, "query findings --fail-on-rows", "No fleet is loaded")
}

func TestAnOlderClusterThatJoinsHasAWayOut(t *testing.T) {
	t.Parallel()
	db := pgtest.Migrated(t)
	d := &diary{on(db), t, db, t.TempDir(), "2000-01-01"}
	d.gong(
		d.write("CHANGELOG.md", "# v1.32.0\n- Tolls (#3, @al)\n# v1.31.0\n- Rings (#2, @al)\n# v1.30.0\n- Hums (#1, @al)\n"),
		"--support", d.write("support.yaml", "releases: [{releaseCycle: '1.31', eol: 2999-01-01}, {releaseCycle: '1.30', eol: true}]"),
	)
	d.fleet("runs: {gong: 1.32.0}")
	d.fleet("runs: {gong: 1.30.0}")
	db.Want(t, "SELECT go_to FROM changelog.bi_fleet WHERE is_current", "v1.31.0")
}

func TestTheReportOfAFleetHasItsFile(t *testing.T) {
	t.Parallel()
	db := pgtest.Migrated(t)
	d := &diary{on(db), t, db, t.TempDir(), "2000-01-01"}
	d.gong(d.write("CHANGELOG.md", "# v1.30.0\n- Hums (#1, @al)\n"))
	d.fleet("runs: {gong: 1.30.0}")
	ageLoads(t, db, "1")
	for question, want := range map[string][]string{
		"findings":                {"fleet fleet.yaml 24", "changelog CHANGELOG.md 24"},
		"findings --project gong": {"fleet fleet.yaml 24", "changelog CHANGELOG.md 24"},
		"releases":                {"changelog CHANGELOG.md 24"},
	} {
		var got []string
		for _, s := range decode[queries.Report](t, d.ok(t, strings.Fields("query --format report "+question)...)).Sources {
			got = append(got, fmt.Sprintf("%s %s %d", s.Kind, filepath.Base(s.Source), *s.AgeSeconds/3600))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got)\n%s", question, diff)
		}
	}

	db.Exec(t, "UPDATE changelog.projects SET rules_version = 0") // as an upgrade that was interrupted leaves it
	d.gate(t, "query findings --type end-of-life --fail-on-rows", exitGap, "stale")
}

// wantCountsOfExposure checks each row of fleet, and its rows in findings, against exposure.
func (c cli) wantCountsOfExposure(t *testing.T, day string) {
	t.Helper()
	type row struct {
		Cluster, Project, Version, Release, Vendor, Type, Support string
		CVEs, Regressions                                         int
	}
	ask := func(args ...string) []row {
		return decode[[]row](t, c.ok(t, append([]string{"query", "--format", "json", "--limit", "0", "--on", day}, args...)...))
	}
	findings := ask("findings")
	for _, r := range ask("fleet") {
		if r.Release == "" {
			continue
		}
		args := []string{"exposure", "--project", r.Project, "--release", r.Version}
		if r.Vendor != "" {
			args = append(args, "--vendor", r.Vendor)
		}
		want, listed := map[string]int{}, map[string]int{}
		for _, found := range ask(args...) {
			want[found.Type]++
		}
		for _, f := range findings {
			if f.Cluster == r.Cluster && f.Project == r.Project && f.Version == r.Version {
				listed[f.Type]++
			}
		}
		if r.CVEs != want["cve"] || r.Regressions != want["regression"] || (r.Support == "end-of-life") != (want["end-of-life"] == 1) || !cmp.Equal(listed, want) {
			t.Errorf("fleet has %+v, findings %v, and exposure %v", r, listed, want)
		}
	}
}

func TestFleet(t *testing.T) {
	t.Parallel()
	c, db := withSample(t)
	c.ok(t, "load", "--config", sampleStack)
	const gate = "query findings --patchable --type cve --fail-on-rows --cluster "

	t.Run("its counts are those of exposure", func(t *testing.T) { c.wantCountsOfExposure(t, "2099-10-02") })

	t.Run("an idle load writes nothing, and no value is stored", func(t *testing.T) {
		var tables []string
		for _, table := range db.Exec(t, "SELECT tablename FROM pg_tables WHERE schemaname = 'changelog' AND tablename ~ 'cluster|fleet|judged|history'") {
			tables = append(tables, fmt.Sprintf("SELECT concat(ctid, xmin, t) FROM changelog.%s t", table))
		}
		rows := strings.Join(tables, " UNION ALL ") + " ORDER BY 1"
		before := db.Exec(t, rows)
		c.ok(t, "load", "--config", sampleStack)
		db.Want(t, rows, before...)
		if stored := strings.Join(before, ""); strings.Contains(stored, "made-up-secret") || !strings.Contains(stored, "BlueRoutes") {
			t.Errorf("stored: %s", stored)
		}
	})

	t.Run("the gate", func(t *testing.T) {
		c.want(t, 0, strings.Fields(gate+"staging")...)
		c.fails(t, exitRows, gate+"prod-us --limit 1", "found 1 row")
		contains(t, c.ok(t, strings.Fields(gate+"prod-us --project kubernetes --on 2099-12-31 --accept-gap stale")...), "no node has a spout")
		c.fails(t, exitRows, gate+"prod-us --project kubernetes --on 2100-01-01")
		c.fails(t, exitGap, gate+"lab", "example/teapot in lab: 2.2.0 is no loaded release")
		c.want(t, 0, strings.Fields(gate+"lab --project toaster")...)
		c.fails(t, exitUsage, gate+"stagin", "staging")
	})

	t.Run("a plan for a cluster", func(t *testing.T) {
		type planned struct {
			From, Vendor string
			Summary      struct{ Breaks int }
		}
		plan := func(args ...string) planned {
			return decode[planned](t, c.ok(t, append([]string{"plan", "--to", "1.72", "--format", "json"}, args...)...))
		}
		if got, want := plan("--cluster", "prod-eu"), plan("--from", "v1.70.3-eks-1a2b3c4", sample+"/cluster"); got != want || got.Summary.Breaks == 0 {
			t.Errorf("got %+v, want %+v", got, want)
		}
		contains(t, c.ok(t, "plan", "--cluster", "prod-us", "--to", "1.72"), "example/teapot 2.1.0:** 1 open CVE, 1 to patch. Go to v2.1.1.", "Past its end of life")
		c.fails(t, exitUsage, "plan --cluster lab", "needs --to")
		c.fails(t, exitUsage, "plan --cluster lab --project teapot --to 2.1.1", "lab runs 2.2.0, which is not loaded")
	})

	t.Run("the pages", func(t *testing.T) {
		s := c.web(t)
		contains(t, s.get(t, http.StatusOK, "/fleet").body, "4 clusters", "v1.71.0 EKS", "2 CVEs to patch", "End of life", "Not loaded")
		contains(t, s.get(t, http.StatusOK, "/fleet/prod-eu").body, "CVE-2099-4444", "BlueRoutes", "running.json:3", "&amp;vendor=eks")
		contains(t, s.get(t, http.StatusNotFound, "/fleet/prod-ue").body, "/fleet/prod-eu")
		contains(t, s.get(t, http.StatusOK, "/q/findings").body, "CVE-2099-5001", "CVE-2099-4444")
		var feed struct {
			Titles []string `xml:"entry>title"`
		}
		err := xml.Unmarshal([]byte(s.get(t, http.StatusOK, "/feed.atom?cluster=staging").body), &feed)
		want := []string{"[staging] kettle: 1.0.0 joined the fleet", "[staging] teapot: 2.1.1 joined the fleet", "[staging] Kubernetes: 1.72.0 joined the fleet"}
		if diff := cmp.Diff(want, feed.Titles); err != nil || diff != "" {
			t.Errorf("%v (-want +got)\n%s", err, diff)
		}
	})

	t.Run("beyond loopback, it is shown only if asked", func(t *testing.T) {
		hiding, showing := c.web(t, "--listen", ":0").overLoopback(), c.web(t, "--listen", ":0", "--show-fleet").overLoopback()
		for _, path := range []string{"/fleet", "/fleet/prod-eu", "/feed.atom", "/q/fleet", "/q/findings?format=json", "/q/news?format=report", "/q/cluster-files?cluster=prod-eu"} {
			contains(t, showing.get(t, http.StatusOK, path).body, "prod-eu")
			if page := hiding.get(t, http.StatusNotFound, path).body; strings.Contains(page, "prod-") {
				t.Errorf("%s shows a cluster:\n%s", path, page)
			}
		}
		if page := hiding.get(t, http.StatusOK, "/q").body; strings.Contains(page, "/fleet") {
			t.Errorf("the questions lead to the fleet:\n%s", page)
		}
	})

	t.Run("and so it is through a proxy", func(t *testing.T) {
		hiding, showing := c.web(t), c.web(t, "--show-fleet")
		for _, header := range []string{"Forwarded", "via", "X-Forwarded-For", "X-Forwarded-Proto", "X-Real-IP"} {
			for s, status := range map[*site]int{&hiding: http.StatusNotFound, &showing: http.StatusOK} {
				request := s.request(t, http.MethodGet, "/feed.atom", "")
				request.Header.Set(header, "any")
				wantStatus(t, status, request)
			}
		}
	})

	t.Run("a wrong file changes nothing, and is no pass", func(t *testing.T) {
		load := func(clusters string) string { return "load --fleet " + file(t, "fleet.yaml", "clusters:\n"+clusters) }
		c.fails(t, exitRefused, load("- name: lab\n  run: {kubernetes: 1.71}"), `fleet.yaml:3: unknown key "run"; did you mean runs?`)
		c.fails(t, exitRefused, load("- {name: lab, runs: {kubernetes: 1.71}}"), "it lacks 3 of the 4 clusters")
		missing := load("- {name: lab, files: gone}\n- {name: staging, runs: {kubernetes: 1.72}}")
		c.fails(t, exitRefused, missing, "the cluster lab", "gone")
		db.Want(t, "SELECT count(*) FROM changelog.bi_fleet WHERE is_current", "13")
		c.fails(t, exitGap, gate+"staging", "A load of the fleet failed")

		c.fails(t, exitPartial, missing+" --keep-going")
		c.ok(t, strings.Fields(load("- {name: of-another-team, runs: {kubernetes: 1.72}}"))...)
		c.fails(t, exitGap, gate+"staging", "A load of the fleet failed") // the other team's good load mends nothing
		db.Want(t, "SELECT cluster, count(*) FROM changelog.bi_fleet WHERE is_current GROUP BY 1 ORDER BY 1", "lab|3", "of-another-team|1", "staging|1")
	})
}

// overLoopback returns a site that listens on every address, as it is reached from this machine.
func (s site) overLoopback() site {
	s.url = "http://127.0.0.1" + s.url[strings.LastIndex(s.url, ":"):]
	return s
}

func TestFleetOnTheCorpus(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	c := on(db)
	c.ok(t, "load", corpus(t, "older/2025-07"))
	c.ok(t, "load", "--fleet", file(t, "fleet.yaml", "clusters: [{name: prod, runs: {kubernetes: 1.32.6}}]"))
	c.ok(t, "load", corpus(t, "kubernetes"))
	news := c.ok(t, "query", "news", "--format", "csv")
	if strings.Count(news, "CVE-2025-5187") != 1 || !strings.Contains(news, "CVE-2025-5187,v1.32.8") {
		t.Errorf("the news is:\n%s", news)
	}
	c.ok(t, "load", corpus(t, "kubernetes"))
	if again := c.ok(t, "query", "news", "--format", "csv"); again != news {
		t.Errorf("after an idle load, the news is:\n%s", again)
	}

	c.ok(t, "load", "--advisories", corpus(t, "advisories"), "--support", corpus(t, "support/kubernetes.md"), "--support", corpus(t, "support-vendors"))
	c.wantCountsOfExposure(t, "2026-01-01")
	goTo := c.ok(t, "query", "go-to", "--release", "1.31.4", "--format", "csv")
	if !strings.HasPrefix(strings.Split(goTo, "\n")[1], "1.31,v1.31.12,") || strings.Contains(goTo, "v1.33.0") {
		t.Errorf("go-to gives:\n%s", goTo)
	}
	for day, status := range map[string]string{"2025-11-20": "1.31,supported,", "2026-01-01": "1.31,extended-support,"} {
		contains(t, c.ok(t, "query", "support", "--release", "v1.31.13-eks-113cf36", "--on", day, "--format", "csv"), status)
	}
}
