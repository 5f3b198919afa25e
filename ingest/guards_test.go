package ingest_test

import (
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

func TestStaleInput(t *testing.T) {
	t.Parallel()
	current := from(file(t, "c.md", release("v1.70.1", 3)+release("v1.70.0", 60)))
	db := loaded(t, current)
	want := snapshot(t, db)

	older := from(file(t, "c.md", release("v1.70.0", 60)))
	refused(t, db, older, "c.md", "lacks v1.70.1", "--force")
	if s := load(t, db, forced(older)); s.Entries.Removed != 3 || s.Releases.Removed != 1 {
		t.Errorf("got %+v", s)
	}
	load(t, db, current)

	// A fifth of 60 is 12.
	refused(t, db, from(file(t, "excerpt.md", release("v1.70.0", 47))), "shrink v1.70.0 from 60 entries to 47", "--force")
	if s := load(t, db, from(file(t, "excerpt.md", release("v1.70.0", 48)))); len(s.Warnings) != 1 || !strings.Contains(s.Warnings[0], "replaces the 60 from c.md") {
		t.Errorf("got %q", s.Warnings)
	}
	load(t, db, forced(from(file(t, "excerpt.md", release("v1.70.0", 1)))))
	db.Want(t, "SELECT count(*) FROM changelog.entries", "4")

	// The real file is unchanged, but it is no longer what the database has.
	load(t, db, current)
	same(t, "rows", want, snapshot(t, db))
}

func TestReleaseMovesToAnotherFile(t *testing.T) {
	t.Parallel()
	db := loaded(t, from(file(t, "c.md", release("v1.71.0", 1)+release("v1.70.0", 1))))
	s := load(t, db, from(file(t, "c.md", release("v1.71.0", 1)), file(t, "old.md", release("v1.70.0", 1))))
	if s.Entries != (ingest.Entries{}) {
		t.Errorf("got %+v", s)
	}
	db.Want(t, "SELECT source FROM changelog.entry_details ORDER BY version_order", "old.md", "c.md")
}

func TestTwoInputsGiveOneRelease(t *testing.T) {
	t.Parallel()
	a, twin, other := file(t, "a.md", release("v1.70.0", 2)), file(t, "b.md", "\n"+release("v1.70.0", 2)), file(t, "c.md", release("v1.70.0", 3))
	db := loaded(t, from(twin, a, a))
	before := rowVersions(t, db)
	load(t, db, from(a, twin))
	same(t, "loading twins again", before, rowVersions(t, db))
	refused(t, db, from(other, a), a, other, "v1.70.0") // though a is unchanged, and skipped
}

func TestBadInputIsRefusedAllAtOnce(t *testing.T) {
	t.Parallel()
	db := loaded(t, from(file(t, "c.md", release("v1.69.0", 1))))
	whole := golden.Read(t, sample+"/CHANGELOG-1.71.md")
	huge := file(t, "huge.md", "")
	if err := os.Truncate(huge, 1<<30); err != nil {
		t.Fatal(err)
	}
	refused(t, db, ingest.Options{
		Sources: []string{
			sample + "/CHANGELOG-1.72.md", "no-such.md", t.TempDir(), huge, "-",
			file(t, "half.md", whole[:len(whole)/2]),
			file(t, "empty.md", ""),
			file(t, "prose.md", "Dear diary.\n"),
			file(t, "latin1.md", "# v1.1.0\n- caf\xe9\n"),
			file(t, "binary.md", "# v1.1.0\n\n\x00"),
			file(t, "page.md", "\n<!DOCTYPE html><p>Oops"),
			file(t, "deep.md", "# v1.1.0\n"+strings.Repeat("> ", 99)),
			file(t, "v0.md", release("v0.9.0", 1)),
			file(t, "theirs.md", "# v1.1.0\n- Tea ([#1](https://github.com/example/teashop/pull/1), @al)"),
		},
		Stdin: io.LimitReader(rand.NewChaCha8([32]byte{}), 1<<40),
		Facts: byKind{
			"labels": {file(t, "cut.json", `{"1": {"pr_u`), file(t, "list.json", "[]"), file(t, "null.json", "null"), sample + "/dates"},
			"dates":  {file(t, "other.json", "{}")},
		},
	},
		"no-such.md: no such file", "the folder has no .md", "huge.md: it is larger than the limit of 32 MiB", "standard input: it is larger",
		"half.md: it is cut off: its table of contents names v1.71.0-alpha.1", "empty.md: nothing to load", "prose.md: nothing to load",
		"latin1.md:2: invalid UTF-8", "binary.md:3: a NUL byte", "page.md: this is an HTML page", "deep.md:2: ",
		"v0.md: it has the release v0.9.0", "--project example/teashop",
		"cut.json: expected the release-notes generator's JSON", "list.json: expected", "null.json: expected", "kubernetes.json: expected",
		"other.json: expected release dates")
}

func TestBadRecordCostsThatRecord(t *testing.T) {
	t.Parallel()
	labels := func(pr, rest string) string {
		return `"` + pr + `": {"pr_url": "https://github.com/kubernetes/kubernetes/pull/` + pr + `", ` + rest + `}`
	}
	db := pgtest.Migrated(t)
	s := load(t, db, ingest.Options{
		Sources: []string{file(t, "CHANGELOG-1.70.md", release("v1.70.0", 4))},
		Facts: byKind{
			"labels": {file(t, "labels.json", "{"+labels("1", `"sigs": ["`+strings.Repeat("x", 9000)+`"]`)+","+labels("2", `"kinds": "bug"`)+
				`, "3": {}, `+labels("4", `"sigs": ["node"], "areas": ["a\u0000b"]`)+"}")},
			"dates": {file(t, "dates.json", `{"versions": {"1.69.0": {"date": "TBD"}, "1.69.1": 7, "soon": {}, "1.70.0": {"date": "2099-01-02"}}}`)},
		},
	})
	if len(s.Warnings) != 6 || !strings.Contains(s.Warnings[0], `"TBD" is not a date`) {
		t.Errorf("got %q", s.Warnings)
	}
	db.Want(t, "SELECT pr, sigs, released_on FROM changelog.entry_details WHERE sig_source = 'label'", "4|{node}|2099-01-02")
}

func TestStrictRefusesWarningsEvenOfUnchangedInput(t *testing.T) {
	t.Parallel()
	opts := from(file(t, "draft.md", "- No release (#1, @al)\n"))
	db := loaded(t, opts)
	opts.Strict = true
	refused(t, db, opts, "--strict", "draft.md:1:")
}

func TestSourceTakesItsReleaseBack(t *testing.T) {
	t.Parallel()
	published := from(file(t, "c.md", release("v1.70.1", 3)))
	db := loaded(t, published)
	want := snapshot(t, db)

	draft := from(file(t, "draft.md", strings.TrimPrefix(release("v1.71.0", 90), "# v1.71.0\n")))
	draft.Release = version(t, "v1.70.1")
	if s := load(t, db, draft); len(s.Warnings) != 1 || !strings.Contains(s.Warnings[0], "its v1.70.1 has 90 entries, and replaces the 3 from c.md") {
		t.Errorf("got %q", s.Warnings)
	}
	if s := load(t, db, published); len(s.Warnings) > 0 {
		t.Errorf("got %q", s.Warnings)
	}
	same(t, "rows", want, snapshot(t, db))

	// A draft comes first as a rule, and may be much longer than what is published.
	draft.Release = version(t, "v1.71.0")
	load(t, db, draft)
	if s := load(t, db, from(file(t, "CHANGELOG-1.71.md", release("v1.71.0", 5)))); s.Entries.Removed != 85 || len(s.Warnings) != 1 {
		t.Errorf("got %+v", s)
	}
}

func TestChangelogThatMayBeAnothersWarns(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		name, text, project string
		warns               bool
	}{
		{"CHANGELOG.md", "## v1.9.0\n- Tea (#12, @al)", "", true},
		{"CHANGELOG-1.9.md", "# v1.9.0 - 2099-01-02\n- Tea (#12, @al)", "", true},
		{"CHANGELOG.md", "## v1.9.0\n- Tea (#12, @al)", "kubernetes/kubernetes", false},
		{"CHANGELOG-1.70.md", "# v1.70.0\n- Tea (#12, @al)", "", false},
		{"pasted.md", "# v1.70.0\n- Tea (#12, @al) [SIG Node]", "", false},
		{"pasted.md", "# v1.70.0\n- Tea ([#12](https://github.com/kubernetes/kubernetes/pull/12), @al)", "", false},
	} {
		s := load(t, pgtest.Migrated(t), ingest.Options{Sources: []string{file(t, tc.name, tc.text)}, Project: tc.project})
		if warns := strings.Contains(strings.Join(s.Warnings, ""), "--project"); warns != tc.warns {
			t.Errorf("%+v: got %q", tc, s.Warnings)
		}
	}
}

