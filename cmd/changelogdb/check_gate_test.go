package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/testtools/golden"
)

const (
	oldTeapot = "apiVersion: tea.k8s.io/v1beta1\nkind: Teapot\nmetadata: {name: a}\n"
	finePod   = "apiVersion: v1\nkind: Pod\nmetadata: {name: a}\n"
)

// inFolder writes files into a new working folder, so its test cannot be parallel.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for path, content := range files {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestCheckReadsWhatItIsGiven(t *testing.T) {
	c, _ := withSample(t)
	inFolder(t, map[string]string{
		"base/kustomization.yaml":   "resources: [teapot.yaml]",
		"base/teapot.yaml":          oldTeapot,
		"prod/kustomization.yaml":   "resources: [../base]",
		"remote/kustomization.yaml": "resources: [https://example.org/tea]",
		"lost/kustomization.yaml":   "resources: [../nowhere]",
		"joined.yaml":               finePod + "apiVersion: kubelet.config.k8s.io/v1beta1\nkind: KubeletConfiguration\nfeatureGates: {BlueRoutes: true}\n",
		"glued.yaml":                "apiVersion: v1\nkind: Pod\nmetadata:\n  name: a" + oldTeapot,
		"forbidden.json":            `{"kind": "Status", "apiVersion": "v1", "status": "Failure"}`,
		"start.ps1":                 "kube-proxy.exe `\n  --v=2 `\n  --feature-gates=BlueRoutes=true `\n  --v=3\n",
		"template.yaml":             finePod + "spec: {{ .Values.spec }}\n",
		"invalid.yaml":              finePod + "a: b: c\n",
	})
	for args, want := range map[string]struct {
		exitCode int
		says     string
	}{
		"prod":                             {exitRows, "found 1 row"},
		"joined.yaml":                      {exitRows, "found 1 row"},
		"glued.yaml":                       {exitRows, "found 1 row"},
		"start.ps1":                        {exitRows, "found 1 row"},
		"forbidden.json":                   {exitFailed, "nothing to check"},
		"remote":                           {exitGap, "line 1 takes in a remote base"},
		"template.yaml":                    {exitGap, "render it"},
		"invalid.yaml":                     {exitGap, "near line 4"},
		"remote --accept-gap unread-files": {0, "(accepted)"},
		"lost --accept-gap unread-files":   {exitFailed, "Cannot tell"},
	} {
		c.fails(t, want.exitCode, "check --from 1.70.3 --to 1.72 --fail-on breaks "+args, want.says)
	}
}

func TestCheckAPullRequest(t *testing.T) {
	c, _ := withSample(t)
	goldenPath, _ := filepath.Abs("../../testdata/upgrading/check.sarif")
	const gate = "check --from 1.70.3 --to 1.72 --fail-on breaks --baseline main.json cluster"
	inFolder(t, map[string]string{"cluster/a.yaml": oldTeapot})
	before := c.ok(t, "check", "--from", "1.70.3", "--to", "1.72", "--format", "json", "cluster")

	inFolder(t, map[string]string{"main.json": before, "cluster/a.yaml": finePod + "---\n" + oldTeapot})
	c.fails(t, 0, gate, "Leaving aside 1 row that the baseline has: nothing is known to break")

	// Of two uses, the one on the baseline's line is the known one. With only that and a gap, a run cannot tell.
	inFolder(t, map[string]string{"main.json": before, "cluster/a.yaml": oldTeapot + "---\n" + oldTeapot})
	sarif, _ := c.want(t, exitRows, strings.Fields(gate+" --format sarif --limit 1")...)
	contains(t, strings.Join(strings.Fields(sarif), ""), `"startLine":5`, `"baselineState":"new"`)
	inFolder(t, map[string]string{"main.json": before, "cluster/a.yaml": oldTeapot, "cluster/template.yaml": "a: {{ .Values.a }}"})
	sarif, _ = c.want(t, exitGap, strings.Fields(gate+" --format sarif")...)
	contains(t, strings.Join(strings.Fields(sarif), ""), `"executionSuccessful":false`)

	inFolder(t, map[string]string{"main.json": "", "cluster/a.yaml": finePod})
	c.fails(t, exitFailed, gate, "main.json: it is not the whole output")

	inFolder(t, map[string]string{
		"main.json": before, "cluster/a.yaml": oldTeapot, "cluster/new one.yaml": oldTeapot,
		"cluster/start.sh": "set -e\nkubelet --steep-time=3m", "cluster/template.yaml": "a: {{ .Values.a }}",
	})
	stdout, _ := c.want(t, exitRows, strings.Fields(gate+" --format json")...)
	rows := decode[[]map[string]any](t, stdout)
	if len(rows) != 3 || rows[0]["file"] != "cluster/new one.yaml" || rows[0]["is_new"] != true || rows[2]["is_new"] != false {
		t.Errorf("got %v", rows)
	}

	stdout, _ = c.want(t, exitRows, strings.Fields(gate+" --format sarif")...)
	var indented bytes.Buffer
	if err := json.Indent(&indented, []byte(stdout), "", "  "); err != nil {
		t.Fatal(err)
	}
	golden.Check(t, goldenPath, strings.Replace(indented.String(), `"version": "`+programVersion()+`"`, `"version": "any"`, 1))
}
