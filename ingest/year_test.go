package ingest_test

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/plumbing/pace"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

// A misbehaviour is a way to serve a file badly.
type misbehaviour struct {
	name  string
	serve func(content string) http.HandlerFunc
	heals bool // by the second try
}

func sends(damage func(content string) string) func(string) http.HandlerFunc {
	return func(content string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("ETag", `"damaged"`)
			_, _ = io.WriteString(w, damage(content))
		}
	}
}

func answers(code int, retryAfter string) func(string) http.HandlerFunc {
	return func(string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			if retryAfter != "" {
				w.Header().Set("Retry-After", retryAfter)
			}
			w.WriteHeader(code)
		}
	}
}

// hangsUp sends the first bytes of a file under its true ETag, and closes the connection.
func hangsUp(announcesLength bool) func(string) http.HandlerFunc {
	return func(content string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			conn, _, err := http.NewResponseController(w).Hijack()
			if err != nil {
				return
			}
			defer conn.Close()
			header := "HTTP/1.1 200 OK\r\nETag: " + etagOf(content) + "\r\n"
			if announcesLength {
				header += fmt.Sprintf("Content-Length: %d\r\n", len(content))
			}
			_, _ = io.WriteString(conn, header+"\r\n"+content[:1])
		}
	}
}

var ofAnyFile = []misbehaviour{
	{name: "404", serve: answers(404, "")},
	{name: "500", serve: answers(500, "")},
	{name: "429 once, with no wait named", serve: answers(429, ""), heals: true},
	{name: "an hour's wait", serve: answers(429, "3600")},
	{name: "a body that breaks off once", serve: hangsUp(true), heals: true},
	{name: "a body of no length, cut short", serve: hangsUp(false)},
	{name: "a Latin-1 byte", serve: sends(func(content string) string { return "caf\xe9" + content })},
	{name: "an error page", serve: sends(func(string) string { return "<html>Unicorn!" })},
}

var ofJSON = misbehaviour{name: "invalid JSON", serve: sends(func(content string) string { return content + "}" })}

var ofAChangelog = []misbehaviour{
	{name: "only a table of contents", serve: sends(func(string) string { return "- [v1.99.0](#v1990)\n" })},
	{name: "a deleted release", serve: sends(func(content string) string { return content[:strings.LastIndex(content, "# v")] })},
}

// A year is an upstream that publishes week by week.
type year struct {
	*upstream
	*rand.Rand
	minors  []int
	patches map[int]int // the newest of each minor
	dates   []string
}

func changelogOf(minor int) string { return fmt.Sprintf("%sCHANGELOG-1.%d.md", changelogs, minor) }

// publish cuts a release, with a date and labels. Some records are bad.
func (y *year) publish(week int) {
	minor := y.minors[y.IntN(len(y.minors))]
	y.patches[minor]++
	if week%13 == 5 {
		minor = slices.Max(y.minors) + 1
		y.minors = append(y.minors, minor)
		y.add(path.Base(changelogOf(minor)), "")
		y.files[labelsOf(fmt.Sprint("1.", minor))] = "{}"
	}
	tag := fmt.Sprintf("v1.%d.%d", minor, y.patches[minor])
	y.files[changelogOf(minor)] = fmt.Sprintf("# %s\n- The news of week %d (#%[2]d, @al)\n", tag, week) + y.files[changelogOf(minor)]

	date, sig := fmt.Sprintf("2099-01-%02d", 1+week%28), "node"
	if y.IntN(6) == 0 {
		date, sig = "TBD", strings.Repeat("x", 9000)
	}
	y.dates = append(y.dates, fmt.Sprintf(`%q: {"date": %q}`, tag, date))
	y.files[dates] = `{"versions": {"1.70.0": {"date": "2098-01-01"}, ` + strings.Join(y.dates, ", ") + "}}"
	y.files[labelsIndex] = strings.Replace(strings.Replace(y.files[labelsIndex], "{", `{"`+tag+`": "",`, 1), ",}", "}", 1)
	y.files["/dl.k8s.io/release/"+tag+"/release-notes.json"] = fmt.Sprintf(`{"0": {"pr_url": "https://github.com/kubernetes/kubernetes/pull/999"},
		"1": {"pr_url": "https://github.com/kubernetes/kubernetes/pull/%d", "sigs": [%q]}}`, week, sig)
}

