package queries_test

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
	"github.com/changelogdb/changelogdb/queries"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Run(m)) }

func withSample(t *testing.T) pgtest.DB {
	t.Helper()
	db := pgtest.Migrated(t)
	if _, err := ingest.Load(t.Context(), db.Config(t), ingest.Options{Sources: []string{"../testdata/sample"}}); err != nil {
		t.Fatal(err)
	}
	return db
}

func begin(t *testing.T, db pgtest.DB) pgx.Tx {
	t.Helper()
	tx, err := queries.Begin(t.Context(), db.Connect(t))
	if err != nil {
		t.Fatal(err)
	}
	return tx
}

func parse(t *testing.T, text string) *queries.Question {
	t.Helper()
	q, err := queries.Parse("mine", text)
	if err != nil {
		t.Fatal(err)
	}
	return q
}

// with returns a request for values that are written as in a URL.
func with(t *testing.T, query string) queries.Request {
	t.Helper()
	values, err := url.ParseQuery(query)
	if err != nil {
		t.Fatal(err)
	}
	return queries.Request{Values: values}
}

func run(t *testing.T, tx pgx.Tx, text string, request queries.Request) *queries.Answer {
	t.Helper()
	answer, err := parse(t, text).Run(t.Context(), tx, request)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return answer
}

func TestWindows(t *testing.T) {
	tx := begin(t, withSample(t))
	const five = "SELECT generate_series(1, 5); -- the end"
	for _, tc := range []struct {
		sql     string
		request queries.Request
		want    string // the rows, the total, and whether that is a lower bound
	}{
		{five, queries.Request{}, "[[1] [2] [3] [4] [5]] 5 false"},
		{five, queries.Request{Limit: 2}, "[[1] [2]] 5 false"},
		{five, queries.Request{Limit: 2, Offset: 2}, "[[3] [4]] 5 false"},
		{five, queries.Request{Offset: 4}, "[[5]] 5 false"},
		{five, queries.Request{Limit: 2, Offset: 1 << 40}, "[] 5 false"},
		{five, queries.Request{Limit: 1 << 40}, "[[1] [2] [3] [4] [5]] 5 false"},
		{"SHOW TimeZone", queries.Request{Limit: 1}, "[[UTC0]] 1 false"},
		{"SELECT generate_series(1, 1e15)", queries.Request{Limit: 1}, "[[1]] 100001 true"},
		{"SELECT generate_series(1, 200000)", queries.Request{Limit: 1, CountAll: true}, "[[1]] 200000 false"},
		{"SELECT n, pg_sleep(600 * (n - 1)) FROM generate_series(1, 2) n", queries.Request{Limit: 1}, "[[1 ]] 1 true"},
	} {
		answer := run(t, tx, tc.sql, tc.request)
		if got := fmt.Sprint(answer.Rows, answer.Total, answer.TotalIsLowerBound); got != tc.want {
			t.Errorf("%s with %+v: got %s, want %s", tc.sql, tc.request, got, tc.want)
		}
	}
}

