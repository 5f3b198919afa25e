package ingest_test

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/testtools/golden"
)

const (
	referenceSources = "SELECT name FROM changelog.sources WHERE kind IN ('reference', 'feature-gates') ORDER BY name"
	blueRoutesPage   = "---\ntitle: BlueRoutes\nstages: [{stage: alpha, fromVersion: '1.69', toVersion: '1.71'}]\nremoved: true\n---\n"
)

func toolPage(branch, file string) string {
	return "/kubernetes/website/" + branch + "/content/en/docs/reference/command-line-tools-reference/" + file
}

// withReference gives an upstream the sample's reference. 1.72 is the newest minor, so its pages are on main.
func withReference(t *testing.T, u *upstream) *upstream {
	t.Helper()
	for minor, branch := range map[string]string{"1.71": "release-1.71", "1.72": "main"} {
		folder := sample + "/reference/" + minor
		u.files["/kubernetes/kubernetes/v"+minor+".0/api/openapi-spec/swagger.json"] = golden.Read(t, folder+"/swagger.json")
		u.files[toolPage(branch, "kubelet.md")] = golden.Read(t, folder+"/kubelet.md")
	}
	u.files[toolPage("main", "feature-gates/BlueRoutes.md")] = blueRoutesPage
	return u
}

// watch records each later request for one of some files.
func (u *upstream) watch(paths ...string) (asked func() []string) {
	var seen []string
	for _, p := range paths {
		u.faults[p] = func(w http.ResponseWriter, r *http.Request) {
			u.change(func() { seen = append(seen, r.URL.Path) })
			http.NotFound(w, r)
		}
	}
	return func() []string { return slices.Clone(seen) }
}

func TestAPlainLoadFetchesTheReference(t *testing.T) {
	t.Parallel()
	u := withReference(t, newUpstream(t))
	u.faults[toolPage("release-1.71", "kubelet.md")] = status(http.StatusTooManyRequests)
	db := loaded(t, u.Options)
	db.Want(t, "SELECT count(*) FROM changelog.sources WHERE name LIKE '%kubelet.md'", "0")

	// The next load goes on where the rate limit stopped the last.
	u.change(func() { clear(u.faults) })
	if s := load(t, db, u.Options); len(s.Warnings) > 0 {
		t.Errorf("got %+v", s.Warnings)
	}
	const list = "1.73/versioned_feature_list.yaml"
	db.Want(t, referenceSources, "1.71/kubelet.md", "1.71/swagger.json", "1.72/kubelet.md", "1.72/swagger.json", list, "BlueRoutes.md")

	// What cannot change is not asked for again, nor what an older minor lacks.
	var asked func() []string
	u.change(func() {
		asked = u.watch(
			toolPage("release-1.71", "kubelet.md"), toolPage("release-1.70", "kubelet.md"), toolPage("main", "feature-gates/BlueRoutes.md"),
			"/kubernetes/kubernetes/v1.72.0/api/openapi-spec/swagger.json", toolPage("release-1.72", "kubelet.md"), toolPage("main", "kubelet.md"),
		)
	})
	before := rowVersions(t, db)
	load(t, db, u.Options)
	if again := asked(); len(again) > 0 {
		t.Errorf("an idle load asks for %q", again)
	}
	same(t, "an idle load", before, rowVersions(t, db))

	wait(t, db, "7 days")
	load(t, db, u.Options)
	same(t, "a week later", []string{toolPage("main", "kubelet.md")}, asked())

	// Once the next minor is out, main is its manual, and master's list is another source.
	u.change(func() {
		clear(u.faults)
		u.add("CHANGELOG-1.73.md", release("v1.73.0", 1))
		u.files[toolPage("release-1.72", "kubelet.md")] = u.files[toolPage("main", "kubelet.md")]
		u.files[toolPage("main", "kubelet.md")] = strings.Replace(u.files[toolPage("main", "kubelet.md")], "--whistle", "--bell", 1)
		u.files[gates] = "- {name: NewGongs, versionedSpecs: [{preRelease: Alpha, version: '1.74'}]}\n"
	})
	load(t, db, u.Options)
	db.Want(t, "SELECT name, minor FROM changelog.minor_names WHERE name IN ('--whistle', '--bell') ORDER BY minor", "--whistle|1.72", "--bell|1.73")
	db.Want(t, "SELECT version FROM changelog.event_details WHERE name = 'ServiceColors' AND event = 'locked'", "v1.72.0")
}

func TestLoadingSomeReferenceFilesLeavesTheOthers(t *testing.T) {
	t.Parallel()
	reference := func(args ...string) ingest.Options {
		return ingest.Options{Facts: map[string][]string{"reference": args}}
	}
	db := loaded(t, reference(sample+"/reference"))
	all := db.Exec(t, referenceSources)

	elsewhere := filepath.Join(t.TempDir(), "1.72")
	if err := os.Mkdir(elsewhere, 0o700); err != nil {
		t.Fatal(err)
	}
	write(t, elsewhere, "kubelet.md", strings.Replace(golden.Read(t, sample+"/reference/1.72/kubelet.md"), "--whistle", "--bell", 1))
	load(t, db, reference(elsewhere))
	db.Want(t, referenceSources, all...)
	db.Want(t, "SELECT name FROM changelog.name_spans WHERE name IN ('--whistle', '--bell')", "--bell")
}
