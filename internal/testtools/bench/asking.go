//go:build linux

package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/changelogdb/changelogdb/queries"
)

// shellWord matches a word in single quotes, in double quotes, or in none.
var shellWord = regexp.MustCompile(`'([^']*)'|"([^"]*)"|(\S+)`)

// examples returns the arguments of the example in each question's header. None is a gate, which would fail.
func examples() map[string][]string {
	args := map[string][]string{}
	for _, name := range queries.Names() {
		example := strings.ReplaceAll(must(queries.Get(name)).Example, "--fail-on-rows", "")
		for _, match := range shellWord.FindAllStringSubmatch(example, -1)[1:] {
			args[name] = append(args[name], match[1]+match[2]+match[3])
		}
	}
	return args
}

// upgrade returns the arguments of check or plan for some files.
func upgrade(command, files string) []string {
	return []string{command, "--from", "1.27.8", "--to", "1.32", files}
}

func (b *bench) questions() {
	url := b.fullDatabase("bench")
	timeAll := func(what string, calls map[string][]string) {
		b.againstGrep(what, slices.Sorted(maps.Keys(calls)), func(name string) { b.command(name, url, calls[name]...) })
	}
	timeAll("question", examples())
	if *cluster != "" {
		fmt.Println()
		timeAll("command", map[string][]string{"changelogdb check": upgrade("check", *cluster), "changelogdb plan": upgrade("plan", *cluster)})
	}
}

// One of each kind of page.
var pages = []string{
	"/",
	"/q/regressions?sig=network&confirmed=true",
	"/q/upgrade?from=1.28.5&to=1.31.4",
	"/q/exposure?release=1.28.11",
	"/q/search?text=conntrack",
	"/q/symptom?text=kube-proxy+high+CPU&release=1.32.1",
	"/release/v1.30.6",
	"/change/122815",
	"/name/SidecarContainers",
	"/kep/753",
	"/plan?from=1.27.8&to=1.32",
	"/fleet",
	"/fleet/prod-eu",
}

func (b *bench) pages() {
	web := exec.CommandContext(b.ctx, *program, "web", "--listen", "127.0.0.1:0", "--database-url", b.fullDatabase("bench"))
	stdout := must(web.StdoutPipe())
	stopOn(web.Start())
	defer func() { stopOn(errors.Join(web.Process.Signal(os.Interrupt), web.Wait())) }()
	site := strings.TrimSpace(must(bufio.NewReader(stdout).ReadString('\n')))

	b.againstGrep("page", pages, func(page string) {
		start := time.Now()
		reply, err := http.DefaultClient.Do(must(http.NewRequestWithContext(b.ctx, http.MethodGet, site+page, nil)))
		stopOn(err)
		defer reply.Body.Close()
		if must(io.Copy(io.Discard, reply.Body)); reply.StatusCode != http.StatusOK {
			panic(page + ": " + reply.Status)
		}
		b.ms.add(page, time.Since(start).Seconds()*1000)
	})
}

// againstGrep runs each of some steps in turn with grep, and prints their ratios.
func (b *bench) againstGrep(what string, names []string, run func(name string)) {
	for range *rounds {
		for _, name := range names {
			run(name)
			b.time("grep", "grep", append([]string{"-i", "regression"}, changelogs()...)...)
		}
	}
	grep := b.ms.median("grep")
	fmt.Printf("| The %s | Time | Ratio to `grep`, %.1f ms |\n| --- | --- | --- |\n", what, grep)
	var ratios []float64
	for _, name := range names {
		ratios = append(ratios, b.ms.median(name)/grep)
		fmt.Printf("| `%s` | %.0f ms | %.1fx |\n", name, b.ms.median(name), b.ms.median(name)/grep)
	}
	fmt.Printf("\nThe median %s takes %.1fx, and the slowest %.1fx.\n", what, median(ratios), slices.Max(ratios))
}

// check times check on a folder of manifests, and Pluto too if its path is given.
func (b *bench) check() {
	if *manifests == "" {
		fmt.Println("To time check, name a folder with MANIFESTS.")
		return
	}
	const ours, theirs = "changelogdb check", "pluto detect-files"
	url := b.fullDatabase("bench")
	for range *rounds {
		b.command(ours, url, upgrade("check", *manifests)...)
		if *pluto != "" {
			b.time(theirs, *pluto, "detect-files", "--directory", *manifests, "--target-versions", "k8s=v1.32.0",
				// These change only its exit code.
				"--ignore-deprecations", "--ignore-removals", "--ignore-unavailable-replacements")
		}
	}
	row := func(name string) {
		fmt.Printf("| `%s` | %.0f ms | %.0f ms | %.0f MiB |\n", name, b.ms.median(name), b.cpuMS.median(name), b.peakMiB.median(name))
	}
	fmt.Printf("| On the manifests | Time | CPU, without Postgres's | Peak memory |\n| --- | --- | --- | --- |\n")
	row(ours)
	if *pluto == "" {
		fmt.Println("\nTo compare it with Pluto, name that program with PLUTO.")
		return
	}
	row(theirs)
	fmt.Printf("\n`check` takes %.2fx.\n", b.ms.median(ours)/b.ms.median(theirs))
}
