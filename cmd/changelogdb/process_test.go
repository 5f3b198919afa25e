//go:build unix

package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/changelogdb/changelogdb/internal/plumbing/embedded"
	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

type process struct {
	*exec.Cmd
	stdout *bufio.Reader
	stderr bytes.Buffer
}

// start runs a command as a process of its own. One that hangs is killed, which fails its test and not the whole run.
func (c cli) start(t *testing.T, args ...string) *process {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	p := &process{Cmd: exec.CommandContext(ctx, os.Args[0], args...)}
	p.Env, p.Stderr = []string{beTheProgram + "=1", "PATH=" + os.Getenv("PATH")}, &p.stderr
	for name, value := range c {
		p.Env = append(p.Env, name+"="+value)
	}
	stdout, err := p.StdoutPipe()
	if err == nil {
		err = p.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	p.stdout = bufio.NewReader(stdout)
	return p
}

func (p *process) signal(t *testing.T, signal syscall.Signal) {
	t.Helper()
	if err := p.Process.Signal(signal); err != nil {
		t.Fatal(err)
	}
}

// wait waits for an exit code, which is -1 for a process that was killed.
func (p *process) wait(t *testing.T, exitCodes ...int) {
	t.Helper()
	if err := p.Wait(); !slices.Contains(exitCodes, p.ProcessState.ExitCode()) {
		t.Fatalf("%q: %v, want exit code %v\n%s", p.Args[1:], err, exitCodes, &p.stderr)
	}
}

// bulk writes a changelog of n notes, whose wording differs with each edition.
func bulk(t *testing.T, n, edition int) string {
	t.Helper()
	var b strings.Builder
	for i := range n {
		if i%50 == 0 {
			fmt.Fprintf(&b, "# v1.80.%d\n", i/50)
		}
		fmt.Fprintf(&b, "- Note %d in edition %d (#%d, @al) [SIG Node]\n", i, edition, i+1)
	}
	return file(t, "bulk.md", b.String())
}

// editions counts the entries and changes of each edition.
const editions = "SELECT split_part(text, ' ', 5), count(*) FROM (SELECT text FROM changelog.entries UNION ALL SELECT text FROM changelog.changes) AS texts GROUP BY 1"

// startHeld starts a load, and returns once it is stuck behind a lock on changes. It returns the load's
// backend, and a function that lets the load go on. A load that times out before it gets there is given twice as long.
func startHeld(t *testing.T, db pgtest.DB, source string, timeout time.Duration) (p *process, backend string, release func()) {
	t.Helper()
	holder := db.Connect(t)
	if _, err := holder.Exec(t.Context(), "BEGIN; LOCK changelog.changes IN SHARE MODE"); err != nil {
		t.Fatal(err)
	}
	for ; timeout <= patience; timeout *= 2 {
		p = on(db).start(t, "load", source, "--timeout", timeout.String())
		var hasEnded atomic.Bool
		go func() {
			_, _ = io.Copy(io.Discard, p.stdout)
			hasEnded.Store(true)
		}()
		until(t, "the load waits", func() bool {
			backend = strings.Join(db.Exec(t, "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'relation'"), "")
			return backend != "" || hasEnded.Load()
		})
		if backend != "" {
			return p, backend, func() { _ = holder.Close(t.Context()) }
		}
		p.wait(t, exitFailed)
	}
	t.Fatalf("the load never got to the lock:\n%s", &p.stderr)
	return nil, "", nil
}

func TestSIGKILLLeavesTheOldStateOrTheNew(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	first, second := bulk(t, 300, 1), bulk(t, 300, 2)
	var durations []time.Duration
	timed := on(pgtest.New(t))
	for _, source := range []string{first, second} {
		start := time.Now()
		timed.start(t, "load", source).wait(t, 0)
		durations = append(durations, time.Since(start))
	}

	const rounds = 4 // each kills within its own part of the load
	for round := range rounds {
		db := pgtest.New(t) // so that the first migration is among the moments
		before := ""
		for i, source := range []string{first, second} {
			p := on(db).start(t, "load", source)
			time.Sleep(time.Duration(float64(durations[i]) * (float64(round) + random.Float64()) / rounds))
			_ = p.Process.Kill() // it may have finished
			p.wait(t, -1, 0)

			after := fmt.Sprintf("%d|600", i+1)
			rows, err := db.Try(t.Context(), editions)
			if state := strings.Join(rows, " "); state != before && state != after || err != nil && i > 0 {
				t.Fatalf("found %q, %v", state, err)
			}
			on(db).ok(t, "load", source)
			db.Want(t, editions, after)
			before = after
		}
	}
}

func TestFaultsInMidLoad(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]func(*testing.T, *process, pgtest.DB, string){
		"SIGINT":  func(t *testing.T, p *process, _ pgtest.DB, _ string) { p.signal(t, syscall.SIGINT) },
		"SIGTERM": func(t *testing.T, p *process, _ pgtest.DB, _ string) { p.signal(t, syscall.SIGTERM) },
		"killed backend": func(t *testing.T, _ *process, db pgtest.DB, backend string) {
			db.Exec(t, "SELECT pg_terminate_backend("+backend+")")
		},
	} {
		t.Run(name, func(t *testing.T) {
			db, second := pgtest.Migrated(t), bulk(t, 100, 2)
			on(db).ok(t, "load", bulk(t, 100, 1))
			p, backend, release := startHeld(t, db, second, patience)
			db.Want(t, editions, "1|200") // its entries are written by now, and a reader neither waits nor sees them

			fault(t, p, db, backend)
			p.wait(t, exitFailed) // while the table is still locked
			db.Want(t, editions, "1|200")
			db.Want(t, "SELECT status FROM changelog.loads ORDER BY id", "ok", "failed")
			release()
			on(db).ok(t, "load", second)
			db.Want(t, editions, "2|200")
		})
	}
}

