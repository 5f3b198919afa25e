package main

import (
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/plan"
	"github.com/changelogdb/changelogdb/internal/testtools/golden"
)

func TestPlanForTheSample(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	for path, args := range map[string]string{
		"plan.md":              "--from 1.70.2 --to 1.72 " + sampleFiles,
		"plan.json":            "--from 1.70.2 --to 1.72 --format json " + sampleFiles,
		"plan-losing-fixes.md": "--from 1.70.3+k3s1 --to 1.71.0",
	} {
		got := c.ok(t, strings.Fields("plan --on 2099-10-15 "+args)...)
		golden.Check(t, "../../testdata/upgrading/"+path, strings.ReplaceAll(got, sample+"/", ""))
	}

	within := decode[plan.Plan](t, c.ok(t, "plan", "--from", "1.71.0", "--to", "1.71", "--format", "json"))
	if len(within.Steps) != 1 || within.Steps[0].To != "v1.71.2" || within.Summary.Actions != 0 || within.Summary.ClosedCVEs == 0 {
		t.Errorf("within a minor: got %+v", within)
	}

	c.fails(t, exitUsage, "plan --from 1.72 --to 1.72", "nothing to plan")
	c.fails(t, exitUsage, "plan --from 1.72 --to 1.70", "is after", "Example: changelogdb plan --from")
	c.fails(t, exitUsage, "plan --from 1.72", "plan needs --to")
	c.fails(t, exitUsage, "plan --from 1.70 --to 1.72 --format csv", "markdown or json")
	c.fails(t, exitFailed, "plan --from 1.70 --to 1.72 missing.yaml", "no such file")
}

func TestPlanSaysThatAMinorIsMissing(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	c.ok(t, "load", "--project", "example/twin", sample+"/CHANGELOG-1.70.md", sample+"/CHANGELOG-1.72.md")
	summary, steps, _ := strings.Cut(c.ok(t, "plan", "--project", "twin", "--from", "1.70", "--to", "1.72"), "## Step 1")
	contains(t, summary, "This plan is incomplete", "No minor between 1.70 and 1.72 is loaded")
	contains(t, steps, "This step skips 1 minor")
}

func TestPlanForAnotherProject(t *testing.T) {
	t.Parallel()
	got := withTeapot(t).ok(t, "plan", "--from", "1.0.0", "--to", "2.0.0", file(t, "run.sh", "teapot --steep=3m"))
	contains(t, got,
		"# Upgrade plan: example/teapot v1.0.0 to v2.0.0", "**Not ready: [1 name breaks]", "No support dates", "No advisories",
		"## Step 1: v1.0.0 to v1.1.0", "[CVE-2099-7777](",
		"## Step 2: v1.1.0 to v2.0.0", "- [ ] **Before v2.0.0:** teapot flag `--steep`", "> **BREAKING:** Removed", "(https://github.com/example/teapot/pull/3)",
	)
	if strings.Contains(got, "only in") {
		t.Errorf("a linear history gives no reason to doubt a pre-release:\n%s", got)
	}
}

func TestPlanSaysThatALatePatchIsLeftBehind(t *testing.T) {
	t.Parallel()
	c := withTeapot(t)
	c.ok(t, "load", "--project", "example/teapot", file(t, "LATE.md", "## [1.0.1] - 2099-04-01\n\n### Fixed\n\n- A drip. (#5)\n"))
	contains(t, c.ok(t, "plan", "--from", "1.0.1", "--to", "2.0.0"), "v2.0.0 came out before v1.0.1, and may lack its newest fixes")
}
