package main

import (
	"archive/zip"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

// configBesideChangelogs writes a config file in a folder that has good.md and an empty bad.md.
func configBesideChangelogs(t *testing.T, config string) string {
	t.Helper()
	folder := filepath.Dir(file(t, "good.md", "# v1.0.0\n- Tea (#1, @al)\n"))
	for name, content := range map[string]string{"bad.md": "", "stack.yaml": config} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(folder, "stack.yaml")
}

// wantProjects loads a config file, and checks each project's status, exit code and added entries.
func (c cli) wantProjects(t *testing.T, exitCode int, args []string, want ...string) {
	t.Helper()
	stdout, _ := c.want(t, exitCode, append([]string{"load", "--format", "json", "--config"}, args...)...)
	var got []string
	for _, r := range decode[[]projectResult](t, stdout) {
		got = append(got, fmt.Sprintf("%s %s %d +%d", r.Project, r.Status, r.ExitCode, r.Entries.Added))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func TestAProjectThatFailsStopsNoOther(t *testing.T) {
	t.Parallel()
	db := pgtest.Migrated(t)
	config := configBesideChangelogs(t, `projects:
  - {project: example/broken, sources: bad.md}
  - {project: example/half, sources: [good.md, missing.md], keep-going: true}
  - {project: example/teapot, sources: good.md, history: branches, dry-run: false}
`)
	outcomes := []string{"example/broken refused 3 +0", "example/half partial 5 +1", "example/teapot ok 0 +1"}
	on(db).wantProjects(t, exitPartial, []string{config, "--dry-run"}, outcomes...)
	db.Want(t, "SELECT count(*) FROM changelog.entries", "0")

	on(db).wantProjects(t, exitPartial, []string{config}, outcomes...)
	db.Want(t, "SELECT DISTINCT project FROM changelog.entry_details ORDER BY 1", "example/half", "example/teapot")
	db.Want(t, "SELECT history FROM changelog.projects WHERE name = 'example/teapot'", "branches")
	on(db).fails(t, exitPartial, "load --config "+config, "2 of 3 projects", "example/broken: ", "example/half: ")

	allBad := configBesideChangelogs(t, "projects:\n- {project: example/broken, sources: bad.md}")
	on(db).wantProjects(t, exitRefused, []string{allBad}, "example/broken refused 3 +0")
}

func TestAWrongConfigLoadsNothing(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	const start = "projects:\n- project: example/teapot\n  sources: good.md\n- project: example/kettle\n"
	for rest, words := range map[string]string{
		"  sorces: good.md":                      `stack.yaml:5: unknown key "sorces"; did you mean sources?`,
		"  sources: good.md\n  history: twisted": "stack.yaml:6: --history",
		"  sources: good.md\n  timeout: soon":    "stack.yaml:6: ",
		"  sources: '-'":                         "stack.yaml:5: a config file cannot name standard input",
		"":                                       "stack.yaml:4: only Kubernetes has an upstream",
	} {
		on(db).fails(t, exitUsage, "load --config "+configBesideChangelogs(t, start+rest), words)
	}
	good := "load --config " + configBesideChangelogs(t, start+"  sources: good.md")
	on(db).fails(t, exitUsage, good+" --project a/b", "--project is for one project")
	on(db).fails(t, exitUsage, good+" more.md", "sources go in the file")
	on(db).fails(t, exitUsage, good+".gone", "--config: ")
	db.Want(t, "SELECT to_regnamespace('changelog')", "")
}

// anyProjectsFile is a mirror that has a made-up file for each kind of address.
func anyProjectsFile(t *testing.T) http.HandlerFunc {
	t.Helper()
	support := golden.Read(t, sample+"/support/kubernetes.md")
	advisory := golden.Read(t, sample+"/advisories/GO-2099-0001.json")
	return func(w http.ResponseWriter, r *http.Request) {
		name := path.Base(r.URL.Path)
		switch {
		case name == "README.md":
			fmt.Fprint(w, "- [CHANGELOG-1.70.md](./CHANGELOG-1.70.md)\n")
		case name == "releases":
			fmt.Fprint(w, `[{"tag_name": "v1.0.0", "body": "* Tea"}, {"tag_name": "controller-v1.0.0", "body": "* Tea"}]`)
		case name == "CHANGELOG.md":
			fmt.Fprint(w, "# v1.0.0\n- Tea\n")
		case strings.HasPrefix(name, "CHANGELOG-"):
			fmt.Fprintf(w, "# v%s.0\n- Tea\n", strings.TrimSuffix(strings.TrimPrefix(name, "CHANGELOG-"), ".md"))
		case strings.Contains(r.URL.Path, "/products/"):
			fmt.Fprint(w, support)
		case name == "vulndb.zip":
			archive := zip.NewWriter(w)
			record, _ := archive.Create("ID/GO-2099-0001.json")
			fmt.Fprint(record, advisory)
			_ = archive.Close()
		default:
			http.NotFound(w, r)
		}
	}
}

func TestTheExampleStackLoadsFromAMirror(t *testing.T) {
	t.Parallel()
	mirror := httptest.NewServer(anyProjectsFile(t))
	t.Cleanup(mirror.Close)
	db := pgtest.Migrated(t)
	on(db).wantProjects(t, 0, []string{"../../deploy/stack.yaml", "--upstream", mirror.URL},
		"kubernetes/kubernetes ok 0 +1", "etcd-io/etcd ok 0 +5", "coredns/coredns ok 0 +1",
		"containerd/containerd ok 0 +1", "kubernetes/ingress-nginx ok 0 +1", "opencontainers/runc ok 0 +1", "prometheus/prometheus ok 0 +1")
	// The index of references is the loader's own, and is not fetched.
	db.Want(t, "SELECT name FROM changelog.sources WHERE location NOT LIKE '"+mirror.URL+"/%'", "references")
}
