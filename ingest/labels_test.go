package ingest_test

import (
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
)

func TestAWarningLabelOfAnyFileCounts(t *testing.T) {
	t.Parallel()
	labels := func(name, fields string) ingest.Options {
		return ingest.Options{Facts: byKind{"labels": {file(t, name, `{"1": {"pr_url": "https://github.com/kubernetes/kubernetes/pull/1", `+fields+`}}`)}}}
	}
	const query = "SELECT label_kinds, is_regression, action_required FROM changelog.entry_details"
	db := loaded(t, from(file(t, "c.md", release("v1.70.0", 1))))

	load(t, db, labels("v1.70.0-alpha.1.json", `"kinds": ["bug", "support"]`))
	load(t, db, labels("draft.json", `"kinds": ["feature", "regression"], "action_required": true`))
	db.Want(t, query, "{bug,regression,support}|t|t")

	load(t, db, labels("draft.json", `"kinds": ["feature"]`))
	db.Want(t, query, "{bug,support}|f|f")
}
