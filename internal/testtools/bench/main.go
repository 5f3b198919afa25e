//go:build linux

// Command bench times whole changelogdb commands against their references, and
// prints the tables of docs/performance.md. It starts a Postgres of its own with
// default settings, and needs pg_dump, pg_restore, psql and grep on PATH.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"

	"github.com/spf13/pflag"

	"github.com/changelogdb/changelogdb/internal/plumbing/embedded"
)

// A part is one table of the report.
type part struct {
	name string
	run  func(*bench)
}

var parts = []part{
	{"loading", (*bench).loading},
	{"questions", (*bench).questions},
	{"pages", (*bench).pages},
	{"check", (*bench).check},
	{"neighbours", (*bench).neighbours},
	{"memory", (*bench).memory},
	{"fleet", (*bench).fleet},
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	b := &bench{ctx: ctx}
	pflag.StringVar(&b.program, "program", "bin/changelogdb", "the program to time")
	pflag.StringVar(&b.corpus, "corpus", os.Getenv("CHANGELOGDB_CORPUS"), "the folder of real input that docs/architecture.md describes")
	pflag.StringVar(&b.cluster, "cluster", "", "a cluster's files, for check and plan")
	pflag.StringVar(&b.manifests, "manifests", "", "a folder of many manifests, for the part check")
	pflag.StringVar(&b.pluto, "pluto", "", "the path of Pluto, to compare check with")
	pflag.IntVar(&b.rounds, "rounds", 5, "how often to run each command")
	pflag.Parse()
	err := b.runParts(pflag.Args())
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// runParts runs the parts that are named, or all.
func (b *bench) runParts(names []string) (err error) {
	if b.files, _ = filepath.Glob(b.inCorpus("kubernetes/*.md")); len(b.files) == 0 {
		return errors.New("name the folder of real input: CHANGELOGDB_CORPUS=path make bench")
	}
	if b.scratch, err = os.MkdirTemp("", "changelogdb-bench-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)
	if b.server, err = embedded.Open(b.ctx, embedded.Options{Dir: filepath.Join(b.scratch, "data")}); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, b.server.Close()) }()

	for _, p := range parts {
		if len(names) == 0 || slices.Contains(names, p.name) {
			b.samples = map[string][]float64{}
			p.run(b)
		}
	}
	return b.err
}
