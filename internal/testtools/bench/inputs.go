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

func corpus(path string) string { return filepath.Join(*corpusDir, path) }

func glob(pattern string) []string { return must(filepath.Glob(corpus(pattern))) }

func changelogs() []string { return glob("kubernetes/*.md") }

func read(path string) []byte { return must(os.ReadFile(path)) }

// everySource returns the arguments that load all that a plain load fetches.
func everySource() []string {
	return []string{
		corpus("kubernetes"),
		"--labels", corpus("labels"), "--labels", corpus("labels-by-release"),
		"--dates", corpus("dates"),
		"--advisories", corpus("advisories"),
		"--support", corpus("support/kubernetes.md"),
		"--apis", corpus("lifecycle/versions.yaml"),
		"--feature-gates", corpus("lifecycle/versioned_feature_list.yaml"), "--feature-gates", corpus("gate-pages"),
		"--reference", corpus("reference"),
		"--keps", corpus("keps"),
	}
}

// write writes a scratch file, and returns its path.
func (b *bench) write(name string, text []byte) string {
	path := filepath.Join(b.scratch, name)
	stopOn(os.MkdirAll(filepath.Dir(path), 0o700))
	stopOn(os.WriteFile(path, text, 0o600))
	return path
}

var (
	version  = regexp.MustCompile(`\bv1(\.\d+\.\d+)`)
	prNumber = regexp.MustCompile(`(\[#|\(#|/pull/)(\d+)`)
)

// renumbered returns the nth copy of a changelog, with a major version and PR numbers of its own.
func renumbered(path string, n int) []byte {
	text := version.ReplaceAll(read(path), fmt.Appendf(nil, "v%d${1}", n))
	return prNumber.ReplaceAllFunc(text, func(match []byte) []byte {
		m := prNumber.FindSubmatch(match)
		return fmt.Appendf(nil, "%s%d%07s", m[1], n, m[2])
	})
}

func (b *bench) writeTenfold() (paths []string) {
	for _, file := range changelogs() {
		for n := 1; n <= 10; n++ {
			paths = append(paths, b.write(fmt.Sprintf("tenfold/%d-%s", n, filepath.Base(file)), renumbered(file, n)))
		}
	}
	return paths
}

// writeLargeFile joins copies of the changelogs into one file of at least size bytes.
func (b *bench) writeLargeFile(size int) string {
	var joined []byte
	for i, files := 0, changelogs(); len(joined) < size; i++ {
		_, withoutContents, _ := bytes.Cut(renumbered(files[i%len(files)], 1+i/len(files)), []byte("\n# v"))
		joined = append(append(joined, "\n# v"...), withoutContents...)
	}
	return b.write("large/CHANGELOG.md", joined)
}

// writeEarlier copies the changelogs, and then over them those that an older folder has.
func (b *bench) writeEarlier(older string) (dir string) {
	for _, file := range append(changelogs(), glob(older+"/*.md")...) {
		dir = filepath.Dir(b.write("earlier/"+filepath.Base(file), read(file)))
	}
	return dir
}

// writeNeighbour gives another project three or four of the changelogs, some 2,500 entries. It
// keeps their versions, PR numbers, authors and SIGs, which is the hardest case for an index.
func (b *bench) writeNeighbour(n int, project string) (paths []string) {
	files := changelogs()
	for i := range 3 + n%2 {
		file := files[(4*n+i)%len(files)]
		paths = append(paths, b.write(project+"/"+filepath.Base(file), bytes.ReplaceAll(read(file), []byte(schema.Kubernetes), []byte(project))))
	}
	return paths
}

// writeSmallEdit writes a recent changelog with one note reworded, in another way for each round.
func (b *bench) writeSmallEdit(round int) string {
	const name = "kubernetes/CHANGELOG-1.34.md"
	return b.write(name, bytes.Replace(read(corpus(name)), []byte("\n- Fixed "), fmt.Appendf(nil, "\n- Fixed, for the %dth time, ", round+4), 1))
}

// writeFleetOfTen writes a fleet whose clusters each run another release.
func (b *bench) writeFleetOfTen() string {
	text := []byte("clusters:\n")
	for n := range 10 {
		text = fmt.Appendf(text, "- {name: cluster-%d, runs: {kubernetes: 1.%d.%d}}\n", n, 29+n/2, 1+n%2)
	}
	return b.write("ten.yaml", text)
}
