//go:build linux

// Command bench times whole changelogdb commands against their references, and
// prints the tables of docs/performance.md. It starts a Postgres of its own with
// default settings, and needs pg_dump, pg_restore, psql and grep on PATH.
package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"github.com/spf13/pflag"

	"github.com/changelogdb/changelogdb/internal/plumbing/embedded"
)

var (
	program   = pflag.String("program", "bin/changelogdb", "the program to time")
	corpusDir = pflag.String("corpus", os.Getenv("CHANGELOGDB_CORPUS"), "the folder of real input that docs/architecture.md describes")
	cluster   = pflag.String("cluster", "", "a cluster's files, for check and plan")
	manifests = pflag.String("manifests", "", "a folder of many manifests, for the part check")
	pluto     = pflag.String("pluto", "", "the path of Pluto, to compare check with")
	rounds    = pflag.Int("rounds", 5, "how often to run each command")
)

// Each part is one table of the report.
var parts = []struct {
	name string
	run  func(*bench)
}{
	{"loading", (*bench).loading},
	{"questions", (*bench).questions},
	{"pages", (*bench).pages},
	{"check", (*bench).check},
	{"neighbours", (*bench).neighbours},
	{"memory", (*bench).memory},
	{"fleet", (*bench).fleet},
}

// A bench is one part's run.
type bench struct {
	ctx     context.Context //nolint:containedctx // every step runs a command under it
	server  *embedded.Server
	scratch string

	ms, cpuMS, peakMiB samples
}

// main runs the parts that are named, or all.
func main() {
	pflag.Parse()
	if len(changelogs()) == 0 {
		fmt.Fprintln(os.Stderr, "name the folder of real input: CHANGELOGDB_CORPUS=path make bench")
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	scratch := must(os.MkdirTemp("", "changelogdb-bench-"))
	defer os.RemoveAll(scratch)
	server := must(embedded.Open(ctx, embedded.Options{Dir: filepath.Join(scratch, "data")}))
	defer server.Close()

	for _, part := range parts {
		if pflag.NArg() == 0 || slices.Contains(pflag.Args(), part.name) {
			part.run(&bench{ctx, server, scratch, samples{}, samples{}, samples{}})
			fmt.Println()
		}
	}
}

// A step that fails panics: no later figure would mean anything, and the trace says which step it was.
func stopOn(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	stopOn(err)
	return value
}

// samples holds the measurements of each step, by its name.
type samples map[string][]float64

func (s samples) add(name string, value float64) { s[name] = append(s[name], value) }

func (s samples) median(name string) float64 { return median(s[name]) }

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// untimed is the name of a step whose time is of no interest.
const untimed = ""

// time runs a command, and records its time and memory under name.
func (b *bench) time(name, program string, args ...string) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(b.ctx, program, args...)
	cmd.Stdout, cmd.Stderr = io.Discard, &stderr // a pipe: grep stops early if it sees /dev/null
	start := time.Now()
	if err := cmd.Run(); err != nil {
		panic(fmt.Errorf("%s: %w: %s", cmd, err, &stderr))
	}
	b.ms.add(name, time.Since(start).Seconds()*1000)
	b.cpuMS.add(name, (cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime()).Seconds()*1000)
	b.peakMiB.add(name, float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024)
}

// command times the program on a database.
func (b *bench) command(name, url string, args ...string) {
	b.time(name, *program, append([]string{"--database-url", url}, args...)...)
}

func (b *bench) load(name, url string, args ...string) {
	b.command(name, url, append([]string{"load", "--quiet"}, args...)...)
}

// emptyDatabase also takes a checkpoint, so that no run pays for the writes of the one before.
func (b *bench) emptyDatabase(name string) (url string) {
	b.time(untimed, "psql", b.server.URL(embedded.Superuser, "postgres"), "-qX",
		"-c", "DROP DATABASE IF EXISTS "+name, "-c", "CREATE DATABASE "+name, "-c", "CHECKPOINT")
	return b.server.URL(embedded.Superuser, name)
}

// fullDatabase has every source, and a cluster for the examples of the fleet's questions.
func (b *bench) fullDatabase(name string) (url string) {
	url = b.emptyDatabase(name)
	b.load(untimed, url, everySource()...)
	b.load(untimed, url, "--fleet", b.write("fleet.yaml", []byte("clusters: [{name: prod-eu, runs: {kubernetes: 1.31.4}}]")))
	return url
}
