//go:build linux

package main

import (
	_ "embed"
	"path/filepath"
)

//go:embed fleet.sql
var largeFleet string

// fleet times 500 clusters of ten projects.
func (b *bench) fleet() {
	url, file := b.fullDatabase("bench"), filepath.Join(b.scratch, "large-fleet.yaml")
	folders, _ := filepath.Glob(b.inCorpus("projects/*/*")) // the pattern is valid
	for _, folder := range folders {
		project := filepath.Base(filepath.Dir(folder)) + "/" + filepath.Base(folder)
		b.load(untimed, url, "--project", project, folder, "--advisories", b.inCorpus("advisories"))
	}
	b.time(untimed, "psql", url, "-qAtX", "-c", largeFleet, "-o", file)

	b.load("Its first load", url, "--fleet", file)
	for range b.rounds {
		b.load("An idle load of it", url, "--fleet", file)
		b.load("An idle load of Kubernetes", url, b.everySourceAndReference()...)
		b.command("`fleet`", url, "query", "fleet", "--format", "csv")
		b.command("`findings --patchable --type cve`", url, "query", "findings", "--patchable", "--type", "cve", "--format", "csv")
	}
	b.printf("| With 500 clusters of ten projects | Time |\n| --- | --- |\n")
	for _, name := range []string{"Its first load", "An idle load of it", "An idle load of Kubernetes", "`fleet`", "`findings --patchable --type cve`"} {
		b.printf("| %s | %.2f s |\n", name, b.median(name)/1000)
	}
	b.printf("\n")
}

// loadSmallFleet gives the examples of the fleet's questions something to answer.
func (b *bench) loadSmallFleet(url string) {
	dir := b.write("fleet", "one.yaml", []byte("clusters: [{name: prod-eu, runs: {kubernetes: 1.31.4}}]"))
	b.load(untimed, url, "--fleet", filepath.Join(dir, "one.yaml"))
}
