package parse

import (
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// A releaseTitle is a heading, read as that of a release. Whether it starts one
// also depends on the headings around it.
type releaseTitle struct {
	name           string // of the product or package before the version, in lower case
	isPackage      bool   // it is written name@1.1.0
	version, alias schema.Version
	isShort        bool   // the version has two numbers
	remark         string // what follows the version
	hasRemark      bool   // more than a word follows the version, outside of brackets
	date           writtenDate
	yanked         bool
	unreleased     bool
	isOdd          bool   // it looks like a release, and no version can be read
	wholeNumber    string // of an odd one such as "Version 12"
}

const (
	versionPattern = `v?\d+\.\d+(?:[\w.+-]*\w)?`
	numbersPattern = `v?\d+(?:\.\d+)+`
)

var (
	// What may stand before a version without naming a product.
	titleOpening = opening(`(?i:(?:release notes|changelog|changes|notes|what.s new|new)(?: for| in)?|` +
		`(?:(?:major|minor|patch|security|bug ?fix|maintenance|final|stable|initial|first|lts) )?releases?|hotfix|versions?|(?:v|ver|rel)\.?|tag)[: ]+(?:- )?`)
	titleParts = lazyregexp.New(`(?i)^\[?` +
		`(?P<name>[@a-z][\w@/.-]*?(?: [a-z][\w.-]*?){0,3}?(?:[@/_-]|:? (?:- |version |release )?))??` +
		`[\[(#]?(?P<version>` + versionPattern + `)]?` +
		`(?: ?/ ?(?P<alias>` + versionPattern + `)(?:/` + versionPattern + `)*)?` +
		`[\]).?]?(?P<rest>$|[\s:,(/].*)`)
	// "1.1.0 -> 1.2.0" and "Changes between 1.1.0 and 1.2.0" head the notes of 1.2.0.
	rangeOpening = opening(`(?i:(?:from )?` + numbersPattern + `(?: to | ?(?:->|→|\.\.\.?) ?)|between ` + numbersPattern + ` and )`)
	// "1.2.0 RC1", "1.2.0 (beta 2)", "1.2.0~rc1". With no number, "1.2.0 Beta" is 1.2.0 itself.
	looseStage = lazyregexp.New(`(?i)(\d\.\d+)(?: \(?|[_~])(alpha|beta|preview|rc|release candidate)[ .-]?(\d{1,3})(?:\)|$|\s)`)
	// A title that goes on from one of these is about a version, and is not its heading: "Upgrading to 1.2.0".
	aboutVersion = lazyregexp.New(`(?i)\b(?:to|since|from|for|with|in|of|on|and|before|after|than|bump|update|upgrade|upgrading|migrating|requires?|support)\b`)
	remark       = lazyregexp.New(`(?i)^[\s,]*[a-z]+ [a-z]`)

	unreleasedTitle = lazyregexp.New(`(?i)^\W*(?:` + strings.Join(unreleasedTitles, "|") + `)\W*$`)
	unreleasedMark  = lazyregexp.New(`(?i)\b(?:unreleased|(?:not|not yet|never) (?:released|published)|tb[acd]|in progress|in development|upcoming|yyyy|xx)\b|\(pending\)|\?\?`)
	yankedMark      = lazyregexp.New(`(?i)\b(?:yanked|retracted|withdrawn|revoked|do not use)\b|[\[(]pulled[\])]`)
	partialDate     = lazyregexp.New(`(?i)\b` + yearPattern + `-\d\d\b|\b\d{4}-\d\d-\d\d\b|\b` + monthPattern + `,? \d{4}\b|\b\d\d[./-]\d\d[./-]\d\d\b`)
	// v1.x, vX.Y.Z, 1.2.3_4, v7
	oddVersion = lazyregexp.New(`(?i)^\[?(?:v?\d+\.[\dx]|vx\.y|v\d+]?(?:$| [^a-z]))`)
	// Version 12, v12
	wholeVersion = lazyregexp.New(`(?i)^\[?(?:version |release |v)(\d{1,9})(?:$|[\] ])`)
)

// unreleasedTitles head the notes that have not shipped, and have no version.
var unreleasedTitles = []string{
	`unreleased\b.*`,
	`.*[(/] ?unreleased`, // master / unreleased
	`(?:changes )?not (?:yet )?released(?: yet)?`,
	`(?:upcoming|pending|next)(?: release| version)?|version next|vnext(?: \(\w+)?`,
	`(?:main|master)(?: \(\D*)?|head|tip|dev|nightly|in development|(?:work )?in progress|wip|tbd`,
}

const struckOut = "~~"

// readReleaseTitle reports whether the plain text of a heading may be that of a release.
func readReleaseTitle(title string) (t releaseTitle, ok bool) {
	t.yanked = strings.HasPrefix(title, struckOut)
	title = undecorated(strings.Trim(strings.ReplaceAll(title, struckOut, ""), "*"))
	if baseHeading.MatchString(title) {
		return t, false
	}
	t.date = findDate(title)
	undated := strings.Replace(title, t.date.text, "", 1)
	undated = strings.TrimRight(strings.TrimLeft(undated, " -–—:,/()[]|"), " -–—")
	if strings.Contains(undated, ".") && t.readVersion(undated) {
		return t, true
	}
	if isDotted := strings.Count(t.date.text, ".") == 2; isDotted && t.readVersion(title) {
		if len(t.date.text) < len("2031.06.15") { // the last number of 2031.6.2 counts the patches
			t.date = writtenDate{}
		}
		return t, true // a calendar version, which may be its own date
	}
	t.unreleased = unreleasedTitle.MatchString(title)
	isDateAlone := t.date.text != "" && strings.Trim(withoutOpening(undated+" "), " ()[]") == ""
	if m := wholeVersion.FindStringSubmatch(undated); m != nil {
		t.wholeNumber = m[1]
	}
	t.isOdd = !t.unreleased && (isDateAlone || t.wholeNumber != "" || oddVersion.MatchString(withoutOpening(undated)))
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
	title = withoutOpening(withUsualStage(title))
	rangeStart := rangeOpening.FindString(title)
	m := match(titleParts, title[len(rangeStart):])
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
	t.remark = strings.TrimLeft(rest, " ,:-–—")
	t.hasRemark = remark.MatchString(rest) && !strings.EqualFold(strings.TrimSpace(rest), "release notes")
	t.hasRemark = t.hasRemark || rangeStart != "" // within a release, a range heads a guide to migrating
	t.yanked = t.yanked || yankedMark.MatchString(rest)
	t.unreleased = unreleasedMark.MatchString(rest)
	if t.name == "unreleased" { // "Unreleased (1.2.0)"
		t.name, t.unreleased = "", true
	}
	if t.date.text == "" {
		t.date.text = partialDate.FindString(rest)
	}
	return true
}

// withUsualStage writes "1.2.0 RC 1" as "1.2.0-RC.1".
func withUsualStage(title string) string {
	m := looseStage.FindStringSubmatch(title)
	if m == nil {
		return title
	}
	numbers, stage, count := m[1], m[2], m[3]
	if strings.EqualFold(stage, "release candidate") {
		stage = "rc"
	}
	return strings.Replace(title, m[0], numbers+"-"+stage+"."+count+" ", 1)
}

var nameEnding = lazyregexp.New(`(?: version| release)?[ :@/_-]*$`)

// channel is what stands before the version in "stable-1.2.0". It names no product.
var channel = whole(`stable|edge|lts|mainline`)

func productName(prefix string) string {
	name := nameEnding.ReplaceAllString(strings.ToLower(prefix), "")
	if channel.MatchString(name) {
		return ""
	}
	return name
}

var twoNumbers = lazyregexp.New(`(?i)^(v?\d+\.\d+)((?:[-+a-z].*)?)$`)

// looseVersion is ParseVersion, and also reads "1.2" as v1.2.0. It returns the zero Version for anything else.
func looseVersion(s string) (v schema.Version, isShort bool) {
	if m := twoNumbers.FindStringSubmatch(s); m != nil {
		s, isShort = m[1]+".0"+m[2], true
	}
	v, _ = schema.ParseVersion(s)
	return v, isShort
}

var tagParts = lazyregexp.New(`(?i)^(.*?)(v?\d+\.\d+.*|v\d+)$`)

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
