package ingest_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/ingest/internal/conclude"
	"github.com/changelogdb/changelogdb/ingest/internal/group"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
	"github.com/changelogdb/changelogdb/schema"
)

// A warehouse is a copy of change_details and entry_details that is kept by increments alone.
type warehouse struct {
	rows     map[string]string // by relation and id
	lastSeen int
}

// rowsAbove gives a key, a load's id and the row as JSON, or "gone". It is one statement, and so one snapshot.
const rowsAbove = `
	SELECT 'change_details ' || change_id, updated_load_id, (to_jsonb(c) - 'updated_load_id')::text
	FROM changelog.change_details c WHERE updated_load_id > %[1]d OR %[1]d < 0
	UNION ALL
	SELECT 'entry_details ' || entry_id, updated_load_id, (to_jsonb(e) - 'updated_load_id')::text
	FROM changelog.entry_details e WHERE updated_load_id > %[1]d OR %[1]d < 0
	UNION ALL
	SELECT relation || ' ' || id, load_id, 'gone' FROM changelog.deletions WHERE load_id > %[1]d AND %[1]d >= 0`

// pull applies what is new, and returns the keys of the rows that came though they are as they were.
func (w *warehouse) pull(t *testing.T, db pgtest.DB) (needless []string) {
	t.Helper()
	for _, line := range db.Exec(t, fmt.Sprintf(rowsAbove, w.lastSeen)) {
		values := strings.SplitN(line, "|", 3)
		key, row := values[0], values[2]
		loadID, _ := strconv.Atoi(values[1])
		w.lastSeen = max(w.lastSeen, loadID)
		if w.rows[key] == row {
			needless = append(needless, key)
		}
		if w.rows[key] = row; row == "gone" {
			delete(w.rows, key)
		}
	}
	return needless
}

func (w *warehouse) equals(t *testing.T, db pgtest.DB, after string) {
	t.Helper()
	whole := warehouse{rows: map[string]string{}, lastSeen: -1}
	whole.pull(t, db)
	lines := func(rows map[string]string) []string { return slices.Sorted(maps.Values(rows)) }
	same(t, "the copy after "+after, lines(whole.rows), lines(w.rows))
}

// follow pulls after one run, which must have stamped what it changed and nothing else.
func (w *warehouse) follow(t *testing.T, db pgtest.DB, after string) {
	t.Helper()
	if needless := w.pull(t, db); needless != nil {
		t.Errorf("after %s, these came though nothing in them changed: %q", after, needless)
	}
	w.equals(t, db, after)
}

// facts returns new labels, dates and proposals.
func (w *world) facts(t *testing.T, dir string) byKind {
	t.Helper()
	w.relabel()
	link := fmt.Sprintf(`"documentation": [{"type": "KEP", "url": "https://kep.k8s.io/%d"}], "areas": ["gongs"], "sigs"`, 1+w.IntN(2))
	var dates []string
	for _, release := range []string{"1.70.0", "1.70.2", "1.71.0", "1.71.1", "1.72.0", "1.72.0-rc.1"} {
		dates = append(dates, fmt.Sprintf(`%q: {"date": "2099-0%d-01"}`, release, 1+w.IntN(3)))
	}
	return byKind{
		"labels": {write(t, dir, "labels.json", strings.ReplaceAll(w.labels, `"sigs"`, link))},
		"dates":  {write(t, dir, "dates.json", `{"versions": {`+strings.Join(dates, ",")+`}}`)},
		"keps":   {write(t, dir, "keps.json", fmt.Sprintf(`[{"kepNumber": "1", "owningSig": %q}]`, pick(w, "sig-node", "sig-cli")))},
	}
}

