package ingest_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
	"github.com/changelogdb/changelogdb/schema"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Run(m)) }

const sample = "../testdata/sample"

// sampleFiles is how many files wholeSample names.
const sampleFiles = 14

type byKind = map[string][]string

func wholeSample() ingest.Options {
	return ingest.Options{
		Sources: []string{sample},
		Facts: byKind{
			"labels": {sample + "/labels"}, "dates": {sample + "/dates"},
			"apis": {sample + "/apis"}, "feature-gates": {sample + "/feature-gates"},
			"advisories": {sample + "/advisories"}, "support": {sample + "/support"}, "keps": {sample + "/keps"},
		},
	}
}

func from(sources ...string) ingest.Options { return ingest.Options{Sources: sources} }

func forced(opts ingest.Options) ingest.Options {
	opts.Force = true
	return opts
}

func load(t *testing.T, db pgtest.DB, opts ingest.Options) ingest.Summary {
	t.Helper()
	summary, err := ingest.Load(t.Context(), db.Config(t), opts)
	if err != nil {
		t.Fatal(err)
	}
	return summary
}

// loaded returns a new database with one load.
func loaded(t *testing.T, opts ingest.Options) pgtest.DB {
	t.Helper()
	db := pgtest.Migrated(t)
	load(t, db, opts)
	return db
}

// withSample returns a database of the test's own, with the whole sample.
var withSample = pgtest.Template(func(t *testing.T, db pgtest.DB) { load(t, db, wholeSample()) })

// refused checks that a load is refused with these words, is recorded, and writes nothing else.
func refused(t *testing.T, db pgtest.DB, opts ingest.Options, words ...string) {
	t.Helper()
	before := rowVersions(t, db)
	_, err := ingest.Load(t.Context(), db.Config(t), opts)
	if _, ok := errors.AsType[*ingest.RefusedError](err); !ok {
		t.Fatalf("got %v, want a refusal with %q", err, words)
	}
	for _, word := range words {
		if !strings.Contains(err.Error(), word) {
			t.Errorf("the refusal lacks %q: %v", word, err)
		}
	}
	db.Want(t, "SELECT status, message FROM changelog.loads ORDER BY id DESC LIMIT 1", "refused|"+err.Error())
	same(t, "a refused load", before, rowVersions(t, db))
}

// snapshot returns what the database says, without ids and history.
func snapshot(t *testing.T, db pgtest.DB) []string {
	t.Helper()
	return db.Exec(t, golden.Read(t, "../testdata/snapshot.sql"))
}

// rowVersions changes with any write outside the load history, even of equal values.
func rowVersions(t *testing.T, db pgtest.DB) []string {
	t.Helper()
	var selects []string
	for _, table := range db.Exec(t, "SELECT tablename FROM pg_tables WHERE schemaname = 'changelog' AND tablename NOT IN ('loads', 'load_warnings', 'load_failures') ORDER BY 1") {
		selects = append(selects, fmt.Sprintf("SELECT '%s', md5(string_agg(ctid::text || xmin, ',' ORDER BY ctid)) FROM changelog.%[1]s", table))
	}
	return db.Exec(t, strings.Join(selects, " UNION ALL "))
}

func same(t *testing.T, what string, want, got []string) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s: (-want +got)\n%.3000s", what, diff)
	}
}

// file writes a file in a folder of its own, and returns its path.
func file(t *testing.T, name, content string) string {
	t.Helper()
	return write(t, t.TempDir(), name, content)
}

func write(t *testing.T, dir, name, content string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func version(t *testing.T, s string) schema.Version {
	t.Helper()
	v, err := schema.ParseVersion(s)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

// release returns a release with n numbered notes.
func release(name string, n int) string {
	var b strings.Builder
	b.WriteString("# " + name + "\n")
	for i := range n {
		fmt.Fprintf(&b, "- Note number %d of %s (#%d, @al)\n", i, name, i+1)
	}
	return b.String()
}
