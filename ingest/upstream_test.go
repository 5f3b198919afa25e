package ingest_test

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/testtools/golden"
)

const (
	changelogs  = "/kubernetes/kubernetes/master/CHANGELOG/"
	labelsIndex = "/dl.k8s.io/release/release-notes-index.json"
	dates       = "/endoflife-date/release-data/main/releases/kubernetes.json"
	support     = "/endoflife-date/endoflife.date/master/products/kubernetes.md"
	advisories  = "/vuln.go.dev/vulndb.zip"
	apis        = "/FairwindsOps/pluto/master/versions.yaml"
	keps        = "/storage.googleapis.com/k8s-keps/keps.json"
	gates       = "/kubernetes/kubernetes/master/test/compatibility_lifecycle/reference/versioned_feature_list.yaml"
)

func labelsOf(minor string) string {
	return "/kubernetes/sig-release/master/releases/release-" + minor + "/release-notes/release-notes-draft.json"
}

// upstream serves the sample on loopback, in upstream's layout.
type upstream struct {
	ingest.Options

	mu     sync.Mutex
	files  map[string]string
	faults map[string]http.HandlerFunc
	asked  int
	bodies []string // the base names of the files that were sent
}

func newUpstream(t *testing.T) *upstream {
	t.Helper()
	u := &upstream{faults: map[string]http.HandlerFunc{}, files: map[string]string{
		dates:                                golden.Read(t, sample+"/dates/kubernetes.json"),
		labelsIndex:                          "{}",
		path.Dir(support) + "/amazon-eks.md": golden.Read(t, sample+"/support/amazon-eks.md"),

		support:          golden.Read(t, sample+"/support/kubernetes.md"),
		advisories:       zipped(t, sampleAdvisories(t)),
		apis:             golden.Read(t, sample+"/apis/versions.yaml"),
		gates:            golden.Read(t, sample+"/feature-gates/versioned_feature_list.yaml"),
		keps:             golden.Read(t, sample+"/keps/keps.json"),
		labelsOf("1.70"): "{}",
		labelsOf("1.71"): `{"900999": {"pr_url": "https://github.com/kubernetes/kubernetes/pull/900999"}}`,
		labelsOf("1.72"): golden.Read(t, sample+"/labels/release-notes-1.72.0.json"),
	}}
	for _, name := range []string{"CHANGELOG-1.70.md", "CHANGELOG-1.71.md", "CHANGELOG-1.72.md"} {
		u.add(name, golden.Read(t, sample+"/"+name))
	}
	server := httptest.NewServer(u)
	t.Cleanup(server.Close)
	u.Upstream, u.GitHubToken = strings.Replace(server.URL, "://", "://user:secret@", 1), "secret"
	return u
}

func (u *upstream) add(name, content string) {
	u.files[changelogs+name] = content
	u.files[changelogs+"README.md"] += fmt.Sprintf("- [%s](./%[1]s)\n", name)
}

func etagOf(content string) string { return fmt.Sprintf(`"%x"`, sha256.Sum256([]byte(content))) }

func (u *upstream) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	u.mu.Lock()
	u.asked++
	content, found := u.files[r.URL.Path]
	fault := u.faults[r.URL.Path]
	etag := etagOf(content)
	unchanged := r.Header.Get("If-None-Match") == etag
	if found && fault == nil && !unchanged {
		u.bodies = append(u.bodies, path.Base(r.URL.Path))
	}
	u.mu.Unlock()
	switch {
	case strings.HasPrefix(r.Header.Get("Authorization"), "Bearer"):
		http.Error(w, "the token is for GitHub only", http.StatusForbidden)
	case fault != nil:
		fault(w, r)
	case !found:
		http.NotFound(w, r)
	case unchanged:
		w.WriteHeader(http.StatusNotModified)
	default:
		w.Header().Set("ETag", etag)
		_, _ = io.WriteString(w, content)
	}
}

func (u *upstream) change(edit func()) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.bodies = nil
	edit()
}

