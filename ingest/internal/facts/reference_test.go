package facts

import (
	"strings"
	"testing"
)

func TestReadReference(t *testing.T) {
	for _, tc := range []struct{ name, text, want string }{
		{"1.70/metrics.md", `<th class="metric_name">Name</th>
			<td class="metric_name">gongs_total</td><td class="metric_deprecated_version">1.69.0</td>
			<div class="metric_name">bells_total</div><li class="metric_deprecated_version"><label>Since:</label><span>1.70.0</span></li>
			<div class="metric_name">ropes_total</div>`,
			"1.70 listed gongs_total; 1.69 deprecated gongs_total; 1.70 listed bells_total; 1.70 deprecated bells_total; 1.70 listed ropes_total"},
		{"1.70/metrics.md", `<!-- (auto-generated v1.71) --><div class="metric_name">gongs_total</div>`, "1.70 shown gongs_total"},
		{"1.70/kube-apiserver.md", `<td colspan="2">-g, --gong_size int</td><td>kube:BigGongs=true|false (BETA - default=true)</td>
			<td colspan="2">--plugins strings</td><td>Comma-delimited list of admission plugins: AlwaysRing, NeverRing. In any order.</td>`,
			"1.70 shown --gong-size kube-apiserver; 1.70 shown --plugins kube-apiserver; 1.70 shown BigGongs; 1.70 listed AlwaysRing; 1.70 listed NeverRing"},
		{"1.70/labels-annotations-taints.md", "### gong.io/size (deprecated) {#size}\r\n\r\nType: Label\r\n### pot.gong.io/[NAME] (non-functional)\nThis annotation is no label.\n",
			"1.70 shown gong.io/size; 1.70 deprecated gong.io/size; 1.70 shown pot.gong.io/*; 1.70 removed pot.gong.io/*"},
		{"1.70/swagger.json", `{
			"paths": {"/gongs": {"parameters": [], "post": {"x-kubernetes-group-version-kind": {"group": "gongs", "version": "v1", "kind": "Gong"}}}},
			"definitions": {
				"Gong": {"x-kubernetes-group-version-kind": [{"group": "gongs", "version": "v1", "kind": "Gong"}], "properties": {
					"ropes": {"items": {"$ref": "#/definitions/Rope"}}, "status": {}}},
				"Rope": {"properties": {"next": {"$ref": "#/definitions/Rope"}, "pod": {"$ref": "#/definitions/v1.PodSpec"}}},
				"v1.PodSpec": {"properties": {"volumes": {}}},
				"Unserved": {"x-kubernetes-group-version-kind": [{"group": "gongs", "version": "v1", "kind": "Unserved"}], "properties": {"spec": {}}}}}`,
			"1.70 listed gongs/v1 Gong; 1.70 listed ropes Gong; 1.70 listed ropes[].next Gong; 1.70 listed ropes[].pod Gong"},
	} {
		r, err := readReference(tc.text, Options{Project: "kubernetes/kubernetes", Name: tc.name})
		if got := said(r); err != nil || got != tc.want || r.Warnings != nil {
			t.Errorf("%s: got %s, %v, %v\nwant %s", tc.name, got, r.Warnings, err, tc.want)
		}
	}
}

func TestAReferenceWithNothingInItIsRefused(t *testing.T) {
	for _, tc := range []struct{ name, text, want string }{
		{"1.70/metrics.md", "| gongs_total | A new layout |", "found no metric"},
		{"1.70/kubelet.md", "* `--gong`: a new layout", "found no flag"},
		{"1.70/kubelet.md", "---\ntitle: kube-proxy\n---\n<td colspan=\"2\">--gong</td>", "its title is kube-proxy"},
		{"1.70/labels-annotations-taints.md", "## Labels", "found no label"},
		{"1.70/swagger.json", `{"openapi": "3.0.0"}`, "found no API"},
		{"1.70/swagger.json", `{"paths": {`, "cut off"},
		{"1.70/kubelet.md", `<table><td colspan="2">--gong</td>`, "cut off"},
		{"1.70/kettle.md", "", "one of these names"},
		{"kubelet.md", "", "named after its minor"},
	} {
		if _, err := readReference(tc.text, Options{Project: "kubernetes/kubernetes", Name: tc.name}); err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("%s: got %v, want %q", tc.name, err, tc.want)
		}
	}
}

func TestAReferenceIsKnownByItsMinorAndName(t *testing.T) {
	for location, want := range map[string]string{
		"/srv/1.2/reference/1.70/kubelet.md":                                   "1.70/kubelet.md",
		"https://example.org/v1.70.0/api/swagger.json":                         "1.70/swagger.json",
		"https://example.org/release-1.70/labels-annotations-taints/_index.md": "1.70/labels-annotations-taints.md",
		"/srv/kubelet.md": "",
	} {
		if got := referenceName(location); got != want {
			t.Errorf("%s: got %q, want %q", location, got, want)
		}
	}
}

func TestReadGatePage(t *testing.T) {
	const page = `---
title: BigGnogs
stages:
  - {stage: "alpha ", defaultValue: false, fromVersion: "1.60", toVersion: "1.69"}
  - {stage: stable, defaultValue: true, locked: true, fromVersion: 1.70, toVersion: "1.71"}
removed: true
---
Makes gongs big.
`
	r, err := readFeatureGates(page, Options{Name: "BigGongs.md"})
	const want = "1.71 listed BigGongs; 1.60 added BigGongs; 1.60 alpha BigGongs; " +
		"1.70 stable BigGongs; 1.70 default-on BigGongs; 1.70 locked BigGongs true; 1.72 removed BigGongs"
	if err != nil || said(r) != want {
		t.Errorf("got %s, %v", said(r), err)
	}
	if _, err := readFeatureGates("---\ntitle: BigGongs\n---\n", Options{Name: "BigGongs.md"}); err == nil {
		t.Error("a page with no stages is not refused")
	}
	cutOff, _, _ := strings.Cut(page, "removed")
	if _, err := readFeatureGates(cutOff, Options{Name: "BigGongs.md"}); err == nil {
		t.Error("a page that is cut off is not refused")
	}
}
