package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

func TestJudgingByTheReference(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	for name, want := range map[string]string{
		"api tea.k8s.io/v1alpha1 kind=Strainer":                "breaks removed swagger.json",
		"api tea.k8s.io/v1 kind=Strainer":                      "review unlisted swagger.json",
		"api tea.k8s.io/v2 kind=Teapot":                        "review unlisted swagger.json",
		"api tea.k8s.io/v1 kind=TeapotList":                    "",
		"api v1 kind=List":                                     "",
		"field spec.cosy kind=Teapot":                          "breaks removed swagger.json",
		"field spec.cosy kind=Pod":                             "",
		"metric kubelet_spilt_cups_total":                      "breaks removed metrics page",
		"flag --lid-size component=kubelet":                    "review unlisted flags page",
		"flag --kettle  component=kubelet":                     "review unlisted flags page",
		"flag --whistle component=kubelet":                     "",
		"feature-gate ServiceColors value=false":               "breaks locked gate list",
		"feature-gate ServiceColors value=false emulates=1.71": "",
		"feature-gate ServiceColors value=false emulates=1.60": "breaks locked gate list",
		"feature-gate BlueRoutes emulates=1.71":                "breaks removed note",

		"annotation container.seccomp.security.alpha.kubernetes.io/pot": "breaks removed built-in list",
		"value --cloud-provider=aws component=kubelet":                  "breaks removed built-in list",
		"value --cloud-provider=aws component=cloud-controller-manager": "",
	} {
		rows := c.columnsOf(t, "severity event evidence", "check", "--from", "1.71", "--to", "1.72", "--names", namesJSON(t, name))
		if got := strings.Join(rows, "; "); got != want {
			t.Errorf("%s gives %q, want %q", name, got, want)
		}
	}

	gate := "query check --from 1.71 --to 1.72 --fail-on-rows --names "
	c.fails(t, 0, gate+namesJSON(t, "flag --whistle component=kubelet"))
	c.fails(t, exitGap, gate+namesJSON(t, "flag --whistle component=kube-scheduler"), "The reference of 1.72 is not loaded for kube-scheduler.md")
	c.fails(t, 0, gate+namesJSON(t, "flag --whistle component=kube-scheduler")+" --accept-gap reference")
}

func TestMetricsByTheirPage(t *testing.T) {
	t.Parallel()
	c := on(pgtest.Migrated(t))
	notes := file(t, "CHANGELOG-1.72.md", `# v1.72.0
- Added the metrics kubelet_big_gong_total, loud_bells_total and kubelet_chimes_rung_total. (#7, @al)
# v1.71.0
- Rang a gong. (#6, @al)
`)
	page := file(t, "1.72/metrics.md", `<div class="metric_name">kubelet_big_gongs_total</div>
		<div class="metric_name">kubelet_loud_bells_total</div>
		<div class="metric_name">kubelet_ropes_total</div>
		<td class="metric_deprecated_version">1.71.0</td>`)
	c.ok(t, "load", notes, "--reference", page)

	const way = "--from 1.71 --to 1.72"
	for _, tc := range []struct{ question, columns, want string }{
		{"check " + way + " --names " + namesJSON(t, "metric kubelet_ropes_total"), "severity text", "review kubelet_ropes_total is deprecated. " + profile.Kubernetes.MetricWarning},
		{"touched " + way, "name event", "kubelet_big_gongs_total added; kubelet_loud_bells_total added"},
		{"lifecycle " + way + " --event added", "name", "kubelet_big_gongs_total; kubelet_loud_bells_total"},
		{"change 7", "names", "[kubelet_big_gongs_total kubelet_loud_bells_total]"},
	} {
		if got := strings.Join(c.columnsOf(t, tc.columns, strings.Fields(tc.question)...), "; "); got != tc.want {
			t.Errorf("%s gives %q, want %q", tc.question, got, tc.want)
		}
	}
}

// Each verdict is what Kubernetes' own programs of that minor show.
func TestJudgingByTheRealReference(t *testing.T) {
	t.Parallel()
	c, _ := withRealNotes(t)
	c.ok(t, "load", "--apis", corpus(t, "lifecycle/versions.yaml"), "--reference", corpus(t, "reference"),
		"--feature-gates", corpus(t, "lifecycle/versioned_feature_list.yaml"), "--feature-gates", corpus(t, "gate-pages"))

	for _, tc := range []struct{ way, name, want string }{
		{"1.33 1.34", "api admissionregistration.k8s.io/v1beta1 kind=ValidatingAdmissionPolicy", "breaks removed admissionregistration.k8s.io/v1"},
		{"1.24 1.25", "api flowcontrol.apiserver.k8s.io/v1beta2 kind=FlowSchema", "review deprecated"},
		{"1.33 1.34", "admission-plugin NamespaceExists", ""},
		{"1.33 1.34", "feature-gate ComponentSLIs component=kubelet value=true", "review deprecated"},
		{"1.33 1.34", "feature-gate ClientsAllowCBOR component=kubelet value=true", ""},
		{"1.30 1.31", "feature-gate CustomCPUCFSQuotaPeriod component=kubelet value=true", ""},
		{"1.30 1.31", "feature-gate AppArmor component=kubelet value=false", "breaks locked"},
		{"1.30 1.31", "feature-gate CSIMigrationRBD component=kubelet value=true", "breaks removed"},
		{"1.23 1.24", "flag --dynamic-config-dir component=kubelet", "review unlisted"},
		{"1.30 1.31", "flag --wait component=kubectl command=run", "review deprecated"},
		{"1.27 1.28", "feature-gate KubeletCredentialProviders", "breaks removed"},
		{"1.33 1.34", "flag --cloud-provider component=kubelet", ""},
		{"1.33 1.34", "metric resourceclaim_controller_create_attempts_total", "breaks removed"},
		{"1.31 1.32", "metric apiserver_storage_db_total_size_in_bytes", "review deprecated apiserver_storage_size_bytes; review renamed apiserver_storage_size_bytes"},
		{"1.30 1.31", "field spec.resourceClaims[].source kind=Pod", "breaks removed"},
		{"1.25 1.26", "annotation seccomp.security.alpha.kubernetes.io/pod", "review deprecated securityContext.seccompProfile"},
	} {
		from, to, _ := strings.Cut(tc.way, " ")
		rows := c.columnsOf(t, "severity event replacement", "check", "--from", from, "--to", to, "--names", namesJSON(t, tc.name))
		if got := strings.Join(rows, "; "); got != tc.want {
			t.Errorf("%s, %s: got %q, want %q", tc.way, tc.name, got, tc.want)
		}
	}
}

func TestLifecycleAdvisesAnAPIThatIsServed(t *testing.T) {
	t.Parallel()
	c, _ := withRealNotes(t)
	c.ok(t, "load", "--apis", corpus(t, "lifecycle/versions.yaml"), "--reference", corpus(t, "reference/1.32"))
	rows := c.columnsOf(t, "kind replacement", "lifecycle", "--from", "1.31", "--to", "1.32", "--type", "api", "--event", "deprecated")
	if want := "DeviceClass resource.k8s.io/v1beta1"; !slices.Contains(rows, want) { // the list says v1, which came in 1.34
		t.Errorf("got %q, want %q among them", rows, want)
	}
}
