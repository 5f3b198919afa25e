package ingest_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
	"github.com/changelogdb/changelogdb/schema"
)

func TestEntryDetails(t *testing.T) {
	t.Parallel()
	db := withSample(t)
	db.Want(t, `SELECT version, minor, released_on, kind, pr_url, authors, sigs, sig_source, is_regression, regression_evidence, introduced_in, source, line
		FROM changelog.entry_details WHERE pr = 900410 ORDER BY version_order`,
		"v1.72.0-alpha.1|1.72||bug|https://github.com/kubernetes/kubernetes/pull/900410|{sample-al}|{network}|suffix|t|text|1.70|CHANGELOG-1.72.md|36",
		"v1.72.0|1.72|2099-08-01|bug|https://github.com/kubernetes/kubernetes/pull/900410|{sample-al}|{network}|inherited|t|text|1.70|CHANGELOG-1.72.md|18")
	db.Want(t, "SELECT pr, regression_evidence, sig_source, action_required, areas FROM changelog.entry_details WHERE pr IN (900301, 900610) ORDER BY pr",
		"900301|label|suffix|f|{}", "900610||label|t|{}")
	db.Want(t, "SELECT authors, areas, label_kinds FROM changelog.change_details WHERE 900301 = ANY (prs)", "{sample-al,sample-bo}|{lanterns}|{bug,regression}")
	db.Want(t, "SELECT kep_urls FROM changelog.change_details WHERE 900610 = ANY (prs)", "{https://github.com/kubernetes/enhancements/issues/9001}")
	db.Want(t, "SELECT id, rating, score, fixed_in FROM changelog.advisories ORDER BY id",
		"CVE-2099-1111|High|7.5|{v1.70.3,v1.71.2}", "CVE-2099-4444|||{v1.70.2,v1.71.1}")

	// Labels and dates create no PR, SIG or release.
	db.Want(t, `SELECT (SELECT count(*) FROM changelog.versions), 900999 IN (SELECT number FROM changelog.pull_requests),
		'testing' IN (SELECT slug FROM changelog.sigs)`, "10|f|f")
}

func TestLoadingAgainWritesNothing(t *testing.T) {
	t.Parallel()
	db := withSample(t)
	const catalog = "SELECT pg_relation_size('pg_attribute'), pg_relation_size('pg_class')"
	before, catalogBefore := rowVersions(t, db), db.Exec(t, catalog)
	for range 20 {
		if s := load(t, db, wholeSample()); s.Entries != (ingest.Entries{}) || s.Sources != (ingest.Sources{Unchanged: sampleFiles}) {
			t.Fatalf("got %+v", s)
		}
	}
	same(t, "rows", before, rowVersions(t, db))
	same(t, "catalog", catalogBefore, db.Exec(t, catalog))
	db.Want(t, "SELECT count(*), cardinality(source_ids) FROM changelog.loads WHERE status = 'ok' GROUP BY 2", fmt.Sprint("21|", sampleFiles))
}

func TestNewParserReadsAgain(t *testing.T) {
	t.Parallel()
	db := withSample(t)
	db.Exec(t, "UPDATE changelog.sources SET parser_version = 0")
	if s := load(t, db, wholeSample()); s.Sources.Read != sampleFiles || s.Entries != (ingest.Entries{}) || s.Labels+s.Dates != 0 {
		t.Errorf("got %+v", s)
	}
}

func TestEditsKeepIDsAndLoseNothing(t *testing.T) {
	t.Parallel()
	db := loaded(t, from(file(t, "c.md", "# v1.70.0\n- Stays as it is (#1, @al)\n- Old words here (#2, @al)\n- Goes away (#3, @bo) [SIG Node]\n")))
	const ids = "SELECT entry_id, change_id FROM changelog.entry_details WHERE pr IN (1, 2) ORDER BY pr"
	before := db.Exec(t, ids)

	s := load(t, db, from(file(t, "c.md", "# v1.70.1\n- A new release (#4, @al)\n# v1.70.0\n- New words here (#2, @al)\n- Stays as it is (#1, @al)\n")))
	if s.Entries != (ingest.Entries{Added: 1, Updated: 1, Removed: 1}) || s.Releases.Added != 1 {
		t.Errorf("got %+v", s)
	}
	same(t, "ids", before, db.Exec(t, ids))
	db.Want(t, "SELECT pr, line FROM changelog.entry_details ORDER BY pr", "1|5", "2|4", "4|2")
	db.Want(t, "SELECT action, version, pr, text, new_text FROM changelog.entry_revisions ORDER BY pr",
		"updated|v1.70.0|2|Old words here|New words here", "removed|v1.70.0|3|Goes away|")
	db.Want(t, "SELECT (SELECT count(*) FROM changelog.sigs), array_agg(login) FROM changelog.authors", "0|{al}")
}