func (u *upstream) wantBodies(t *testing.T, n int) {
	t.Helper()
	u.mu.Lock()
	defer u.mu.Unlock()
	if len(u.bodies) != n {
		t.Errorf("downloaded %q, want %d bodies", u.bodies, n)
	}
	u.bodies = nil
}

func status(code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "0")
		w.WriteHeader(code)
	}
}

func TestUpstream(t *testing.T) {
	t.Parallel()
	u := newUpstream(t)
	db := loaded(t, u.Options)
	u.wantBodies(t, len(u.files))
	same(t, "rows", snapshot(t, withSample(t)), snapshot(t, db))

	before := rowVersions(t, db)
	load(t, db, u.Options)
	u.wantBodies(t, 0)
	same(t, "a second load", before, rowVersions(t, db))

	// The new minor has no labels yet, which is no news.
	u.change(func() {
		u.files[changelogs+"CHANGELOG-1.72.md"] += release("v1.72.1", 2)
		u.add("CHANGELOG-1.73.md", release("v1.73.0-alpha.1", 1))
	})
	if s := load(t, db, u.Options); s.Releases.Added != 2 || s.Entries.Added != 3 || len(s.Warnings) > 0 {
		t.Errorf("got %+v", s)
	}
	u.wantBodies(t, 3)

	// A file that lost a release to an excerpt is fetched whole.
	load(t, db, forced(from(file(t, "excerpt.md", release("v1.71.0", 1)))))
	if s := load(t, db, u.Options); s.Entries.Added != 6 {
		t.Errorf("got %+v", s)
	}
	u.wantBodies(t, 1)
	db.Want(t, "SELECT count(*) FROM changelog.sources s WHERE s::text LIKE '%secret%'", "0")
}

func TestFaults(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		name, want string
		fault      http.HandlerFunc
	}{
		{"404", "404 Not Found", status(404)},
		{"429", "429 Too Many Requests", status(429)},
		{"500", "500 Internal Server Error", status(500)},
		{"body ends early", "unexpected EOF", func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", "9999")
			_, _ = io.WriteString(w, "# v1.71.0\n")
		}},
		{"HTML page", "HTML page", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<html>Unicorn!") }},
		{"too large", "32 MiB", func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "1000000000") }},
	} {
		t.Run(tc.name, func(t *testing.T) {
			t.Parallel()
			u := newUpstream(t)
			db := loaded(t, u.Options)
			want := snapshot(t, db)

			u.change(func() { u.faults[labelsOf("1.72")], u.faults[dates] = tc.fault, tc.fault })
			if s := load(t, db, u.Options); len(s.Warnings) != 2 || !strings.Contains(s.Warnings[1], tc.want) {
				t.Errorf("labels and dates: got %q", s.Warnings)
			}
			// The stored labels stay even if an older file, which has one of their PRs, is read again.
			u.change(func() { u.files[labelsOf("1.71")] += "\n" })
			load(t, db, u.Options)

			u.change(func() {
				u.faults[changelogs+"CHANGELOG-1.71.md"] = tc.fault
				u.add("CHANGELOG-1.73.md", release("v1.73.0", 1))
			})
			if _, err := ingest.Load(t.Context(), db.Config(t), u.Options); err == nil || !strings.Contains(err.Error(), tc.want) || !strings.Contains(err.Error(), "CHANGELOG-1.71.md") {
				t.Errorf("changelog: got %v", err)
			}
			same(t, "rows", want, snapshot(t, db))
			db.Want(t, "SELECT status = 'ok', l::text LIKE '%secret%' FROM changelog.loads l ORDER BY id", "t|f", "t|f", "t|f", "f|f")
			db.Want(t, "SELECT count(*) FROM changelog.load_warnings WHERE message LIKE '%secret%'", "0")
		})
	}
}

