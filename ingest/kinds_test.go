package ingest_test

import (
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
)

func TestAPipedSupportPageReplacesTheLast(t *testing.T) {
	db := loaded(t, from(file(t, "c.md", release("v1.70.0", 1))))
	for _, day := range []string{"2099-01-01", "2099-02-01", "2099-03-01", "2099-04-01", "2099-01-01"} {
		page := "releases:\n- {releaseCycle: '1.70', eol: " + day + "}\n"
		load(t, db, ingest.Options{Facts: byKind{"support": {"-"}}, Stdin: strings.NewReader(page)})
		db.Want(t, "SELECT end_of_life::text FROM changelog.support_dates", day)
	}
	db.Want(t, "SELECT name FROM changelog.sources WHERE kind = 'support'", "stdin")
}
