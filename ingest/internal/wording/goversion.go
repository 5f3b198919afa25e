package wording

import (
	"path"
	"regexp"
	"strings"
)

// The note must open with the news: further in, a Go version is that of some image or client.
var builtWithGo = regexp.MustCompile(`^(?:\w+: )?(?:` +
	`(?:kubernetes(?: \S+){0,3} )?buil[dt](?: kubernetes)? (?:with|using)` +
	`|(?:kubernetes (?:has been |\S+ )?)?(?:update[ds]?|upgrade[ds]?|bump(?:ed|s)?|revert(?:ed|s)?)(?: the)?(?: kubernetes)?(?: build environment)?(?: to)?(?: use| build with| version of)?` +
	`|the(?: default)?` +
	`) go(?:lang)?(?: versions?)?(?: (?:is|was|has been|it is compiled with))?(?: up(?:dat|grad)ed)?(?: from \S+)?(?: to)? ?(?:go|v)?` +
	`(1\.\d{1,3}(?:\.\d{1,3})?(?:-?(?:rc|beta)\.?\d{1,3})?)`)

// goVersion returns the version of Go that the note says the release is built with.
func goVersion(text, project string) string {
	opening := text[:min(len(text), 90)]
	if !strings.Contains(opening, " go") {
		return ""
	}
	opening = strings.Replace(opening, path.Base(project)+" ", "kubernetes ", 1)
	m := builtWithGo.FindStringSubmatch(opening)
	if m == nil {
		return ""
	}
	return strings.NewReplacer("-rc.", "rc", "-rc", "rc", "-beta.", "beta", "-beta", "beta").Replace(m[1])
}
