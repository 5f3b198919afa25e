package ingest_test

import (
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

func TestANeighboursChangelogWarnsThoughItLooksLikeKubernetes(t *testing.T) {
	t.Parallel()
	db := pgtest.Migrated(t)
	for _, tc := range []struct {
		name, text string
		warns      bool
	}{
		{"CHANGELOG-1.9.md", "# Teapot v1.9.0\n- Tea (#12, @al)", true},
		{"teapot-1.8.0.md", "- Tea (#12, @al) [SIG Node]", true},
		{"CHANGELOG-3.5.md", "# v3.5.0\n- Tea (#12, @al) [SIG Storage]", true},
		{"CHANGELOG-1.70.md", "# Kubernetes v1.70.0\n- Tea (#12, @al)", false},
	} {
		opts := from(file(t, tc.name, tc.text))
		opts.DryRun = true
		warnings := load(t, db, opts).Warnings
		if warns := strings.Contains(strings.Join(warnings, ""), "--project"); warns != tc.warns {
			t.Errorf("%+v: got %q", tc, warnings)
		}
	}
}
