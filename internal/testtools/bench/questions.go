//go:build linux

package main

import (
	"regexp"
	"slices"

	"github.com/changelogdb/changelogdb/queries"
)

// A call is a command to time, with the name that it is reported under.
type call struct {
	name string
	args []string
}

// examples returns the example in the header of each question.
func (b *bench) examples() (calls []call) {
	for _, name := range queries.Names() {
		q, err := queries.Get(name)
		if err != nil {
			b.fail(err)
			return nil
		}
		words := shellWords(q.Example)[1:]
		calls = append(calls, call{name, slices.DeleteFunc(words, func(word string) bool { return word == "--fail-on-rows" })})
	}
	return calls
}

// shellWord matches a word in single quotes, in double quotes, or in none.
var shellWord = regexp.MustCompile(`'([^']*)'|"([^"]*)"|(\S+)`)

func shellWords(line string) (words []string) {
	for _, match := range shellWord.FindAllStringSubmatch(line, -1) {
		words = append(words, match[1]+match[2]+match[3])
	}
	return words
}

func (b *bench) questions() {
	url, examples := b.fullDatabase("bench"), b.examples()
	b.loadSmallFleet(url)
	var commands []call
	if b.cluster != "" {
		for _, name := range []string{"check", "plan"} {
			commands = append(commands, call{"changelogdb " + name, []string{name, "--from", "1.27.8", "--to", "1.32", b.cluster}})
		}
	}
	for range b.rounds {
		for _, c := range slices.Concat(examples, commands) {
			b.command(c.name, url, c.args...)
			b.grep()
		}
	}
	b.printAgainstGrep("question", names(examples))
	b.printAgainstGrep("command", names(commands))
}

func names(calls []call) (all []string) {
	for _, c := range calls {
		all = append(all, c.name)
	}
	return all
}

func (b *bench) printAgainstGrep(what string, names []string) {
	if len(names) == 0 {
		return
	}
	grep := b.median("grep")
	b.printf("| The %s | Time | Ratio to `grep`, %.1f ms |\n| --- | --- | --- |\n", what, grep)
	var ratios []float64
	for _, name := range names {
		ratios = append(ratios, b.median(name)/grep)
		b.printf("| `%s` | %.0f ms | %.1fx |\n", name, b.median(name), b.median(name)/grep)
	}
	b.printf("\nThe median %s takes %.1fx, and the slowest %.1fx.\n\n", what, median(ratios), slices.Max(ratios))
}
