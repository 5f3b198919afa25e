//go:build linux

package main

import (
	"fmt"
	"net/http/httptest"
	"path/filepath"
)

func (b *bench) loading() {
	dump, earlier := filepath.Join(b.scratch, "dump"), b.writeEarlier("older/2025-07")
	withFleet := append(everySource(), "--fleet", b.writeFleetOfTen())
	for range *rounds {
		url := b.emptyDatabase("bench")
		b.load("first", url, corpus("kubernetes"))
		b.time(untimed, "pg_dump", "--format=custom", "--compress=0", "--file", dump, url)

		b.time("restore", "pg_restore", "--dbname", b.emptyDatabase("bench"), dump)

		b.load("everything", b.emptyDatabase("bench"), everySource()...)
		b.load(untimed, url, withFleet...)
		b.load("idle", url, withFleet...)

		b.load(untimed, b.emptyDatabase("bench"), earlier)
		b.load("update", url, corpus("kubernetes"))
	}
	first, restore := b.ms.median("first"), b.ms.median("restore")
	all, idle, update := b.ms.median("everything"), b.ms.median("idle"), b.ms.median("update")
	fmt.Printf("| Measure | Time | Reference | Ratio |\n| --- | --- | --- | --- |\n")
	fmt.Printf("| First load of the changelogs | %.0f ms | `pg_restore`, %.0f ms | %.1fx |\n", first, restore, first/restore)
	fmt.Printf("| First load of every source, the reference too | %.0f ms | that of the changelogs | %.1fx |\n", all, all/first)
	fmt.Printf("| An idle load of every source and a fleet of ten | %.0f ms | the same | %.1f%% |\n", idle, 100*idle/first)
	fmt.Printf("| Two months' update | %.0f ms | the same | %.0f%% |\n\n", update, 100*update/first)
	b.requests()
}

// requests counts what a plain load asks of a mirror on loopback.
func (b *bench) requests() {
	m, url := newMirror(), b.emptyDatabase("bench")
	server := httptest.NewServer(m)
	defer server.Close()
	row := func(name string, args ...string) {
		b.load(name, url, append(args, "--upstream", server.URL)...)
		fmt.Printf("| %s | %d | %d | %.0f ms |\n", name, m.toRaw.Swap(0), m.toOther.Swap(0), b.ms.median(name))
	}
	fmt.Printf("| A plain `load` | Requests to GitHub's raw host | To other hosts | Time, on loopback |\n| --- | --- | --- | --- |\n")
	row("The first")
	row("An idle one")
	row("An idle one that checks ended minors too", "--force")
}

// memory runs each load once, since its peak varies little.
func (b *bench) memory() {
	row := func(name string, sources ...string) {
		b.load(name, b.emptyDatabase("bench"), sources...)
		fmt.Printf("| %s | %.0f MiB | %.1f s |\n", name, b.peakMiB.median(name), b.ms.median(name)/1000)
	}
	fmt.Printf("| First load of | Peak memory | Time |\n| --- | --- | --- |\n")
	row("The changelogs", corpus("kubernetes"))
	row("Ten times as much", b.writeTenfold()...)
	row("One file of 28 MB", b.writeLargeFile(28e6))
}
