//go:build linux

package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"github.com/changelogdb/changelogdb/schema"
)

func (b *bench) read(path string) []byte {
	text, err := os.ReadFile(path)
	b.fail(err)
	return text
}

// write writes a file in a scratch folder, and returns that folder.
func (b *bench) write(folder, name string, text []byte) string {
	dir := filepath.Join(b.scratch, folder)
	b.fail(os.MkdirAll(dir, 0o700))
	b.fail(os.WriteFile(filepath.Join(dir, name), text, 0o600))
	return dir
}

var (
	version  = regexp.MustCompile(`\bv1(\.\d+\.\d+)`)
	prNumber = regexp.MustCompile(`(\[#|\(#|/pull/)(\d+)`)
)

// renumbered returns the nth copy of a changelog, with a major version and PR numbers of its own.
func renumbered(text []byte, n int) []byte {
	text = version.ReplaceAll(text, fmt.Appendf(nil, "v%d${1}", n))
	return prNumber.ReplaceAllFunc(text, func(match []byte) []byte {
		m := prNumber.FindSubmatch(match)
		return fmt.Appendf(nil, "%s%d%07s", m[1], n, m[2])
	})
}

func (b *bench) writeTenfold() (dir string) {
	for _, file := range b.files {
		for n := 1; n <= 10; n++ {
			dir = b.write("tenfold", fmt.Sprintf("%d-%s", n, filepath.Base(file)), renumbered(b.read(file), n))
		}
	}
	return dir
}

// writeLargeFile joins copies of the changelogs into one file of at least size bytes.
func (b *bench) writeLargeFile(size int) (dir string) {
	var joined []byte
	for i := 0; len(joined) < size && b.err == nil; i++ {
		text := renumbered(b.read(b.files[i%len(b.files)]), 1+i/len(b.files))
		_, withoutContents, _ := bytes.Cut(text, []byte("\n# v"))
		joined = append(append(joined, "\n# v"...), withoutContents...)
	}
	return b.write("large", "CHANGELOG.md", joined)
}

// writeEarlier copies the changelogs, taking each from the older folder if it is there.
func (b *bench) writeEarlier(older string) (dir string) {
	for _, file := range b.files {
		name := filepath.Base(file)
		if _, err := os.Stat(filepath.Join(older, name)); err == nil {
			file = filepath.Join(older, name)
		}
		dir = b.write("earlier", name, b.read(file))
	}
	return dir
}

// writeNeighbour gives another project three or four of the changelogs, some 2,500 entries. It
// keeps their versions, PR numbers, authors and SIGs, which is the hardest case for an index.
func (b *bench) writeNeighbour(n int, project string) (dir string) {
	for i := range 3 + n%2 {
		file := b.files[(4*n+i)%len(b.files)]
		dir = b.write(project, filepath.Base(file), bytes.ReplaceAll(b.read(file), []byte(schema.Kubernetes), []byte(project)))
	}
	return dir
}

// writeSmallEdit writes a recent changelog with one note reworded, in another way for each round.
func (b *bench) writeSmallEdit(round int) (dir string) {
	const name = "CHANGELOG-1.34.md"
	edited := bytes.Replace(b.read(b.inCorpus("kubernetes/"+name)), []byte("\n- Fixed "), fmt.Appendf(nil, "\n- Fixed, for the %dth time, ", round+4), 1)
	return b.write("edit", name, edited)
}
