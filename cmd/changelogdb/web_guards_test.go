package main

import (
	"context"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/changelogdb/changelogdb/internal/plumbing/embedded"
	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

func TestWebGuards(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	s := c.web(t)

	for path, status := range map[string]int{
		"/": 200, "/healthz": 200, "/static/style.css": 200, "/static/absent.css": 404, "/static/..%2Ftemplates%2Flayout.html": 404,
		"/sql?sql=SELECT+1": 404, "/q/names%2Fsigs": 404, "/q/regressions?file=mine.sql": 400,
	} {
		header := s.get(t, status, path).header
		contains(t, header.Get("Content-Security-Policy"), "default-src 'none'", "frame-ancestors 'none'")
		contains(t, header.Get("X-Content-Type-Options"), "nosniff")
	}

	for host, status := range map[string]int{
		"localhost:8053": 200, "LOCALHOST": 200, "[::1]:8053": 200, "127.0.0.1": 200,
		"example.org": 403, "localhost.example.org:8053": 403, "127.0.0.1.example.org": 403,
	} {
		request := s.request(t, http.MethodGet, "/q/releases", "")
		request.Host = host // only the header: the request goes to this test's server
		if got := wantStatus(t, status, request); strings.Contains(got.body, "v1.70.0") != (status == 200) {
			t.Errorf("%s got:\n%.200s", host, got.body)
		}
	}

	for _, method := range []string{http.MethodPost, http.MethodPut, http.MethodDelete} {
		wantStatus(t, http.StatusMethodNotAllowed, s.request(t, method, "/q/regressions", ""))
	}
	s.get(t, http.StatusRequestHeaderFieldsTooLarge, "/q/search?text="+strings.Repeat("a", 100_000))

	if stderr := s.stop(); strings.Contains(stderr, "no login") {
		t.Errorf("a warning on loopback:\n%s", stderr)
	}
}

func TestWebBeyondLoopback(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	s := c.web(t, "--listen", ":0").overLoopback()
	request := s.request(t, http.MethodGet, "/", "")
	request.Host = "notes.example.org"
	wantStatus(t, 200, request)
	contains(t, s.stop(), "beyond loopback", "no login")
}

func TestWebRefusesToStart(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	c.fails(t, exitUsage, "web --listen 8053", "HOST:PORT")
	c.fails(t, exitUsage, "web --listen 127.0.0.1:99999", "HOST:PORT")
	c.fails(t, exitUsage, "web --timeout 0s", "more than 0")
	c.fails(t, exitFailed, "web --listen "+strings.TrimPrefix(c.web(t).url, "http://"), "in use", "--listen")
}

func TestWebStopsAStatementAtItsDeadline(t *testing.T) {
	t.Parallel()
	c, db := withSample(t)
	s := c.web(t, "--timeout", "1s")
	holder := db.Connect(t)
	if _, err := holder.Exec(t.Context(), "BEGIN; LOCK changelog.entries"); err != nil {
		t.Fatal(err)
	}
	s.shows(t, 503, "/q/search?text=private-words", "took too long")
	until(t, "the statement stops", func() bool {
		return db.Exec(t, "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'") == nil
	})
	if _, err := holder.Exec(t.Context(), "ROLLBACK"); err != nil {
		t.Fatal(err)
	}
	until(t, "the page answers again", func() bool { // on a busy machine, a second may not be enough
		got, err := send(s.request(t, http.MethodGet, "/q/search?text=teapots", ""))
		return err == nil && strings.Contains(shownText(got.body), "counts teapots twice")
	})
	if stderr := s.stop(); !strings.Contains(stderr, "deadline") || strings.Contains(stderr, "private-words") {
		t.Errorf("the log should have the cause, and no value:\n%s", stderr)
	}
}

func TestWebWaitsForTheFirstLoadAndOutlivesAnOutage(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	s := on(db).web(t)
	s.shows(t, 503, "/", "Nothing is loaded yet", "changelogdb load")
	s.shows(t, 200, "/healthz", "ok")
	on(db).ok(t, loadSample...)
	s.shows(t, 200, "/", "What changed in Kubernetes?")

	const disconnect = "SELECT pg_terminate_backend(pid, 600000) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
	admin := db.As(embedded.Superuser)
	admin.Exec(t, disconnect)
	s.shows(t, 200, "/", "What changed in Kubernetes?")

	name := db.Config(t).Database
	admin.Exec(t, "ALTER DATABASE "+name+" CONNECTION LIMIT 0")
	admin.Exec(t, disconnect)
	s.shows(t, 503, "/", "The database does not answer")
	s.shows(t, 503, "/healthz", "the database does not answer")
	admin.Exec(t, "ALTER DATABASE "+name+" CONNECTION LIMIT -1")
	s.shows(t, 200, "/healthz", "ok")
	s.shows(t, 200, "/", "What changed in Kubernetes?")
}

func TestWebStartsItsEmbeddedDatabaseAgain(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	c := embeddedIn(dir)
	s := c.web(t)
	c.ok(t, loadSample...)
	s.shows(t, 200, "/release/1.71.2", "Teapots can read each other")

	pidFile := filepath.Join(dir, "postgres", "postmaster.pid")
	pid, err := strconv.Atoi(strings.Fields(golden.Read(t, pidFile))[0])
	if err != nil {
		t.Fatal(err)
	}
	postgres, err := os.FindProcess(pid)
	if err == nil {
		err = postgres.Signal(os.Interrupt) // a fast shutdown
	}
	if err != nil {
		t.Fatal(err)
	}
	until(t, "Postgres stops", func() bool {
		_, err := os.Stat(pidFile)
		return os.IsNotExist(err)
	})
	s.shows(t, 200, "/release/1.71.2", "Teapots can read each other")

	s.stop()
	if _, err := os.Stat(pidFile); !os.IsNotExist(err) {
		t.Error("Postgres outlives the page:", err)
	}
}

// Loads swap the database between two states, in which every regression is one or is none.
// Each page that a client gets meanwhile must be, to the byte, that page in one of the two.
// With CHANGELOGDB_WEB_STRESS=1m, it goes on for that long and on the corpus.
func TestWebNeverShowsHalfALoad(t *testing.T) {
	t.Parallel()
	source, duration := sample, time.Duration(0)
	paths := []string{"/", "/q/regressions?confirmed", "/q/releases?format=json", "/release/1.71.2", "/change/900413"}
	if typed := os.Getenv("CHANGELOGDB_WEB_STRESS"); typed != "" {
		var err error
		if duration, err = time.ParseDuration(typed); err != nil {
			t.Fatal(err)
		}
		source = filepath.Join(os.Getenv("CHANGELOGDB_CORPUS"), "kubernetes")
		paths = []string{"/", "/q/regressions?confirmed", "/q/releases?minor=1.30&format=json", "/release/1.30.2", "/change/125039"}
	}
	changelogs, _ := filepath.Glob(filepath.Join(source, "CHANGELOG-*.md"))
	reworded := t.TempDir()
	for _, path := range changelogs {
		text := strings.ReplaceAll(golden.Read(t, path), " regression", " mishap")
		if err := os.WriteFile(filepath.Join(reworded, filepath.Base(path)), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}

	c := on(pgtest.Migrated(t))
	s := c.web(t)
	freshness := regexp.MustCompile(`(?s)id="projects".*`) // which each load changes
	states := map[string][]string{}
	folders := []string{source, reworded}
	for _, folder := range folders {
		c.ok(t, "load", folder)
		for _, path := range paths {
			states[path] = append(states[path], freshness.ReplaceAllString(s.get(t, 200, path).body, ""))
		}
	}
	for path, pages := range states {
		if pages[0] == pages[1] {
			t.Fatalf("%s is the same in both states, so it would prove nothing", path)
		}
	}

	loading, loadsDone := context.WithCancel(t.Context())
	var (
		clients sync.WaitGroup
		seen    [2]atomic.Int64 // how many pages showed each state
	)
	defer clients.Wait()
	defer loadsDone()
	const visitors = 20
	for visitor := range visitors {
		clients.Go(func() {
			for n := visitor; loading.Err() == nil; n++ {
				path := paths[n%len(paths)]
				got, err := send(s.request(t, http.MethodGet, path, ""))
				state := slices.Index(states[path], freshness.ReplaceAllString(got.body, ""))
				if err != nil || got.status != 200 || state < 0 {
					t.Errorf("%s is in neither state: status %d, %v\n%.1000s", path, got.status, err, shownText(got.body))
					return
				}
				seen[state].Add(1)
			}
		})
	}
	loads := 0
	for start := time.Now(); !t.Failed() && (loads < 4 || time.Since(start) < duration); loads++ {
		state := loads % 2
		c.ok(t, "load", folders[state])

		// The next load waits until this one has been seen. Each visitor may have one older page on its way.
		enough := seen[state].Load() + visitors + 1
		until(t, "the pages show the load", func() bool { return seen[state].Load() >= enough || t.Failed() })
	}
}
