package main

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
	"github.com/changelogdb/changelogdb/queries"
	"github.com/changelogdb/changelogdb/schema"
)

const (
	securityGate = "query exposure --patchable --type cve,end-of-life --fail-on-rows --on 2099-08-15 --release "
	checkGate    = "check --fail-on breaks --from 1.70.3 --to 1.72 "
	actionsGate  = "query upgrade --action-required --fail-on-rows "
)

var gapLine = regexp.MustCompile(`(?m)^Gap ([a-z-]+):`)

// try runs a command, and returns its exit code, the gaps that it did not accept, and its standard error.
func (c cli) try(t *testing.T, command string) (exitCode int, gaps, stderr string) {
	t.Helper()
	var out, errOut bytes.Buffer
	a := &app{stdin: strings.NewReader(""), stdout: &out, stderr: &errOut, getenv: func(name string) string { return c[name] }}
	exitCode = a.run(t.Context(), strings.Fields(command))
	var names []string
	for _, match := range gapLine.FindAllStringSubmatch(errOut.String(), -1) {
		names = append(names, match[1])
	}
	return exitCode, strings.Join(slices.Compact(names), ","), errOut.String()
}

// gate runs a command that must give this exit code and these gaps.
func (c cli) gate(t *testing.T, command string, wantCode int, wantGaps string) {
	t.Helper()
	if code, gaps, stderr := c.try(t, command); code != wantCode || gaps != wantGaps {
		t.Errorf("%s: exit code %d with the gaps %q, want %d with %q\n%s", command, code, gaps, wantCode, wantGaps, stderr)
	}
}

func ageLoads(t *testing.T, db pgtest.DB, days string) {
	t.Helper()
	db.Exec(t, "UPDATE changelog.loads SET started_at = started_at - interval '"+days+" days', finished_at = finished_at - interval '"+days+" days'")
}

