package main

import (
	"encoding/json"
	"maps"
	"regexp"
	"testing"

	"github.com/changelogdb/changelogdb/internal/testtools/golden"
)

// calendarOfTheCorpus returns its dates and support dates as they were when its changelogs were copied.
func calendarOfTheCorpus(t *testing.T) (datesPath, supportPath string) {
	t.Helper()
	type release struct {
		Date string `json:"date"`
	}
	dates := decode[struct{ Versions map[string]release }](t, golden.Read(t, corpus(t, "dates/kubernetes.json")))
	maps.DeleteFunc(dates.Versions, func(_ string, r release) bool { return r.Date >= "2025-10-01" })
	cut, err := json.Marshal(map[string]any{"versions": dates.Versions})
	if err != nil {
		t.Fatal(err)
	}

	support := golden.Read(t, corpus(t, "support/kubernetes.md"))
	support = textUpTo(support, "  - releaseCycle:") + textFrom(support, `  - releaseCycle: "1.34"`)
	support = regexp.MustCompile(`(?m)^    latest.*\n`).ReplaceAllString(support, "")
	return file(t, "kubernetes.json", string(cut)), file(t, "kubernetes.md", support)
}

func TestGatesOnTheCorpus(t *testing.T) {
	t.Parallel()
	const gate = "query exposure --patchable --type cve,end-of-life --fail-on-rows --on 2025-10-01 --release "
	c, _ := withRealNotes(t)
	manifests := file(t, "app.yaml", "apiVersion: apps/v1\nkind: Deployment\n---\napiVersion: batch/v1\nkind: CronJob\n---\napiVersion: v1\nkind: Service\n")
	check := "check --fail-on breaks --from 1.28.11 --to 1.34 " + manifests

	c.gate(t, gate+"1.33.5", exitGap, "advisories,support")
	c.gate(t, actionsGate+"1.33.4 1.33.5", exitGap, "labels")
	c.gate(t, actionsGate+"1.28.11 1.31", exitRows, "labels")
	c.fails(t, exitGap, check, "Gap apis")

	dates, support := calendarOfTheCorpus(t)
	c.ok(t, "load", "--labels", corpus(t, "labels"), "--dates", dates, "--support", support, "--advisories", corpus(t, "advisories"),
		"--apis", corpus(t, "lifecycle/versions.yaml"), "--feature-gates", corpus(t, "lifecycle/versioned_feature_list.yaml"))
	c.gate(t, gate+"1.31.13", 0, "")
	c.gate(t, gate+"1.33.5", exitRows, "newer-release") // an advisory names its next patch
	c.gate(t, gate+"1.30.14", exitRows, "")
	c.gate(t, check, exitGap, "reference")
	c.ok(t, "load", "--reference", corpus(t, "reference/1.34"))
	c.gate(t, check, 0, "")

	c.ok(t, "load", "--dates", corpus(t, "dates"))
	c.gate(t, gate+"1.31.13", exitGap, "newer-release")
	c.gate(t, check, 0, "")

	for project, release := range map[string]string{"kubernetes/ingress-nginx": "1.11.3", "coredns/coredns": "1.11.3"} {
		c.ok(t, "load", "--project", project, corpus(t, "projects/"+project), "--advisories", corpus(t, "advisories"))
		if code, _, stderr := c.try(t, gate+release+" --project "+project); code != exitRows && code != exitGap {
			t.Errorf("%s %s: exit code %d\n%s", project, release, code, stderr)
		}
	}
}
