package ingest_test

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/ingest/internal/conclude"
	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/parse"
	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/schema"
)

const versionsPath = "../testdata/versions.txt"

// A rule that changes without its version never reaches the databases that people have.
// So make update may record other rows for a fixture only if it, or a version, has changed.
func TestOutputChangesOnlyWithAVersion(t *testing.T) {
	t.Parallel()
	recorded := golden.Read(t, versionsPath)
	var now strings.Builder
	for _, f := range fixtures(t) {
		cause := fmt.Sprintf("%s %s parse=%d facts=%d conclude=%d gives ",
			filepath.Base(f.path), digestOfFiles(t, f.path), parse.Version, facts.Version, conclude.Version)
		f.opts.Project, f.opts.Force = schema.Kubernetes, true
		rows := loaded(t, f.opts).Exec(t, golden.Read(t, "../testdata/rows_without_ids.sql"))
		line := cause + digest(strings.Join(rows, "\n")) + "\n"
		if strings.Contains(recorded, cause) && !strings.Contains(recorded, line) {
			t.Fatalf("%s gives other rows than it did: raise parse.Version, facts.Version or conclude.Version, then run make update", f.path)
		}
		now.WriteString(line)
	}
	golden.Check(t, versionsPath, now.String())
}

type fixture struct {
	path string
	opts ingest.Options
}

func fixtures(t *testing.T) []fixture {
	t.Helper()
	const lifecycle = "../testdata/lifecycle"
	lists := byKind{"apis": {lifecycle + "/apis.yaml"}, "feature-gates": {lifecycle + "/gates.yaml"}}
	all := []fixture{{sample, wholeSample()}, {lifecycle, ingest.Options{Sources: []string{lifecycle}, Facts: lists}}}

	changelogs, err := filepath.Glob("../testdata/parse/*.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range changelogs {
		all = append(all, fixture{path, from(path)})
	}
	return all
}

// digestOfFiles covers a file, or all the files under a folder.
func digestOfFiles(t *testing.T, root string) string {
	t.Helper()
	var all []byte
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(path)
		all = append(all, content...)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return digest(string(all))
}

func digest(text string) string { return fmt.Sprintf("%.6x", sha256.Sum256([]byte(text))) }
