package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
	"golang.org/x/mod/semver"

	"github.com/changelogdb/changelogdb/internal/plan"
	"github.com/changelogdb/changelogdb/internal/testtools/golden"
)

func TestUpgradingOnTheCorpus(t *testing.T) {
	t.Parallel()
	c, _ := withRealNotes(t)
	c.ok(t, "load", "--labels", corpus(t, "labels"), "--dates", corpus(t, "dates"),
		"--advisories", corpus(t, "advisories"), "--support", corpus(t, "support"),
		"--apis", corpus(t, "lifecycle/versions.yaml"), "--feature-gates", corpus(t, "lifecycle/versioned_feature_list.yaml"))

	t.Run("real names", func(t *testing.T) { checkRealNames(t, c) })
	t.Run("every removed API", func(t *testing.T) { checkRemovedAPIs(t, c) })
	t.Run("the plan agrees with the questions", func(t *testing.T) {
		comparePlan(t, c, "1.27.8", "1.32")
		comparePlan(t, c, "1.29.10", "1.30.5")
	})
}

// checkRealNames has one use on each line. The verdicts are model-labelled from the changelogs.
func checkRealNames(t *testing.T, c cli) {
	uses := []struct{ line, name, want string }{
		{"kube-apiserver --enable-admission-plugins=SecurityContextDeny", "SecurityContextDeny", "breaks v1.30.0"},
		{"kube-apiserver --enable-admission-plugins=NodeRestriction", "NodeRestriction", ""},
		{"kube-apiserver --feature-gates=ServerSideFieldValidation=true", "ServerSideFieldValidation", "breaks v1.32.0"},
		{"kube-apiserver --runtime-config=flowcontrol.apiserver.k8s.io/v1beta2", "flowcontrol.apiserver.k8s.io/v1beta2", "breaks v1.29.0"},
		{"kube-apiserver --cloud-provider=external", "--cloud-provider", "breaks v1.33.0"},
		{"kube-controller-manager --cloud-provider=external", "--cloud-provider", ""},
		{"kube-controller-manager --horizontal-pod-autoscaler-upscale-delay=1m", "--horizontal-pod-autoscaler-upscale-delay", "breaks v1.31.0"},
		{"kube-controller-manager --feature-gates=JobTrackingWithFinalizers=true", "JobTrackingWithFinalizers", "breaks v1.29.0"},
		{"kube-scheduler --lock-object-name=a", "--lock-object-name", "breaks v1.28.0"},
		{"kubelet --feature-gates=ProbeTerminationGracePeriod=true", "ProbeTerminationGracePeriod", "breaks v1.29.0"},
		{"kubelet --feature-gates=SidecarContainers=false", "SidecarContainers", "breaks v1.33.0"},
		{"kubelet --feature-gates=CSIMigrationRBD=true", "CSIMigrationRBD", "review "},
		{"kubelet --logtostderr", "--logtostderr", "breaks v1.26.0"},
		{"kubelet --config=a", "--config", ""},
		{"kubelet --address=a", "--address", ""},
		{"kubelet --healthz-port=1", "--healthz-port", ""},
		{"nginx-ingress-controller --healthz-port=1", "--healthz-port", ""},
		{"kubeadm reset --cert-dir=a", "--cert-dir", ""},
		{"kubectl drain --delete-local-data", "--delete-local-data", "breaks v1.31.0"},
		{"kubectl delete --force", "--force", ""},
		{"rate(scheduler_scheduler_goroutines[5m])", "scheduler_scheduler_goroutines", "breaks v1.28.0"},
		{"rate(apiserver_request_slo_duration_seconds_bucket[5m])", "apiserver_request_slo_duration_seconds", "review v1.26.0"},
	}
	var script strings.Builder
	for _, use := range uses {
		script.WriteString(use.line + "\n")
	}
	found := c.findings(t, "--from", "1.27.8", "--to", "1.33", file(t, "uses.sh", script.String()))
	for i, use := range uses {
		got := ""
		if at := slices.IndexFunc(found, func(f finding) bool { return f.Line == i+1 && f.Name == use.name }); at >= 0 {
			got = found[at].Severity + " " + found[at].Release
		}
		if got != use.want {
			t.Errorf("%s: got %q, want %q", use.line, got, use.want)
		}
	}
}

func checkRemovedAPIs(t *testing.T, c cli) {
	var list struct {
		Versions []struct {
			Version, Kind, Component string
			RemovedIn                string `yaml:"removed-in"`
		} `yaml:"deprecated-versions"`
	}
	if err := yaml.Unmarshal([]byte(golden.Read(t, corpus(t, "lifecycle/versions.yaml"))), &list); err != nil {
		t.Fatal(err)
	}
	var manifests []string
	for _, api := range list.Versions {
		if api.Component == "k8s" && api.RemovedIn != "" && semver.Compare(api.RemovedIn, "v1.34.0") <= 0 {
			manifests = append(manifests, fmt.Sprintf("--- {apiVersion: %s, kind: %s}", api.Version, cmp.Or(api.Kind, "Anything")))
		}
	}
	if len(manifests) < 70 {
		t.Fatalf("the list has only %d removals", len(manifests))
	}
	path := file(t, "all.yaml", strings.Join(manifests, "\n"))
	for _, from := range []string{"1.8", "1.33"} { // on the way, and long gone
		found := c.findings(t, "--from", from, "--to", "1.34", path)
		for i, manifest := range manifests {
			if !slices.ContainsFunc(found, func(f finding) bool { return f.Line == i+1 && f.Severity == "breaks" }) {
				t.Errorf("from %s, this does not break: %s", from, manifest)
			}
		}
	}
}

// comparePlan holds the questions that serve all steps at once to those that people ask about one.
func comparePlan(t *testing.T, c cli, from, to string) {
	p := decode[plan.Plan](t, c.ok(t, "plan", "--from", from, "--to", to, "--format", "json"))
	compare := func(got []string, columns, question string) {
		t.Helper()
		want := c.columnsOf(t, columns, strings.Fields(question+" --limit 0")...)
		if !sameSet(got, want) {
			t.Errorf("the plan has %q, but %s gives %q", got, question, want)
		}
	}
	ids := func(cves []plan.CVE) (ids []string) {
		for _, cve := range cves {
			ids = append(ids, cve.ID)
		}
		return ids
	}
	prs := func(notes []plan.Note) (prs []string) {
		for _, n := range notes {
			prs = append(prs, fmt.Sprint(n.PRs))
		}
		return prs
	}

	var actions []string
	for _, step := range p.Steps {
		way := " --from " + step.From + " --to " + step.To
		compare(ids(step.ClosedCVEs), "cve", "cves-closed"+way)
		compare(prs(step.LostFixes), "prs", "lost-fixes"+way)
		actions = append(actions, prs(step.Actions)...)
	}
	compare(actions, "prs", "upgrade --action-required --from "+from+" --to "+to)
}