func TestKeepGoing(t *testing.T) {
	t.Parallel()
	old := from(file(t, "a.md", release("v1.70.1", 1)+release("v1.70.0", 1)), file(t, "b.md", release("v1.71.0", 60)))
	db := loaded(t, old)
	good := file(t, "good.md", release("v1.72.0", 2))
	s, err := ingest.Load(t.Context(), db.Config(t), ingest.Options{KeepGoing: true, Sources: []string{
		file(t, "a.md", release("v1.70.2", 1)+release("v1.70.0", 1)), file(t, "b.md", release("v1.71.1", 1)+release("v1.71.0", 5)),
		good, file(t, "rival.md", release("v1.72.0", 3)), "no-such.md",
	}})
	if partial, ok := errors.AsType[*ingest.PartialError](err); !ok || len(partial.Reasons) != 4 || len(s.Failed) != 4 || s.Entries != (ingest.Entries{Added: 2}) {
		t.Fatalf("got %+v, %v", s, err)
	}
	db.Want(t, "SELECT source FROM changelog.load_failures ORDER BY 1", "a.md", "b.md", "no-such.md", "rival.md")
	db.Want(t, "SELECT status FROM changelog.loads ORDER BY id", "ok", "partial")
	old.Sources = append(old.Sources, good)
	same(t, "rows", snapshot(t, loaded(t, old)), snapshot(t, db))
}

func TestOtherPeoplesSettings(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	for _, setting := range []string{"default_transaction_isolation = 'repeatable read'", "bytea_output = escape", "standard_conforming_strings = off", "DateStyle = 'German'"} {
		db.Exec(t, "ALTER DATABASE "+db.Config(t).Database+" SET "+setting)
	}
	load(t, db, from(sample+"/CHANGELOG-1.70.md"))
	load(t, db, wholeSample())
	if s := load(t, db, wholeSample()); s.Sources.Read != 0 {
		t.Errorf("got %+v", s)
	}
	db.Exec(t, "ALTER DATABASE "+db.Config(t).Database+" RESET ALL")
	same(t, "rows", snapshot(t, withSample(t)), snapshot(t, db))
}