// misbehave picks this week's faults, and returns the files that cannot be had.
func (y *year) misbehave(t *testing.T, nth *int) (bad map[string]bool) {
	t.Helper()
	bad = map[string]bool{}
	clear(y.faults)
	files := slices.Sorted(maps.Keys(y.files))
	targets := []string{
		pickOf(y.Rand, []string{changelogs + "README.md", changelogOf(slices.Max(y.minors)), changelogOf(pickOf(y.Rand, y.minors)), changelogOf(71)}),
		pickOf(y.Rand, slices.DeleteFunc(files, func(file string) bool { return !strings.HasSuffix(file, ".json") })),
	}
	for _, file := range targets[:y.IntN(3)] {
		ways := slices.Clone(ofAnyFile)
		if strings.HasSuffix(file, ".json") {
			ways = append(ways, ofJSON)
		} else if !strings.HasSuffix(file, "README.md") {
			ways = append(ways, ofAChangelog...)
		}
		*nth++
		way, content, tries := ways[*nth%len(ways)], y.files[file], 0 // in turn, so that every one is played
		t.Logf("%s: %s", path.Base(file), way.name)
		bad[file] = !way.heals
		y.faults[file] = func(w http.ResponseWriter, r *http.Request) {
			y.change(func() { tries++ })
			if way.heals && tries > 1 {
				_, _ = io.WriteString(w, content)
				return
			}
			way.serve(content)(w, r)
		}
	}
	return bad
}

func pickOf[T any](r *rand.Rand, choices []T) T { return choices[r.IntN(len(choices))] }

func TestAYearOfAMisbehavingUpstream(t *testing.T) {
	t.Parallel()
	y := &year{upstream: newUpstream(t), Rand: rand.New(rand.NewPCG(12, 52)), minors: []int{70, 71, 72}, patches: map[int]int{70: 9, 71: 9, 72: 9}}
	y.KeepGoing = true
	y.files[dates] = `{"versions": {"1.70.0": {"date": "2098-01-01"}}}` // which publish adds to
	db := loaded(t, y.Options)
	ctx := pace.Faster(t.Context(), 100_000)

	const index = changelogs + "README.md"
	lastGood := map[string]int{index: 0, changelogOf(70): 0, changelogOf(71): 0, changelogOf(72): 0} // the week; for a file that never was, its first
	faults := 0
	for week := 1; week <= 52; week++ {
		var bad map[string]bool
		y.change(func() { y.publish(week); bad = y.misbehave(t, &faults) })
		db.Exec(t, "UPDATE changelog.loads SET finished_at = finished_at - interval '7 days'")
		_, err := ingest.Load(ctx, db.Config(t), y.Options)

		// What must have come of it, worked out from the faults alone.
		stalest, isPartial := week, bad[index]
		if bad[index] {
			stalest = lastGood[index]
		} else {
			lastGood[index] = week
		}
		for _, minor := range y.minors {
			file := changelogOf(minor)
			if _, known := lastGood[file]; !known && bad[index] {
				continue // only the index tells of a new minor
			} else if !known {
				lastGood[file] = week
			}
			if bad[file] {
				stalest, isPartial = min(stalest, lastGood[file]), true
				continue
			}
			lastGood[file] = week
			newest, _, _ := strings.Cut(y.files[file][strings.Index(y.files[file], "# v")+2:], "\n")
			db.Want(t, "SELECT version FROM changelog.versions WHERE version = '"+newest+"'", newest)
		}

		if _, partial := errors.AsType[*ingest.PartialError](err); partial != isPartial || err != nil && !partial {
			t.Fatalf("week %d: got %v", week, err)
		}
		db.Want(t, "SELECT extract(day FROM now() - last_good_load_at)::int / 7 FROM changelog.bi_freshness", fmt.Sprint(week-stalest))
		if t.Failed() {
			t.Fatalf("in week %d", week)
		}
	}

	y.change(func() { clear(y.faults) })
	load(t, db, y.Options)
	fresh := pgtest.Migrated(t)
	load(t, fresh, y.Options)
	same(t, "rows", snapshot(t, fresh), snapshot(t, db))
	db.Want(t, "SELECT FROM changelog.entry_revisions")
}
