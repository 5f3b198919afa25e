package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

const sampleFiles = sample + "/cluster"

type finding struct {
	Severity, File, Name, Kind, Event, Release, Replacement string
	Line                                                    int
}

func (c cli) findings(t *testing.T, args ...string) []finding {
	t.Helper()
	return decode[[]finding](t, c.ok(t, append([]string{"check", "--format", "json", "--limit", "0"}, args...)...))
}

func TestCheckTheSample(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	stdout, stderr := c.want(t, 0, "check", "--from", "v1.70.3-eks-a737599", "--to", "1.72", "--format", "csv", sampleFiles)
	golden.Check(t, "../../testdata/upgrading/check.txt", strings.ReplaceAll(stdout, sample+"/", "")+"\n"+stderr)
}

func TestCheckExitCodes(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	deprecated := file(t, "kubelet.sh", "kubelet --steep-time=3m")
	fine := file(t, "pod.yaml", "apiVersion: v1\nkind: Pod\n")
	damaged := file(t, "damaged.yaml", "\x00")
	folderWithDamage := filepath.Dir(damaged)
	if err := os.Link(fine, filepath.Join(folderWithDamage, "pod.yaml")); err != nil {
		t.Fatal(err)
	}

	for _, tc := range []struct {
		args     string
		exitCode int
		says     string
	}{
		{sampleFiles, 0, "3 uses break"},
		{"--fail-on breaks " + sampleFiles, exitRows, "found 3 rows"},
		{"--fail-on breaks --limit 1 " + sampleFiles, exitRows, "found 3 rows"},
		{"--fail-on review " + sampleFiles, exitRows, "found 4 rows"},
		{"--fail-on breaks " + deprecated, 0, "1 use is to review"},
		{"--fail-on review " + deprecated, exitRows, "found 1 row"},
		{"--fail-on review " + fine, 0, "Nothing is known to break"},
		{folderWithDamage, 0, "Could not read " + damaged},
		{"--fail-on breaks " + folderWithDamage, exitFailed, "1 file could not be read"},
		{fine + " missing.yaml", exitFailed, "missing.yaml: no such file"},
		{fine + " " + file(t, "empty.yaml", "# apiVersion: v1"), exitFailed, "nothing to check"},
		{"-", exitFailed, "nothing to check in standard input"},
		{"", exitUsage, "needs a file"},
		{"--fail-on info " + fine, exitUsage, "breaks, review"},
		{"--project example/none " + fine, exitUsage, "not loaded"},
	} {
		c.fails(t, tc.exitCode, "check --from 1.70.3 --to 1.72 "+tc.args, tc.says)
	}
	c.fails(t, exitUsage, "check --from 1.70.3 "+fine, "needs --to")
	c.fails(t, exitUsage, "check --from 1.72 --to 1.70 "+fine, "is after", "Example: changelogdb check --from")
}

func TestCheckPointsToOtherProjects(t *testing.T) {
	t.Parallel()
	c := withTeapot(t)
	c.ok(t, loadSample...)
	c.fails(t, 0, "check --from 1.70 --to 1.72 "+sampleFiles, "such as example/teapot, give --project")
	c.fails(t, exitUsage, "check --from 1.1.0 --to 2.0 "+sampleFiles, "it is for the project example/teapot")
	c.fails(t, 0, `query check --from 1.70 --to 1.72 --names [{"type":"flag","name":"--route-color","component":"proxy"}]`,
		"no programs of Kubernetes", ": proxy.", "kube-proxy")
}