func TestRetryAfterIsHonoured(t *testing.T) {
	t.Parallel()
	u := newUpstream(t)
	var asked []time.Time
	u.faults[dates] = func(w http.ResponseWriter, _ *http.Request) {
		u.change(func() { asked = append(asked, time.Now()) })
		if len(asked) == 1 {
			w.Header().Set("Retry-After", "1")
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		_, _ = io.WriteString(w, u.files[dates])
	}
	loaded(t, u.Options).Want(t, "SELECT count(released_on) FROM changelog.versions", "8")
	if len(asked) != 2 || asked[1].Sub(asked[0]) < time.Second {
		t.Errorf("asked at %v", asked)
	}
}

func TestStalledReplyTimesOut(t *testing.T) {
	t.Parallel()
	u := newUpstream(t)
	db := loaded(t, u.Options)
	u.change(func() {
		u.faults[changelogs+"CHANGELOG-1.71.md"] = func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }
	})
	ctx, cancel := context.WithTimeout(t.Context(), time.Second)
	defer cancel()
	if _, err := ingest.Load(ctx, db.Config(t), u.Options); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
	db.Want(t, "SELECT status FROM changelog.loads ORDER BY id", "ok", "failed")
}

func TestMalformedOptionalFileIsAWarning(t *testing.T) {
	t.Parallel()
	u := newUpstream(t)
	db := loaded(t, u.Options)
	const stored = "SELECT (SELECT count(*) FROM changelog.pr_labels), (SELECT count(*) FROM changelog.release_dates)"
	want := db.Exec(t, stored)
	u.change(func() {
		u.files[labelsOf("1.72")], u.files[dates], u.files[labelsIndex] = `{"1": {`, "caf\xe9", "[]"
		u.add("CHANGELOG-1.73.md", release("v1.73.0", 1))
	})
	s := load(t, db, u.Options)
	if s.Releases.Added != 1 || len(s.Warnings) != 3 || strings.Contains(strings.Join(s.Warnings, ""), "save it") {
		t.Errorf("got %+v", s)
	}
	db.Want(t, stored, want...)
}

func TestLabelsOfEachReleaseAreFetchedOnce(t *testing.T) {
	t.Parallel()
	u := newUpstream(t)
	db := loaded(t, u.Options)
	requestsOfALoad := func() int {
		u.change(func() { u.asked = 0 })
		load(t, db, u.Options)
		return u.asked
	}
	idle := requestsOfALoad()

	publish := func(tag, pr string) {
		u.files["/dl.k8s.io/release/"+tag+"/release-notes.json"] = `{"1": {"pr_url": "https://github.com/kubernetes/kubernetes/pull/` + pr + `", "areas": ["once"]}}`
	}
	const late = "/dl.k8s.io/release/v1.70.2/release-notes.json"
	u.change(func() {
		u.files[labelsIndex] = `{"v1.70.1": "gs://elsewhere", "v1.70.2": "", "v1.70.3": "", "../latest": ""}` // v1.70.3 has no file
		publish("v1.70.1", "1")
		publish("v1.70.2", "2")
		u.faults[late] = status(503)
	})
	if s := load(t, db, u.Options); len(s.Warnings) != 1 {
		t.Errorf("got %q", s.Warnings)
	}
	u.change(func() { delete(u.faults, late) })
	if first, second := requestsOfALoad(), requestsOfALoad(); first != idle+1 || second != idle {
		t.Errorf("the loads made %d and %d requests, where an idle one made %d", first, second, idle)
	}
	db.Want(t, "SELECT number, s.name FROM changelog.pr_labels JOIN changelog.sources s ON s.id = source_id WHERE areas = '{once}' ORDER BY 1",
		"1|v1.70.1/release-notes.json", "2|v1.70.2/release-notes.json")
}

func TestDraftOfTheFirstMinorWithOne(t *testing.T) {
	t.Parallel()
	u := newUpstream(t)
	u.add("CHANGELOG-1.19.md", release("v1.19.0", 1))
	u.add("CHANGELOG-1.20.md", release("v1.20.0", 1))
	u.files["/kubernetes/sig-release/master/releases/release-1.20/release-notes-draft.json"] = "{}"
	db := loaded(t, u.Options)
	db.Want(t, "SELECT name FROM changelog.sources WHERE name ~ '^release-1.[12]'", "release-1.20/release-notes-draft.json")
	db.Want(t, "SELECT message FROM changelog.load_warnings")
}
