package inventory

import (
	"fmt"
	"strings"
	"testing"
)

func TestTheValuesOfAHelmRelease(t *testing.T) {
	const (
		release = "resource \"helm_release\" \"a\" {\n chart = \"tea-pot\"\n"
		unsure  = "resource \"helm_release\" \"%s\" {\n chart = var.chart\n set { name = \"lid\" }\n}"
	)
	for _, c := range []struct {
		content, want string
		isGap         bool
	}{
		{content: release + "set {\n name = \"lid.color\"\n value = var.color\n}\nset_sensitive { name = \"key\" }\n}", want: "4 lid, 4 lid.color, 7 key"},
		{content: release + `set = [{ name = "lid", value = "HunterTwo" }]` + "\n}", want: "3 lid"},
		{content: release + "values = [<<-EOT\n  lid:\n    color: ${var.color}\n  EOT\n]\n}", want: "4 lid, 5 lid.color"},
		{content: release + "values = [yamlencode({ lid = { color = var.color }, gone = null })]\n}", want: "3 lid, 3 lid.color"},
		{content: release + "values = [local.pot]\n}\nlocals { pot = \"lid: 1\" }", want: "5 lid"},
		{content: release + `values = [templatefile("${path.module}/../pot.yaml", { a = var.a })]` + "\n}", want: "1 spout"},
		{content: "module \"pot\" {\n chart = \"tea-pot\"\n values = [\"lid: 1\"]\n}", want: "3 lid"},
		{content: fmt.Sprintf(unsure, "tea_pot"), want: "3 lid"},
		{content: "resource \"helm_release\" \"tea-pot\" {\n chart = \"kettle\"\n values = [var.a, \"lid: 1\"]\n}"},

		{content: fmt.Sprintf(unsure, "this"), isGap: true},
		{content: release + "values = var.values\n}", isGap: true},
		{content: release + "values = [local.a]\n}\nlocals { a = local.a }", isGap: true},
		{content: release + "values = [yamlencode(merge(var.more, { lid = 1 }))]\n}", want: "3 lid", isGap: true},
		{content: release + "values = [<<EOT\nlid: 1\n${var.more}\nEOT\n]\n}", want: "4 lid", isGap: true},
		{content: release + `values = [file("${var.stage}.yaml")]` + "\n}", isGap: true},
		{content: release + "dynamic \"set\" {\n for_each = var.all\n content { name = set.key }\n}\n}", isGap: true},
	} {
		t.Chdir(t.TempDir())
		write(t, "pot.yaml", "spout: 1")
		write(t, "infra/good.yaml", pod)
		write(t, "infra/main.tf", c.content)
		inv, err := Read(t.Context(), NewSubject("example/tea-pot", nil), []string{"infra"}, nil)
		if err != nil {
			t.Fatal(err)
		}
		got := strings.Join(append(describeAll(inv.Names[1:]), inv.Gap()), ", ")
		want := strings.TrimPrefix(c.want+", ", ", ")
		if c.isGap {
			want += "Searched only as text: infra/main.tf (" + computedValues + "). Mend each file, or leave it out."
		}
		if got != want {
			t.Errorf("%s:\ngot  %q\nwant %q", c.content, got, want)
		}
	}
}

func describeAll(names []Name) (lines []string) {
	for _, n := range names {
		lines = append(lines, fmt.Sprint(n.Line, " ", n.Name))
	}
	return lines
}

func TestATypedResourceIsReadAsItsManifest(t *testing.T) {
	inv := &Inventory{Subject: NewSubject("", []string{"spec.volumes[].teabag", "spec.steeptime"})}
	inv.Add("main.tf", []byte(`resource "kubernetes_tea_pot_v1" "a" {
  metadata { labels = { "tea.k8s.io/big_pot" = "HunterTwo" } }
  spec {
    steep_time = 1
    container { image = "kettle" }
    container {
      image = "kube-proxy"
      args  = ["--steep"]
    }
    toleration { key = "tea.k8s.io/hot" }
    volume {
      tea_bag {}
    }
  }
}
provider "kubernetes" {
  exec { api_version = "tea.k8s.io/v1alpha1" }
}`))
	want := "2 tea.k8s.io/big_pot, 4 spec.steepTime Pod, 4 spec.steepTime TeaPot, 8 --steep kube-proxy, 10 tea.k8s.io/hot, " +
		"12 spec.volumes[].teaBag Pod, 12 spec.volumes[].teaBag TeaPot, 17 tea.k8s.io/v1alpha1"
	if got := strings.Join(describe(inv, true), ", "); got != want || inv.Gap() != "" {
		t.Errorf("got %q and the gap %q, want %q", got, inv.Gap(), want)
	}
}
