//go:build linux

package main

import "path/filepath"

func (b *bench) loading() {
	changelogs, dump := b.inCorpus("kubernetes"), filepath.Join(b.scratch, "dump")
	earlier := b.writeEarlier(b.inCorpus("older/2025-07"))
	for range b.rounds {
		url := b.emptyDatabase("bench")
		b.load("first", url, changelogs)
		b.time(untimed, "pg_dump", "--format=custom", "--compress=0", "--file", dump, url)
		b.load(untimed, url, b.everySource()...)
		b.load("idle", url, b.everySource()...)

		b.time("restore", "pg_restore", "--dbname", b.emptyDatabase("bench"), dump)

		b.load(untimed, b.emptyDatabase("bench"), earlier)
		b.load("update", url, changelogs)
	}
	first, restore, idle, update := b.median("first"), b.median("restore"), b.median("idle"), b.median("update")
	b.printf("| Measure | Time | Reference | Ratio |\n| --- | --- | --- | --- |\n")
	b.printf("| First load of the changelogs | %.0f ms | `pg_restore`, %.0f ms | %.1fx |\n", first, restore, first/restore)
	b.printf("| An idle load of every source | %.0f ms | the first load | %.1f%% |\n", idle, 100*idle/first)
	b.printf("| Two months' update | %.0f ms | the first load | %.0f%% |\n\n", update, 100*update/first)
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