func TestAReplacementIsOneThatIsServed(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	c.ok(t, "load", "--apis", file(t, "chimes.yaml", `deprecated-versions:
- {version: chimes.k8s.io/v1beta1, kind: Chime, removed-in: v1.71.0, replacement-api: chimes.k8s.io/v1beta2, component: k8s}
- {version: chimes.k8s.io/v1beta2, kind: Chime, removed-in: v1.72.0, replacement-api: chimes.k8s.io/v1, component: k8s}
- {version: chimes.k8s.io/v1beta1, kind: Knell, removed-in: v1.71.0, replacement-api: chimes.k8s.io/v1beta2, component: k8s}
- {version: chimes.k8s.io/v1beta2, kind: Knell, removed-in: v1.72.0, component: k8s}
`))
	path := file(t, "old.yaml", "--- {apiVersion: chimes.k8s.io/v1beta1, kind: Chime}\n--- {apiVersion: chimes.k8s.io/v1beta1, kind: Knell}\n")
	for to, want := range map[string][]string{"1.71": {"chimes.k8s.io/v1beta2", "chimes.k8s.io/v1beta2"}, "1.72": {"chimes.k8s.io/v1", ""}} {
		if got := c.findings(t, "--from", "1.70", "--to", to, path); len(got) != 2 || got[0].Replacement != want[0] || got[1].Replacement != want[1] {
			t.Errorf("to %s: got %+v, want %q", to, got, want)
		}
	}
	contains(t, c.ok(t, "plan", "--from", "1.70", "--to", "1.72", path),
		"use `chimes.k8s.io/v1`, or `chimes.k8s.io/v1beta2` until that is served", "its successor `chimes.k8s.io/v1beta2` goes too")
}

func TestARemovalInDoubtSaysWhy(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	pasted := file(t, "pasted", "--route-color=blue")
	for _, command := range []string{"check", "plan"} {
		contains(t, c.ok(t, command, "--from", "1.70", "--to", "1.72", pasted), "the file does not say whose flag it is")
	}
}

func TestCheckAndPlanPrintNoValues(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	const piped = "kube-proxy --route-color=HunterTwo --feature-gates=BlueRoutes=HunterTwo # HunterTwo\n"
	for _, command := range []string{"check --all", "check --format json", "plan", "plan --format json"} {
		var out bytes.Buffer
		a := &app{stdin: strings.NewReader(piped), stdout: &out, stderr: &out, getenv: func(name string) string { return c[name] }}
		exitCode := a.run(t.Context(), strings.Fields(command+" --from 1.70.3 --to 1.72 -"))
		if contains(t, out.String(), "(stdin)", "--route-color", "BlueRoutes"); exitCode != 0 || strings.Contains(out.String(), "HunterTwo") {
			t.Errorf("%s: exit code %d\n%s", command, exitCode, &out)
		}
	}
}

const teapotChangelog = `# Changelog

## [2.0.0] - 2099-03-01

### Removed

- **BREAKING:** Removed the ` + "`--steep`" + ` flag. (#3)

## [2.0.0-rc.1] - 2099-02-15

### Removed

- Removed the metric ` + "`teapot_cups_poured_total`" + `. (#4)

## [1.1.0] - 2099-02-01

### Fixed

- Fixed CVE-2099-7777, by which a lid could be lifted. (#2)

## [1.0.0] - 2099-01-01

### Added

- A spout. (#1)
`

func withTeapot(t *testing.T) cli {
	t.Helper()
	c := on(pgtest.Migrated(t))
	c.ok(t, "load", "--project", "example/teapot", file(t, "CHANGELOG.md", teapotChangelog))
	return c
}

func TestCheckAnotherProject(t *testing.T) {
	t.Parallel()
	c := withTeapot(t)
	path := file(t, "all.yaml", `containers:
- {image: example.org/teapot:v1, args: [--steep=3m]}
- {command: [kubelet, --steep=3m]}
- {command: [kettle, --steep=3m]}
rules:
- expr: rate(teapot_cups_poured_total[5m]) > 1
`)
	want := []string{"breaks 2 --steep v2.0.0", "breaks 6 teapot_cups_poured_total v2.0.0-rc.1"}
	for _, project := range [][]string{nil, {"--project", "teapot"}} {
		var got []string
		for _, f := range c.findings(t, append(project, "--from", "1.0.0", "--to", "2.0.0", path)...) {
			got = append(got, fmt.Sprint(f.Severity, " ", f.Line, " ", f.Name, " ", f.Release))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", project, got, want)
		}
	}
	c.fails(t, 0, "check --from 1.0.0 --to 2.0.0 "+sampleFiles, "Found no flag of teapot", "notes of example/teapot alone")
}
