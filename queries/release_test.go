package queries_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
	"github.com/changelogdb/changelogdb/queries"
)

func upstream(release, typed string) string {
	return "[[" + release + "]] Using the upstream release " + release + " for " + typed + ". What its vendor patched or changed is not known here."
}

func TestVendorsSuffixes(t *testing.T) {
	tx := begin(t, withSample(t))
	for _, typeName := range []string{"release", "upper-release", "version"} {
		outcomes(t, tx, "-- param: r "+typeName+"\nSELECT @r", map[string]string{
			"r=v1.70.2-eks-a737599":      upstream("v1.70.2", "v1.70.2-eks-a737599"),
			"r=1.70.2-gke.1014001":       upstream("v1.70.2", "v1.70.2-gke.1014001"),
			"r=v1.70.2%2Bk3s1":           upstream("v1.70.2", "v1.70.2+k3s1"),
			"r=1.70.2%2Bacme.2-fips.1":   upstream("v1.70.2", "v1.70.2+acme.2-fips.1"),
			"r=1.70.2-1ubuntu1~22.04":    upstream("v1.70.2", "v1.70.2-1ubuntu1~22.04"),
			"r=v1.71.0-alpha.1%2Brke2r1": upstream("v1.71.0-alpha.1", "v1.71.0-alpha.1+rke2r1"),
		})
	}
	outcomes(t, tx, "-- param: r release\n-- param: v version\nSELECT coalesce(@r, @v)", map[string]string{
		"v=1.99.1-gke.5":       upstream("v1.99.1", "v1.99.1-gke.5"),
		"v=1.70":               "[[1.70]]",
		"r=1.70.9-gke.5":       `r: "v1.70.9" is not in the database for kubernetes/kubernetes; the nearest are v1.70.2, v1.70.3, v1.71.0-alpha.1`,
		"r=1.71.0-rc.9":        `r: "v1.71.0-rc.9" is not in the database for kubernetes/kubernetes; the nearest are v1.70.3, v1.71.0-alpha.1, v1.71.0`,
		"r=1.71.0-rc.9%2Bk3s1": `r: "v1.71.0-rc.9" is not in the database for kubernetes/kubernetes; the nearest are v1.70.3, v1.71.0-alpha.1, v1.71.0`,
	})
}

func TestResolvingAReleaseInSQL(t *testing.T) {
	db := withSample(t)
	for arguments, want := range map[string]string{
		"'1.70', 'from'": "v1.70.0", "'v1.70.x', 'to'": "v1.70.3", "' V1.71.0-ALPHA1', 'to'": "v1.71.0-alpha.1", "'1.70.2-gke.5', 'from'": "v1.70.2",
	} {
		db.Want(t, "SELECT changelog.resolve_release('kubernetes/kubernetes', "+arguments+")", want)
	}
	for arguments, want := range map[string]string{
		"'kubernetes', '1.70', 'to'":            "project 'kubernetes' is not loaded",
		"'kubernetes/kubernetes', '1.7', 'to'":  "release '1.7' of kubernetes/kubernetes is not loaded",
		"'kubernetes/kubernetes', NULL, 'to'":   "release NULL of",
		"'kubernetes/kubernetes', '1.70', 'up'": "must be 'from' or 'to'",
	} {
		if _, err := db.Try(t.Context(), "SELECT changelog.resolve_release("+arguments+")"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", arguments, err, want)
		}
	}
}

func TestEveryFunctionResolvesAReleaseOrRaises(t *testing.T) {
	db := withSample(t)
	for call, bareEnd := range map[string]string{
		"changes_between(%[1]s, %[2]s, %[3]s)": "v1.71.2", "listed_between(%[1]s, %[2]s, %[3]s)": "v1.71.2", "events_until(%[1]s, %[2]s, %[3]s)": "v1.71.2",
		"cves_closed(%[1]s, %[2]s, %[3]s)": "v1.71.0", "lost_fixes(%[1]s, 'v1.70.3', %[3]s)": "v1.71.0",
		"changes_in(%[1]s, %[3]s)": "v1.71.0", "releases_in(%[1]s, %[3]s)": "v1.71.0", "release_place(%[1]s, %[3]s)": "v1.71.0",
		"open_cves(%[1]s, %[3]s)": "v1.71.0", "open_regressions(%[1]s, %[3]s)": "v1.71.0",
	} {
		sql := func(project, from, to string) string {
			return fmt.Sprintf("SELECT f::text FROM changelog."+call+" AS f ORDER BY 1", "'"+project+"'", "'"+from+"'", "'"+to+"'")
		}
		const project = "kubernetes/kubernetes"
		want := db.Exec(t, sql(project, "v1.70.0", bareEnd))
		if len(want) == 0 {
			t.Errorf("%s gives nothing to compare", call)
		}
		db.Want(t, sql(project, "v1.70.0-eks-a737599", bareEnd+"+k3s1"), want...)
		db.Want(t, sql(project, "1.70", "1.71"), want...)

		wrongs := []string{sql(project, "1.70.0", "1.71.99"), sql(project, "1.70.0", "tea"), sql("kubernetes", "1.70.0", "1.71.0")}
		if strings.Contains(call, "%[2]s") {
			wrongs = append(wrongs, sql(project, "1.70.99", "1.71.0"))
		}
		for _, wrong := range wrongs {
			if _, err := db.Try(t.Context(), wrong); err == nil || !strings.Contains(err.Error(), "is not loaded") {
				t.Errorf("%s: got %v", wrong, err)
			}
		}
	}
}