// The steps build on one database, which gains a source at a time.
func TestAPassMustBeEarned(t *testing.T) {
	t.Parallel()
	db := pgtest.Migrated(t)
	c := on(db)
	api := file(t, "api.yaml", "apiVersion: tea.k8s.io/v1\nkind: Teapot\n")
	gate := file(t, "gate.env", "KUBELET_EXTRA_ARGS=--feature-gates=WhistlingPods=true\n")

	t.Run("changelogs alone", func(t *testing.T) {
		c.ok(t, "load", sample)
		c.gate(t, securityGate+"1.71.2", exitGap, "advisories,support")
		c.gate(t, securityGate+"1.72.0", exitGap, "advisories") // the newest minor
		c.gate(t, securityGate+"1.71.1", exitRows, "advisories,support")
		c.gate(t, actionsGate+"1.71.2 1.72", exitGap, "labels")
		c.gate(t, checkGate+api, exitGap, "apis,reference")
		c.gate(t, checkGate+gate, exitGap, "feature-gates,reference")
		c.gate(t, "query exposure 1.72.0 --type end-of-life --fail-on-rows", 0, "")
		c.gate(t, "query exposure 1.71.2 --patchable --type cve", 0, "advisories,support") // no gate

		c.gate(t, securityGate+"1.71.2 --accept-gap advisories", exitGap, "support")
		c.gate(t, securityGate+"1.71.2 --accept-gap Advisories,marks --accept-gap support", 0, "")
		c.gate(t, securityGate+"1.71.1 --accept-gap advisories,support", exitRows, "")
		c.fails(t, exitGap, securityGate+"1.71.2", "Load them with --advisories", "--accept-gap advisories,support")
		c.fails(t, exitGap, checkGate+api, "Cannot tell")
	})

	t.Run("the page has them before its form", func(t *testing.T) {
		s := c.web(t)
		page := s.get(t, 200, "/q/exposure?release=1.71.2&patchable").body
		if gaps := strings.Index(page, `aria-label="Gaps"`); gaps < 0 || gaps > strings.Index(page, `<form id="question"`) || strings.Count(page, "No advisories") != 1 {
			t.Errorf("got %s", shownText(page))
		}
		if strings.Contains(s.get(t, 200, "/q/exposure?release=1.71.2&patchable&type=cve").body, " open>") {
			t.Error("open help stands above the gaps of an empty answer")
		}
		got := s.get(t, 200, "/q/exposure?release=1.71.2&patchable&type=cve&format=report")
		if names := got.header.Values("Changelogdb-Gap"); decode[queries.Report](t, got.body).Verdict != queries.Unknown || len(names) != 2 {
			t.Errorf("got %v and %s", names, got.body)
		}
	})

	t.Run("empty sources", func(t *testing.T) {
		c.ok(t, "load", "--advisories", file(t, "none.json", "[]"), "--labels", file(t, "none.json", "{}"))
		c.gate(t, securityGate+"1.72.0", exitGap, "advisories")
		c.gate(t, actionsGate+"1.71.2 1.72", exitGap, "labels")
	})

	t.Run("advisories about other projects are only a notice", func(t *testing.T) {
		c.ok(t, "load", "--advisories", sample+"/advisories/GO-2099-0004.json")
		c.fails(t, 0, securityGate+"1.72.0", "None of the advisories")
	})

	t.Run("every source", func(t *testing.T) {
		c.ok(t, loadSample...)
		c.gate(t, securityGate+"1.71.2", 0, "")
		c.gate(t, actionsGate+"1.71.2 1.72", exitRows, "")
		c.gate(t, actionsGate+"1.71.1 1.71.2", 0, "")
		c.gate(t, checkGate+api+" "+gate, 0, "")
		c.gate(t, "query exposure 1.72.0 --type cve --fail-on-rows", exitGap, "newer-release") // the dates have 1.73.0

		template := file(t, "chart.yaml", "apiVersion: tea.k8s.io/v1\nkind: Teapot\nmetadata:\n  {{- include \"labels\" . | nindent 2 }}\n")
		c.gate(t, checkGate+template, exitGap, "unread-files")
		c.gate(t, checkGate+template+" --accept-gap unread-files", 0, "")
	})

	t.Run("a newer patch", func(t *testing.T) {
		c.ok(t, "load", "--dates", file(t, "newer.json", `{"versions": {"1.71.3": {"date": "2099-08-10"}}}`))
		c.gate(t, securityGate+"1.71.2", exitGap, "newer-release")
		c.gate(t, securityGate+"1.72.0", 0, "")
		c.gate(t, "query exposure 1.71.2 --type end-of-life --on 2099-08-15 --fail-on-rows", 0, "")
		c.gate(t, "query regressions --introduced-in 1.71.2 --fail-on-rows", exitGap, "newer-release")
		c.gate(t, "query cves --minor 1.71 --id CVE-2099-9999 --fail-on-rows", exitGap, "newer-release")
		c.gate(t, actionsGate+"1.71.1 1.71", exitGap, "newer-release")
		c.gate(t, actionsGate+"1.71.1 1.71.2", 0, "")
		c.gate(t, "check --fail-on breaks --from 1.70.3 --to 1.71 "+api, 0, "")
	})

	t.Run("age is by the clock", func(t *testing.T) {
		ageLoads(t, db, "6")
		c.gate(t, securityGate+"1.72.0", 0, "")
		ageLoads(t, db, "2")
		c.gate(t, securityGate+"1.72.0", exitGap, "stale")
		c.gate(t, "query exposure 1.72.0 --type end-of-life --fail-on-rows --on 2001-01-01", exitGap, "stale")
		c.gate(t, "query search --fail-on-rows zeppelin", exitGap, "stale")

		c.ok(t, "load", sample, "--apis", sample+"/apis")
		c.gate(t, checkGate+api, 0, "") // it needs no other source
		c.gate(t, checkGate+gate, exitGap, "stale")
	})

	t.Run("a source in trouble", func(t *testing.T) {
		c.want(t, exitRefused, "load", "--apis", file(t, "versions.yaml", "<html><body>Bad gateway</body></html>"))
		c.gate(t, checkGate+api, exitGap, "stale")
		c.gate(t, "query search --fail-on-rows zeppelin", 0, "")
	})

	t.Run("another project", func(t *testing.T) {
		c.ok(t, "load", "--project", "acme/urn", file(t, "urn.md", "# v1.1.0\n- Dropped the lid\n# v1.0.0\n- A lid\n"))
		c.gate(t, actionsGate+"1.0.0 1.1.0 --project urn", exitGap, "marks")
		c.gate(t, "check --fail-on breaks --project urn --from 1.0.0 --to 1.1.0 "+api, 0, "") // it publishes no lists
		c.gate(t, securityGate+"1.1.0 --project urn", exitGap, "advisories")
	})
}

