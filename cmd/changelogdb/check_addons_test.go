package main

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

// placesOf returns "FILE:LINE NAME" for each finding that is at least review.
func (c cli) placesOf(t *testing.T, args ...string) (places []string) {
	t.Helper()
	for _, f := range c.findings(t, args...) {
		places = append(places, fmt.Sprintf("%s:%d %s", filepath.Base(f.File), f.Line, f.Name))
	}
	return places
}

func TestCheckHowAnAddOnIsConfigured(t *testing.T) {
	c := on(pgtest.Migrated(t))
	c.ok(t, "load", "--project", "example/teapot", file(t, "CHANGELOG.md", "## 2.0.0 / 2099-03-01\n\n"+
		"* **BREAKING:** Drop cosies. These go: `cosy-wool-color`, `COSY_WOOL`, `lid.hinge.enabled` and the annotation `cosy-size`. #2\n"+
		"* **BREAKING:** `steep_slowly` is now called `steep_over_time`, and a `tag` must be quoted. #3\n"+
		"* Remove the `--cosy-pattern` flag. #5\n"+
		"* Add `spout.width`. #4\n\n"+
		"## 1.0.0 / 2099-01-01\n\n* A spout. #1\n"))
	inFolder(t, map[string]string{
		"config.yaml":   "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: teapot}\ndata:\n  cosy-wool-color: red\n  whistle: loud\n",
		"pod.yaml":      "apiVersion: v1\nkind: Pod\nmetadata:\n  annotations: {teapot.example.org/cosy-size: L, example.org/cosy-size: L}\n",
		"release.yaml":  "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nspec:\n  chart: {spec: {chart: teapot}}\n  values: {lid: {hinge: {enabled: true}}}\n",
		"main.tf":       "resource \"helm_release\" \"a\" {\n  chart = \"teapot\"\n  set { name = \"lid.hinge.enabled\" }\n}\n",
		"teapot.env":    "TEAPOT_COSY_PATTERN=dots\n",
		"with-env.yaml": "spec: {containers: [{image: teapot, env: [{name: COSY_WOOL}, {name: COSY}]}]}",
		"rules.yaml":    "groups:\n- rules:\n  - expr: steep_slowly(rate(teapot_cups_total[5m])[1h:])\n",
		"values.yaml":   "image: {tag: v1}\nspout: {width: 2, enabled: true}\nconfig:\n  cosy-wool-color: red\n",
	})
	want := []string{
		"config.yaml:5 cosy-wool-color", "main.tf:3 lid.hinge.enabled", "pod.yaml:4 teapot.example.org/cosy-size", "release.yaml:5 lid.hinge.enabled",
		"rules.yaml:3 steep_slowly", "teapot.env:1 --cosy-pattern", "values.yaml:4 config.cosy-wool-color", "with-env.yaml:1 COSY_WOOL",
	}
	if diff := cmp.Diff(want, c.placesOf(t, "--from", "1.0.0", "--to", "2.0.0", ".")); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	c.fails(t, exitRows, "check --from 1.0.0 --to 2.0.0 --fail-on review values.yaml", "found 1 row")
}

func TestCheckAddOnsOnTheCorpus(t *testing.T) {
	t.Parallel()
	projects, c := corpus(t, "projects"), on(pgtest.Migrated(t))
	for _, test := range []struct{ project, from, to, content, want string }{
		{"prometheus/prometheus", "2.55.1", "3.5", "groups:\n- rules:\n  - expr: holt_winters(tea_cups[1h], 0.5, 0.5)\n", "a.yaml:3 holt_winters"},
		{
			"kubernetes/ingress-nginx", "1.11.3", "1.12", "apiVersion: v1\nkind: ConfigMap\ndata:\n  global-rate-limit-memcached-host: tea\n",
			"a.yaml:4 global-rate-limit-memcached-host",
		},
	} {
		c.ok(t, "load", "--project", test.project, filepath.Join(projects, test.project))
		got := c.placesOf(t, "--project", test.project, "--from", test.from, "--to", test.to, file(t, "a.yaml", test.content))
		if diff := cmp.Diff([]string{test.want}, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.project, diff)
		}
	}
}
