package parse

import (
	"regexp"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

// A releaseTitle is a heading, read as that of a release. Whether it starts one
// also depends on the headings around it.
type releaseTitle struct {
	name           string // of the product or package before the version, in lower case
	isPackage      bool   // it is written name@1.1.0
	version, alias schema.Version
	isShort        bool // the version has two numbers
	hasRemark      bool // more than a word follows the version, outside of brackets
	date           writtenDate
	yanked         bool
	unreleased     bool
	isOdd          bool // it looks like a release, and no version can be read
}

const versionPattern = `v?\d+\.\d+(?:[\w.+-]*\w)?`

var (
	// What may stand before a version without naming a product.
	titleOpening = opening(`(?i:(?:release notes|changelog|changes|notes|what.s new|new)(?: for| in)?|releases?|version|tag)[: ]+(?:- )?`)
	titleParts   = regexp.MustCompile(`(?i)^\[?(?P<name>[@a-z][\w@/.-]*?(?: [a-z][\w.-]*?){0,2}?(?:[@/_-]|:? (?:- |version |release )?))??` +
		`\[?(?P<version>` + versionPattern + `)]?` +
		`(?: ?/ ?(?P<alias>` + versionPattern + `))?` +
		`\.?(?P<rest>$|[\s:,(/].*)`)
	// A title that goes on from one of these is about a version, and is not its heading: "Upgrading to 1.2.0".
	aboutVersion = regexp.MustCompile(`(?i)\b(?:to|since|from|for|with|in|of|on|and|before|after|than|bump|update|upgrade|upgrading|migrating|requires?|support)\b`)
	remark       = regexp.MustCompile(`(?i)^[\s,]*[a-z]+ [a-z]`)

	unreleasedTitle = regexp.MustCompile(`(?i)^\W*(?:unreleased\b.*|.*\(unreleased\)|(?:upcoming|next)(?: release| version)?|v?next|main|master|head|in development)\W*$`)
	unreleasedMark  = regexp.MustCompile(`(?i)\b(?:unreleased|not (?:yet )?released|tb[acd]|in progress|in development|upcoming|yyyy|xx)\b|\?\?`)
	yankedMark      = regexp.MustCompile(`(?i)\b(?:yanked|retracted|withdrawn|revoked)\b`)
	partialDate     = regexp.MustCompile(`(?i)\b` + yearPattern + `-\d\d\b|\b` + monthPattern + `,? \d{4}\b|\b\d\d[./-]\d\d[./-]\d\d\b`)
	// v1.x, vX.Y.Z, 1.2.3_4, v7
	oddVersion = regexp.MustCompile(`(?i)^\[?(?:v?\d+\.[\dx]|vx\.y|v\d+]?(?:$| [^a-z]))`)
)

// readReleaseTitle reports whether the plain text of a heading may be that of a release.
func readReleaseTitle(title string) (t releaseTitle, ok bool) {
	title = undecorated(title)
	if baseHeading.MatchString(title) {
		return t, false
	}
	t.date = findDate(title)
	undated := strings.TrimLeft(strings.Replace(title, t.date.text, "", 1), " -–—:,/()[]|")
	if strings.Contains(undated, ".") && t.readVersion(undated) {
		return t, true
	}
	if isDotted := strings.Count(t.date.text, ".") == 2; isDotted && t.readVersion(title) {
		return t, true // a calendar version, which is its own date
	}
	t.unreleased = unreleasedTitle.MatchString(title)
	isDateAlone := t.date.text != "" && strings.Trim(withoutOpening(undated+" "), " ()[]") == ""
	t.isOdd = !t.unreleased && (isDateAlone || oddVersion.MatchString(withoutOpening(undated)))
	if t.isOdd && unreleasedMark.MatchString(title) { // "v2.x (TBD)"
		t.isOdd, t.unreleased = false, true
	}
	return t, t.unreleased || t.isOdd
}

func withoutOpening(title string) string {
	for range 2 { // "Changelog for version 1.2.0"
		title = title[len(titleOpening.FindString(title)):]
	}
	return title
}

func (t *releaseTitle) readVersion(title string) bool {
	m := match(titleParts, withoutOpening(title))
	name, rest := m.group("name"), m.group("rest")
	if !m.ok() || strings.Contains(name, " ") && aboutVersion.MatchString(name) {
		return false
	}
	version, isShort := looseVersion(m.group("version"))
	if version.IsZero() {
		return false
	}
	t.version, t.isShort = version, isShort
	if t.alias, _ = looseVersion(m.group("alias")); !t.alias.IsZero() && t.alias.Compare(t.version) < 0 {
		t.version, t.alias = t.alias, t.version
	}
	t.name, t.isPackage = productName(name), strings.HasSuffix(name, "@")
	t.hasRemark = remark.MatchString(rest) && !strings.EqualFold(strings.TrimSpace(rest), "release notes")
	t.yanked = yankedMark.MatchString(rest)
	t.unreleased = unreleasedMark.MatchString(rest)
	if t.date.text == "" {
		t.date.text = partialDate.FindString(rest)
	}
	return true
}

var nameEnding = regexp.MustCompile(`(?: version| release)?[ :@/_-]*$`)

func productName(prefix string) string {
	return nameEnding.ReplaceAllString(strings.ToLower(prefix), "")
}

var twoNumbers = regexp.MustCompile(`(?i)^(v?\d+\.\d+)((?:[-+a-z].*)?)$`)

// looseVersion is ParseVersion, and also reads "1.2" as v1.2.0. It returns the zero Version for anything else.
func looseVersion(s string) (v schema.Version, isShort bool) {
	if m := twoNumbers.FindStringSubmatch(s); m != nil {
		s, isShort = m[1]+".0"+m[2], true
	}
	v, _ = schema.ParseVersion(s)
	return v, isShort
}

var tagParts = regexp.MustCompile(`(?i)^(.*?)(v?\d+\.\d+.*|v\d+)$`)

// SplitTag reads a Git tag: "v1.2.0", "1.2", "helm-chart-4.1.0", "api/v1.2.0".
// The prefix is all that stands before the version and its "v".
func SplitTag(tag string) (prefix string, version schema.Version, ok bool) {
	m := tagParts.FindStringSubmatch(strings.TrimSpace(tag))
	if m == nil {
		return "", schema.Version{}, false
	}
	number := m[2]
	if !strings.Contains(number, ".") {
		number += ".0"
	}
	version, _ = looseVersion(number)
	return m[1], version, !version.IsZero()
}
