package fleet

import (
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/inventory"
)

func TestWhatImagesShow(t *testing.T) {
	r := reader{known: Known{Loaded: []string{"example/gong", "example/tea-pot", "east/bell", "west/bell"}}}
	for images, want := range map[string]string{
		"mirror.example:5000/gong:v1.2.0@sha256:ab":                  "example/gong v1.2.0",
		"gong:distroless-v1.2.0-r1":                                  "example/gong v1.2.0-r1",
		"gong:latest gong@sha256:ab gong:${TAG}":                     "example/gong latest, example/gong unknown, example/gong unknown",
		"example/teapot-arm64:2.0":                                   "example/tea-pot 2.0",
		"gong/controller:v1.2.0 gong/certgen:v9.0.0":                 "example/gong v1.2.0",
		"acme/gong-controller:v1.2.0 acme/gong-webhook:v1.2.0":       "example/gong v1.2.0",
		"acme/gong-controller:v9.0.0":                                "",
		"acme/gong-operator:v9.0.0 acme/gong-config-reloader:v9.0.0": "",
		"west/bell:1.0.0":                                            "west/bell 1.0.0",
		"eks/kube-proxy:v1.70.1-minimal-eksbuild.2 kubectl:1.60.0":   "kubernetes/kubernetes v1.70.1-minimal-eksbuild.2",
	} {
		var files inventory.Inventory
		for reference := range strings.FieldsSeq(images) {
			files.Images = append(files.Images, inventory.Image{Reference: reference})
		}
		var found []string
		for _, run := range r.runsIn(&files) {
			found = append(found, run.Project+" "+run.Version)
		}
		if got := strings.Join(found, ", "); got != want {
			t.Errorf("%s: got %q, want %q", images, got, want)
		}
	}
}

func TestAnImageThatResemblesAProjectIsToldOf(t *testing.T) {
	r := reader{fleetFile: "/fleet.yaml", known: Known{Loaded: []string{"example/bell", "example/drum", "example/gong"}}}
	files := &inventory.Inventory{Images: []inventory.Image{{File: "/a.yaml", Line: 3, Reference: "gong-k8s:1.0.0"}, {Reference: "bell-operator:9.0.0"}}}
	got := strings.Join(r.lookalikesIn(files, []Run{{Project: "example/bell"}}), "; ")
	if want := "a.yaml:3 resembles example/gong, and was passed over"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
