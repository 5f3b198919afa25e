// Package definitions holds the source of the schema's views and functions, in one file for each.
// It knows nothing of a database: package migrate applies the files.
package definitions

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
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
	byName, sum := read(), sha256.New()
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		sum.Write([]byte(byName[name].SQL))
	}
	return hex.EncodeToString(sum.Sum(nil))
})

func read() map[string]Definition {
	byName := map[string]Definition{}
	paths, _ := fs.Glob(files, "*/*.sql") // the pattern is valid
	for _, file := range paths {
		sql, _ := files.ReadFile(file) // it is embedded
		name := strings.TrimSuffix(path.Base(file), ".sql")
		byName[name] = Definition{Name: name, Path: file, SQL: string(sql)}
	}
	return byName
}