func TestMetadataComesBeforeOrAfter(t *testing.T) {
	t.Parallel()
	metadata := wholeSample()
	metadata.Sources = nil
	want := snapshot(t, withSample(t))
	for _, order := range [][]ingest.Options{{metadata, from(sample)}, {from(sample), metadata, from(sample)}} {
		db := pgtest.Migrated(t)
		for _, opts := range order {
			load(t, db, opts)
		}
		same(t, "rows", want, snapshot(t, db))
	}
}

func TestLabelsDoNotDependOnTheOrderOfLoads(t *testing.T) {
	t.Parallel()
	labels := func(pr, kind string) string {
		return `{"1": {"pr_url": "https://github.com/kubernetes/kubernetes/pull/` + pr + `", "kinds": ["` + kind + `"]}}`
	}
	db, dir := loaded(t, from(file(t, "c.md", release("v1.70.0", 1)))), t.TempDir()
	for _, step := range []struct{ name, file, content, want string }{
		{"one file", "b.json", labels("1", "regression"), "{regression}"},
		{"one whose name sorts first", "a.json", labels("1", "bug"), "{regression}"},
		{"an empty copy, which is not trusted", "b.json", "{}", "{regression}"},
		{"the winner no longer has the PR", "b.json", labels("2", "regression"), "{bug}"},
		{"nor has the other", "a.json", labels("2", "bug"), "{}"},
	} {
		t.Log(step.name)
		opts := ingest.Options{Facts: byKind{"labels": {write(t, dir, step.file, step.content)}}}
		load(t, db, opts)
		db.Want(t, "SELECT label_kinds, is_regression = ('regression' = ANY (label_kinds)) FROM changelog.entry_details", step.want+"|t")
		before := rowVersions(t, db)
		load(t, db, opts)
		same(t, "loading the labels again", before, rowVersions(t, db))
	}
}

func TestDryRun(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	opts := wholeSample()
	opts.DryRun = true
	dry := load(t, db, opts)
	db.Want(t, "SELECT to_regnamespace('changelog')", "")
	if wet := load(t, db, wholeSample()); dry.Entries != wet.Entries || wet.Entries.Added != 25 || dry.Labels != 3 {
		t.Errorf("dry: %+v\nwet: %+v", dry, wet)
	}

	before := rowVersions(t, db)
	opts.Sources = []string{file(t, "new.md", release("v1.73.0", 2))}
	if s := load(t, db, opts); s.Entries.Added != 2 {
		t.Errorf("got %+v", s)
	}
	same(t, "rows", before, rowVersions(t, db))
	db.Want(t, "SELECT count(*) FROM changelog.loads", "1")
}

func TestProjectsNeverMix(t *testing.T) {
	t.Parallel()
	db := withSample(t)
	const ours = "SELECT * FROM changelog.entry_details JOIN changelog.change_details c USING (change_id) WHERE c.project = 'kubernetes/kubernetes' ORDER BY entry_id"
	before := db.Exec(t, ours)
	// The same file name, version, wording and PR number, and a link to one of Kubernetes' PRs.
	other := from(file(t, "CHANGELOG-1.70.md", "# v1.70.1\n- Fix a race that left lanterns unlit (#900300, @al)\n"+
		"- Borrowed ([#900190](https://github.com/kubernetes/kubernetes/pull/900190), @al) [SIG Tea]\n"))
	other.Project = "Example/Teashop"
	load(t, db, other)
	same(t, "Kubernetes", before, db.Exec(t, ours))
	db.Want(t, "SELECT pr_url, sigs, is_regression FROM changelog.entry_details WHERE project = 'example/teashop' AND pr = 900300",
		"https://github.com/example/teashop/pull/900300|{}|f")
}

func TestForgettingAProjectSparesAnothersLabels(t *testing.T) {
	t.Parallel()
	db := withSample(t)
	want := snapshot(t, db)
	mistake := func(labels string) {
		load(t, db, ingest.Options{Project: "example/teashop", Facts: byKind{"labels": {labels}}})
		if _, err := ingest.Forget(t.Context(), db.Config(t), ingest.ForgetOptions{Project: "example/teashop"}); err != nil {
			t.Fatal(err)
		}
	}
	mistake(sample + "/labels")
	same(t, "after the same labels", want, snapshot(t, db))
	mistake(file(t, "other.json", `{"900300": {"pr_url": "https://github.com/kubernetes/kubernetes/pull/900300"}}`))
	same(t, "after other labels", want, snapshot(t, db))
}

