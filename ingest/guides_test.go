package ingest_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

const kettle = "acme/kettle"

func ofKettle(sources ...string) ingest.Options {
	return ingest.Options{Project: kettle, Sources: sources}
}

func TestAGuideAndAChangelogBothCount(t *testing.T) {
	t.Parallel()
	const (
		notes   = "SELECT version, source, line, action_evidence, text FROM changelog.entry_details ORDER BY version_order, source"
		byGuide = "## Upgrading to 1.2.0\n- Descale\n## Upgrading to 1.1.0\n- Descale\n"
	)
	changelog := file(t, "CHANGELOG.md", "# Changelog\n## 1.2.0 - 2099-06-15\n- Boil faster (#1)\n")
	guide := file(t, "UPGRADING.md", byGuide)
	db := loaded(t, ofKettle(changelog, guide))
	db.Want(t, notes, "v1.1.0|UPGRADING.md|4|guide|Descale", "v1.2.0|CHANGELOG.md|3||Boil faster", "v1.2.0|UPGRADING.md|2|guide|Descale")
	both := snapshot(t, db)

	before := rowVersions(t, db)
	load(t, db, ofKettle(guide, changelog))
	same(t, "a second load", before, rowVersions(t, db))

	forget := func(db pgtest.DB, opts ingest.ForgetOptions) {
		t.Helper()
		opts.Project = kettle
		if _, err := ingest.Forget(t.Context(), db.Config(t), opts); err != nil {
			t.Fatal(err)
		}
	}
	for name, paths := range map[string][2]string{"CHANGELOG.md": {changelog, guide}, "UPGRADING.md": {guide, changelog}} {
		forget(db, ingest.ForgetOptions{Source: name})
		same(t, "forgetting "+name, snapshot(t, loaded(t, ofKettle(paths[1]))), snapshot(t, db))
		load(t, db, ofKettle(paths[0]))
		same(t, "loading "+name+" last", both, snapshot(t, db))
	}

	forget(db, ingest.ForgetOptions{Release: version(t, "1.2.0")})
	db.Want(t, notes, "v1.1.0|UPGRADING.md|4|guide|Descale")
	load(t, db, ofKettle(guide, changelog))
	same(t, "loading a forgotten release", both, snapshot(t, db))

	edited := write(t, filepath.Dir(guide), "UPGRADING.md", "## Upgrading to 1.3.0\n- Descale\n## Upgrading to 1.2.0\n- Rinse\n")
	if warnings := fmt.Sprint(load(t, db, ofKettle(edited)).Warnings); !strings.Contains(warnings, "every note of v1.1.0") {
		t.Errorf("a guide that has lost a release gives the warnings %s", warnings)
	}
	same(t, "an edited guide", snapshot(t, loaded(t, ofKettle(changelog, edited))), snapshot(t, db))
}

func TestAChartKeepsItsEarlierReleases(t *testing.T) {
	t.Parallel()
	db, folder := pgtest.Migrated(t), t.TempDir()
	for _, release := range []string{"4.1.0", "4.2.0"} {
		load(t, db, ofKettle(write(t, folder, "Chart.yaml", "version: "+release+"\nannotations:\n  artifacthub.io/changes: |\n    - Lid "+release)))
	}
	db.Want(t, "SELECT version, source, text FROM changelog.entry_details ORDER BY 1", "v4.1.0|Chart.yaml|Lid 4.1.0", "v4.2.0|Chart.yaml|Lid 4.2.0")
}

func TestAFolderGivesTheYAMLThatIsNamedAfterARelease(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	write(t, folder, "v1.1.0.md", "- Boil")
	write(t, folder, "v1.2.0.yaml", "bug fixes: Stop the rattle")
	write(t, folder, "kustomization.yaml", "resources: []")
	loaded(t, ofKettle(folder)).Want(t, "SELECT version, text FROM changelog.entry_details ORDER BY 1", "v1.1.0|Boil", "v1.2.0|Stop the rattle")
}
