// Package definitions holds the source of the schema's views and functions, in one file for each.
// It knows nothing of a database: package migrate applies the files.
package definitions

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
)

//go:embed views/*.sql functions/*.sql
var files embed.FS

// A Definition makes or replaces the view or the function of one name, with its comments.
type Definition struct {
	Name string
	Path string
	SQL  string
}

// All returns every definition, each after those that it uses.
func All() []Definition {
	unplaced := read()
	comment := regexp.MustCompile(`(?m)--.*|^COMMENT ON .*`)
	qualifiedName := regexp.MustCompile(`\bchangelog\.(\w+)`)

	var ordered []Definition
	var place func(name string)
	place = func(name string) {
		definition, found := unplaced[name]
		if !found {
			return
		}
		delete(unplaced, name)
		code := comment.ReplaceAllString(definition.SQL, "")
		for _, used := range qualifiedName.FindAllStringSubmatch(code, -1) {
			place(used[1])
		}
		ordered = append(ordered, definition)
	}
	for _, name := range slices.Sorted(maps.Keys(unplaced)) {
		place(name)
	}
	return ordered
}

// Hash returns a value that changes with any edit to the files.
var Hash = sync.OnceValue(func() string {
	sum, buffer := sha256.New(), make([]byte, 4096) // every question needs the hash, and copies of the files would double its cost
	for _, path := range paths() {
		file, _ := files.Open(path)             // it is embedded,
		_, _ = io.CopyBuffer(sum, file, buffer) // and a hash takes any write
	}
	return hex.EncodeToString(sum.Sum(nil))
})

func paths() []string {
	sorted, _ := fs.Glob(files, "*/*.sql") // the pattern is valid
	return sorted
}

func read() map[string]Definition {
	byName := map[string]Definition{}
	for _, file := range paths() {
		sql, _ := files.ReadFile(file) // it is embedded
		name := strings.TrimSuffix(path.Base(file), ".sql")
		byName[name] = Definition{Name: name, Path: file, SQL: string(sql)}
	}
	return byName
}
