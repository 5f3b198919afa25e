//go:build linux

package main

import (
	"fmt"
	"slices"

	"github.com/changelogdb/changelogdb/schema"
)

const neighbours = 100

// neighbours times work on Kubernetes alone, and in a database that has many other projects too.
func (b *bench) neighbours() {
	alone, crowded := b.fullDatabase("alone"), b.fullDatabase("crowded")
	for n := range neighbours {
		project := fmt.Sprintf("bench/project-%d", n)
		b.load(untimed, crowded, "--project", project, b.writeNeighbour(n, project))
	}
	for _, url := range []string{alone, crowded} {
		b.time(untimed, "psql", url, "-qXc", "VACUUM ANALYZE", "-c", "CHECKPOINT") // as autovacuum will have by then
	}

	b.loadSmallFleet(alone)
	b.loadSmallFleet(crowded)
	examples := b.examples()
	status := call{"status --project", []string{"status", "--project", schema.Kubernetes}}
	for round := range b.rounds {
		edit := call{"a small edit", []string{"load", "--quiet", b.writeSmallEdit(round)}}
		for _, c := range append(slices.Clone(examples), status, edit) {
			b.command(c.name+" alone", alone, c.args...)
			b.command(c.name, crowded, c.args...)
		}
	}

	ratio := func(name string) float64 { return b.median(name) / b.median(name+" alone") }
	byRatio := slices.SortedFunc(slices.Values(names(examples)), func(x, y string) int { return int(1000 * (ratio(x) - ratio(y))) })
	b.printf("| Work on Kubernetes | Alone | Beside %d projects | Ratio |\n| --- | --- | --- | --- |\n", neighbours)
	row := func(label, name string) {
		b.printf("| %s | %.0f ms | %.0f ms | %.2fx |\n", label, b.median(name+" alone"), b.median(name), ratio(name))
	}
	if len(byRatio) > 0 {
		row("The median question", byRatio[len(byRatio)/2])
		for _, name := range byRatio[len(byRatio)-3:] {
			row("`"+name+"`, of the three that lose most", name)
		}
	}
	row("`status --project`", status.name)
	row("A load that rewords one note", "a small edit")
	b.printf("\n")
}
