//go:build linux

package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"github.com/changelogdb/changelogdb/internal/plumbing/embedded"
)

type bench struct {
	ctx                      context.Context //nolint:containedctx // every step runs a command under it
	program, corpus, cluster string
	manifests, pluto         string
	rounds                   int

	files   []string // Kubernetes' changelogs
	server  *embedded.Server
	scratch string
	samples map[string][]float64 // of the running part, by name
	err     error                // the first; later steps do nothing
}

// untimed is the name of a step whose time is of no interest.
const untimed = ""

func (b *bench) inCorpus(path string) string { return filepath.Join(b.corpus, path) }

func (b *bench) fail(err error) {
	if b.err == nil {
		b.err = err
	}
}

// time runs a command, and records its milliseconds and its peak MiB under name.
func (b *bench) time(name, program string, args ...string) {
	if b.err != nil {
		return
	}
	var stderr bytes.Buffer
	cmd := exec.CommandContext(b.ctx, program, args...)
	cmd.Stdout, cmd.Stderr = io.Discard, &stderr // a pipe: grep stops early if it sees /dev/null
	start := time.Now()
	if err := cmd.Run(); err != nil {
		b.fail(fmt.Errorf("%s: %w: %s", cmd, err, &stderr))
		return
	}
	b.record(name, start)
	peakKiB := cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	b.samples[name+" memory"] = append(b.samples[name+" memory"], float64(peakKiB)/1024)
}

func (b *bench) record(name string, start time.Time) {
	b.samples[name] = append(b.samples[name], time.Since(start).Seconds()*1000)
}

// command times the program on a database.
func (b *bench) command(name, url string, args ...string) {
	b.time(name, b.program, append([]string{"--database-url", url}, args...)...)
}

func (b *bench) load(name, url string, args ...string) {
	b.command(name, url, append([]string{"load", "--quiet"}, args...)...)
}

// grep times the reference for questions and pages.
func (b *bench) grep() { b.time("grep", "grep", append([]string{"-i", "regression"}, b.files...)...) }

// emptyDatabase also takes a checkpoint, so that no run pays for the writes of the one before.
func (b *bench) emptyDatabase(name string) (url string) {
	b.time(untimed, "psql", b.server.URL(embedded.Superuser, "postgres"), "-qX",
		"-c", "DROP DATABASE IF EXISTS "+name, "-c", "CREATE DATABASE "+name, "-c", "CHECKPOINT")
	return b.server.URL(embedded.Superuser, name)
}

// everySource returns the arguments that load all that there is of Kubernetes.
func (b *bench) everySource() []string {
	return []string{
		b.inCorpus("kubernetes"),
		"--labels", b.inCorpus("labels"),
		"--dates", b.inCorpus("dates"),
		"--advisories", b.inCorpus("advisories"),
		"--support", b.inCorpus("support/kubernetes.md"),
		"--apis", b.inCorpus("lifecycle/versions.yaml"),
		"--feature-gates", b.inCorpus("lifecycle/versioned_feature_list.yaml"),
	}
}

func (b *bench) fullDatabase(name string) (url string) {
	url = b.emptyDatabase(name)
	b.load(untimed, url, b.everySourceAndReference()...)
	return url
}

// median returns that of a name's samples, or 0 if a failure left it none.
func (b *bench) median(name string) float64 { return median(b.samples[name]) }

func median(samples []float64) float64 {
	if len(samples) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(samples))[len(samples)/2]
}

// printf prints a part of the report, unless a step has failed.
func (b *bench) printf(format string, args ...any) {
	if b.err == nil {
		fmt.Printf(format, args...)
	}
}
