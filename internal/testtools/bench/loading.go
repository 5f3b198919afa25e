//go:build linux

package main

import (
	"fmt"
	"net/http/httptest"
	"path/filepath"
	"slices"
)

func (b *bench) loading() {
	changelogs, dump := b.inCorpus("kubernetes"), filepath.Join(b.scratch, "dump")
	earlier := b.writeEarlier(b.inCorpus("older/2025-07"))
	everything := b.everySourceAndReference()
	withFleet := slices.Concat(everything, []string{"--fleet", b.writeFleetOfTen()})
	for range b.rounds {
		url := b.emptyDatabase("bench")
		b.load("first", url, changelogs)
		b.time(untimed, "pg_dump", "--format=custom", "--compress=0", "--file", dump, url)

		b.time("restore", "pg_restore", "--dbname", b.emptyDatabase("bench"), dump)

		b.load("everything", b.emptyDatabase("bench"), everything...)
		b.load(untimed, url, withFleet...)
		b.load("idle", url, withFleet...)

		b.load(untimed, b.emptyDatabase("bench"), earlier)
		b.load("update", url, changelogs)
	}
	first, restore := b.median("first"), b.median("restore")
	all, idle, update := b.median("everything"), b.median("idle"), b.median("update")
	b.printf("| Measure | Time | Reference | Ratio |\n| --- | --- | --- | --- |\n")
	b.printf("| First load of the changelogs | %.0f ms | `pg_restore`, %.0f ms | %.1fx |\n", first, restore, first/restore)
	b.printf("| First load of every source, the reference too | %.0f ms | that of the changelogs | %.1fx |\n", all, all/first)
	b.printf("| An idle load of every source and a fleet of ten | %.0f ms | the same | %.1f%% |\n", idle, 100*idle/first)
	b.printf("| Two months' update | %.0f ms | the same | %.0f%% |\n\n", update, 100*update/first)
	b.requests()
}

// everySourceAndReference returns the arguments that load all that a plain load fetches.
func (b *bench) everySourceAndReference() []string {
	return append(b.everySource(),
		"--labels", b.inCorpus("labels-by-release"),
		"--feature-gates", b.inCorpus("gate-pages"),
		"--reference", b.inCorpus("reference"),
		"--keps", b.inCorpus("keps"),
	)
}

// writeFleetOfTen writes a fleet whose clusters each run another release.
func (b *bench) writeFleetOfTen() (file string) {
	text := []byte("clusters:\n")
	for n := range 10 {
		text = fmt.Appendf(text, "- {name: cluster-%d, runs: {kubernetes: 1.%d.%d}}\n", n, 29+n/2, 1+n%2)
	}
	return filepath.Join(b.write("fleet", "ten.yaml", text), "ten.yaml")
}

// requests counts what a plain load asks of a mirror on loopback.
func (b *bench) requests() {
	m := b.newMirror()
	server := httptest.NewServer(m)
	defer server.Close()

	url := b.emptyDatabase("bench")
	b.printf("| A plain `load` | Requests to GitHub's raw host | To other hosts | Time, on loopback |\n| --- | --- | --- | --- |\n")
	for _, load := range []call{{"The first", nil}, {"An idle one", nil}, {"An idle one that checks ended minors too", []string{"--force"}}} {
		b.load(load.name, url, append(load.args, "--upstream", server.URL)...)
		b.printf("| %s | %d | %d | %.0f ms |\n", load.name, m.toRaw.Swap(0), m.toOther.Swap(0), b.median(load.name))
	}
	b.printf("\n")
}

// memory runs each load once, since its peak varies little.
func (b *bench) memory() {
	b.load("The changelogs", b.emptyDatabase("bench"), b.inCorpus("kubernetes"))
	b.load("Ten times as much", b.emptyDatabase("bench"), b.writeTenfold())
	b.load("One file of 28 MB", b.emptyDatabase("bench"), b.writeLargeFile(28e6))

	b.printf("| First load of | Peak memory | Time |\n| --- | --- | --- |\n")
	for _, name := range []string{"The changelogs", "Ten times as much", "One file of 28 MB"} {
		b.printf("| %s | %.0f MiB | %.1f s |\n", name, b.median(name+" memory"), b.median(name)/1000)
	}
	b.printf("\n")
}
