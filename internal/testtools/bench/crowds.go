//go:build linux

package main

import (
	"cmp"
	_ "embed"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/changelogdb/changelogdb/queries"
	"github.com/changelogdb/changelogdb/schema"
)

// neighbours times work on Kubernetes alone, and in a database that has many other projects too.
func (b *bench) neighbours() {
	const neighbours = 100
	alone, crowded := b.fullDatabase("alone"), b.fullDatabase("crowded")
	for n := range neighbours {
		project := fmt.Sprintf("bench/project-%d", n)
		b.load(untimed, crowded, append(b.writeNeighbour(n, project), "--project", project)...)
	}
	for _, url := range []string{alone, crowded} {
		b.time(untimed, "psql", url, "-qXc", "VACUUM ANALYZE", "-c", "CHECKPOINT") // as autovacuum will have by then
	}

	calls := examples()
	calls["status --project"] = []string{"status", "--project", schema.Kubernetes}
	for round := range *rounds {
		calls["a small edit"] = []string{"load", "--quiet", b.writeSmallEdit(round)}
		for name, args := range calls {
			b.command(name+" alone", alone, args...)
			b.command(name, crowded, args...)
		}
	}

	ratio := func(name string) float64 { return b.ms.median(name) / b.ms.median(name+" alone") }
	row := func(label, name string) {
		fmt.Printf("| %s | %.0f ms | %.0f ms | %.2fx |\n", label, b.ms.median(name+" alone"), b.ms.median(name), ratio(name))
	}
	byRatio := slices.SortedFunc(slices.Values(queries.Names()), func(x, y string) int { return cmp.Compare(ratio(x), ratio(y)) })
	fmt.Printf("| Work on Kubernetes | Alone | Beside %d projects | Ratio |\n| --- | --- | --- | --- |\n", neighbours)
	row("The median question", byRatio[len(byRatio)/2])
	for _, name := range byRatio[len(byRatio)-3:] {
		row("`"+name+"`, of the three that lose most", name)
	}
	row("`status --project`", "status --project")
	row("A load that rewords one note", "a small edit")
}

//go:embed fleet.sql
var largeFleet string

// fleet times 500 clusters of ten projects.
func (b *bench) fleet() {
	url, file := b.emptyDatabase("bench"), filepath.Join(b.scratch, "large-fleet.yaml")
	b.load(untimed, url, everySource()...)
	for _, folder := range glob("projects/*/*") {
		project := must(filepath.Rel(corpus("projects"), folder))
		b.load(untimed, url, "--project", project, folder, "--advisories", corpus("advisories"))
	}
	b.time(untimed, "psql", url, "-qAtX", "-c", largeFleet, "-o", file)

	row := func(name string, times int, args ...string) {
		for range times {
			b.command(name, url, args...)
		}
		fmt.Printf("| %s | %.2f s |\n", name, b.ms.median(name)/1000)
	}
	fmt.Printf("| With 500 clusters of ten projects | Time |\n| --- | --- |\n")
	row("Its first load", 1, "load", "--fleet", file)
	row("An idle load of it", *rounds, "load", "--fleet", file)
	row("An idle load of Kubernetes", *rounds, append([]string{"load"}, everySource()...)...)
	row("`fleet`", *rounds, "query", "fleet", "--format", "csv")
	row("`findings --patchable --type cve`", *rounds, "query", "findings", "--patchable", "--type", "cve", "--format", "csv")
}
