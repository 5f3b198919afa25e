//go:build dashboard

package deploy_test

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"encoding/json"
	"maps"
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/changelogdb/changelogdb/schema"
)

// A database is the folder of an embedded one.
type database string

func (db database) command(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "../bin/changelogdb", append(args, "--data-dir", string(db))...)
	cmd.Env = append(os.Environ(), "CHANGELOGDB_POSTGRES_MIRROR=off")
	return cmd
}

func (db database) ask(t *testing.T, args ...string) (rows []row) {
	t.Helper()
	output, err := db.command(t, append(args, "--format", "json")...).Output()
	if err != nil || json.Unmarshal(output, &rows) != nil {
		t.Fatalf("%q: %v", args, err)
	}
	return rows
}

// keep runs a server until the test ends.
func keep(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	var log bytes.Buffer
	cmd.Stderr, cmd.WaitDelay = &log, 30*time.Second
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGINT) }
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if _ = cmd.Wait(); t.Failed() {
			t.Logf("%s:\n%s", cmd, log.Bytes()[max(0, log.Len()-3000):])
		}
	})
}

// startSuperset serves the dashboard over the read-only login, and returns its address.
func startSuperset(t *testing.T, db database, password string) string {
	t.Helper()
	if _, err := exec.LookPath("superset"); err != nil {
		t.Fatal("put Superset on PATH, as docs/dashboards.md says:", err)
	}
	serve := db.command(t, "serve", "--port", "0")
	stdout, _ := serve.StdoutPipe()
	keep(t, serve)
	url, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	free, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil || free.Close() != nil {
		t.Fatal(err)
	}
	address := free.Addr().String()

	superset := exec.CommandContext(t.Context(), "superset/start.sh")
	superset.Env = append(os.Environ(), "SUPERSET_HOME="+t.TempDir(), "SUPERSET_SECRET_KEY="+rand.Text()+rand.Text(),
		"SUPERSET_ADMIN_PASSWORD="+password, "SUPERSET_BIND="+address, "CHANGELOGDB_READER_URL="+strings.TrimSpace(url))
	keep(t, superset)
	for range 240 {
		if conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", address); err == nil && conn.Close() == nil {
			return address
		}
		time.Sleep(time.Second)
	}
	t.Fatal("Superset did not start")
	return ""
}

// tally adds up a column by another, leaving out zeros.
func tally(rows []row, by, column string) map[string]float64 {
	sums := map[string]float64{}
	for _, r := range rows {
		if n, _ := r[column].(float64); n > 0 {
			sums[r[by].(string)] += n
		}
	}
	return sums
}

func parseVersion(t *testing.T, name string) schema.Version {
	t.Helper()
	v, err := schema.ParseVersion(name)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func equal(t *testing.T, what string, want, got any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-question +chart):\n%s", what, diff)
	}
}

func checkRegressions(t *testing.T, charts map[string][]row, regressions []row, onlySIG string) {
	t.Helper()
	bySIG, byMinor := map[string]float64{}, map[string]float64{}
	for _, r := range regressions {
		sigs := r["sigs"].([]any)
		if len(sigs) == 0 {
			sigs = []any{"(none)"}
		}
		for _, sig := range sigs {
			if onlySIG == "" || sig == onlySIG {
				bySIG[sig.(string)]++
			}
		}
		minors := map[string]bool{}
		for _, version := range r["versions"].([]any) {
			minors[parseVersion(t, version.(string)).Minor()] = true
		}
		for minor := range minors {
			byMinor[minor]++
		}
	}
	equal(t, "regressions", float64(len(regressions)), charts["Confirmed regressions"][0]["changes"])
	equal(t, "regression notes", len(regressions), len(charts["Confirmed regressions, newest first"]))
	equal(t, "regressions by SIG", bySIG, tally(charts["Confirmed regressions by SIG"], "sig", "changes"))
	equal(t, "regressions by minor", byMinor, tally(charts["Confirmed regressions by minor"], "minor", "changes"))
}

func TestDashboard(t *testing.T) {
	db, password := database(t.TempDir()), rand.Text()
	notes, metadata := "../testdata/sample", "../testdata/sample"
	if corpus := os.Getenv("CHANGELOGDB_CORPUS"); corpus != "" {
		notes, metadata = corpus+"/kubernetes", corpus
	}
	if output, err := db.command(t, "load", notes, "--labels", metadata+"/labels", "--dates", metadata+"/dates").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	b := openDashboard(t, startSuperset(t, db, password), password)

	charts := b.charts(len(assets[chart](t, "charts")), "'kubernetes/kubernetes'")
	if path := os.Getenv("SCREENSHOT"); path != "" {
		b.screenshot(path)
	}
	for title, rows := range charts {
		if len(rows) == 0 || slices.Equal(slices.Collect(maps.Values(rows[0])), []any{nil}) {
			t.Fatalf("%s has no data", title)
		}
	}
	checkRegressions(t, charts, db.ask(t, "query", "regressions", "--confirmed"), "")
	cves := map[any]bool{}
	for _, r := range db.ask(t, "query", "cves") {
		cves[r["cve"]] = true
	}
	equal(t, "CVEs", float64(len(cves)), charts["CVEs"][0]["cves"])
	equal(t, "CVE rows", len(cves), len(charts["CVEs and the releases that fix them"]))
	equal(t, "changes", db.ask(t, "status")[0]["changes"], charts["Changes"][0]["changes"])
	equal(t, "releases", float64(len(db.ask(t, "query", "go-versions"))), charts["Releases"][0]["releases"])
	for _, title := range []string{"Confirmed regressions by minor", "Changes by kind in each minor"} {
		if !slices.IsSortedFunc(charts[title], func(a, b row) int {
			return parseVersion(t, a["minor"].(string)+".0").Compare(parseVersion(t, b["minor"].(string)+".0"))
		}) {
			t.Errorf("%s is not in version order", title)
		}
	}

	b.filter("1", "network")
	charts = b.charts(7, "'network'")
	checkRegressions(t, charts, db.ask(t, "query", "regressions", "--confirmed", "--sig", "network"), "network")
	for _, bar := range charts["Changes by kind in each minor"] {
		minor := bar["minor"].(string)
		activity := db.ask(t, "query", "sig-activity", "--from", minor, "--to", minor)
		byKind := tally(slices.DeleteFunc(activity, func(r row) bool { return r["sig"] != "network" }), "kind", "changes")
		for _, kind := range []string{"bug", "feature", "api-change", "cleanup", "deprecation"} {
			equal(t, minor+" "+kind, byKind[kind], bar[kind])
		}
	}
}
