package queries_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
	"github.com/changelogdb/changelogdb/queries"
)

func load(t *testing.T, db pgtest.DB, project, changelog string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "CHANGELOG.md")
	if err := os.WriteFile(path, []byte(changelog), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := ingest.Load(t.Context(), db.Config(t), ingest.Options{Project: project, Sources: []string{path}}); err != nil {
		t.Fatal(err)
	}
}

// outcomes checks a question's rows and notices, or else its ParamError, for each set of values.
func outcomes(t *testing.T, tx pgx.Tx, question string, wanted map[string]string) {
	t.Helper()
	q := parse(t, question)
	for values, want := range wanted {
		var got string
		answer, err := q.Run(t.Context(), tx, with(t, values))
		if wrong, ok := errors.AsType[*queries.ParamError](err); ok {
			got = wrong.Error()
		} else if err != nil {
			t.Fatalf("%s: %v", values, err)
		} else {
			said := []string{fmt.Sprint(answer.Rows)}
			for _, gap := range answer.Gaps {
				said = append(said, gap.String())
			}
			got = strings.Join(append(said, answer.Notices...), " ")
		}
		if got != want {
			t.Errorf("%s\n got: %s\nwant: %s", values, got, want)
		}
	}
}

func withStack(t *testing.T) pgx.Tx {
	t.Helper()
	db := withSample(t)
	load(t, db, "example/gadget", "# v1.0.0\n\n- Oiled a gear ([#7](https://github.com/example/library/pull/7), @al)\n")
	load(t, db, "one/twin", "# v1.0.0\n\n- Lit a lamp (#1, @al) [SIG Lamps]\n")
	load(t, db, "two/twin", "# v2.0.0\n\n- Rang a bell (#1, @al)\n")
	return begin(t, db)
}

func TestChoosingAProject(t *testing.T) {
	outcomes(t, withStack(t), "-- param: sig sig\n-- param: component component\n-- param: pr pr\nSELECT @project, @pr", map[string]string{
		"":                 "[[kubernetes/kubernetes <nil>]]",
		"project=Gadget":   "[[example/gadget <nil>]]",
		"project=one/twin": "[[one/twin <nil>]]",
		"project=twin":     "project: twin could be one/twin or two/twin; give the full name",
		"project=gadgets":  "project: gadgets is not loaded; the nearest are example/gadget, kubernetes/kubernetes, one/twin",
		"project=all":      "project: mine is about one project, not all",

		"project=gadget&sig=network":       "sig: example/gadget has no SIGs",
		"project=one/twin&sig=network":     `sig: "network" is not in the database for one/twin; the nearest are lamps`,
		"project=gadget&component=kubelet": `component: "kubelet" is not in the database for example/gadget, nor is any other`,

		"pr=https://github.com/kubernetes/kubernetes/pull/12/files?w=1": "[[kubernetes/kubernetes 12]]",
		"pr=github.com/Two/Twin/pull/1":                                 "[[two/twin 1]]",
		"project=gadget&pr=example/library%237":                         "[[example/gadget 7]]",
		"pr=https://github.com/some/other/pull/900410":                  "pr: that PR is in some/other, and no note of kubernetes/kubernetes cites that repository",
	})
}

func TestAllProjects(t *testing.T) {
	const question = `-- project: one or all
		-- param: sig sig
		-- param: to upper-release
		SELECT max(version) FROM changelog.listings WHERE project = @project; -- the newest
		-- notice: One sentence for several projects.
		SELECT 'It is a twin.' WHERE @project LIKE '%/twin';`
	const all = "[[v1.0.0 example/gadget] [v1.72.0-alpha.1 kubernetes/kubernetes] [v1.0.0 one/twin] [v2.0.0 two/twin]] It is a twin. (one/twin, two/twin)"
	outcomes(t, withStack(t), question, map[string]string{
		"project=two/twin":      "[[v2.0.0]] It is a twin.",
		"project=all":           all,
		"project=ALL&sig=lamps": all,
		"project=all&to=1.0":    "to: each project has its own, so it needs one project, not all",
	})
}

func TestGapsOnTheWay(t *testing.T) {
	db := pgtest.Migrated(t)
	var changelog strings.Builder
	for _, release := range []string{"v1.4.3 v1.4.2", "v1.4.0 v1.3.0", "v1.1.1 v1.1.0", "v1.1.0 v1.0.0", "v1.0.0 v0.9.0"} {
		version, base, _ := strings.Cut(release, " ")
		fmt.Fprintf(&changelog, "# %s\n\n## Changelog since %s\n\n- Polished %[1]s\n\n", version, base)
	}
	load(t, db, "example/gadget", changelog.String())
	outcomes(t, begin(t, db), "-- param: from release\n-- param: to upper-release\nSELECT 1", map[string]string{
		"from=1.0&to=1.1":   "[[1]]",
		"from=1.4.3&to=1.4": "[[1]]",
		"from=1.1&to=1.4.0": "[[1]] Gap not-loaded: No minor between 1.1 and 1.4 is loaded. If there is one, this answer lacks its changes. Load its notes.",
		"from=1.4&to=1.4":   "[[1]] Gap not-loaded: Not loaded, so missing from this answer: v1.4.2, and perhaps releases just before. Load their notes.",
	})
}
