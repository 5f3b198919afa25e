package parse

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// notNotes are the plain texts of paragraphs and bullets that other projects'
// generators write, and that tell of no change.
var notNotes = []string{
	`(?:full )?(?:change ?log|diff|commits|list of changes|compare(?: changes)?)\W+(?:https?://\S+|\S+\.\.\.?\S+)`, // Full Changelog: v1.1.0...v1.2.0
	`full (?:change ?log|diff)|all commits|compare(?: changes)?|https?://\S+/compare/\S+`,
	`see (?:the )?(?:code changes|full change ?log|all commits)(?: (?:and|for) .{0,80})?`,
	`see details for all the changes`,
	`(?:signed-off|co-authored)-by: .*`,
	`the full change ?log (?:is|can be) [\w ]{0,30}:? https?://\S+`,
	`.* made their first contribution\b.*`,
	`thanks?(?: you)?,?(?: to)? all(?: of)?(?: our| the)?(?: contributors)?`,
	`(?:[\w ]+: )?\S+@sha256:[0-9a-f]+`, // an image's digest
	`\d+ (?:new )?(?:commits?(?: merged)?|breaking changes?|feature additions?|bugs? fixed)`,
	`none|n/a|nothing(?: yet)?|no changes?(?: yet)?`, // under a heading that a template left
	`(?-i:\[[A-Z]+])`, // a tag that it left
	`(?:todo|tbd|tba)(?: \(#\w+\))?`,
	`helm chart: --version \S+|github release: https?://\S+`,
	`(?:docker pull |image(?: \([\w ]+\))?: )?[a-z][\w.-]*(?:/[\w.-]+)+:(?:v?\d[\w.-]*|latest)`, // an image
	`(?:alpha|beta|release candidate) (?:release )?notes`,
	`(?:here is|you can find) (?:an overview of|all) .{0,100}`,
	`@[\w-]+|thanks?(?: you)?`,
	`please (?:try out .{0,40} and )?report any issues .{0,120}`,
	`\W*no, really, you must read this before you upgrade\W*`,
	callsOff,
}

var notNote = lazyregexp.New(`(?i)^(?:` + strings.Join(notNotes, "|") + `)$`)

var peopleHeading = whole(`community|(?:a )?special thanks(?: to)?|(?:(?:new|our|first-time|external|community) )?contributors(?: (?:to|for) this release)?|committers(?:: \d+)?|authors|brought to you by|credits|acknowledge?ments|(?:community )?thanks(?: to)?|thank you|thanks?\b.{0,30}\bcontributors|adopters|are you an? [\w -]+ user\?.*`)

var (
	imagesHeading = whole(`(?i)(?:(?:container|docker) )?images?`)
	labelledImage = whole(`\W*[\w ()]+\W+[a-z][\w.-]*(?:/[\w.-]+)+:v?\d[\w.-]*\W*`)
)

func isAboutPeople(title string) bool {
	return peopleHeading.MatchString(strings.ToLower(undecorated(title)))
}

// dropNotNotes leaves out the lines of a section that tell of no change. Its bylines are known.
func dropNotNotes(s section) []line {
	s.lines = withoutAsides(s)
	aboutPeople := isAboutPeople(s.title)
	downloads := kubernetes.IsDownloadsHeading(s.title)
	listsImages := imagesHeading.MatchString(undecorated(s.title))
	thanked := false // the lines so far are a line of thanks and the names below it
	var kept []line
	for i, l := range s.lines {
		thanked = thanksList(s.lines, i) || thanked && (l.isBlank() || l.isBullet())
		isWhole := i+1 == len(s.lines) || !s.lines[i+1].isText()
		isAlone := isWhole && (l.isBullet() || startsParagraph(s.lines, i))
		switch {
		case aboutPeople && thanksSomeone(l):
		case thanked && (startsParagraph(s.lines, i) || isPerson(l)):
		case downloads && (l.Kind == markdown.Code || l.isLinkOnly() || l.announces() || strings.HasPrefix(l.Text, "Download ")):
		case isAlone && isNotNote(l), listsImages && labelledImage.MatchString(l.Text):
		default:
			kept = append(kept, l)
		}
	}
	return kept
}

func isNotNote(l line) bool {
	if l.isCredited() {
		quoted, isQuote := strings.CutPrefix(l.Text, ">")
		return strings.Contains(l.Text, "made their first contribution") || isQuote && isOnlyLinks(quoted)
	}
	const longest, mostLinks = 400, 4
	isBrief := len(l.Text) < longest && strings.Count(l.Text, "[") <= mostLinks
	return isBrief && isNotNoteText(oneLine(l.Body()))
}

func isNotNoteText(text string) bool { return notNote.MatchString(undecorated(text)) }

// thanksSomeone reports whether a line under a heading of contributors is about
// them. One with a PR is a note, unless it opens with a login.
func thanksSomeone(l line) bool {
	isNote := l.isBullet() && l.isCredited()
	return !isNote || strings.HasPrefix(strings.TrimLeft(l.Body(), "["), "@")
}

var (
	thanksPeople = lazyregexp.New(`(?i)^\W*(?:\w+ ){0,2}thanks?\b.*\b(?:contribut|reviewers|members|people|everyone)`)
	// marlo, Ada Marlo, marlo (3 comments)
	personName = whole(`(?:\S+|\p{Lu}\S*(?: \p{Lu}\S*){1,3})(?: \(.*\))?`)
	// Ada Marlo [@marlo](https://github.com/marlo)
	nameAndLogin = whole(`(?:\S+|\p{Lu}\S*(?: \p{Lu}\S*){1,3}) (?:@[\w-]+|\[@[\w-]+]\([^()]*\))`)
)

// thanksList reports whether lines[i] thanks the people who are listed below it.
func thanksList(lines []line, i int) bool {
	if !lines[i].isText() || !thanksPeople.MatchString(lookAhead(lines[i].Text)) {
		return false
	}
	below := trimBlank(lines[i+1:])
	return len(below) > 0 && below[0].isBullet() && slices.ContainsFunc(below[:min(len(below), 3)], isPerson)
}

func isPerson(l line) bool {
	isName := !l.isCredited() && personName.MatchString(l.Body())
	return l.isBullet() && (isName || nameAndLogin.MatchString(l.Body()))
}
