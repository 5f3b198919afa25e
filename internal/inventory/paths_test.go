package inventory

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const pod = "apiVersion: v1\nkind: Pod\n"

func write(t testing.TB, path, content string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestReadAFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "common/linked.yaml", pod)
	for path, content := range map[string]string{
		"a.YAML": pod, ".hidden/b.yml": pod, "default/kubelet": "KUBELET_EXTRA_ARGS=--steep",
		".git/c.yaml": pod, "README.md": pod, "bin/kubectl": "\x7fELF\x00", "damaged.yaml": "\x00",
	} {
		write(t, "cluster/"+path, content)
	}
	for link, target := range map[string]string{"loop": ".", "common": "../common", "again.yaml": "a.YAML", "gone.yaml": "nowhere"} {
		if err := os.Symlink(target, "cluster/"+link); err != nil {
			t.Fatal(err)
		}
	}

	inv, err := Read(t.Context(), Subject{}, []string{"cluster", "cluster/a.YAML", "-"}, strings.NewReader(pod))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, n := range inv.Names {
		got = append(got, n.File)
	}
	want := []string{
		"cluster/.hidden/b.yml", "cluster/a.YAML", "cluster/common/linked.yaml", "cluster/default/kubelet", "(stdin)",
		"Could not read cluster/damaged.yaml (not text in UTF-8, or in UTF-16 with a byte order mark), cluster/gone.yaml (a link that leads nowhere).",
		"Read 5 files, and found 2 names.",
		"Passed over 2 files of other kinds (.md, programs); name one to have it read.",
	}
	if diff := cmp.Diff(want, append(append(got, inv.Gap()), inv.Notices()...)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestEachPathMustHaveSomethingToCheck(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "good.yaml", pod)
	write(t, "docs/README.md", pod)
	write(t, "commented.yaml", "# apiVersion: v1\n# kind: Pod\n")
	write(t, "none.yaml", "apiVersion: v1\nkind: List\nitems: []\n")
	write(t, "chart.tgz", "\x1f\x8b\x00")
	write(t, "forbidden.json", `{"kind": "Status", "apiVersion": "v1", "status": "Failure"}`)
	for path, want := range map[string]string{
		"forbidden.json": "nothing to check in forbidden.json: could not read forbidden.json (an error from the API server",
		"missing":        "missing: no such file",
		"docs":           "nothing to check in docs: found no manifest",
		"commented.yaml": "nothing to check in commented.yaml",
		"none.yaml":      "nothing to check in none.yaml",
		"chart.tgz":      "could not read chart.tgz (not text",
		"-":              "nothing to check in standard input",
	} {
		_, err := Read(t.Context(), Subject{}, []string{"good.yaml", path}, strings.NewReader(""))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
}

func TestAKustomizationIsFollowed(t *testing.T) {
	t.Chdir(t.TempDir())
	for path, content := range map[string]string{
		"prod/kustomization.yaml": `resources:
- ../base
- https://HunterTwo@example.org/tea.git//base?ref=v1
- example.org/tea/base
- ../gone
components: [../lid]
patches: [{path: ../patches/one.yaml}, {patch: "- {op: remove, path: /spec}"}]
patchesStrategicMerge: ["{apiVersion: v1, kind: Cup, metadata: {}}"]
configMapGenerator: [{files: [kubelet=../patches/kubelet.conf, logo.png]}]
helmCharts: [{name: kettle}]
images: [{name: example.org/tea, newTag: v3}]
`,
		"base/kustomization.yml": "resources: [pod.yaml]\nimages: [{name: tea, newName: example.org/tea}]",
		"base/pod.yaml":          pod + "spec: {containers: [{image: 'tea:v1'}, {image: 'example.org:5000/milk:v1'}]}",
		"base/unused.yaml":       pod,
		"lid/Kustomization":      "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nresources: [../base, .]",
		"patches/one.yaml":       pod,
		"patches/kubelet.conf":   "--steep",
	} {
		write(t, path, content)
	}
	inv, err := Read(t.Context(), Subject{}, []string{"prod"}, nil)
	if err != nil {
		t.Fatal(err)
	}
	got := []string{fmt.Sprint(inv.Images), inv.Gap()}
	for _, n := range inv.Names {
		got = append(got, n.File)
	}
	want := []string{
		"[{prod/kustomization.yaml 11 example.org/tea:v3} {base/pod.yaml 3 example.org:5000/milk:v1}]",
		"Could not read prod/kustomization.yaml (line 5 takes in a path that is missing). " +
			"Not followed: prod/kustomization.yaml (line 10 takes in a chart), prod/kustomization.yaml (line 3 takes in a remote base), " +
			"prod/kustomization.yaml (line 4 takes in a remote base). Check the output of kustomize build.",
		"prod/kustomization.yaml", "lid/Kustomization", "patches/one.yaml", "patches/kubelet.conf", "base/pod.yaml",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestTheImagesOfAKustomizationAreThoseThatItBuilds(t *testing.T) {
	t.Chdir(t.TempDir())
	for path, content := range map[string]string{
		"base/kustomization.yaml":   "resources: [pod.yaml]",
		"base/pod.yaml":             pod + "spec: {containers: [{image: 'tea:v1'}]}",
		"east/kustomization.yaml":   "resources: [../base]\nimages: [{name: tea, newTag: v3}]",
		"west/kustomization.yaml":   "resources: [../base]\nimages: [{name: tea, newTag: v2}]",
		"both/kustomization.yaml":   "resources: [../east, ../west]",
		"pinned/kustomization.yaml": "resources: [../base]\nimages: [{name: tea, digest: 'sha256:ab'}]",
		"part/kustomization.yaml":   "kind: Component\nimages: [{name: tea, newTag: v4}]",
		"whole/kustomization.yaml":  "resources: [../base]\ncomponents: [../part]",
	} {
		write(t, path, content)
	}
	for folder, want := range map[string][]string{"both": {"tea:v3", "tea:v2"}, "pinned": {"tea@sha256:ab"}, "whole": {"tea:v4"}} {
		inv, err := Read(t.Context(), Subject{}, []string{folder}, nil)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, image := range inv.Images {
			got = append(got, image.Reference)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", folder, diff)
		}
	}
}

func TestReadingEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	silent, pipe := io.Pipe()
	defer pipe.Close()
	go func() {
		_, _ = pipe.Write([]byte(pod)) // returns once the reading has begun
		cancel()
	}()
	if _, err := Read(ctx, Subject{}, []string{"-"}, silent); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
