package loadconfig

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAFleetFile(t *testing.T) {
	const file = `clusters:
  - name: prod
    vendor: EKS
    runs: &usual
      kubernetes: 1.30
      Example/Gong: [2.10, v2.9.1]
    files: manifests
    accept:
      - {id: cve-2099-1, reason: unused, until: 2099-03-01}
      - {gap: support, project: gong}
  - {name: 2, runs: *usual}
`
	runs := []Setting{{"kubernetes", "1.30", 5}, {"example/gong", "2.10", 6}, {"example/gong", "v2.9.1", 6}}
	want := []Cluster{
		{Line: 2, Name: "prod", Vendor: "eks", Runs: runs, Files: []string{"manifests"}, Accepts: []Acceptance{
			{ID: "CVE-2099-1", Reason: "unused", Until: "2099-03-01"}, {Gap: "support", Project: "gong", Reason: "no reason given"},
		}},
		{Line: 11, Name: "2", Runs: runs},
	}
	for _, saved := range []string{file, "\ufeff" + strings.ReplaceAll(file, "\n", "\r\n")} {
		got, err := ReadFleet(strings.NewReader(saved))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%v (-want +got)\n%s", err, diff)
		}
	}
}

func TestAWrongFleetFile(t *testing.T) {
	const start = "clusters:\n- name: a\n  runs: {kubernetes: 1.30}\n"
	for file, want := range map[string]string{
		"":                                     "it is empty",
		"cluster: []":                          "line 1: unknown key",
		"clusters:\n- name: a":                 "line 2: the cluster a has neither runs nor files",
		"clusters:\n- files: a":                "line 2: this cluster has no name",
		"clusters:\n- {name: 'a,b', files: a}": "line 2: a name starts",
		"clusters:\n- name: a\n  runs: [kubernetes]": "line 3: runs has a line",
		"clusters:\n- name: a\n  runs:\n    etcd:":   "line 4: etcd has no version",
		start + "- {name: a, files: b}":              "line 4: the cluster a is on line 2 already",
		start + "  vendor: acme":                     `line 4: the vendor "acme"`,
		start + "  accept: [CVE-2099-1]":             "line 4: this has no keys",
		start + "  accept: [{reason: why not}]":      "line 4: give either an id or a gap",
		start + "  accept: [{gap: advisory}]":        `line 4: the gap "advisory"`,
		start + "  accept: [{id: 1, until: soon}]":   `line 4: until "soon"`,
		start + "  accept: [{id: 1, unil: soon}]":    "did you mean until?",
	} {
		if _, err := ReadFleet(strings.NewReader(file)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}
