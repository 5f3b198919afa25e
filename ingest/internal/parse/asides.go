package parse

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

const (
	consultTheManual    = `(?:(?:for|to) [a-z ]{1,60}, )?(?:please )?(?:consult|see|refer to) the [a-z \[]{1,30}(?:documentation|docs)]`
	instructionsAreHere = `instructions for [\w. ]{1,60} (?:can be found|are) \[here]`
)

var (
	creditsPeople = opening(`(?i)this release (?:includes?|has|had) contributions? from`)
	linkOrImage   = lazyregexp.New(`\[?!?\[[^\[\]]*]\([^()]*\)(?:]\([^()]*\))?|<?https?://\S+`)
	bareAddress   = whole(`<?https?://\S+`)
	// "To upgrade, please consult the upgrade documentation.", which is the same in every release
	sendsToManual = whole(`(?i)(?:` + consultTheManual + `|` + instructionsAreHere + `)\([^()\d]*\)\.?\s*`)
)

// isOnlyLinks reports whether Markdown has links or images, and no words beside them.
func isOnlyLinks(source string) bool {
	return strings.Contains(source, "/") && strings.Trim(linkOrImage.ReplaceAllString(source, ""), " \n.*_|") == ""
}

// withoutAsides leaves out the paragraphs that tell of no change: contributors, links
// that stand alone, and a section that is one generated diff. Under a mark such as
// breaking, a link or a diff may be all that is said of the change, and stays.
func withoutAsides(s section) (kept []line) {
	isMarked := len(s.path.marks()) > 0 && !isAboutUpgrading(s.title)
	if !isMarked && isOneDiff(trimBlank(s.lines)) {
		return nil
	}
	var last line        // that is kept, and not blank
	namesFollow := false // the paragraph before ended in "contributions from:"
	for _, paragraph := range paragraphs(s.lines) {
		first, source := paragraph[0], join(paragraph)
		isProse := first.isText() && first.Indent == 0 && !anyCredited(paragraph)
		isAddress := first.isBullet() && first.Indent == 0 && !first.isCredited() && len(paragraph) == 1 && bareAddress.MatchString(first.Body())
		isPointer := isOnlyLinks(source) && !guideWord.MatchString(oneLine(source)) || sendsToManual.MatchString(source)
		switch {
		case first.isBlank():
			kept = append(kept, first)
			continue
		case isProse && (namesFollow && strings.Contains(source, ",") || creditsPeople.MatchString(source)):
			namesFollow = strings.HasSuffix(source, "from:")
			continue
		case !isMarked && (isAddress || isProse && isPointer) && !last.announces():
		default:
			kept, last = append(kept, paragraph...), paragraph[len(paragraph)-1]
		}
		namesFollow = false
	}
	return kept
}

// isAboutUpgrading reports whether a title is one that a template gives to every release.
func isAboutUpgrading(title string) bool {
	return isTitled(title, "upgrading") || isTitled(title, "installing and upgrading")
}

// announces reports whether a line ends in a colon, so that what comes next is a part of it.
func (l line) announces() bool { return strings.HasSuffix(strings.TrimRight(l.Text, "*_"), ":") }

func isOneDiff(lines []line) bool {
	isProse := func(l line) bool { return l.Kind != markdown.Code }
	return len(lines) > 0 && strings.HasSuffix(lines[0].Text, "```diff") && !slices.ContainsFunc(lines, isProse)
}
