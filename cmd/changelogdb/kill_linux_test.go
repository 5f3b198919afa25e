package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// Six kills are one at each moment, with and without Postgres.
var kills = flag.Int("kills", 6, "how many times TestEmbeddedDatabaseSurvivesKills kills a command")

// A moment is a part of a command's life in which to kill it.
type moment string

const (
	atFirstStart moment = "at first start"
	atAnyTime    moment = "at any time"
	atShutdown   moment = "at shutdown"
)

func TestEmbeddedDatabaseSurvivesKills(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(5, 6))
	within := func(d time.Duration) time.Duration { return time.Duration(random.Int64N(int64(d))) }
	dir := filepath.Join(t.TempDir(), "data")
	c, source := embeddedIn(dir), bulk(t, 100, 1)
	timeLoad := func() time.Duration {
		began := time.Now()
		c.start(t, "load", source).wait(t, 0)
		return time.Since(began)
	}
	firstLoad, laterLoad := timeLoad(), timeLoad()

	commands := [][]string{{"load", source}, {"sql", "SELECT 1"}, {"serve", "--port", "0"}}
	moments := []moment{atFirstStart, atAnyTime, atShutdown}
	for done := 0; done < *kills; {
		when, wholeTree := moments[done%len(moments)], done%2 == 1
		command := commands[random.IntN(len(commands))]
		t.Logf("kill %d: %s %s, whole tree: %v", done+1, command[0], when, wholeTree)
		if when == atFirstStart {
			if err := os.RemoveAll(dir); err != nil {
				t.Fatal(err)
			}
		}

		p := c.start(t, command...)
		switch when {
		case atFirstStart:
			time.Sleep(within(firstLoad))
		case atAnyTime:
			time.Sleep(within(laterLoad))
		case atShutdown:
			untilShutdown(t, p, dir)
			time.Sleep(within(5 * time.Millisecond))
		}
		if wholeTree {
			killTree(p.Process.Pid)
		}
		_ = p.Process.Kill()
		p.wait(t, -1, 0)
		if !p.ProcessState.Exited() { // else it had finished, and that is no kill
			done++
		}

		c.ok(t, "load", source)
		contains(t, c.ok(t, "sql", "--format", "csv", editions), "1,200")
		wantStopped(t, dir)
		wantNoLitter(t, dir)
	}
}

// untilShutdown returns once a command's server is stopping, or the command has ended.
func untilShutdown(t *testing.T, p *process, dir string) {
	t.Helper()
	if p.Args[1] == "serve" {
		_, _ = p.stdout.ReadString('\n')
		p.signal(t, syscall.SIGINT)
	}
	until(t, "the server stops", func() bool {
		pidFile, _ := os.ReadFile(filepath.Join(dir, "postgres", "postmaster.pid"))
		state, _ := stateAndParent(p.Process.Pid)
		return strings.Contains(string(pidFile), "stopping") || state == "Z"
	})
}

// killTree kills a process and its descendants. Each is frozen first, so that it
// starts no other, and reaps none whose PID could then go to a stranger.
func killTree(pid int) {
	_ = syscall.Kill(pid, syscall.SIGSTOP)
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		other, _ := strconv.Atoi(entry.Name())
		if _, parent := stateAndParent(other); parent == pid {
			killTree(other)
		}
	}
	_ = syscall.Kill(pid, syscall.SIGKILL)
}

func stateAndParent(pid int) (state string, parent int) {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	afterName := string(stat[strings.LastIndex(string(stat), ")")+1:])
	_, _ = fmt.Sscan(afterName, &state, &parent) // both stay zero for a process that is gone
	return state, parent
}

func wantNoLitter(t *testing.T, dir string) {
	t.Helper()
	var data syscall.Stat_t
	if err := syscall.Stat(filepath.Join(dir, "postgres"), &data); err != nil {
		t.Fatal(err)
	}
	unfinished, _ := filepath.Glob(filepath.Join(dir, "new-*"))
	sockets, _ := filepath.Glob(fmt.Sprintf("/tmp/changelogdb-socket-%x-%x-*", data.Dev, data.Ino))
	if litter := slices.Concat(unfinished, sockets); len(litter) > 0 {
		t.Fatalf("left behind: %q", litter)
	}
}
