package ingest_test

import (
	"archive/zip"
	"bytes"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/testtools/golden"
)

func sampleAdvisories(t *testing.T) []string {
	t.Helper()
	paths, err := filepath.Glob(sample + "/advisories/*.json")
	if err != nil {
		t.Fatal(err)
	}
	return paths
}

// zipped returns the files as the Go vulnerability database packs them.
func zipped(t *testing.T, paths []string) string {
	t.Helper()
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for _, path := range paths {
		f, err := w.Create("ID/" + filepath.Base(path))
		if err == nil {
			_, err = io.WriteString(f, golden.Read(t, path))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

const recordsInEffect = "SELECT unnest(records) FROM changelog.advisories ORDER BY 1"

func TestAZipThatIsNotWholeRemovesNoAdvisory(t *testing.T) {
	u := newUpstream(t)
	db := loaded(t, u.Options)
	whole, partial := u.files[advisories], zipped(t, sampleAdvisories(t)[:1])

	for content, warning := range map[string]string{whole[:len(whole)/2]: "cut off", partial: "GO-2099-0002", zipped(t, nil): "no .json file"} {
		u.change(func() { u.files[advisories] = content })
		if s := load(t, db, u.Options); len(s.Warnings) != 1 || !strings.Contains(s.Warnings[0], warning) {
			t.Errorf("got %q, want a warning with %q", s.Warnings, warning)
		}
		db.Want(t, recordsInEffect, "GO-2099-0001", "GO-2099-0002")
	}

	u.change(func() { u.files[advisories] = partial })
	load(t, db, forced(u.Options))
	db.Want(t, recordsInEffect, "GO-2099-0001")
}

func TestAModuleBringsItsAdvisories(t *testing.T) {
	opts := ingest.Options{
		Project: "example/gong", Sources: []string{file(t, "c.md", release("v1.1.0", 1))},
		Facts: byKind{"advisories": {file(t, "all.zip", zipped(t, sampleAdvisories(t)))}},
	}
	db := loaded(t, opts)
	db.Want(t, recordsInEffect)

	opts.Modules = []string{"example.org/gong"}
	load(t, db, opts)
	db.Want(t, "SELECT cve, fixed_in FROM changelog.open_cves('example/gong', 'v1.1.0')", "CVE-2099-6666|v1.2.0")
}

func TestNewModulesAskForTheAdvisoriesAgain(t *testing.T) {
	opts := ingest.Options{
		Project: "example/gong", Sources: []string{file(t, "c.md", release("v1.1.0", 1))},
		Facts: byKind{"advisories": {file(t, "all.zip", zipped(t, sampleAdvisories(t)))}},
	}
	db := loaded(t, opts)

	opts.Facts, opts.Modules = nil, []string{"example.org/gong"}
	if got := load(t, db, opts).Warnings; len(got) != 1 || !strings.Contains(got[0], "all.zip") {
		t.Errorf("got %q, want a warning that names all.zip", got)
	}
}
