package inventory

import (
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

	inv, err := Read(t.Context(), "", []string{"cluster", "cluster/a.YAML", "-"}, strings.NewReader(pod))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, n := range inv.Names {
		got = append(got, n.File)
	}
	want := []string{
		"cluster/.hidden/b.yml", "cluster/a.YAML", "cluster/common/linked.yaml", "cluster/default/kubelet", "(stdin)",
		"Read 5 files, and found 2 names.",
		"Could not read cluster/gone.yaml (a link that leads nowhere).",
		"Could not read cluster/damaged.yaml (not text in UTF-8, or in UTF-16 with a byte order mark).",
		"Passed over 2 files of other kinds (.md, programs); name one to have it read.",
	}
	if diff := cmp.Diff(want, append(got, inv.Notices()...)); diff != "" {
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
	for path, want := range map[string]string{
		"missing":        "missing: no such file",
		"docs":           "nothing to check in docs: found no manifest",
		"commented.yaml": "nothing to check in commented.yaml",
		"none.yaml":      "nothing to check in none.yaml",
		"chart.tgz":      "could not read chart.tgz (not text",
		"-":              "nothing to check in standard input",
	} {
		_, err := Read(t.Context(), "", []string{"good.yaml", path}, strings.NewReader(""))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
}
