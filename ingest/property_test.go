package ingest_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

// A world is a set of files, drawn from so few PRs and words that merges, splits
// and inheritance happen all the time.
type world struct {
	*rand.Rand
	notes   [3][4][]string // by minor and release
	labels  string
	records [2]string // copies of one advisory
}

func pick[T any](w *world, choices ...T) T { return choices[w.IntN(len(choices))] }

func (w *world) note() string {
	text := pick(w, "Fix the gong today", "Fixed the gong today.", "Fixed a 1.70 regression in bells", "Fixes a 1.71.1 regression in bells",
		"Remove the kubelet --chime flag", "NONE", "Action required: polish for CVE-2099-1111",
		"Stop the tower gong leaking, as in CVE-2099-1111", "Stops leaks of the tower gong at night, as in CVE-2099-1111")
	pr := 1 + w.IntN(14)
	credit := pick(w, fmt.Sprintf(" (#%d, @%s)", pr, pick(w, "al", "AL", "bo")), fmt.Sprintf(" (#%d, #%d, @cy)", pr, 1+w.IntN(14)), fmt.Sprintf(" (#%d, @al)", pr))
	return fmt.Sprintf("### %s\n- %s%s\n", pick(w, "Bug or Regression", "Feature", "Other"), text,
		pick(w, "", credit, credit, credit+" [SIG Node]", credit+" [SIG Apps and CLI]"))
}

func (w *world) edit() {
	notes := &w.notes[w.IntN(3)][w.IntN(4)]
	switch i := w.IntN(len(*notes) + 1); {
	case i == len(*notes):
		*notes = slices.Insert(*notes, w.IntN(i+1), w.note(), w.note())
	case w.IntN(2) == 0:
		*notes = slices.Delete(*notes, i, i+1)
	default:
		(*notes)[i] = strings.Replace(strings.Replace((*notes)[i], "gong", "big gong", 1), "bells", "small bells", 1)
	}
}

// relabel gives every PR new labels, since one that is left out would keep its old ones.
func (w *world) relabel() {
	var prs []string
	for pr := 1; pr <= 14; pr++ {
		prs = append(prs, fmt.Sprintf(`"%d": {"pr_url": "https://github.com/kubernetes/kubernetes/pull/%[1]d"%s}`, pr,
			pick(w, "", "", "", `, "sigs": ["auth"]`, `, "kinds": ["regression"]`, `, "action_required": true`)))
	}
	w.labels = "{" + strings.Join(prs, ",") + "}"
}

// advise gives both copies of the advisory a new age and content.
func (w *world) advise() {
	for i := range w.records {
		w.records[i] = fmt.Sprintf(`{"id": "GO-2099-0001", "aliases": ["CVE-2099-1111"], "modified": "2099-0%d-01T00:00:00Z", "withdrawn": %q, "affected":
			[{"package": {"name": "k8s.io/kubernetes"}, "ranges": [{"type": "SEMVER", "events": [{"introduced": "0"}, {"fixed": "1.7%d.1"}]}]}]}`,
			1+w.IntN(2), pick(w, "", "", "2099-01-01T00:00:00Z"), w.IntN(3))
	}
}

// runs writes the files, and returns loads of them in a random order and split.
func (w *world) runs(t *testing.T, dir, recordsDir string) []ingest.Options {
	t.Helper()
	runs := make([]ingest.Options, 1+w.IntN(3))
	for _, minor := range w.Perm(3) {
		var b strings.Builder
		for i, suffix := range []string{"2", "1", "0", "0-rc.1"} {
			notes := w.notes[minor][i]
			fmt.Fprintf(&b, "# v1.7%d.%s\n%s", minor, suffix, strings.Join(notes, ""))
			if len(notes)%3 == 1 {
				fmt.Fprintf(&b, "### CVE-2099-1111: With %d notes\n## Dependencies\n### Added\n- example.org/a: v0.%[1]d.0\n", len(notes))
			}
		}
		run := &runs[w.IntN(len(runs))]
		run.Sources = append(run.Sources, write(t, dir, fmt.Sprintf("1.7%d.md", minor), b.String()))
	}
	runs[w.IntN(len(runs))].Facts = byKind{"labels": {write(t, dir, "labels.json", w.labels)}}
	for _, i := range w.Perm(len(w.records)) {
		run := &runs[w.IntN(len(runs))]
		record := write(t, recordsDir, fmt.Sprintf("record-%d.json", i), w.records[i])
		run.Facts = byKind{"labels": run.Facts["labels"], "advisories": append(run.Facts["advisories"], record)}
	}
	return slices.DeleteFunc(runs, func(o ingest.Options) bool { return o.Sources == nil && o.Facts == nil })
}

func TestRowsDependOnlyOnTheLastCopy(t *testing.T) {
	t.Parallel()
	for seed := range uint64(8) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			w, dir, db := &world{Rand: rand.New(rand.NewPCG(seed, 0))}, t.TempDir(), pgtest.Migrated(t)
			recordsDir := t.TempDir()
			w.relabel()
			for round := range 5 {
				w.advise()
				for range []int{20, 1, 8, 1, 2}[round] {
					w.edit()
				}
				if round == 2 {
					w.relabel()
				}
				for _, opts := range w.runs(t, dir, recordsDir) {
					load(t, db, opts)
				}
				if round > 0 {
					fresh := loaded(t, ingest.Options{Sources: []string{dir}, Facts: byKind{"labels": {dir}, "advisories": {recordsDir}}})
					same(t, fmt.Sprint("round ", round), snapshot(t, fresh), snapshot(t, db))
				}
			}

			// changes_between is written for speed; it must still be the difference.
			db.Want(t, `SELECT a.version, b.version FROM changelog.versions a, changelog.versions b, changelog.projects p
				WHERE ARRAY(SELECT change_id FROM changelog.changes_between(p.name, a.version, b.version) ORDER BY 1)
				<> ARRAY(SELECT * FROM changelog.changes_in(p.name, b.version) EXCEPT SELECT * FROM changelog.changes_in(p.name, a.version) ORDER BY 1)`)
		})
	}
}
