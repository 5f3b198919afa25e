package wording

import (
	"path"
	"strings"
)

// The parts of a note about Go. "kubernetes" stands for the name of any project.
var (
	// The note must open with the news: further in, a Go version is that of some image or client.
	noteOpening = `^(?:\w+: )?`
	updateVerb  = anyOf(`update[ds]?`, `upgrade[ds]?`, `bump(?:ed|s)?`, `revert(?:ed|s)?`)

	// goAndNumber captures the new version in " Go 1.40" or " Golang version was updated from 1.39 to v1.40rc1".
	goAndNumber = ` go(?:lang)?(?: versions?)?` +
		optional(` is`, ` was`, ` has been`, ` it is compiled with`) +
		optional(` updated`, ` upgraded`) +
		`(?: from \S+)?(?: to)? ?(?:go|v)?` +
		`(1\.\d{1,3}(?:\.\d{1,3})?(?:-?(?:rc|beta)\.?\d{1,3})?)`
)

var namesGoVersion = newRules(
	rule{
		name:            "built with Go",
		words:           []string{"buil"},
		pattern:         noteOpening + `(?:kubernetes(?: \S+){0,3} )?buil[dt](?: kubernetes)? (?:with|using)` + goAndNumber,
		examples:        []string{"Kubernetes is now built with Go 1.40.3", "Build Kubernetes using go1.41rc2"},
		counterexamples: []string{"The gong image is now built with Go 1.40.2"},
	},
	rule{
		name:            "compiled with Go",
		words:           []string{"compile"},
		pattern:         noteOpening + `compiled?(?: binaries)? (?:with|using)` + goAndNumber,
		examples:        []string{"Compile binaries using go 1.40.3.", "Compile with Go 1.40+"},
		counterexamples: []string{"Compile the gong image with Go 1.40"},
	},
	rule{
		name: "updated to Go",
		pattern: noteOpening + `(?:kubernetes (?:has been |\S+ )?)?` + updateVerb +
			`(?: the)?(?: kubernetes)?(?: build environment)?(?: to)?` +
			optional(` use`, ` build with`, ` version of`) + goAndNumber,
		examples:        []string{"deps: Update to Golang 1.40", "Kubernetes has been upgraded to use Go 1.40.1"},
		counterexamples: []string{"Upgrade go-gong to v1.2.3", "Bump the gong image, based on Go 1.40.1"},
	},
	rule{
		name:            "the Go version is",
		pattern:         noteOpening + `the(?: default)?` + goAndNumber,
		examples:        []string{"The Go version was upgraded from go1.8.3 to go1.9.2"},
		counterexamples: []string{"The minimum supported Go version is 1.40"},
	},
)

// asGoSpellsIt turns 1.40-rc.2 into 1.40rc2.
var asGoSpellsIt = strings.NewReplacer("-rc.", "rc", "-rc", "rc", "-beta.", "beta", "-beta", "beta")

// goVersion returns the version of Go that the note says the release is built with.
func goVersion(text, project string) string {
	const longestOpening = 90
	opening := text[:min(len(text), longestOpening)]
	if !strings.Contains(opening, " go") {
		return ""
	}
	opening = strings.Replace(opening, path.Base(project)+" ", "kubernetes ", 1)
	for i := range namesGoVersion {
		if number, _, ok := namesGoVersion[i].capture(opening); ok {
			return asGoSpellsIt.Replace(number)
		}
	}
	return ""
}
