package deploy_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
)

const (
	kubernetes  = "kubernetes/kubernetes"
	lanterns    = "example/lanterns" // testdata/lanterns.md
	neverLoaded = "example/refused"

	exitRefused = 3
)

// An input is the notes of Kubernetes, and what to ask of them.
type input struct {
	load                 []string
	previous, minor, say string
}

func sampleOrCorpus() input {
	if c := os.Getenv("CHANGELOGDB_CORPUS"); c != "" {
		return input{previous: "1.31.0", minor: "1.32", say: "conntrack", load: []string{
			c + "/kubernetes", "--labels", c + "/labels", "--dates", c + "/dates", "--advisories", c + "/advisories",
			"--apis", c + "/lifecycle/versions.yaml", "--feature-gates", c + "/lifecycle/versioned_feature_list.yaml",
		}}
	}
	const s = "../testdata/sample"
	return input{previous: "1.71.0", minor: "1.72", say: "teapots", load: []string{
		s, "--labels", s + "/labels", "--dates", s + "/dates", "--advisories", s + "/advisories",
		"--apis", s + "/apis", "--feature-gates", s + "/feature-gates",
	}}
}

// A database is the program, with the flags that choose one.
type database struct {
	program string
	flags   []string
}

func newDatabase(t *testing.T, flags ...string) database {
	t.Helper()
	program := filepath.Join(t.TempDir(), "changelogdb")
	build := exec.CommandContext(t.Context(), "go", "build", "-buildvcs=false", "-o", program, "../cmd/changelogdb")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return database{program, flags}
}

func (db database) command(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), db.program, slices.Concat(args, db.flags)...)
	cmd.Env = append(os.Environ(), "CHANGELOGDB_POSTGRES_MIRROR=off")
	return cmd
}

func (db database) ask(t *testing.T, args ...string) (rows []row) {
	t.Helper()
	output, err := db.command(t, append(args, "--format", "json")...).Output()
	if err != nil || json.Unmarshal(output, &rows) != nil {
		t.Fatalf("%q: %v", args, err)
	}
	return rows
}

func (db database) load(t *testing.T, wantExit int, args ...string) {
	t.Helper()
	cmd := db.command(t, append([]string{"load"}, args...)...)
	if output, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != wantExit {
		t.Fatalf("load %q: %s, want %d: %s", args, cmd.ProcessState, wantExit, output)
	}
}

// loadProjects loads Kubernetes and the lanterns, and has a third project refused.
func (db database) loadProjects(t *testing.T, in input) {
	t.Helper()
	db.load(t, 0, in.load...)
	db.load(t, 0, "testdata/lanterns.md", "--project", lanterns)
	db.loadErrorPage(t, neverLoaded)
	db.loadFleet(t, in)
}

func (db database) loadErrorPage(t *testing.T, project string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "lanterns.md")
	if err := os.WriteFile(path, []byte("<html><body>Bad gateway</body></html>"), 0o644); err != nil {
		t.Fatal(err)
	}
	db.load(t, exitRefused, path, "--project", project)
}