// A stored release sorts by the number that the loader gave it. A name that may not be loaded is put on
// that scale by version_order, or sorted by semver_key, which also knows the versions of modules.
func TestSQLSortsVersionsAsTheLoaderDoes(t *testing.T) {
	db := pgtest.Migrated(t)
	var changelog strings.Builder
	for _, v := range strings.Fields("2.0.0 1.10.10 1.10.2 1.10.0 1.10.0-rc.10 1.10.0-rc.2 1.10.0-next.3 1.10.0-beta.0 1.10.0-alpha.1 1.9.0 0.0.1") {
		fmt.Fprintf(&changelog, "# v%s\n- Oiled gear %[1]s\n", v)
	}
	load(t, db, "example/gadget", changelog.String())
	db.Want(t, "SELECT version FROM changelog.versions ORDER BY changelog.semver_key(version)", db.Exec(t, "SELECT version FROM changelog.versions ORDER BY version_order")...)
	db.Want(t, "SELECT version FROM changelog.versions WHERE version_order IS DISTINCT FROM changelog.version_order(version)", "v1.10.0-next.3")
	db.Want(t, "SELECT version FROM changelog.versions WHERE minor_order <> changelog.version_order(minor)")
}

func TestNoticeOfNotesThatTheRulesHaveNotRead(t *testing.T) {
	db := pgtest.Migrated(t)
	load(t, db, "example/gadget", "# v1.0.0\n\n- Oiled a gear\n")
	db.Exec(t, "UPDATE changelog.projects SET rules_version = 0")
	outcomes(t, begin(t, db), "SELECT 1", map[string]string{
		"": "[[1]] Gap stale: The schema was upgraded, but the notes have not been read by the new rules, so this answer may lack rows. Any load mends that.",
	})
}

const gadgetChangelog = `# Changelog

## v3.1.0/v0.41.0

### Security

- Lock the lid (#9)

### Fixed

- Update a library [security] (#8)
- Close the valve, which is CVE-2099-4444 (#7)
- Mend the handle (#6)

## [0.3.1+tin.2] - 2099-03-04

- Line it with tin (#5)

## [0.3.1] - 2099-03-03 [YANKED]

- Whistle louder (#4)

## [0.3.0] - 2099-03-02

- Whistle (#3)

## [0.3.0-taste.2] - 2099-03-01

- Hum (#2)
`

func TestAProjectsOwnNamesForReleases(t *testing.T) {
	db := pgtest.Migrated(t)
	load(t, db, "example/gadget", gadgetChangelog)
	outcomes(t, begin(t, db), "-- param: r upper-release\nSELECT @r", map[string]string{
		"r=0.3.1%2Btin.2":        "[[v0.3.1+tin.2]]",
		"r=0.3.1%2Btin.2-acme.1": upstream("v0.3.1+tin.2", "v0.3.1+tin.2-acme.1"),
		"r=0.3.0-TASTE.2":        "[[v0.3.0-taste.2]]",
		"r=0.3.0-taste.3":        `r: "v0.3.0-taste.3" is not in the database for example/gadget; the nearest are v0.3.0-taste.2, v0.3.0, v0.3.1`,
		"r=0.3.1":                "[[v0.3.1]] v0.3.1 was yanked: it was shipped and then withdrawn, so choose another release.",
		"r=3.1.0":                "[[v0.41.0]] v3.1.0 is loaded under its other name, v0.41.0.",
		"r=3.1":                  "[[v0.41.0]] 3.1 is loaded under its other name, v0.41.0.",
	})
}

func TestSecurityNotesCanBeFound(t *testing.T) {
	db := pgtest.Migrated(t)
	load(t, db, "example/gadget", gadgetChangelog)
	db.Want(t, "SELECT prs FROM changelog.change_details WHERE is_security ORDER BY 1", "{7}", "{8}", "{9}")
	tx := begin(t, db)
	for name, values := range map[string]string{"upgrade": "from=0.3.0&to=0.41", "search": "text=e"} {
		q, err := queries.Get(name)
		if err != nil {
			t.Fatal(err)
		}
		request := with(t, values+"&kind=security")
		answer, err := q.Run(t.Context(), tx, request)
		if err != nil {
			t.Fatal(err)
		}
		var prs []string
		for _, row := range answer.Rows {
			prs = append(prs, fmt.Sprint(row[slices.Index(answer.Columns, "prs")]))
		}
		if slices.Sort(prs); fmt.Sprint(prs) != "[[7] [8] [9]]" {
			t.Errorf("%s found %v", name, prs)
		}
	}
}

func TestABareMinorSaysWhenItsNewestReleaseIsNotLoaded(t *testing.T) {
	db := withSample(t)
	dates := `{"versions": {"1.70.4": {"date": "2099-08-01"}}}`
	if _, err := ingest.Load(t.Context(), db.Config(t), ingest.Options{Facts: map[string][]string{"dates": {"-"}}, Stdin: strings.NewReader(dates)}); err != nil {
		t.Fatal(err)
	}
	outcomes(t, begin(t, db), "-- param: r upper-release\nSELECT @r", map[string]string{
		"r=1.70":   "[[v1.70.3]] Gap newer-release: 1.70 means v1.70.3 here, its newest loaded release. v1.70.4 is out, but its notes are not loaded, so its fixes are missing. Load the newer notes of 1.70.",
		"r=1.70.3": "[[v1.70.3]]",
		"r=1.72":   "[[v1.72.0]]",
	})
}
