//go:build linux

// Command bench times whole changelogdb commands against their references, and
// prints the tables of docs/performance.md. It starts a Postgres of its own with
// default settings, and needs pg_dump, pg_restore, psql and grep on PATH.
package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/pflag"

	"github.com/changelogdb/changelogdb/internal/embedded"
	"github.com/changelogdb/changelogdb/queries"
)

type bench struct {
	ctx                                  context.Context //nolint:containedctx // every step runs a command under it
	program, changelogs, older, metadata string
	rounds                               int

	server  *embedded.Server
	scratch string
	samples map[string][]float64
	err     error // the first; later steps do nothing
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	b := &bench{ctx: ctx, samples: map[string][]float64{}}
	pflag.StringVar(&b.program, "program", "bin/changelogdb", "the program to time")
	pflag.StringVar(&b.changelogs, "changelogs", "", "a folder of Kubernetes changelogs")
	pflag.StringVar(&b.older, "older", "", "a folder with earlier copies of some of them (optional)")
	pflag.StringVar(&b.metadata, "metadata", "", "a folder with labels/ and dates/, loaded before the questions (optional)")
	pflag.IntVar(&b.rounds, "rounds", 5, "how often to run each command")
	pflag.Parse()
	err := b.run()
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) run() (err error) {
	files, _ := filepath.Glob(filepath.Join(b.changelogs, "*.md"))
	if len(files) == 0 {
		return errors.New("name a folder of changelogs: make bench SOURCE=path")
	}
	if b.scratch, err = os.MkdirTemp("", "changelogdb-bench-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)
	tenfold, earlier := filepath.Join(b.scratch, "tenfold"), filepath.Join(b.scratch, "earlier")
	if err := errors.Join(writeTenfold(tenfold, files), writeOverlay(earlier, files, b.older)); err != nil {
		return err
	}
	if b.server, err = embedded.Open(b.ctx, embedded.Options{Dir: filepath.Join(b.scratch, "data")}); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, b.server.Close()) }()

	dump := filepath.Join(b.scratch, "dump")
	for range b.rounds {
		url := b.emptyDatabase()
		b.load("first", url, b.changelogs)
		b.load("again", url, b.changelogs)
		b.time("", "pg_dump", "--format=custom", "--compress=0", "--file", dump, url)
		if b.metadata != "" {
			b.load("", url, "--labels", filepath.Join(b.metadata, "labels"), "--dates", filepath.Join(b.metadata, "dates"))
		}
		b.askAll(url, files)

		b.time("restore", "pg_restore", "--dbname", b.emptyDatabase(), dump)
		if b.older != "" {
			b.load("", b.emptyDatabase(), earlier)
			b.load("update", url, b.changelogs)
		}
		b.load("tenfold", b.emptyDatabase(), tenfold)
	}
	if b.err == nil {
		b.report()
	}
	return b.err
}

// emptyDatabase also takes a checkpoint, so that no run pays for the writes of the one before.
func (b *bench) emptyDatabase() (url string) {
	b.time("", "psql", b.server.URL(embedded.Superuser, "postgres"), "-qX",
		"-c", "DROP DATABASE IF EXISTS bench", "-c", "CREATE DATABASE bench", "-c", "CHECKPOINT")
	return b.server.URL(embedded.Superuser, "bench")
}

func (b *bench) load(name, url string, args ...string) {
	b.time(name, b.program, append([]string{"load", "--quiet", "--database-url", url}, args...)...)
}

// askAll runs the example in the header of each question, with grep in between.
func (b *bench) askAll(url string, files []string) {
	for _, name := range queries.Names() {
		q, err := queries.Get(name)
		if b.err = errors.Join(b.err, err); err == nil {
			args := strings.Fields(strings.TrimSuffix(q.Example, "--fail-on-rows"))[1:]
			b.time(name, b.program, append(args, "--database-url", url)...)
			b.time("grep", "grep", append([]string{"-i", "regression"}, files...)...)
		}
	}
}

// time runs a command, and records its milliseconds and peak MiB under name.
func (b *bench) time(name, program string, args ...string) {
	if b.err != nil {
		return
	}
	var stderr bytes.Buffer
	cmd := exec.CommandContext(b.ctx, program, args...)
	cmd.Stdout, cmd.Stderr = io.Discard, &stderr // a pipe: grep stops early if it sees /dev/null
	start := time.Now()
	if err := cmd.Run(); err != nil {
		b.err = fmt.Errorf("%s: %w: %s", cmd, err, &stderr)
		return
	}
	b.samples[name] = append(b.samples[name], time.Since(start).Seconds()*1000)
	b.samples[name+" memory"] = append(b.samples[name+" memory"], float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024)
}

func median(samples []float64) float64 { return slices.Sorted(slices.Values(samples))[len(samples)/2] }

func (b *bench) report() {
	of := func(name string) float64 { return median(b.samples[name]) }
	fmt.Println("| Measure | Time | Reference | Ratio |\n| --- | --- | --- | --- |")
	for _, row := range [][4]string{
		{"First load", "first", "`pg_restore`", "restore"},
		{"The same files again", "again", "first load", "first"},
		{"From the earlier copies", "update", "first load", "first"},
		{"First load of ten times as much", "tenfold", "first load", "first"},
	} {
		if b.samples[row[1]] != nil {
			fmt.Printf("| %s | %.0f ms | %s, %.0f ms | %.3gx |\n", row[0], of(row[1]), row[2], of(row[3]), of(row[1])/of(row[3]))
		}
	}
	fmt.Printf("\nPeak memory: %.0f MiB, and %.0f MiB at ten times as much.\n\n", of("first memory"), of("tenfold memory"))

	fmt.Printf("| Question | Time | Ratio to `grep`, %.1f ms |\n| --- | --- | --- |\n", of("grep"))
	var ratios []float64
	for _, name := range queries.Names() {
		ratios = append(ratios, of(name)/of("grep"))
		fmt.Printf("| `%s` | %.0f ms | %.1fx |\n", name, of(name), of(name)/of("grep"))
	}
	fmt.Printf("\nThe median question takes %.1fx, and the slowest %.1fx.\n", median(ratios), slices.Max(ratios))
}
