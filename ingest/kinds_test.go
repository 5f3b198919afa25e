package ingest_test

import (
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
)

func TestAPipedSupportPageReplacesTheLast(t *testing.T) {
	t.Parallel()
	db := loaded(t, from(file(t, "c.md", release("v1.70.0", 1))))
	for _, day := range []string{"2099-01-01", "2099-02-01", "2099-03-01", "2099-04-01", "2099-01-01"} {
		page := "releases:\n- {releaseCycle: '1.70', eol: " + day + "}\n"
		load(t, db, ingest.Options{Facts: byKind{"support": {"-"}}, Stdin: strings.NewReader(page)})
		db.Want(t, "SELECT end_of_life::text FROM changelog.support_dates", day)
	}
	db.Want(t, "SELECT name FROM changelog.sources WHERE kind = 'support'", "stdin")
}

func TestOnlyARealNULIsReplaced(t *testing.T) {
	t.Parallel()
	const written, stored = `\u0000 \\u0000 \\\u0000 \\\\u0000`, "\uFFFD \\u0000 \\\uFFFD \\\\u0000" // in JSON, and as text
	db := loaded(t, ingest.Options{
		Project: "example/gong",
		Sources: []string{file(t, "releases.json", `[{"tag_name": "v1.0.0", "body": "- `+"`"+written+"`"+`"}]`)},
		Facts: byKind{
			"advisories": {file(t, "a.json", `{"id": "GO-2099-0001", "summary": "`+written+`", "details": "`+written+`", "affected":
				[{"package": {"name": "github.com/example/gong"}, "versions": ["1.0.0"]}]}`)},
			"labels": {file(t, "l.json", `{"1": {"pr_url": "https://github.com/example/gong/pull/1", "areas": ["`+written+`"]}}`)},
		},
	})
	db.Want(t, "SELECT summary, details FROM changelog.source_advisories", stored+"|"+stored)
	db.Want(t, "SELECT areas[1] FROM changelog.pr_labels", stored)
	db.Want(t, "SELECT btrim(markdown, '`') FROM changelog.entries", stored)
}