func TestACopyCanBeKeptByIncrements(t *testing.T) {
	t.Parallel()
	const twin = "example/twin" // it shares PRs, and so labels, and authors
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			w, db := &world{Rand: rand.New(rand.NewPCG(seed, 1))}, pgtest.Migrated(t)
			notesDir, factsDir, twinDir := t.TempDir(), t.TempDir(), t.TempDir()
			copied := &warehouse{rows: map[string]string{}}
			var rules ingest.LaterRelease

			run := func(opts ingest.Options) error {
				_, err := rules.Load(t.Context(), db.Config(t), forced(opts))
				return err
			}
			loadNotes := func(edits int) error {
				for range edits {
					w.edit()
				}
				w.advise()
				w.runs(t, notesDir, t.TempDir())
				return run(from(notesDir))
			}
			loadFacts := func(kind string) func() error {
				return func() error { return run(ingest.Options{Facts: byKind{kind: w.facts(t, factsDir)[kind]}}) }
			}
			forget := func(opts ingest.ForgetOptions) error {
				if _, err := ingest.Forget(t.Context(), db.Config(t), opts); !errors.Is(err, ingest.ErrNotLoaded) {
					return err
				}
				return nil
			}
			steps := map[string]func() error{
				"edits": func() error { return loadNotes(8) }, "an edit": func() error { return loadNotes(1) },
				"labels": loadFacts("labels"), "dates": loadFacts("dates"), "proposals": loadFacts("keps"),
				"a rule": func() error {
					rules = ingest.LaterRelease{Conclude: func(_ conclude.Note, c *conclude.Conclusion) { c.Deprecates = !c.Deprecates }}
					return run(from(notesDir))
				},
				"a merge of all changes": func() error {
					rules = ingest.LaterRelease{Conclude: func(conclude.Note, *conclude.Conclusion) {}, Group: func(entries []group.Entry) [][]int {
						return [][]int{w.Perm(len(entries))}
					}}
					defer func() { rules = ingest.LaterRelease{} }() // the next run splits them again
					return run(from(notesDir))
				},
				"another project": func() error {
					note := "- Ring ([#3](https://github.com/kubernetes/kubernetes/pull/3), @" + pick(w, "AL", "Al") + ")\n"
					notes := "# v0.1.1\n" + note + "# v0.1.0\n" + note
					for n := range 30 {
						notes += strings.Replace(note, "Ring", fmt.Sprint("Toll ", n), 1)
					}
					return run(ingest.Options{Project: twin, Sources: []string{write(t, twinDir, "twin.md", notes)}})
				},
				"a history": func() error {
					return run(ingest.Options{Sources: []string{notesDir}, History: pick(w, ingest.HistoryLinear, ingest.HistoryBranches)})
				},
				"forgetting a release": func() error {
					return forget(ingest.ForgetOptions{Project: schema.Kubernetes, Release: version(t, pick(w, "1.70.0", "1.71.1", "1.72.0"))})
				},
				"forgetting a source": func() error {
					return forget(ingest.ForgetOptions{Project: schema.Kubernetes, Source: pick(w, "labels.json", "dates.json", "keps.json", "1.71.md")})
				},
				"forgetting a project": func() error { return forget(ingest.ForgetOptions{Project: pick(w, twin, twin, schema.Kubernetes)}) },
			}

			if err := loadNotes(20); err != nil {
				t.Fatal(err)
			}
			copied.follow(t, db, "the first load")
			names := slices.Sorted(maps.Keys(steps))
			w.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
			for _, name := range slices.Concat([]string{"labels", "dates"}, names, []string{"edits"}) {
				if err := steps[name](); err != nil {
					t.Fatal(name, err)
				}
				copied.follow(t, db, name)
			}

			before := rowVersions(t, db)
			if err := run(from(notesDir)); err != nil {
				t.Fatal(err)
			}
			same(t, "an idle load", before, rowVersions(t, db))
		})
	}
}