func TestAnAdvisoryThatCannotBeJudged(t *testing.T) {
	t.Parallel()
	c, _ := withReleases(t, nil, osv(1, "i0 f0.172.1"))
	const gate = "query exposure 1.74.0 --type cve --fail-on-rows"
	c.gate(t, gate, exitGap, "ranges")
	c.gate(t, gate+" --ignore go-2099-0001", 0, "")
	c.gate(t, "query exposure 1.74.0 --type end-of-life --fail-on-rows", 0, "")
	c.gate(t, "query go-to 1.74.0", 0, "ranges")
}

func TestWrongUseOfAGate(t *testing.T) {
	t.Parallel()
	c := cli{"DATABASE_URL": "postgres://unused.invalid"}
	c.fails(t, exitUsage, securityGate+"1.71.2 --show-sql", "--show-sql")
	c.fails(t, exitUsage, securityGate+"1.71.2 --accept-gap advisory", `"advisory" is not one of advisories`)
	c.fails(t, exitUsage, checkGate+"--accept-gap stale, a.yaml", `"" is not one of`)
	c.fails(t, exitUsage, "status --format report", "is not one of")
	c.fails(t, exitUsage, "query --format report", "needs a question")
}

func TestReport(t *testing.T) {
	t.Parallel()
	db := pgtest.Migrated(t)
	c := on(db)
	c.ok(t, "load", sample, "--support", sample+"/support/kubernetes.md")
	ageLoads(t, db, "1")
	report := func(exitCode int, command string) (queries.Report, string) {
		stdout, _ := c.want(t, exitCode, strings.Fields(command+" --format report")...)
		return decode[queries.Report](t, stdout), stdout
	}

	r, text := report(exitGap, securityGate+"1.71.2-eks-1 --vendor eks --accept-gap support")
	contains(t, text, `"question":"exposure"`, `"project":"kubernetes/kubernetes"`, `"release":"v1.71.2"`, `"patchable":true`, `"type":["cve","end-of-life"]`,
		`"verdict":"unknown"`, `"rows":[]`, `"notices":["Using the upstream release`)
	if len(r.Gaps) != 2 || !cmp.Equal(r.Gaps.Open(), []string{"advisories"}) || time.Since(r.AskedAt).Abs() > time.Hour {
		t.Errorf("got %s", text)
	}
	for _, source := range r.Sources {
		if hours := *source.AgeSeconds / 3600; hours != 24 || len(r.Sources) != 4 {
			t.Errorf("got %s", text)
		}
	}

	_, text = report(exitRows, securityGate+"1.71.1")
	contains(t, text, `"verdict":"fail"`, `"rows":[{"type":"cve"`)
	_, text = report(0, securityGate+"1.71.2 --accept-gap advisories")
	contains(t, text, `"verdict":"pass"`, `"accepted":true`)
	_, text = report(0, "check --from 1.70.3 --to 1.72 "+sample+"/cluster")
	contains(t, text, `"question":"check"`, `"verdict":"fail"`, `"name":"BlueRoutes"`, `"paths":["`+sample)
	_, text = report(exitGap, "check --from 1.70.3 --to 1.71 --fail-on breaks "+sample+"/cluster")
	contains(t, text, `"verdict":"unknown"`, `"severity":"review"`)
}

func TestAGapOfYourOwn(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	path := file(t, "mine.sql", "SELECT 1 WHERE false;\n-- gap kettle: It is off.\nSELECT 'Switch the kettle on.'")
	c.gate(t, "query --fail-on-rows --file "+path, exitGap, "kettle")
	c.gate(t, "query --fail-on-rows --accept-gap kettle --file "+path, 0, "")
}

func TestEachGapIsNamedAndExplained(t *testing.T) {
	t.Parallel()
	manual := golden.Read(t, "../../docs/gates.md")
	for _, name := range schema.Gaps() {
		contains(t, manual, "`"+name+"`")
	}
	for _, name := range queries.Names() {
		q, err := queries.Get(name)
		if err != nil || !slices.Equal(q.GapNames(), schema.Gaps()) {
			t.Errorf("%s has a gap that schema.Gaps lacks: %v", name, err)
		}
	}
}
