package ingest_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
	"github.com/changelogdb/changelogdb/schema"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

func randomVersion(t *testing.T, random *rand.Rand) schema.Version {
	t.Helper()
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	return version(t, pick("1.2.0", "1.2.0", "1.2.1", "1.2.20310615", "1.999.0", "1.1015.0", "1.1016.0", "2031.6.15", "20310615.0.0", "999999999.1.0")+
		pick("", "", "", ".1", ".10")+
		pick("", "", "-0", "-alpha.1", "-alpha.1.1", "-alpha.2", "-alpha.x", "-alpha.1000", "-beta.999", "-canary.3", "-next.3", "-next.12", "-pre2", "-rc.1", "-rc.1-x", "-zeta")+
		pick("", "", "", "+2", "+10", "+steel.4"))
}

const placesSQL = "SELECT version, version_order, minor_order FROM changelog.versions ORDER BY version_order"

func TestAnyVersionSortsBySemverHoweverItArrives(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		random := rand.New(rand.NewPCG(seed, 0))
		var versions []schema.Version
		var files []string
		stepwise := pgtest.Migrated(t)
		for step := range 3 {
			var text strings.Builder
			for range 50 {
				if v := randomVersion(t, random); !slices.Contains(versions, v) {
					versions = append(versions, v)
					fmt.Fprintf(&text, "# %s\n- A note of its own (#%d, @al)\n", v, len(versions))
				}
			}
			files = append(files, file(t, fmt.Sprintf("step%d.md", step), text.String()))
			load(t, stepwise, ingest.Options{Project: "example/teapot", Sources: files[step:]})
		}

		slices.SortFunc(versions, schema.Version.Compare)
		var want []string
		for _, v := range versions {
			want = append(want, fmt.Sprintf("%s|%s|%t|%t", v, v.Minor(), v.IsPatch(), v.IsPrerelease()))
		}
		stepwise.Want(t, "SELECT version, minor, is_patch::text, is_prerelease::text FROM changelog.versions ORDER BY version_order", want...)
		stepwise.Want(t, "SELECT count(DISTINCT minor) = count(DISTINCT minor_order), max(version_order) < 2 ^ 53 FROM changelog.versions", "t|t")

		atOnce := loaded(t, ingest.Options{Project: "example/teapot", Sources: files})
		same(t, "the places", atOnce.Exec(t, placesSQL), stepwise.Exec(t, placesSQL))
		same(t, "the rows", snapshot(t, atOnce), snapshot(t, stepwise))

		if _, err := ingest.Forget(t.Context(), stepwise.Config(t), ingest.ForgetOptions{Project: "example/teapot", Source: "step2.md"}); err != nil {
			t.Fatal(err)
		}
		same(t, "after forgetting", snapshot(t, loaded(t, ingest.Options{Project: "example/teapot", Sources: files[:2]})), snapshot(t, stepwise))
	}
}

func TestAUsualVersionKeepsItsNumberAmongOthers(t *testing.T) {
	t.Parallel()
	db := loaded(t, teapot(t, "v2.0.1", "v2.0.0.1", "v2.0.0+b", "v2.0.0", "v2.0.0-zeta", "v2.0.0-rc.0", "v2.0.0-next.3", "v2.0.0-beta.7", "v2.0.0-alpha.0", "v2.0.0-0"))
	db.Want(t, "SELECT version FROM changelog.versions WHERE version_order = changelog.version_order(version) ORDER BY version_order",
		"v2.0.0-alpha.0", "v2.0.0-beta.7", "v2.0.0-rc.0", "v2.0.0", "v2.0.1")
	db.Want(t, fmt.Sprintf(wayFrom, "2.0.0-next.3", "2.0.0+b"), "v2.0.0-rc.0 v2.0.0-zeta v2.0.0 v2.0.0+b")
	db.Want(t, "SELECT count(*) FROM changelog.listed_between('example/teapot', '2.0.0-next.3', 'v2.0.0.1')", "6")
}

const unusual = `## v1.3.0/v0.96.0 - 2031-03-01
### Security
- Seal the spout ([#12](https://github.com/example/teapot/issues/12))
## 0.95.1-next.3 - 2031-02-01 [YANKED]
### Fixed
- Mend the lid (#11)
## 0.95.0 - 2031-01-01
### Added
- A lid ([#10](https://github.com/example/teapot/pull/10))
`

func TestWhatOtherProjectsSayIsStored(t *testing.T) {
	t.Parallel()
	db := loaded(t, ingest.Options{Project: "example/teapot", Sources: []string{file(t, "CHANGELOG.md", unusual)}})
	db.Want(t, "SELECT version, is_yanked, is_security, pr_url FROM changelog.entry_details ORDER BY version_order",
		"v0.95.0|f|f|https://github.com/example/teapot/pull/10",
		"v0.95.1-next.3|t|f|https://github.com/example/teapot/pull/11",
		"v0.96.0|f|t|https://github.com/example/teapot/issues/12")
	db.Want(t, "SELECT b.pr_url FROM changelog.bi_changes b JOIN changelog.change_details c USING (change_id) WHERE c.is_security",
		"https://github.com/example/teapot/issues/12")
	wantContents(t, db, "1.3.0", "v0.95.0 v0.95.1-next.3 v0.96.0")
}

func TestWhatAnOlderSchemaCannotHoldComesBackWithTheNextLoad(t *testing.T) {
	t.Parallel()
	const firstWithAnyVersion = 5
	opts := ingest.Options{Project: "example/teapot", Sources: []string{file(t, "CHANGELOG.md", unusual)}, Migrate: true}
	db := loaded(t, opts)
	want := snapshot(t, db)
	if err := migrate.Down(t.Context(), db.Connect(t), migrate.Latest()-firstWithAnyVersion+1); err != nil {
		t.Fatal(err)
	}
	db.Want(t, "SELECT version, kind FROM changelog.entry_details ORDER BY version_order", "v0.95.0|feature", "v0.96.0|other")
	load(t, db, opts)
	same(t, "down, up and a load", want, snapshot(t, db))
}
