package parse

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// promoteCommitLines makes bullets of the lines that open with a commit's hash, as
// "git log --oneline" and older versions of GoReleaser write them.
func promoteCommitLines(lines []markdown.Line) {
	for i, l := range lines {
		hash, subject, _ := strings.Cut(l.Text, " ")
		if l.Kind != markdown.Text || subject == "" || !isHex(hash) {
			continue
		}
		// One in thirty short hashes is all digits, and is known only by its neighbour.
		followsCommit := i > 0 && lines[i-1].Kind == markdown.Bullet && strings.HasPrefix(lines[i-1].Text, commitBullet)
		if isHash(hash) || followsCommit {
			lines[i].Kind, lines[i].Text = markdown.Bullet, commitBullet+l.Text
		}
	}
}

const commitBullet = "* "

var itemNumber = lazyregexp.New(`^\d{1,3}[.)] +`)

// promoteNumberedLists makes bullets of a numbered list that stands right under a
// heading. After prose, a numbered list is the steps that the prose announces, and so it is under a notice.
func (p *parser) promoteNumberedLists(lines []markdown.Line) {
	isListOfNotes := true
	for i, l := range lines {
		switch {
		case l.Kind == markdown.Heading:
			isListOfNotes = !slices.Contains(p.meaningOf(headingText(l)).marks, schema.MarkNotice)
		case !isListOfNotes || l.Kind == markdown.Blank || l.Indent > 0:
		case l.Kind == markdown.Text && itemNumber.MatchString(l.Text):
			lines[i].Kind, lines[i].Text = markdown.Bullet, itemNumber.ReplaceAllString(l.Text, "- ")
		default:
			isListOfNotes = false
		}
	}
}

// dropCheckboxes takes the "[x]" off the items of a task list, so that a tag or a PR can open them.
func dropCheckboxes(lines []markdown.Line) {
	for i, l := range lines {
		if l.Kind != markdown.Bullet {
			continue
		}
		if box := checkbox.FindString(l.Body()); box != "" {
			lines[i].Text = strings.Replace(l.Text, box, "", 1)
		}
	}
}

var checkbox = opening(`\[[xX]] +`)
