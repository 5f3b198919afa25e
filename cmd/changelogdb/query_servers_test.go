package main

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/changelogdb/changelogdb/internal/plumbing/embedded"
	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
	"github.com/changelogdb/changelogdb/queries"
)

// In Turkish, the lower case of I is not i. The reader's defaults are all unusual too.
func TestQuestionsOnOtherPeoplesServers(t *testing.T) {
	t.Parallel()
	db := pgtest.NewWith(t, "TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'tr-TR'")
	loadForQuestions(t, db)
	grantReader(t, db, "traveller")
	for _, setting := range []string{
		"standard_conforming_strings = off", "bytea_output = escape", "DateStyle = German", "IntervalStyle = iso_8601",
		"TimeZone = 'Pacific/Kiritimati'", "default_transaction_isolation = serializable", "search_path = ''",
	} {
		db.As(embedded.Superuser).Exec(t, "ALTER ROLE traveller SET "+setting)
	}
	traveller := db.As("traveller")
	c := on(traveller)

	for _, name := range queries.Names() {
		t.Run(name, func(t *testing.T) {
			got := c.askAgain(t, name, func(shown, _ string) {
				// As in psql, where nothing sets how a backslash is read. Dates may look as the user likes.
				const usualDates = "SET DateStyle = ISO; SET TimeZone = UTC; SET IntervalStyle = postgres; "
				traveller.Want(t, usualDates+shown, db.Exec(t, usualDates+shown)...)
			})
			if diff := cmp.Diff(golden.Read(t, goldenPath(name)), got); diff != "" {
				t.Error(diff)
			}
		})
	}

	contains(t, c.ok(t, "sql", `SELECT '\d' AS backslash, 'a'::bytea AS bytes`), `\d         \x61`)
	on(db).ok(t, "load", file(t, "draft.md", "- IPVS is quicker (#1, @iris)\n"))
	contains(t, c.ok(t, "query", "author", "IRIS"), "IPVS is quicker")
	contains(t, c.ok(t, "query", "search", "ipvs"), "exact")
	for _, words := range []string{"QUICKER ipvs", "quicker ipvs", "QUICKER IPVS"} {
		contains(t, c.ok(t, "query", "search", words), "words")
	}
}
