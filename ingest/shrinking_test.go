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
		refused(t, db, elsewhere(1, 18), "cut off", "19")
		load(t, db, forced(elsewhere(2, 9)))
		db.Want(t, sizes, "1", "3", "8")
	}
}

// wait makes every load older.
func wait(t *testing.T, db pgtest.DB, interval string) {
	t.Helper()
	db.Exec(t, fmt.Sprintf("UPDATE changelog.loads SET started_at = started_at - interval '%s', finished_at = finished_at - interval '%[1]s'", interval))
}

func TestASmallLossIsTakenOnceItHasLastedADay(t *testing.T) {
	t.Parallel()
	u := newUpstream(t)
	whole := u.files[labelsOf("1.72")]
	edited := strings.Replace(whole, `"action_required": true`, `"action_required": false`, 1)
	db := loaded(t, u.Options)
	const state = `SELECT action_required, EXISTS (SELECT FROM changelog.source_health('kubernetes/kubernetes') WHERE trouble ~ '#900610 action required')
		FROM changelog.pr_labels WHERE number = 900610`
	const isKept, isHeldBack, isTaken = "t|f", "t|t", "f|f"
	for i, step := range []struct{ after, content, want string }{
		{"1 hour", edited, isHeldBack},
		{"1 hour", whole, isKept},
		{"2 days", "{", isKept},
		{"2 days", edited, isHeldBack}, // neither a loss that was mended nor another failure counts
		{"23 hours", edited, isHeldBack},
		{"2 hours", edited, isTaken},
	} {
		wait(t, db, step.after)
		u.change(func() { u.files[labelsOf("1.72")] = step.content })
		load(t, db, u.Options)
		same(t, fmt.Sprint("step ", i), []string{step.want}, db.Exec(t, state))
	}
}

func TestARecordMayGoWhileAnotherSourceSaysTheSame(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	gates := func(name, more string) string { return write(t, dir, name, lists["feature-gates"](1, 20)+more) }
	both := func(older, master string) ingest.Options {
		return ingest.Options{Facts: byKind{"feature-gates": {gates("older.yaml", older), gates("master.yaml", master)}}}
	}
	const (
		unlocked = "\n- {name: Bell, versionedSpecs: [{preRelease: GA, version: '1.70'}]}"
		locked   = "\n- {name: Bell, versionedSpecs: [{preRelease: GA, version: '1.70', lockToDefault: true}]}"
	)
	db := loaded(t, both(unlocked, locked))
	refused(t, db, both(unlocked, ""), "no longer has Bell locked")
	load(t, db, both(locked, locked))
	refused(t, db, both("", ""), "no longer has Bell")
	if s := load(t, db, both(locked, "")); s.Sources.Read != 1 || len(s.Warnings) > 0 {
		t.Errorf("got %+v", s)
	}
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
		refused(t, db, opts, "once it has lasted a day", words)
	}
	wait(t, db, "25 hours")
	if s := load(t, db, changelog(1, 0, cveBlock)); s.Entries.Removed != 5 {
		t.Errorf("a day later: got %+v", s)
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
