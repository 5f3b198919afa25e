package wording

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

var (
	modulePath    = lazyregexp.New(`^[\w.-]+(?:/[\w.-]+)+$`)
	moduleVersion = lazyregexp.New(`^v?\d+\.\d+(?:\.\d+)?(?:-[\w.-]+)?$`)

	// What stands before the new version, and what else may stand between a module and that.
	beforeNewVersion = []string{"to", "->", "=>", "→"}
	withinABump      = []string{"from", "version", "is", "was", "has", "been", "bumped", "updated", "updates", "upgraded"}
)

// BumpedModules returns each module that a note takes to a version, as "example.org/net@v0.5.0", sorted.
// A module is told by the slash in its path.
func BumpedModules(text string) []string {
	if !strings.Contains(text, "/") {
		return nil
	}
	words := strings.Fields(strings.ToLower(text))
	for i, word := range words {
		words[i] = strings.Trim(word, "`\"'()[],.:;+")
	}
	var bumped []string
	for i, word := range words {
		if !strings.Contains(word, "/") {
			continue
		}
		if version := newVersion(words[i+1:]); version != "" && modulePath.MatchString(word) {
			bumped = append(bumped, word+"@"+version)
		}
	}
	slices.Sort(bumped)
	return slices.Compact(bumped)
}

// newVersion returns v0.5.0 if the words open as "to 0.5.0" or "is bumped from v0.4.0 to v0.5.0" do, and else "".
func newVersion(words []string) string {
	isNext := false
	for _, word := range words {
		switch {
		case slices.Contains(beforeNewVersion, word):
			isNext = true
		case slices.Contains(withinABump, word):
		case !moduleVersion.MatchString(word):
			return ""
		case isNext:
			return "v" + strings.TrimPrefix(word, "v")
		}
	}
	return ""
}
