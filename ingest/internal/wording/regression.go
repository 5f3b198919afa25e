package wording

import (
	"regexp"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

var (
	// A regression that is tested for, warded off, denied or only feared.
	noRegression = regexp.MustCompile(`\x00s?[ -](test|suite|coverage)|\bnot (an? |the )?\x00` +
		`|\b(prevent(s|ing)?|avoid(s|ing)?|against|catch(es)?|detects?|no|without|observ\w+|encounter\w*|(may|might|could) \w+)( an?| any)?( \w+)? \x00`)
	fixVerb = regexp.MustCompile(`\b((bug|hot)?fix|resolv|revert|restor|address(es|ed)|correct(s|ed)|repair|mitigat|roll(s|ed)? back)|(was a|caused) regression|regression that existed`)
)

func fixesRegression(text string) bool {
	return affirms(text, "regression", noRegression) && fixVerb.MatchString(text)
}

const (
	version = `(?:version |release |kubernetes )?v?(\d+\.\d+(?:\.\d+(?:-(?:alpha|beta|rc)\.\d+)?)?)(?:\.x)?\+?`
	fault   = `\b(?:regression|bug|issue|problem|leak|panic|race|crash)s?`
)

// blames lists the ways to blame a version.
var blames = []struct {
	pattern         *regexp.Regexp
	needsRegression bool // without that word, the version may date a feature
}{
	{regexp.MustCompile(fault + `,? \(?(?:(?:that|which) )?(?:was |were )?(?:introduced|exposed) (?:in|with|since|by) ` + version), false},
	{regexp.MustCompile(`regressions? (?:in|on|with) [\w -]{1,60}? introduced (?:in|with|since) ` + version), true},
	{regexp.MustCompile(`regression(?: bug)? in default \S+ configurations \(introduced in ` + version), true},
	{regexp.MustCompile(`(?:^|\b(?:an?|the|possible|fix\w*|resolve\w*):? )` + version + ` (?:[a-z-]+ ){0,2}?` + fault), false},
	{regexp.MustCompile(fault + `(?: bug| that existed)? (?:in|since|from) (?:the )?(?:default |kube[\w-]+ )?` + version), false},
	{regexp.MustCompile(`\bin (?:the )?default ` + version + ` configurations`), false},
	{regexp.MustCompile(fault + `\b[^.]*? in ` + version + ` (?:and (?:later|newer|above)|pre-?releases?|release candidates)`), false},
	{regexp.MustCompile(`regressions? introduced by [^.]*? by default (?:in|since) ` + version), true},
}

var furtherVersion = regexp.MustCompile(`^(?:,|,? and|,? or| ?/) ?` + version)

// blamedVersion returns the earliest version that a fix says its fault came in
// with. A note may also name the one that showed it, or one for each branch.
func blamedVersion(text string, regression bool, release schema.Version) (blamed string) {
	if !regression && !containsAny(text, "fix", "resolve") || !hasDottedNumber(text) {
		return ""
	}
	text = strings.ReplaceAll(text, "known issue", "") // that is not what the note fixes
	var earliest schema.Version
	for _, blame := range blames {
		if blame.needsRegression && !regression {
			continue
		}
		for m, rest := blame.pattern.FindStringSubmatchIndex(text), text; m != nil; m = furtherVersion.FindStringSubmatchIndex(rest) {
			name := rest[m[2]:m[3]]
			if v, ok := ownVersion(name, release); ok && (blamed == "" || v.Compare(earliest) < 0) {
				blamed, earliest = name, v
			}
			rest = rest[m[1]:]
		}
	}
	return blamed
}

// ownVersion rules out numbers that cannot be releases of the project, such as
// the version of a library.
func ownVersion(name string, release schema.Version) (schema.Version, bool) {
	if strings.Count(name, ".") == 1 {
		name += ".0"
	}
	v, err := schema.ParseVersion(name)
	return v, err == nil && (release.IsZero() || v.Major() == release.Major() || v.Major() == release.Major()-1 && v.Major() > 0)
}

func hasDottedNumber(text string) bool {
	for i := 1; i+1 < len(text); i++ {
		if text[i] == '.' && isDigit(text[i-1]) && isDigit(text[i+1]) {
			return true
		}
	}
	return false
}

var versionPhrase = regexp.MustCompile(`(?:(?:introduced )?\b(?:in|since) )?` + version)

// withoutBlame drops the blamed version, in which the backports of one fix differ.
func withoutBlame(text, blamed string) string {
	for _, m := range versionPhrase.FindAllStringSubmatchIndex(text, -1) {
		if text[m[2]:m[3]] == blamed {
			return Squeeze(text[:m[0]] + text[m[1]:])
		}
	}
	return text
}