func TestIncrementsLoseNothingWhileLoadsRun(t *testing.T) {
	t.Parallel()
	db, copied := pgtest.Migrated(t), &warehouse{rows: map[string]string{}}
	var loads sync.WaitGroup
	for n := range 4 {
		opts := ingest.Options{Project: fmt.Sprint("example/p", n), Sources: []string{file(t, "notes.md", release("v1.0.0", 5))}}
		refusal := ingest.Options{Project: opts.Project, Sources: []string{file(t, "page.md", "<html></html>")}}
		loads.Go(func() {
			_, _ = ingest.Load(t.Context(), db.Config(t), refusal) // it takes an id, and takes it outside the lock
			if _, err := ingest.Load(t.Context(), db.Config(t), opts); err != nil {
				t.Error(err)
			}
		})
	}
	done := make(chan struct{})
	go func() { loads.Wait(); close(done) }()
	for running := true; running; {
		select {
		case <-done:
			running = false
		case <-time.After(30 * time.Millisecond):
		}
		copied.pull(t, db)
	}
	copied.equals(t, db, "four loads at once")
	if len(copied.rows) != 4*5*2 {
		t.Errorf("the copy has %d rows", len(copied.rows))
	}
}

func TestAnUpgradeStampsWhatItChanges(t *testing.T) {
	t.Parallel()
	db, copied := withSample(t), &warehouse{rows: map[string]string{}}
	upgrade := func(standIn string) {
		t.Helper()
		db.Exec(t, standIn)
		if err := ingest.Upgrade(t.Context(), db.Connect(t)); err != nil {
			t.Fatal(err)
		}
		copied.follow(t, db, standIn)
	}
	const newDefinitions = "UPDATE changelog.schema_migrations SET definitions = 'older'"
	copied.follow(t, db, "the first load")
	upgrade(newDefinitions)
	upgrade("UPDATE changelog.changes SET deprecates = NOT deprecates WHERE is_regression;" + newDefinitions)
	upgrade("UPDATE changelog.projects SET rules_version = 0")
}

func TestASummaryCountsChangedConclusions(t *testing.T) {
	t.Parallel()
	db := loaded(t, from(sample))
	labels := `{"900300": {"pr_url": "https://github.com/kubernetes/kubernetes/pull/900300", "kinds": ["regression"]}}`
	summary := load(t, db, ingest.Options{Facts: byKind{"labels": {file(t, "labels.json", labels)}}})
	if summary.Changes != (ingest.Changes{Updated: 1}) || summary.Entries != (ingest.Entries{}) {
		t.Errorf("got %+v", summary)
	}
	db.Want(t, `SELECT prs, is_regression, changes_updated FROM changelog.change_details JOIN changelog.bi_loads ON load_id = updated_load_id
		WHERE load_id > 1`, "{900300,900301}|t|1")
}

// A run compares only the rows that its writes can reach. If a view comes to read
// another table, see that store/sql/write/stamp.sql finds the rows, and then add it here.
func TestStampsCoverWhatTheViewsRead(t *testing.T) {
	t.Parallel()
	foundBy := map[string]string{
		"changes": "the changes that are summed up", "entry_prs": "the same", "entry_sigs": "the same",
		"entry_authors": "the same", "mentions": "the same", "pr_labels": "the same",
		"entries": "the same, or the plan if only its line moves",
		"authors": "those that are respelled", "projects": "xmin", "versions": "xmin",
		"sources":    "a load never renames one",
		"row_stamps": "its column is not compared",
	}
	pgtest.Migrated(t).Want(t, `
		WITH RECURSIVE used (class, id) AS (
			SELECT 'pg_class'::regclass::oid, unnest('{changelog.change_details,changelog.entry_details}'::regclass[])::oid
			UNION
			SELECT d.refclassid, d.refobjid
			FROM used
			LEFT JOIN pg_rewrite r ON r.ev_class = used.id
			JOIN pg_depend d ON d.objid = r.oid OR d.objid = used.id AND d.classid = 'pg_proc'::regclass
		)
		SELECT relname FROM pg_class WHERE oid IN (SELECT id FROM used) AND relkind = 'r' ORDER BY 1`,
		slices.Sorted(maps.Keys(foundBy))...)
}
