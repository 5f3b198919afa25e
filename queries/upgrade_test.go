package queries_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
	"github.com/changelogdb/changelogdb/queries"
)

// Most backports are listed in each minor, and one is not.
const kettleChangelog = `
## 1.2.0 - 2031-09-01
### Breaking changes
- Move the handle (#9)
### Deprecated
- The whistle is deprecated (#8)
## 1.1.1 - 2031-07-01
- Stop the rattle of the lid (#3)
- Stop the drip of the spout (#4)
## 1.1.0 - 2031-06-01
## 1.0.1 - 2031-07-01
- Stop the rattle of the lid (#5)
- Stop the drip of the spout (#6)
- BREAKING: Refuse to boil dry (#7)
## 1.0.0 - 2031-01-01
`

func TestAnUpgradeKeepsWhatOnlyAnOlderMinorLists(t *testing.T) {
	db := pgtest.Migrated(t)
	load(t, db, "example/kettle", kettleChangelog)
	q, err := queries.Get("upgrade")
	if err != nil {
		t.Fatal(err)
	}
	answer, err := q.Run(t.Context(), begin(t, db), with(t, "from=1.1.0&to=1.2.0&action-required=true"))
	if err != nil {
		t.Fatal(err)
	}
	said := fmt.Sprint(answer.Rows, answer.Notices)
	for _, want := range []string{
		"v1.0.1 false [7]",
		"v1.2.0 false [9]",
		"only patches of minors before 1.1 list, and that may not concern v1.2.0: 1.",
		"no mark of a required action, but remove or change something, or are known issues: 1.",
	} {
		if !strings.Contains(said, want) {
			t.Errorf("%q is not in %s", want, said)
		}
	}
}
