package promises

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

var (
	tree    = flag.String("tree", "../../..", "the checkout to build and examine")
	release = flag.String("freeze", "", "record the checkout as the release of this name")
)

// binary is the program, built from tree.
var binary string

func TestMain(m *testing.M) {
	flag.Parse()
	os.Exit(buildAndRun(m))
}

func buildAndRun(m *testing.M) int {
	dir, err := os.MkdirTemp("", "changelogdb-promises-")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "changelogdb")
	build := exec.Command("go", "build", "-C", *tree, "-buildvcs=false", "-o", binary, "./cmd/changelogdb") //nolint:noctx // no test has begun
	if output, err := build.CombinedOutput(); err != nil {
		fmt.Fprintf(os.Stderr, "build the program: %v\n%s", err, output)
		return 1
	}
	return pgtest.Run(m)
}

// A program is the binary, with the variable that chooses its database.
type program string

func on(db pgtest.DB) program { return program("DATABASE_URL=" + db.URL) }

type result struct {
	stdout, stderr string
	exitCode       int
}

func (p program) run(t *testing.T, args ...string) result {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), binary, args...)
	cmd.Env = []string{string(p), "PATH=" + os.Getenv("PATH"), "CHANGELOGDB_POSTGRES_MIRROR=off"}
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return result{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// ok runs a command that must succeed, and returns its output.
func (p program) ok(t *testing.T, args ...string) string {
	t.Helper()
	got := p.run(t, args...)
	if got.exitCode != 0 {
		t.Fatalf("changelogdb %q: exit code %d\n%s", args, got.exitCode, got.stderr)
	}
	return got.stdout
}

// loadArgs returns the command that loads a sample, with each of its folders that is named after a kind of source.
func loadArgs(t *testing.T, sample string) []string {
	t.Helper()
	args := []string{"load", sample}
	for _, kind := range ingest.SourceKinds() {
		folder := filepath.Join(sample, kind.Name)
		if _, err := os.Stat(folder); err == nil {
			args = append(args, "--"+kind.Name, folder)
		}
	}
	return args
}

// loadWithEdits loads an earlier copy of a sample and then the sample, so that
// the history has a note that upstream added, one reworded and one deleted. A fleet gets a history too.
func loadWithEdits(t *testing.T, p program, sample string) {
	t.Helper()
	earlier := filepath.Join(t.TempDir(), "sample")
	check(t, os.CopyFS(earlier, os.DirFS(sample)))
	path := filepath.Join(earlier, "CHANGELOG-1.70.md")
	var text strings.Builder
	for _, line := range lines(t, path) {
		if strings.HasPrefix(line, "- Stop EndpointSlices from humming") {
			text.WriteString("- A note that upstream deletes (#900201, @sample-bo)\n")
			line = strings.Replace(line, "humming at night", "singing", 1)
		}
		if !strings.HasPrefix(line, "- Bump example") {
			text.WriteString(line + "\n")
		}
	}
	check(t, os.WriteFile(path, []byte(text.String()), 0o644))
	p.ok(t, loadArgs(t, earlier)...)
	p.ok(t, loadArgs(t, sample)...)

	fleet, fleetPath := golden.Read(t, "testdata/fleet.yaml"), filepath.Join(earlier, "fleet/fleet.yaml")
	earlierFleet := strings.Replace(fleet, "kubernetes: 1.70.2", "kubernetes: 1.70.1", 1) + "  - {name: lab, runs: {kubernetes: 1.71.0}}\n"
	check(t, os.Mkdir(filepath.Dir(fleetPath), 0o755))
	for _, text := range []string{earlierFleet, fleet} {
		check(t, os.WriteFile(fleetPath, []byte(text), 0o644))
		p.ok(t, "load", "--fleet", fleetPath)
	}
}

func lines(t *testing.T, path string) []string {
	t.Helper()
	content, err := os.ReadFile(path)
	check(t, err)
	return strings.Split(strings.TrimSuffix(string(content), "\n"), "\n")
}

// records returns the lines of a file that are neither blank nor comments.
func records(t *testing.T, path string) (found []string) {
	t.Helper()
	for _, line := range lines(t, path) {
		if line != "" && !strings.HasPrefix(line, "#") {
			found = append(found, line)
		}
	}
	return found
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
