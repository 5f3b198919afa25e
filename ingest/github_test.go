package ingest_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

type apiRelease struct {
	Tag         string `json:"tag_name"`
	Page        string `json:"html_url"`
	Body        string `json:"body"`
	Draft       bool   `json:"draft"`
	PublishedAt string `json:"published_at"`
	Downloads   int    `json:"download_count"`
}

// kettleReleases returns v1.n.0 down to v1.1.0, each with one note.
func kettleReleases(n int) (releases []apiRelease) {
	for minor := n; minor > 0; minor-- {
		tag := fmt.Sprintf("v1.%d.0", minor)
		releases = append(releases, apiRelease{
			Tag: tag, Page: "https://github.com/example/kettle/releases/tag/" + tag,
			Body:        fmt.Sprintf("## Fixed\r\n\r\n* The note of %s (#%d, @al)\r\n", tag, minor),
			PublishedAt: fmt.Sprintf("2031-03-%02dT23:30:00Z", minor),
		})
	}
	return releases
}

// releasesAPI serves the releases of example/kettle on loopback, two to a page.
type releasesAPI struct {
	ingest.Options

	mu       sync.Mutex
	releases []apiRelease
	faults   map[int]http.HandlerFunc // by page; each strikes as long as it is there
	counted  int                      // the replies that GitHub would count against the rate limit
}

func newReleasesAPI(t *testing.T, releases []apiRelease) *releasesAPI {
	t.Helper()
	api := &releasesAPI{releases: releases, faults: map[int]http.HandlerFunc{}}
	server := httptest.NewServer(api)
	t.Cleanup(server.Close)
	api.Options = ingest.Options{Sources: []string{"github:example/kettle"}, GitHubAPI: server.URL + "/api/v3", GitHubToken: "made-up"}
	return api
}

func (api *releasesAPI) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	api.mu.Lock()
	defer api.mu.Unlock()
	if r.URL.Path != "/api/v3/repos/example/kettle/releases" || r.Header.Get("Authorization") != "Bearer made-up" {
		http.NotFound(w, r)
		return
	}
	number, _ := strconv.Atoi(r.FormValue("page"))
	number = max(number, 1)
	if fault := api.faults[number]; fault != nil {
		fault(w, r)
		return
	}
	pages := slices.Collect(slices.Chunk(api.releases, 2))
	body, _ := json.Marshal(pages[number-1])
	if r.Header.Get("If-None-Match") == etagOf(string(body)) {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	if number < len(pages) {
		w.Header().Set("Link", fmt.Sprintf(`<http://%s%s?page=1>; rel="first", <http://%[1]s%[2]s?page=%d>; rel="next"`, r.Host, r.URL.Path, number+1))
	}
	w.Header().Set("ETag", etagOf(string(body)))
	api.counted++
	_, _ = w.Write(body)
}

func (api *releasesAPI) change(edit func()) {
	api.mu.Lock()
	defer api.mu.Unlock()
	api.counted = 0
	edit()
}

func (api *releasesAPI) wantCounted(t *testing.T, want int) {
	t.Helper()
	api.mu.Lock()
	defer api.mu.Unlock()
	if api.counted != want {
		t.Errorf("%d replies count against the rate limit, want %d", api.counted, want)
	}
	api.counted = 0
}

const kettleNotes = "SELECT project, version, released_on::text, kind, text FROM changelog.entry_details ORDER BY version_order"

func TestGitHubReleasesArePagedAndDated(t *testing.T) {
	t.Parallel()
	draft := apiRelease{Tag: "v2.0.0", Body: "* Not yet", Draft: true, PublishedAt: "2031-04-01T00:00:00Z"}
	api := newReleasesAPI(t, append([]apiRelease{draft}, kettleReleases(3)...))
	want := []string{
		"example/kettle|v1.1.0|2031-03-01|bug|The note of v1.1.0",
		"example/kettle|v1.2.0|2031-03-02|bug|The note of v1.2.0",
		"example/kettle|v1.3.0|2031-03-03|bug|The note of v1.3.0",
	}
	loaded(t, api.Options).Want(t, kettleNotes, want...)

	reply, err := json.Marshal(api.releases)
	if err != nil {
		t.Fatal(err)
	}
	saved := from(file(t, "releases.json", string(reply)))
	db := pgtest.Migrated(t)
	refused(t, db, saved, "--project example/kettle")
	saved.Project = "example/kettle"
	load(t, db, saved)
	db.Want(t, kettleNotes, want...)
}

func TestAnIdleLoadCostsNothingOfTheRateLimit(t *testing.T) {
	t.Parallel()
	api := newReleasesAPI(t, kettleReleases(5))
	db := loaded(t, api.Options)
	api.wantCounted(t, 3)
	before := rowVersions(t, db)
	load(t, db, api.Options)
	api.wantCounted(t, 0)
	same(t, "an idle load", before, rowVersions(t, db))

	api.change(func() { api.releases[0].Downloads++ })
	for _, counted := range []int{1, 0} {
		if got := load(t, db, api.Options).Sources; got.Read != 0 {
			t.Errorf("a download is no edit: %+v", got)
		}
		api.wantCounted(t, counted)
	}

	api.change(func() { api.releases[4].Body = "## Fixed\n* Other words (#1, @al)" })
	if got := load(t, db, api.Options).Entries; got.Updated != 1 || got.Added+got.Removed != 0 {
		t.Errorf("an edit on the last page: %+v", got)
	}
}

