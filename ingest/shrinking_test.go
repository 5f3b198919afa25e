package ingest_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
	"github.com/changelogdb/changelogdb/schema"
)

// lists writes a file of each kind with the records from one number up to another.
var lists = map[string]func(from, to int) string{
	"apis":          list("deprecated-versions:\n", "- {version: gong%d.io/v1, kind: Gong, removed-in: v1.71.0, component: k8s}", "\n", ""),
	"feature-gates": list("", "- {name: Gong%d, versionedSpecs: [{preRelease: Beta, version: '1.70'}]}", "\n", ""),
	"support":       list("releases:\n", "- {releaseCycle: '1.%d', eol: true}", "\n", ""),
	"dates":         list(`{"versions": {`, `"1.70.%d": {"date": "2099-01-01"}`, ",", "}}"),
	"labels":        list("{", `"%d": {"pr_url": "https://github.com/kubernetes/kubernetes/pull/%[1]d"}`, ",", "}"),
}

func list(start, record, separator, end string) func(from, to int) string {
	return func(from, to int) string {
		var records []string
		for n := from; n <= to; n++ {
			records = append(records, fmt.Sprintf(record, n))
		}
		return start + strings.Join(records, separator) + end
	}
}

func TestNoListShrinksUnnoticed(t *testing.T) {
	t.Parallel()
	db := loaded(t, from(file(t, "c.md", release("v1.70.0", 1))))
	for kind, records := range lists {
		elsewhere := func(from, to int) ingest.Options { // each is in a folder of its own
			return ingest.Options{Facts: byKind{kind: {file(t, "list.txt", records(from, to))}}}
		}
		sizes := "SELECT records FROM changelog.sources WHERE kind = '" + kind + "' ORDER BY 1"

		load(t, db, elsewhere(1, 1)) // a user's own, which is no copy of the next
		load(t, db, elsewhere(1, 20))
		load(t, db, elsewhere(20, 22)) // another, with one record in common
		db.Want(t, sizes, "1", "3", "20")

		refused(t, db, elsewhere(2, 9), "cut off", "another name")
		refused(t, db, elsewhere(6, 25), "cut off", "it lacks")
		if kind == "apis" { // one removal less could let check pass
			refused(t, db, elsewhere(1, 19), "it lacks gong20.io/v1 Gong")
		} else if got := load(t, db, elsewhere(1, 19)).Warnings; len(got) != 1 || !strings.Contains(got[0], "no longer has") {
			t.Errorf("%s: got %q", kind, got)
		}
		load(t, db, forced(elsewhere(2, 9)))
		db.Want(t, sizes, "1", "3", "8")
	}
}

// wait makes every load older.
func wait(t *testing.T, db pgtest.DB, interval string) {
	t.Helper()
	db.Exec(t, fmt.Sprintf("UPDATE changelog.loads SET started_at = started_at - interval '%s', finished_at = finished_at - interval '%[1]s'", interval))
}

func TestARecordThatCouldFailAGateMayBeEditedButNotLost(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	pr := func(isRequired bool) string {
		return fmt.Sprintf(`"99": {"pr_url": "https://github.com/kubernetes/kubernetes/pull/99", "action_required": %t},`, isRequired)
	}
	both := func(draft, final string) ingest.Options {
		return ingest.Options{Facts: byKind{"labels": {
			write(t, dir, "draft.json", "{"+draft+lists["labels"](1, 20)[1:]), write(t, dir, "final.json", "{"+final+lists["labels"](21, 40)[1:]),
		}}}
	}
	const required = "SELECT number FROM changelog.pr_labels WHERE action_required"
	db := loaded(t, both(pr(true), ""))
	refused(t, db, both("", ""), "it lacks kubernetes/kubernetes#99", "--force")
	db.Want(t, required, "99")

	if s := load(t, db, both(pr(false), "")); len(s.Warnings) > 0 {
		t.Errorf("a label that is taken off gives %q", s.Warnings)
	}
	db.Want(t, required)

	load(t, db, both(pr(true), pr(true)))
	refused(t, db, both("", ""), "it lacks kubernetes/kubernetes#99")
	load(t, db, both("", pr(true)))
	db.Want(t, required, "99")
}

