package inventory

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/changelogdb/changelogdb/schema"
)

// namesOf returns "LINE NAME [KIND] [COMPONENT]" for each name of some types, joined by commas.
func namesOf(subject Subject, content string, types ...string) string {
	inv := Inventory{Subject: subject}
	inv.Add("f", []byte(content))
	var found []string
	for _, n := range inv.Names {
		if slices.Contains(types, n.Type) {
			found = append(found, strings.Join(strings.Fields(fmt.Sprintln(n.Line, n.Name, n.Kind, n.Component)), " "))
		}
	}
	return strings.Join(found, ", ")
}

func TestOnlyKnownFieldsAndValuesAreNames(t *testing.T) {
	subject := NewSubject("", []string{"spec.volumes[].teafs", "spec.steeptime", "--brewer=tin"})
	const volumes = "{volumes: [{name: a, teaFS: {}}, {name: b, milkFS: {}}]}"
	for content, want := range map[string]string{
		pod + "spec: " + volumes: "3 spec.volumes[].teaFS Pod",
		"apiVersion: batch/v1\nkind: CronJob\nspec: {jobTemplate: {spec: {template: {spec: " + volumes + "}}}}": "3 spec.volumes[].teaFS Pod",
		"apiVersion: example.org/v1\nkind: Brew\nspec: {steps: [{pod: " + volumes + "}]}":                       "3 spec.volumes[].teaFS Pod",
		"kind: Deployment\nspec: {template: {spec: {steepTime: 1}}}":                                            "2 spec.steepTime Pod",
		"- {op: add, path: /spec/template/spec/volumes/-, value: {name: a, teaFS: {}}}":                         "1 spec.volumes[].teaFS Pod",
		pod + "spec: {volumes: [{name: a, teaFS: null}]}":                                                       "",
		"apiVersion: v1\nkind: Service\nspec: {steepTime: 1}":                                                   "3 spec.steepTime Service",
		"apiVersion: example.org/v1\nkind: Service\nspec: {steepTime: 1}":                                       "",
		`{"kind": "ServiceList", "apiVersion": "v1", "items": [{"spec": {"steepTime": 1}}]}`:                    "1 spec.steepTime Service",
		"kubelet --brewer=HunterTwo,tin --token=tin":                                                            "1 --brewer=tin kubelet",
		"POT=tin\nkubelet --brewer \"$POT\"":                                                                    "1 --brewer=tin kubelet",
		"kube-apiserver-arg: [brewer=tin]":                                                                      "1 --brewer=tin kube-apiserver",
		"kettle --brewer=tin":                                                                                   "",
	} {
		if got := namesOf(subject, content, schema.TypeField, schema.TypeValue); got != want {
			t.Errorf("%s:\ngot %q, want %q", content, got, want)
		}
	}
}

