package wording

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

const (
	versionNumber = `\d+\.\d+(?:\.\d+(?:-(?:alpha|beta|rc)\.\d+)?)?`
	// version captures the number in "1.70", "release v1.70.2" or "1.70.x+".
	version = `(?:version |release |kubernetes )?v?(` + versionNumber + `)(?:\.x)?\+?`
)

var (
	faultWords = []string{"regression", "bug", "issue", "problem", "leak", "panic", "race", "crash"}
	fault      = `\b` + anyOf(faultWords...) + `s?`
)

// blamesForFault lists the ways in which any fix names the version that its fault came in with.
var blamesForFault = newRules(
	rule{
		name:            "a fault introduced in a version",
		words:           []string{"introduced", "exposed"},
		pattern:         fault + `,? \(?` + optional(`that `, `which `) + optional(`was `, `were `) + `(?:introduced|exposed) (?:in|with|since|by) ` + version,
		examples:        []string{"Fixed a bug introduced in 1.70.2", "Fixed a leak, which was exposed by v1.70"},
		counterexamples: []string{"Fixed the gong feature introduced in 1.70"},
	},
	rule{
		name:            "a version before the fault",
		words:           faultWords,
		pattern:         anyOf(`^`, `\b(?:an?|the|possible|fix\w*|resolve\w*):? `) + version + ` (?:[a-z-]+ ){0,2}?` + fault,
		examples:        []string{"Fixes a 1.70 regression", "Fixed a v1.70.7+ performance regression"},
		counterexamples: []string{"Fixed a Go 1.40 regression"},
	},
	rule{
		name:            "a fault in a version",
		words:           faultWords,
		pattern:         fault + optional(` bug`, ` that existed`) + ` (?:in|since|from) (?:the )?` + optional(`default `, `kube[\w-]+ `) + version,
		examples:        []string{"Resolved a regression since 1.69.0", "Fixed a crash in kube-proxy 1.70"},
		counterexamples: []string{"Fixed a regression with clients prior to 1.65"},
	},
	rule{
		name:     "the default configurations of a version",
		words:    []string{" configurations"},
		pattern:  `\bin (?:the )?default ` + version + ` configurations`,
		examples: []string{"Fixed silent gongs in default 1.70 configurations"},
	},
	rule{
		name:     "a version and later ones, or its pre-releases",
		words:    []string{" and later", " and newer", " and above", "release"},
		pattern:  fault + `\b[^.]*? in ` + version + ` ` + anyOf(`and (?:later|newer|above)`, `pre-?releases?`, `release candidates`),
		examples: []string{"Fixes a race in gongs in 1.70 and later", "Fixed a panic of gongs in 1.70 pre-releases"},
	},
)

// blamesForRegression lists further ways, which count only in the fix of a
// regression. In another note, the version may date a feature.
var blamesForRegression = newRules(
	rule{
		name:    "a regression in something, introduced in a version",
		words:   []string{" introduced "},
		pattern: `regressions? (?:in|on|with) [\w /-]+? ` + optional(`\(`, `(?:that|which) was `) + `introduced (?:in|with|since) ` + version,
		examples: []string{
			"Fixed a regression in kube-proxy introduced in version 1.66.0+",
			"Fixed regression with adding borrowed gongs panicking and affected the nightly health check introduced in release v1.70.0",
		},
		counterexamples: []string{"Fixed a regression in gongs. Bells were introduced in 1.70"},
	},
	rule{
		name:     "a regression that a later default exposed",
		words:    []string{"(introduced in "},
		pattern:  `regression(?: bug)? in default \S+ configurations \(introduced in ` + version,
		examples: []string{"Fixes a regression in default 1.71 configurations (introduced in 1.70)"},
	},
	rule{
		name:     "a regression introduced by a new default",
		words:    []string{" by default "},
		pattern:  `regressions? introduced by [^.]*? by default (?:in|since) ` + version,
		examples: []string{"Fixed a regression introduced by turning gongs on by default in 1.70"},
	},
)

var everyBlame = slices.Concat(blamesForFault, blamesForRegression)

// furtherVersion matches the next of a list, as in "1.70.2, 1.70.1 and 1.69.4".
var furtherVersion = lazyregexp.New(`^(?:,|,? and|,? or| ?/) ?` + version)

// blamedVersion returns the earliest version that a fix says its fault came in
// with. A note may also name the one that showed it, or one for each branch.
func blamedVersion(text string, fixesRegression bool, release schema.Version) string {
	var blamed string
	var earliest schema.Version
	for _, name := range blamedNumbers(text, fixesRegression) {
		v, ok := ownVersion(name, release)
		if ok && (blamed == "" || v.Compare(earliest) < 0) {
			blamed, earliest = name, v
		}
	}
	return blamed
}

// blamedNumbers returns every version number that a fix blames, as it is written.
func blamedNumbers(text string, fixesRegression bool) []string {
	isFix := fixesRegression || containsAny(text, "fix", "resolve")
	if !isFix || !hasDottedNumber(text) {
		return nil
	}
	text = strings.ReplaceAll(text, "known issue", "") // that is not what the note fixes
	blames := blamesForFault
	if fixesRegression {
		blames = everyBlame
	}
	var numbers []string
	for i := range blames {
		number, rest, ok := blames[i].capture(text)
		for ok {
			numbers = append(numbers, number)
			number, rest, ok = capture(furtherVersion, rest)
		}
	}
	return numbers
}

// ownVersion rules out numbers that cannot be releases of the project, such as
// the version of a library.
func ownVersion(name string, release schema.Version) (schema.Version, bool) {
	if strings.Count(name, ".") == 1 {
		name += ".0"
	}
	v, err := schema.ParseVersion(name)
	if err != nil {
		return v, false
	}
	sameMajor := v.Major() == release.Major()
	previousMajor := v.Major() == release.Major()-1 && v.Major() > 0
	return v, release.IsZero() || sameMajor || previousMajor
}

func hasDottedNumber(text string) bool {
	for i := 1; i+1 < len(text); i++ {
		if text[i] == '.' && isDigit(text[i-1]) && isDigit(text[i+1]) {
			return true
		}
	}
	return false
}

var versionPhrase = lazyregexp.New(`(?:(?:introduced )?\b(?:in|since) )?` + version)

// withoutBlame drops the blamed version, in which the backports of one fix differ.
func withoutBlame(text, blamed string) string {
	for _, m := range versionPhrase.FindAllStringSubmatchIndex(text, -1) {
		phraseStart, phraseEnd, number := m[0], m[1], text[m[2]:m[3]]
		if number == blamed {
			return normalized(text[:phraseStart] + text[phraseEnd:])
		}
	}
	return text
}
