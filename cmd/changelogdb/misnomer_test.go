package main

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

func TestTouchedListsAMisspeltGateUnderItsName(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	notes, list := filepath.Join(dir, "CHANGELOG-1.72.md"), filepath.Join(dir, "versioned_feature_list.yaml")
	for path, text := range map[string]string{
		notes: "# v1.72.1\n\n## Changelog since v1.72.0\n\n## Changes by Kind\n\n### Bug or Regression\n\n" +
			"- Fixed a crack when the `VeryBiggGongs` feature gate is enabled. ([#7](https://github.com/kubernetes/kubernetes/pull/7), [@ann](https://github.com/ann))\n\n" +
			"# v1.72.0\n\n## Changelog since v1.71.0\n\n## Changes by Kind\n\n### Feature\n\n" +
			"- Gongs ring. ([#6](https://github.com/kubernetes/kubernetes/pull/6), [@ann](https://github.com/ann))\n",
		list: "- name: VeryBigGongs\n  versionedSpecs:\n  - {default: false, lockToDefault: false, preRelease: Alpha, version: \"1.72\"}\n",
	} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	c := on(pgtest.Migrated(t))
	c.ok(t, "load", notes, "--feature-gates", list)
	got := c.columnsOf(t, "name changes", "touched", "--from", "1.72.0", "--to", "1.72.1")
	if want := []string{"VeryBigGongs 1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