func TestAListOfGatesMayDropOldGates(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	gates := func(more ...string) ingest.Options {
		return ingest.Options{Facts: byKind{"feature-gates": {write(t, dir, "list.yaml", lists["feature-gates"](1, 20)+strings.Join(more, ""))}}}
	}
	gate := func(name, minor string, isLocked bool) string {
		return fmt.Sprintf("\n- {name: %s, versionedSpecs: [{preRelease: GA, version: '%s', lockToDefault: %t}]}", name, minor, isLocked)
	}
	db := loaded(t, gates(gate("Old", "1.67", true), gate("New", "1.70", true)))
	load(t, db, gates(gate("New", "1.70", true)))
	refused(t, db, gates(), "it lacks New")
	load(t, db, gates(gate("New", "1.70", false)))
	db.Want(t, "SELECT name FROM changelog.source_names WHERE name = 'Old' OR says = 'locked'")

	load(t, db, gates(gate("New", "1.70", true)))
	load(t, db, gates(gate("Newer", "1.71", false)))
}

func TestAdvisoriesThatLoseTheirSubstanceAreRefused(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	records := func(affected string) ingest.Options {
		content := list("[", `{"id": "GO-2099-%04d", "affected": [`+affected+`]}`, ",", "]")(1, 3)
		return ingest.Options{Facts: byKind{"advisories": {write(t, dir, "all.json", content)}}}
	}
	db := loaded(t, records(fixedIn("k8s.io/kubernetes", "1.70.1")))
	refused(t, db, records(""), "it lacks GO-2099-0001")
	refused(t, db, records(fixedIn("example.org/gong", "1.70.1")), "it lacks GO-2099-0001")
}

func TestAChangelogIsJudgedAsAWhole(t *testing.T) {
	t.Parallel()
	// Of twenty releases with five notes and a block each, the first few keep only some.
	changelog := func(few, notes int, block string) ingest.Options {
		var text strings.Builder
		for i := range 20 {
			if version := fmt.Sprint("v1.70.", i); i < few {
				text.WriteString(release(version, notes) + block)
			} else {
				text.WriteString(release(version, 5) + cveBlock)
			}
		}
		return from(file(t, "CHANGELOG-1.70.md", text.String()))
	}
	db := loaded(t, changelog(0, 5, cveBlock))
	refused(t, db, changelog(11, 3, cveBlock), "it would lose 22 of 100 notes")
	refused(t, db, changelog(3, 0, cveBlock), "every note of v1.70.0, v1.70.1")
	refused(t, db, changelog(3, 5, ""), "3 of its blocks")
	for words, opts := range map[string]ingest.Options{"12 of 100 notes": changelog(6, 3, cveBlock), "every note of v1.70.0": changelog(1, 0, cveBlock)} {
		opts.Strict = true
		refused(t, db, opts, "--strict", words)
	}
	if s := load(t, db, changelog(1, 0, cveBlock)); s.Entries.Removed != 5 {
		t.Errorf("without --strict: got %+v", s)
	}
}

const cveBlock = "### CVE-2099-1111: A leak\n\nIt leaks.\n\n"

func TestForgettingAnExcerptLeavesTheChangelogsRelease(t *testing.T) {
	t.Parallel()
	changelog := file(t, "CHANGELOG-1.70.md", release("v1.70.1", 5)+release("v1.70.0", 2))
	db := loaded(t, from(changelog))
	want := snapshot(t, db)
	slip := func() ingest.Summary {
		load(t, db, from(file(t, "excerpt.md", release("v1.70.2", 1)+release("v1.70.1", 2))))
		s, err := ingest.Forget(t.Context(), db.Config(t), ingest.ForgetOptions{Project: schema.Kubernetes, Source: "excerpt.md"})
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	const trouble = "SELECT trouble FROM changelog.source_health('kubernetes/kubernetes')"
	if s := slip(); len(s.Warnings) > 0 || s.Releases.Removed != 1 {
		t.Errorf("got %+v", s)
	}
	same(t, "with the file at hand", want, snapshot(t, db))
	db.Want(t, trouble, "")

	moved := changelog + ".moved"
	if err := os.Rename(changelog, moved); err != nil {
		t.Fatal(err)
	}
	slip()
	db.Want(t, "SELECT version FROM changelog.versions ORDER BY 1", "v1.70.0", "v1.70.1")
	db.Want(t, trouble, "the notes of v1.70.1 are those of excerpt.md until you load CHANGELOG-1.70.md again")
	if err := os.Rename(moved, changelog); err != nil {
		t.Fatal(err)
	}
	load(t, db, from(changelog))
	same(t, "after its next load", want, snapshot(t, db))
	db.Want(t, trouble, "")
}