func TestHowAnAddOnIsConfigured(t *testing.T) {
	const (
		flux      = "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\n"
		argo      = "apiVersion: argoproj.io/v1alpha1\nkind: Application\n"
		configMap = "apiVersion: v1\nkind: ConfigMap\n"
		lid       = "4 lid values tea-pot, 4 lid.color values tea-pot"
	)
	for content, want := range map[string]string{
		"# values\n\n\nlid: {color: HunterTwo}": lid,
		"tea-pot: {lid: 1}":                     "1 lid values tea-pot, 1 tea-pot values tea-pot, 1 tea-pot.lid values tea-pot",
		"extraArgs: [--steep]":                  "1 --steep tea-pot, 1 extraArgs values tea-pot",
		flux + "spec:\n  {chart: {spec: {chart: tea-pot}}, values: {lid: {color: red}}}":                              lid,
		flux + "metadata: {name: teapot}\nspec: {values: {lid: {color: red}}}":                                        lid,
		flux + "metadata: {name: teapot}\nspec: {chart: {spec: {chart: kettle}}, values: {lid: 1}}":                   "",
		argo + "spec: {source: {chart: tea-pot,\n  helm: {values: 'lid: {color: red}'}}}":                             lid,
		argo + "spec: {sources: [{path: charts/tea-pot,\n  helm: {valuesObject: {lid: {color: red}}}}]}":              lid,
		argo + "spec: {source: {chart: tea-pot,\n  helm: {parameters: [{name: lid.color, value: red}]}}}":             lid,
		argo + "metadata: {name: teapot}\nspec: {source: {chart: kettle, helm: {values: 'lid: 1'}}}":                  "",
		"\n\n\nhelm upgrade tea example/tea-pot --set lid.color=red":                                                  lid,
		"helm upgrade tea example/kettle --set lid=tea-pot":                                                           "",
		configMap + "metadata: {name: pot-tea-controller}\ndata: {lid: a}":                                            "4 lid ConfigMap tea-pot",
		configMap + "metadata: {namespace: tea-pot}\ndata: {values.yaml: 'lid: {color: red}'}":                        lid,
		configMap + "metadata: {name: other}\ndata: {lid: a, lid-open-time: a}":                                       "4 lid-open-time ConfigMap",
		"apiVersion: v1\nkind: Secret\nmetadata: {name: tea-pot}\ndata: {lid-open-time: a}":                           "",
		pod + "metadata: {annotations: {pot.tea.example.org/lid: a, example.org/lid: a}}":                             "3 example.org/lid, 3 pot.tea.example.org/lid tea-pot",
		pod + "spec: {containers: [{image: example.org/tea-pot/server, env: [{name: LID_COLOR, value: HunterTwo}]}]}": "3 LID_COLOR env tea-pot",
		pod + "spec: {containers: [{image: example.org/kettle, env: [{name: LID_COLOR}]}]}":                           "",
		"LID=1\nTEA_POT_LID_COLOR=HunterTwo":                                                                          "2 --lid-color, 2 TEA_POT_LID_COLOR env tea-pot",
		"extraEnv: [{name: LID}]":                                                                                     "1 LID env tea-pot, 1 extraEnv values tea-pot, 1 extraEnv.name values tea-pot",
		"groups:\n- rules:\n  - expr: sum by (pot) (steep_over_time (tea_cups_total{a='quoted(1)'}[1h], 0.5, 1))":     "3 steep_over_time",
	} {
		if got := namesOf(NewSubject("example/tea-pot", nil), content, schema.TypeSetting, schema.TypeAnnotation, schema.TypeFunction, schema.TypeFlag); got != want {
			t.Errorf("%s:\ngot  %q\nwant %q", content, got, want)
		}
	}
}

func TestWhatAClusterRuns(t *testing.T) {
	inv := inMemory("f", `{"apiVersion": "v1", "items": [
{"kind": "Node", "metadata": {"name": "a"}, "status": {"images": [{"names": ["cached:v1"]}], "nodeInfo": {"kubeletVersion": "v1.70.3", "containerRuntimeVersion": "pot://1.2"}}},
{"kind": "Pod", "spec": {"initContainers": [{"image": "warm:v1"}], "containers": [{"image": "tea:v2"}]}, "status": {"phase": "Running"}},
{"kind": "Pod", "spec": {"containers": [{"image": "done:v1"}]}, "status": {"phase": "Succeeded"}},
{"kind": "ReplicaSet", "spec": {"replicas": 0, "template": {"spec": {"containers": [{"image": "old:v1"}]}}}},
{"kind": "Kettle", "spec": {"image": "acme/kettle:v3", "version": "v1"}},
{"kind": "Kettle", "spec": {"image": "acme/kettle", "version": "v4"}},
{"kind": "Urn", "spec": {"version": "v5"}}
], "kind": "List"}`)
	want := []Image{{"f", 3, "warm:v1"}, {"f", 3, "tea:v2"}, {"f", 6, "acme/kettle:v3"}, {"f", 7, "acme/kettle:v4"}, {"f", 8, "Urn:v5"}}
	if diff := cmp.Diff(want, inv.Images); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if diff := cmp.Diff([]Node{{"f", 2, "v1.70.3", "pot://1.2"}}, inv.Nodes); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