func TestAPageThatFailsRemovesNothing(t *testing.T) {
	t.Parallel()
	api := newReleasesAPI(t, kettleReleases(5))
	db := loaded(t, api.Options)
	before := rowVersions(t, db)
	for words, fault := range map[string]http.HandlerFunc{
		"page 2: 502":     status(http.StatusBadGateway),
		"page 2: 404":     http.NotFound,
		"JSON is cut off": func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `[{"tag_name": "v1.`) },
		"too long for this run": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("X-RateLimit-Remaining", "0")
			w.Header().Set("X-RateLimit-Reset", "4000000000")
			w.WriteHeader(http.StatusForbidden)
		},
	} {
		api.change(func() { api.releases, api.faults[2] = kettleReleases(6), fault })
		_, err := ingest.Load(t.Context(), db.Config(t), forced(api.Options))
		if err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want %q", err, words)
		}
		same(t, words, before, rowVersions(t, db))
	}

	api.change(func() {
		api.faults[2] = func(w http.ResponseWriter, r *http.Request) {
			delete(api.faults, 2)
			status(http.StatusTooManyRequests)(w, r)
		}
	})
	if got := load(t, db, api.Options).Releases; got.Added != 1 {
		t.Errorf("after a short wait: %+v", got)
	}
}

func TestADeletedGitHubReleaseNeedsForce(t *testing.T) {
	t.Parallel()
	api := newReleasesAPI(t, kettleReleases(3))
	db := loaded(t, api.Options)
	api.change(func() { api.releases = api.releases[1:] })
	refused(t, db, api.Options, "lacks v1.3.0")
	if got := load(t, db, forced(api.Options)).Releases; got.Removed != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestReleasesPastTheEndOfGitHubsListStay(t *testing.T) {
	t.Parallel()
	api := newReleasesAPI(t, kettleReleases(20))
	db := loaded(t, api.Options)
	api.change(func() { api.releases, api.faults[11] = kettleReleases(21), status(http.StatusUnprocessableEntity) })
	got := load(t, db, api.Options)
	if got.Releases.Added != 1 || got.Releases.Removed != 0 || !strings.Contains(strings.Join(got.Warnings, ""), "only the newest") {
		t.Errorf("got %+v", got)
	}
}

func TestATagPrefixMakesAProjectOfOneProduct(t *testing.T) {
	t.Parallel()
	chart := apiRelease{Tag: "helm-chart-4.1.0", Body: "* A chart", PublishedAt: "2031-04-01T00:00:00Z"}
	api := newReleasesAPI(t, append(kettleReleases(1), chart))
	db := loaded(t, api.Options)
	charts := api.Options
	charts.Project, charts.TagPrefix = "example/kettle-chart", "helm-chart-"
	load(t, db, charts)
	db.Want(t, "SELECT project, version FROM changelog.entry_details ORDER BY version", "example/kettle|v1.1.0", "example/kettle-chart|v4.1.0")

	charts.TagPrefix = "" // the reply is the same, but would now give the other product
	refused(t, db, charts, "lacks v4.1.0")
}

func TestALoadTakesOneRepository(t *testing.T) {
	t.Parallel()
	opts := newReleasesAPI(t, nil).Options
	opts.Sources = append(opts.Sources, "github:example/teapot")
	_, err := ingest.Load(t.Context(), pgtest.New(t).Config(t), opts)
	if _, isRefused := errors.AsType[*ingest.RefusedError](err); !isRefused || !strings.Contains(err.Error(), "--config") {
		t.Errorf("got %v", err)
	}
}

func TestNewerReleasesUnderAnotherPrefixStayInSight(t *testing.T) {
	t.Parallel()
	const trouble = "SELECT trouble ~ 'left out, up to kettle-v1.4.0' FROM changelog.source_troubles('example/kettle')"
	tagged := func(tag, day string) apiRelease {
		return apiRelease{Tag: tag, Body: "* A note", PublishedAt: day + "T00:00:00Z"}
	}
	api := newReleasesAPI(t, append(kettleReleases(2),
		tagged("kettle-v1.4.0", "2031-05-01"), tagged("kettle-v1.3.0", "2031-04-01"),
		tagged("api/v1.5.0", "2031-05-01"), tagged("api/v1.0.0", "2031-01-01"), tagged("chart-9.0.0", "2031-05-01"),
	))
	api.TagPrefix = "v"
	db := loaded(t, api.Options)
	load(t, db, api.Options)
	db.Want(t, trouble, "t")
	db.Want(t, "SELECT version FROM changelog.left_out_releases('example/kettle') ORDER BY 1", "v1.3.0", "v1.4.0")

	api.TagPrefix = "v,kettle-"
	if got := load(t, db, api.Options).Releases; got.Added != 2 {
		t.Errorf("got %+v", got)
	}
	db.Want(t, trouble, "")
}