func TestServerRestartInMidLoad(t *testing.T) {
	t.Parallel()
	server, err := embedded.Open(t.Context(), embedded.Options{Dir: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	db, second := pgtest.DB{URL: server.URL(embedded.Owner, embedded.Database)}, bulk(t, 100, 2)
	on(db).ok(t, "load", bulk(t, 100, 1))
	p, backend, _ := startHeld(t, db, second, patience)

	// When a backend dies this way, the server drops every session and recovers from its log.
	pid, _ := strconv.Atoi(backend)
	if err := syscall.Kill(pid, syscall.SIGKILL); err != nil {
		t.Fatal(err)
	}
	p.wait(t, exitFailed)
	until(t, "the server is back", func() bool {
		_, err := db.Try(t.Context(), "SELECT")
		return err == nil && strings.Contains(golden.Read(t, filepath.Join(server.Dir, "postgres.log")), "redo done")
	})
	db.Want(t, editions, "1|200")
	on(db).ok(t, "load", second)
	db.Want(t, editions, "2|200")
}

func TestFrozenLoaderLosesTheLock(t *testing.T) {
	t.Parallel()
	db := pgtest.Migrated(t)
	on(db).ok(t, "load", bulk(t, 100, 1))
	p, _, release := startHeld(t, db, bulk(t, 100, 2), 2*time.Second)
	p.signal(t, syscall.SIGSTOP)
	release()
	on(db).ok(t, "load", bulk(t, 100, 3))
	p.signal(t, syscall.SIGCONT)
	p.wait(t, exitFailed)
	db.Want(t, editions, "3|200")
}

// No server timeout ends a session that is frozen within a COPY, so the next load must.
func TestLoadEndsASessionPastItsDeadline(t *testing.T) {
	t.Parallel()
	c, db := withSample(t)
	frozen := db.Connect(t)
	if _, err := frozen.Exec(t.Context(), "BEGIN; SET application_name = 'changelogdb until 99999999999'; SELECT pg_advisory_xact_lock(7163082334141770863)"); err != nil {
		t.Fatal(err)
	}
	c.fails(t, exitFailed, "load --timeout 300ms "+sample, "timed out")
	if _, err := frozen.Exec(t.Context(), "SET application_name = 'changelogdb until 1'"); err != nil {
		t.Fatal(err)
	}
	c.ok(t, "load", sample)
}

func TestReaderSeesOnlyTheOldOrTheNew(t *testing.T) {
	t.Parallel()
	db := pgtest.Migrated(t)
	on(db).ok(t, "load", bulk(t, 1500, 1))
	p := on(db).start(t, "load", bulk(t, 1500, 2))
	until(t, "the new state shows", func() bool {
		state := strings.Join(db.Exec(t, "SET lock_timeout = 1; SELECT FROM changelog.entry_details LIMIT 1; "+editions), " ")
		if state != "1|3000" && state != "2|3000" {
			t.Fatal("saw", state)
		}
		return state == "2|3000"
	})
	p.wait(t, 0)
}

func sixAtOnce(t *testing.T, c cli) {
	t.Helper()
	var all []*process
	for range 6 {
		all = append(all, c.start(t, loadSample...))
	}
	for _, p := range all {
		p.wait(t, 0)
	}
}

func TestSixLoadersAtOnce(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	sixAtOnce(t, on(db))
	if _, one := withSample(t); snapshot(t, db) != snapshot(t, one) {
		t.Error("the rows differ from one load's")
	}
	db.Want(t, "SELECT count(*), sum(entries_added) FROM changelog.loads", "6|25")
}

func wantStopped(t *testing.T, dir string) {
	t.Helper()
	if _, err := os.Stat(filepath.Join(dir, "postgres", "postmaster.pid")); !os.IsNotExist(err) {
		t.Errorf("the server is still there: %v", err)
	}
	contains(t, golden.Read(t, filepath.Join(dir, "postgres.log")), "database system is shut down")
}

func TestEmbeddedDatabase(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), strings.Repeat("long name ", 12)) // too long for a socket, and private
	c := embeddedIn(dir)
	sixAtOnce(t, c)
	wantStopped(t, dir)
	contains(t, c.ok(t, "sql", "--format", "csv", "SELECT current_user, sum(entries_added) FROM changelog.loads"), embedded.Reader+",25")
	c.fails(t, exitFailed, "sql select(pg_read_file('PG_VERSION'))", "permission denied")

	p, reader := startServing(t, c)
	contains(t, c.ok(t, "load", file(t, "new.md", "# v1.73.0\n- New (#1, @al)")), "embedded database in "+dir)
	reader.Want(t, "SELECT count(*) FROM changelog.bi_changes", "18")
	wantReadOnly(t, reader)
	for _, login := range []string{embedded.Reader + ":wrong", embedded.Owner, embedded.Superuser} {
		url := regexp.MustCompile(`//.*@`).ReplaceAllString(reader.URL, "//"+login+"@")
		if _, err := (pgtest.DB{URL: url}).Try(t.Context(), "SELECT"); err == nil || !strings.Contains(err.Error(), "SQLSTATE 28") {
			t.Errorf("%s: got %v", login, err)
		}
	}
	p.signal(t, syscall.SIGINT)
	p.wait(t, 0)
	wantStopped(t, dir)

	// The next command adopts the server of one that was killed.
	p, _ = startServing(t, c)
	p.signal(t, syscall.SIGKILL)
	p.wait(t, -1)
	contains(t, c.ok(t, "status"), "v1.73.0")
	wantStopped(t, dir)
}

func TestDataOfAnotherMajorVersionIsKept(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	marker := filepath.Join(dir, "postgres", "PG_VERSION")
	if err := os.Mkdir(filepath.Dir(marker), 0o700); err != nil || os.WriteFile(marker, []byte("99\n"), 0o600) != nil {
		t.Fatal("cannot write", marker)
	}
	embeddedIn(dir).fails(t, exitFailed, "status", "no PostgreSQL 99 is installed", "--database-url")
	contains(t, golden.Read(t, marker), "99")
}
