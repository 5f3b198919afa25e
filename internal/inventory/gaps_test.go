package inventory

import (
	"strings"
	"testing"
)

func TestAFileThatHidesManifestsIsAGap(t *testing.T) {
	const (
		item     = `{"apiVersion": "v1", "kind": "Pod"}`
		printed  = "apiVersion: v1\nitems:\n- apiVersion: v1\n  kind: Pod\nkind: List\nmetadata:\n"
		resource = "resource \"kubernetes_manifest\" \"tea\" {\n  manifest = {\n"
		readable = resource + "apiVersion = \"v1\"\nkind = \"Pod\"\n}\n}\n"
	)
	for _, c := range []struct{ file, content, reason string }{
		{"pointer.yaml", "version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 12\n", lfsPointer},
		{"page.yaml", printed + "  continue: abc\n", onePage},
		{"page.json", `{"kind": "List", "metadata": {"continue": "abc"}, "items": [` + item + `]}`, onePage},
		{"raw.json", `{"kind": "PodList", "apiVersion": "v1", "metadata": {"continue": "abc"}, "items": []}`, onePage},
		{"variable.tf", resource + "apiVersion = var.version\nkind = var.kind\n}\n}", unrendered},
		{"open.tf", readable + resource, "not valid Terraform near line"},
		{"deep.tf", "a = " + strings.Repeat("[", 30_000), "too much Terraform"},
		{"typed.tf", `resource "kubernetes_cron_job" "tea" {}`, inTerraform},
		{"beta.tf", `resource "kubernetes_teapot_v2beta1" "tea" {}`, inTerraform},
		{"user-data.tpl", "%{ if large ~}\n" + pod + "%{ endif ~}\n", unrendered},
		{"object.jsonnet", "local name = 'tea';\n{ apiVersion: 'tea.k8s.io/v1beta1', kind: 'Cup' }", inJsonnet},
		{"library.libsonnet", "{ job: k.batch.v1beta1.cronJob.new('tea') }", inJsonnet},

		{"empty.yaml", "", ""},
		{"comments.yaml", "# nothing yet\n", ""},
		{"last.yaml", printed + "  continue: \"\"\n", ""},
		{"last.json", `{"kind": "List", "metadata": {"continue": ""}, "items": [` + item + `]}`, ""},
		{"readable.tf", readable, ""},
		{"stable.tf", "resource \"kubernetes_namespace\" \"tea\" {}\nresource \"kubernetes_cron_job_v1\" \"tea\" {}", ""},
		{"cloud.tf", "resource \"bucket\" \"tea\" {\napiVersion = \"2020-01-01\"\n// apiVersion = \"v1\"\n}", ""},
		{"provider.tf", "provider \"kubernetes\" {\nexec {\napi_version = \"client.authentication.k8s.io/v1\"\n}\n}", ""},
		{"other.jsonnet", "{\n  cups: [n * 2 for n in [1]], f(x):: x,\n} + {}", ""},
	} {
		t.Run(c.file, func(t *testing.T) {
			t.Chdir(t.TempDir())
			write(t, "good.yaml", pod)
			write(t, c.file, c.content)
			inv, err := Read(t.Context(), Subject{}, []string{"."}, nil)
			if err != nil {
				t.Fatal(err)
			}
			if gap := inv.Gap(); (gap == "") != (c.reason == "") || !strings.Contains(gap, c.reason) {
				t.Errorf("got the gap %q, want %q", gap, c.reason)
			}
		})
	}
}