func TestTimeout(t *testing.T) {
	tx := begin(t, withSample(t))
	ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
	defer cancel()
	if _, err := parse(t, "SELECT pg_sleep(600)").Run(ctx, tx, queries.Request{}); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestOnlyPlaceholdersAreReplaced(t *testing.T) {
	tx := begin(t, withSample(t))
	for sql, want := range map[string]string{
		`SELECT $a$ $b$ @home $a$, @n`:                   "[[ $b$ @home  7]]",
		`SELECT '$1 @x', E'\'@x', @n AS "@x", @n+@n`:     "[[$1 @x '@x 7 14]]",
		`SELECT /* a /* nested */ @x */ @n -- @x`:        "[[7]]",
		`SELECT to_tsvector('cats') @@to_tsquery('cat')`: "[[true]]",
		`SELECT ARRAY[@n] <@array[@n], @ABS(-2)`:         "[[true 2]]",
	} {
		if got := fmt.Sprint(run(t, tx, "-- param: n integer default=7\n"+sql, queries.Request{}).Rows); got != want {
			t.Errorf("%s: got %s, want %s", sql, got, want)
		}
	}
}

func TestTypes(t *testing.T) {
	tx := begin(t, withSample(t))
	for _, tc := range []struct{ declaration, values, want string }{
		{"date", "x=2099-02-28", "2099-02-28"},
		{"number", "x=7.50", "7.50"},
		{"json", `x=[{"a":1}]`, `[{"a": 1}]`},
		{"sig[]", "x=SIG Node, network&x=node", "{node,network}"},
		{"text[]", `x=NULL,a"\}`, `{"NULL","a\"\\}"}`},
		{"choice(a,b)[] default=b,a", "", "{b,a}"},
		{"pr[]", "", "<nil>"},
		{"upper-release", "x=1.70", "v1.70.3"},
	} {
		answer := run(t, tx, "-- param: x "+tc.declaration+"\nSELECT @x::text", with(t, tc.values))
		shown := run(t, tx, answer.SQL, queries.Request{})
		if got := fmt.Sprint(answer.Rows[0][0]); got != tc.want || !cmp.Equal(shown.Rows, answer.Rows) {
			t.Errorf("%s with %s: got %s, and %v from its SQL; want %s", tc.declaration, tc.values, got, shown.Rows, tc.want)
		}
	}
	if rows := run(t, tx, "-- param: on date default=today\nSELECT @on - current_date IN (0, 1)", queries.Request{}).Rows; rows[0][0] != true {
		t.Error("today is not today")
	}
}

func TestErrorsNameTheParameter(t *testing.T) {
	tx := begin(t, withSample(t))
	q := parse(t, `-- param: from release required
		-- param: to upper-release
		-- param: sig sig[]
		-- param: on date
		-- param: score number
		-- param: names json
		SELECT 1`)
	for values, want := range map[string]string{
		"":                          "from: a value is required",
		"from=1.71&to=1.70":         "from: v1.71.0 is after the end of the range, v1.70.3",
		"from=1.70&from=1.71":       "from: it takes one value",
		"from=1.70&sig=node,netwrk": `sig: "netwrk" is not in the database for kubernetes/kubernetes; the nearest are network`,
		"from=1.70&sig=node,":       "sig: the value is empty",
		"from=1.70&sig=%00":         "sig: the value is not UTF-8 text",
		"from=1.70&sgi=node":        "sgi: mine has no such parameter",
		"from=1.70&on=2099-02-30":   `on: "2099-02-30" is not a date`,
		"from=1.70&score=NaN":       `score: "NaN" is not a number`,
		"from=1.70&names=[":         "names: the value is not JSON",
		"from=1.70&project=a/b":     "project: a/b is not loaded; the nearest are kubernetes/kubernetes",
	} {
		_, err := q.Run(t.Context(), tx, with(t, values))
		if wrong, ok := errors.AsType[*queries.ParamError](err); !ok || !strings.HasPrefix(wrong.Error(), want) {
			t.Errorf("%s: got %v, want %s", values, err, want)
		}
	}
}

func TestNotices(t *testing.T) {
	tx := begin(t, withSample(t))
	const question = `-- param: n integer required
		SELECT generate_series(1, @n)
		-- notice: this is only a comment, since the statement has not ended
		ORDER BY 1;

		-- notice: Each row is a sentence.
		VALUES ('Asked for ' || @n || '.'), (NULL);

		-- notice when empty:
		SELECT 'Nothing in ' || @project || '.';`
	for values, want := range map[string][]string{
		"n=1": {"Asked for 1."},
		"n=0": {"Asked for 0.", "Nothing in kubernetes/kubernetes."},
	} {
		if diff := cmp.Diff(want, run(t, tx, question, with(t, values)).Notices); diff != "" {
			t.Errorf("%s:\n%s", values, diff)
		}
	}
}

func TestChoices(t *testing.T) {
	tx := begin(t, withSample(t))
	for typeName, want := range map[string]string{"minor": "[1.70 1.71 1.72]", "choice(a,b)": "[a b]", "text": "[]"} {
		got, err := queries.Param{Type: typeName}.Choices(t.Context(), tx, "kubernetes/kubernetes")
		if err != nil || fmt.Sprint(got) != want {
			t.Errorf("%s: got %v, %v", typeName, got, err)
		}
	}
}
