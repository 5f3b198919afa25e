package ingest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

// teapot returns the options that load a changelog with these headings, each with one note of its own.
func teapot(t *testing.T, headings ...string) ingest.Options {
	t.Helper()
	var text strings.Builder
	for i, heading := range headings {
		fmt.Fprintf(&text, "# %s\n\n- The note of %s (#%d, @al)\n\n", heading, strings.Fields(heading)[0], i+1)
	}
	return ingest.Options{Project: "example/teapot", Sources: []string{file(t, "CHANGELOG.md", text.String())}}
}

func wantContents(t *testing.T, db pgtest.DB, release, want string) {
	t.Helper()
	db.Want(t, "SELECT string_agg(version, ' ' ORDER BY version_order) FROM changelog.releases_in('example/teapot', '"+release+"')", want)
	db.Want(t, "SELECT count(*) FROM changelog.changes_in('example/teapot', '"+release+"')", fmt.Sprint(len(strings.Fields(want))))
}

const wayFrom = "SELECT string_agg(version, ' ' ORDER BY version_order) FROM changelog.changes_between('example/teapot', '%s', '%s')"

func TestALinearReleaseContainsEveryLowerOneThatIsNotDatedAfterIt(t *testing.T) {
	t.Parallel()
	db := loaded(t, teapot(t,
		"v2.0.1 (2031-09-01)", "v2.0.0 (2031-06-01)", "v1.1.2 (2031-08-01)", "v1.1.1 (2031-06-01)", "v1.1.0 (2031-03-01)", "v1.0.1", "v1.0.0 (2031-01-01)"))
	db.Want(t, "SELECT history FROM changelog.projects", "linear")
	wantContents(t, db, "2.0.0", "v1.0.0 v1.0.1 v1.1.0 v1.1.1 v2.0.0")
	wantContents(t, db, "v1.1.2", "v1.0.0 v1.0.1 v1.1.0 v1.1.1 v1.1.2")
	db.Want(t, fmt.Sprintf(wayFrom, "1.0.0", "2.0.0"), "v1.0.1 v1.1.0 v1.1.1 v2.0.0")
	db.Want(t, fmt.Sprintf(wayFrom, "2.0.0", "2.0.1"), "v1.1.2 v2.0.1")
}

func TestAnUndatedReleaseIsDatedByItsMinor(t *testing.T) {
	t.Parallel()
	db := loaded(t, teapot(t, "v1.1.1 (2031-05-01)", "v1.1.0", "v1.0.3", "v1.0.2 (2033-01-01)", "v1.0.1 (2031-02-01)", "v1.0.0"))
	wantContents(t, db, "1.1.0", "v1.0.0 v1.0.1 v1.1.0")
}

func TestTheDefaultHistoryFollowsWhatTheFirstReleasesSay(t *testing.T) {
	t.Parallel()
	since := func(release, base string) string { return release + "\n\n## Changelog since " + base }
	for want, headings := range map[string][]string{
		"branches": {since("v1.1.0", "v1.0.0"), since("v1.0.1", "v1.0.0"), "v1.0.0"},
		"linear":   {since("v1.2.0", "v1.1.0"), since("v1.1.0", "v1.0.1"), since("v1.0.1", "v1.0.0"), "v1.0.0"},
	} {
		loaded(t, teapot(t, headings...)).Want(t, "SELECT history FROM changelog.projects", want)
	}
	loaded(t, from(file(t, "k.md", release("v1.70.0", 1)))).Want(t, "SELECT history FROM changelog.projects", "branches")
}

func TestAChosenHistoryIsStored(t *testing.T) {
	t.Parallel()
	opts := teapot(t, "v1.1.0", "v1.0.1", "v1.0.0")
	db := loaded(t, opts)
	wantContents(t, db, "1.1.0", "v1.0.0 v1.0.1 v1.1.0")

	opts.History = ingest.HistoryBranches
	load(t, db, opts) // though no source has changed
	wantContents(t, db, "1.1.0", "v1.0.0 v1.1.0")
	before := rowVersions(t, db)
	load(t, db, opts)
	same(t, "the same choice again", before, rowVersions(t, db))

	load(t, db, teapot(t, "v1.1.0", "v1.0.1", "v1.0.0", "v0.9.1"))
	wantContents(t, db, "1.1.0", "v1.0.0 v1.1.0")
}

func TestAProjectIsJudgedByWhatItRepeats(t *testing.T) {
	t.Parallel()
	db := loaded(t, ofKettle(file(t, "CHANGELOG.md", `
## 1.2.0 - 2031-09-01
- Add a bell (#9)
## 1.2.0-rc.1 - 2031-08-01
- Open the lid to the left (#8)
## 1.1.1 - 2031-07-01
- Stop the rattle of the lid (#3)
- Stop the drip of the spout (#4)
## 1.1.0 - 2031-06-01
## 1.0.1 - 2031-07-01
- Stop the rattle of the lid (#5)
- Stop the drip of the spout (#6)
- Compile binaries using go 1.40.3 (#7)
## 1.0.0 - 2031-01-01
`)))
	db.Want(t, "SELECT version, prerelease_only::text FROM changelog.changes_between('acme/kettle', '1.1.0', '1.2.0') ORDER BY version_order",
		"v1.0.1|false", // only the older minor lists #7, and nothing says that 1.2.0 lacks it
		"v1.1.1|false", "v1.1.1|false", "v1.2.0-rc.1|false", "v1.2.0|false")
}