func TestNotesWithNoRelease(t *testing.T) {
	t.Parallel()
	db := pgtest.Migrated(t)
	s := load(t, db, from(file(t, "draft.md", "- One note here (#1, @al)\n- Another note here (#2, @al)\n")))
	if len(s.Warnings) != 1 || !strings.HasPrefix(s.Warnings[0], "draft.md:1: ") || !strings.Contains(s.Warnings[0], "--release") {
		t.Errorf("got %q", s.Warnings)
	}
	db.Want(t, "SELECT message FROM changelog.load_warnings", s.Warnings...)

	// They are reconciled by source; standard input is known by its content.
	load(t, db, from(file(t, "draft.md", "- One note here (#1, @al)\n")))
	for range 2 {
		load(t, db, ingest.Options{Sources: []string{"-"}, Stdin: strings.NewReader("- Piped (#3, @al)")})
	}
	load(t, db, ingest.Options{Sources: []string{file(t, "draft.md", "- Named (#4, @al)\n")}, Release: version(t, "1.73.0")})
	db.Want(t, "SELECT pr, version, left(source, 6) FROM changelog.entry_details ORDER BY pr", "1||draft.", "3||stdin-", "4|v1.73.0|draft.")

	load(t, db, from(file(t, "draft.md", "# v1.74.0\n- One note here (#1, @al)\n")))
	db.Want(t, "SELECT version FROM changelog.entry_details WHERE pr = 1", "v1.74.0")
}

func TestFolder(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "A.MD", release("v1.70.0", 1))
	write(t, dir, "b.Txt", release("v1.71.0", 1))
	write(t, dir, "README.md", "- How to read these files\n")
	write(t, dir, "index.md", "# Changelogs\n- [A.MD](./A.MD)\n")
	write(t, dir, "._A.MD", "\x00")
	named := write(t, dir, "OWNERS", release("v1.72.0", 1))
	db := loaded(t, from(dir))
	db.Want(t, "SELECT name FROM changelog.sources ORDER BY 1", "A.MD", "b.Txt")
	load(t, db, from(named))
	db.Want(t, "SELECT count(*) FROM changelog.versions", "3")
}

func TestEncodings(t *testing.T) {
	t.Parallel()
	text := golden.Read(t, sample+"/CHANGELOG-1.70.md")
	little, big := []byte{0xFF, 0xFE}, []byte{0xFE, 0xFF}
	for _, r := range text {
		little, big = append(little, byte(r), byte(r>>8)), append(big, byte(r>>8), byte(r))
	}
	db := loaded(t, from(file(t, "c.md", text)))
	want := snapshot(t, db)
	for _, saved := range []string{"\uFEFF" + text, string(little), string(big)} {
		if s := load(t, db, from(file(t, "c.md", saved))); s.Sources.Read != 1 {
			t.Errorf("got %+v", s)
		}
		same(t, "rows", want, snapshot(t, db))
	}
}

func TestForget(t *testing.T) {
	t.Parallel()
	db := withSample(t)
	whole := snapshot(t, db)
	forget := func(opts ingest.ForgetOptions, removed int) {
		t.Helper()
		opts.Project = schema.Kubernetes
		if s, err := ingest.Forget(t.Context(), db.Config(t), opts); err != nil || s.Entries.Removed != removed {
			t.Fatalf("%+v: got %+v, %v", opts, s, err)
		}
	}

	load(t, db, from(file(t, "mistake.md", "- Loose (#9, @al)\n"+release("v1.99.0", 2))))
	forget(ingest.ForgetOptions{Source: "mistake.md"}, 3)
	same(t, "after forgetting a source", whole, snapshot(t, db))
	db.Want(t, "SELECT count(*) FROM changelog.entry_revisions WHERE action = 'removed'", "3")

	forget(ingest.ForgetOptions{Release: version(t, "1.71.2")}, 2)
	db.Want(t, "SELECT count(*) FROM changelog.advisories WHERE score IS NOT NULL", "0")
	db.Want(t, "SELECT kind FROM changelog.sources WHERE sha256 IS NULL", "changelog") // the only one to read again
	forget(ingest.ForgetOptions{Source: "release-notes-1.72.0.json"}, 0)
	db.Want(t, "SELECT count(*) FROM changelog.changes WHERE regression_evidence = 'label'", "0")
	load(t, db, wholeSample())
	same(t, "after loading what was forgotten", whole, snapshot(t, db))

	forget(ingest.ForgetOptions{}, 25)
	same(t, "after forgetting the project", nil, snapshot(t, db))
	if _, err := ingest.Forget(t.Context(), db.Config(t), ingest.ForgetOptions{Project: schema.Kubernetes}); !errors.Is(err, ingest.ErrNotLoaded) {
		t.Errorf("got %v", err)
	}
	db.Want(t, "SELECT count(*) FROM changelog.projects", "0")
}

func TestALoginIsSpelledAsMostNotesSpellIt(t *testing.T) {
	t.Parallel()
	db, dir := pgtest.Migrated(t), t.TempDir()
	for _, step := range []struct{ spellings, want string }{
		{"al", "al"}, {"al Al Al", "Al"}, {"al Al Al al al", "al"}, {"al Al Al", "Al"}, {"AL", "AL"},
	} {
		text := "# v1.70.0\n\n"
		for i, login := range strings.Fields(step.spellings) {
			text += fmt.Sprintf("- Note %d. ([#%[1]d](https://github.com/kubernetes/kubernetes/pull/%[1]d), [@%s](https://github.com/%[2]s))\n", i+1, login)
		}
		load(t, db, from(write(t, dir, "CHANGELOG-1.70.md", text)))
		db.Want(t, "SELECT login FROM changelog.authors", step.want)
	}
}
