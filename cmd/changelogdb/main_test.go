package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

// With this variable set, the test binary is the program, for tests that need a process to kill.
const beTheProgram = "CHANGELOGDB_TEST_MAIN"

func TestMain(m *testing.M) {
	if os.Getenv(beTheProgram) != "" {
		main()
	}
	os.Exit(pgtest.Run(m))
}

const sample = "../../testdata/sample"

var loadSample = []string{
	"load", sample, "--labels", sample + "/labels", "--dates", sample + "/dates",
	"--apis", sample + "/apis", "--feature-gates", sample + "/feature-gates",
	"--advisories", sample + "/advisories", "--support", sample + "/support", "--keps", sample + "/keps", "--reference", sample + "/reference",
}

// A cli runs commands in process, with only this environment.
type cli map[string]string

func on(db pgtest.DB) cli { return cli{"DATABASE_URL": db.URL} }

func embeddedIn(dir string) cli {
	return cli{"CHANGELOGDB_DATA_DIR": dir, "CHANGELOGDB_POSTGRES_MIRROR": "off"}
}

// want runs a command that must give this exit code.
func (c cli) want(t *testing.T, exitCode int, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errOut bytes.Buffer
	a := &app{stdin: strings.NewReader(""), stdout: &out, stderr: &errOut, getenv: func(name string) string { return c[name] }}
	if got := a.run(t.Context(), args); got != exitCode {
		t.Fatalf("changelogdb %q: exit code %d, want %d\n%s", args, got, exitCode, &errOut)
	}
	return out.String(), errOut.String()
}

func (c cli) ok(t *testing.T, args ...string) string {
	t.Helper()
	stdout, _ := c.want(t, 0, args...)
	return stdout
}

// fails runs a command that must give this exit code, and a message with these words.
func (c cli) fails(t *testing.T, exitCode int, command string, words ...string) {
	t.Helper()
	_, stderr := c.want(t, exitCode, strings.Fields(command)...)
	contains(t, stderr, words...)
}

func contains(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("%q is not in:\n%.2000s", word, text)
		}
	}
}

// patience is how long anything may take. It is far more than is needed, so that a busy machine fails no test.
const patience = 15 * time.Minute

// until rests for as long as each look took, or looking would starve what it waits for.
func until(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
		began := time.Now()
		if done() {
			return
		}
		time.Sleep(max(time.Since(began), 2*time.Millisecond))
	}
	t.Fatal("gave up waiting until", what)
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %.500s", err, text)
	}
	return value
}

var sampleDatabase = pgtest.Template(func(t *testing.T, db pgtest.DB) { on(db).ok(t, loadSample...) })

// withSample returns a database of the test's own, with the whole sample.
func withSample(t *testing.T) (cli, pgtest.DB) {
	t.Helper()
	db := sampleDatabase(t)
	return on(db), db
}

func file(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}

func snapshot(t *testing.T, db pgtest.DB) string {
	t.Helper()
	return strings.Join(db.Exec(t, golden.Read(t, "../../testdata/snapshot.sql")), "\n")
}
