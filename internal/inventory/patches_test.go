package inventory

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

const patchedBase = `kind: Deployment
metadata: {name: brewer}
spec: {template: {spec: {
  initContainers: [{name: warm, image: kettle}],
  containers: [{name: side, image: kettle}, {name: main, image: example.org/any:v1, command: [/bin/kube-scheduler]}, {name: pot, image: tea-pot}]}}}
---
{kind: Deployment, metadata: {name: other}, spec: {template: {spec: {containers: [{name: a, image: kettle}, {name: main, image: kettle}]}}}}
---
{kind: Service, metadata: {name: brewer}}
---
{kind: HelmRelease, metadata: {name: edge}, spec: {chart: {spec: {chart: tea-pot}}}}
---
{kind: ConfigMap, metadata: {name: settings, labels: {app: tea-pot}}}
`

func TestAPatchIsReadAsAPartOfItsObject(t *testing.T) {
	const (
		addFlag  = `[{op: add, path: /spec/template/spec/%s/args/-, value: --steep}]`
		merge    = `{kind: Deployment, metadata: {name: %s}, spec: {template: {spec: {containers: [{name: main, args: [--steep]}]}}}}`
		inFile   = "patches: [{path: patch.yaml, target: %s}]"
		steep    = "patch.yaml --steep kube-scheduler"
		ownChart = "example/tea-pot"
	)
	second := fmt.Sprintf(addFlag, "containers/1")
	for _, c := range []struct{ why, project, overlay, patch, want string }{
		{"a flag, by the container's place", "", fmt.Sprintf(inFile, "{kind: Deployment, name: brewer}"), second, steep},
		{"by a pattern", "", fmt.Sprintf(inFile, "{name: 'brew.*'}"), second, steep},
		{"by the name that a base has changed", "", fmt.Sprintf(inFile, "{name: prod-brewer}"), second, steep},
		{"of another object", "", fmt.Sprintf(inFile, "{name: other}"), second, ""},
		{"of another container", "", fmt.Sprintf(inFile, "{name: brewer}"), fmt.Sprintf(addFlag, "containers/0"), ""},
		{"of an init container", "", fmt.Sprintf(inFile, "{name: brewer}"), fmt.Sprintf(addFlag, "initContainers/1"), ""},
		{"inline", "", "patches: [{target: {kind: Deployment}, patch: '" + second + "'}]", "", "kustomization.yaml --steep kube-scheduler"},
		{"by the container's name", "", "patchesStrategicMerge: [patch.yaml]", fmt.Sprintf(merge, "brewer"), steep},
		{"which another object has too", "", "patchesStrategicMerge: [patch.yaml]", fmt.Sprintf(merge, "other"), ""},
		{"the target overrules the patch's name", "", fmt.Sprintf(inFile, "{name: brewer}"), fmt.Sprintf(merge, "any"), steep},
		{"in a component", "", "components: [part]", fmt.Sprintf(merge, "brewer"), steep},
		{"in a transformer", "", "transformers: [transformer.yaml]", second, steep},
		{"a field", "", fmt.Sprintf(inFile, "{name: brewer, kind: Service}"), "[{op: add, path: /spec/steepTime, value: 1}]", "patch.yaml spec.steepTime Service"},
		{"a copy", "", fmt.Sprintf(inFile, "{kind: Service}"), "[{op: copy, from: /a, path: /spec/steepTime}]", "patch.yaml spec.steepTime Service"},
		{"a removal", "", fmt.Sprintf(inFile, "{kind: Service}"), "[{op: remove, path: /spec/steepTime}]", ""},
		{"an annotation", "", fmt.Sprintf(inFile, "{kind: Service}"), "[{op: add, path: /metadata/annotations/a.k8s.io~1b, value: c}]", "patch.yaml a.k8s.io/b"},
		{"a version", "", fmt.Sprintf(inFile, "{name: other}"), "[{op: replace, path: /apiVersion, value: tea/v1beta1}]", "patch.yaml tea/v1beta1 Deployment"},

		{"an add-on's flag", ownChart, fmt.Sprintf(inFile, "{name: brewer}"), fmt.Sprintf(addFlag, "containers/2"), "patch.yaml --steep tea-pot"},
		{"a chart's value", ownChart, fmt.Sprintf(inFile, "{name: edge}"), "[{op: add, path: /spec/values/lid, value: 1}]", "patch.yaml lid values tea-pot"},
		{"merged", ownChart, "patches: [{path: patch.yaml}]", "{kind: HelmRelease, metadata: {name: edge}, spec: {values: {lid: 1}}}", "patch.yaml lid values tea-pot"},
		{"a ConfigMap's key", ownChart, fmt.Sprintf(inFile, "{name: settings}"), "[{op: add, path: /data/lid, value: a}]", "patch.yaml lid ConfigMap tea-pot"},
		{"a literal", ownChart, "configMapGenerator: [{name: settings, literals: [lid=HunterTwo]}]", "", "kustomization.yaml lid ConfigMap tea-pot"},
		{"of a new ConfigMap", ownChart, "configMapGenerator: [{name: tea-pot, literals: [lid=a]}, {name: b, literals: [cup=a]}]", "", "kustomization.yaml lid ConfigMap tea-pot"},
		{"a file of them", ownChart, "configMapGenerator: [{name: tea-pot, envs: [patch.yaml]}]", "# a=b\nlid=HunterTwo", "patch.yaml lid ConfigMap tea-pot"},
	} {
		t.Chdir(t.TempDir())
		write(t, "base.yaml", patchedBase)
		write(t, "patch.yaml", c.patch)
		write(t, "part/kustomization.yaml", "kind: Component\npatches: [{path: ../patch.yaml}]")
		write(t, "transformer.yaml", "{apiVersion: builtin, kind: PatchTransformer, path: patch.yaml, target: {name: brewer}}")
		write(t, "kustomization.yaml", "apiVersion: kustomize.config.k8s.io/v1beta1\nresources: [base.yaml]\n"+c.overlay)
		inv, err := Read(t.Context(), NewSubject(c.project, []string{"spec.steeptime"}), []string{"kustomization.yaml"}, nil)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, n := range inv.Names {
			if !strings.HasPrefix(n.Name, "kustomize.") {
				got = append(got, strings.Join(strings.Fields(fmt.Sprintln(n.File, n.Name, n.Kind, n.Component)), " "))
			}
		}
		if got := strings.Join(got, ", "); got != c.want || inv.Gap() != "" {
			t.Errorf("%s: got %q and the gap %q, want %q", c.why, got, inv.Gap(), c.want)
		}
	}
}

func TestAPatchWhoseObjectIsElsewhere(t *testing.T) {
	const addFlag = `[{op: add, path: /spec/containers/0/command/-, value: --steep}]`
	for _, c := range []struct{ file, content, want string }{
		{"flux.yaml", "spec: {patches: [{target: {name: kube-proxy}, patch: '" + addFlag + "'}]}", "1 --steep kube-proxy"},
		{"flux.yaml", "{kind: Pod, metadata: {name: a}, spec: {containers: [{image: kubelet}]}}\n---\n{target: {name: a}, patch: '" + addFlag + "'}", "3 --steep kubelet"},
		{"kube-apiserver0+json.yaml", addFlag, "1 --steep kube-apiserver"},
		{"kubeletconfiguration+merge.yaml", "featureGates: {BigPots: true}", "1 BigPots kubelet true"},
		{"kind.yaml", "- {kind: ClusterConfiguration, patch: '[{op: add, path: /apiServer/extraArgs/steep, value: a}]'}", "1 --steep kube-apiserver"},
	} {
		if got := describe(inMemory(c.file, c.content), false); !slices.Equal(got, []string{c.want}) {
			t.Errorf("%s: got %q, want %q", c.file, got, c.want)
		}
	}
}
