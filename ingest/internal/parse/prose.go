package parse

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// A leadIn is what the prose of a section so far says of the list below it.
type leadIn struct {
	end        line // the last line of that prose
	labels     path // the section's headings that still hold
	path       path // the headings of the list
	hasDetails bool // the list is a part of the prose
}

func (p *parser) nextLeadIn(lead leadIn, paragraph []line, followsNotes bool) leadIn {
	if len(paragraph) == 0 || p.isKubernetes() {
		return lead
	}
	lead.end, lead.hasDetails = paragraph[len(paragraph)-1], p.leadsToDetails(paragraph, lead.labels)
	if followsNotes && turnsToOtherNews.MatchString(join(paragraph)) {
		lead.labels = lead.labels.withoutLabels()
	}
	lead.path = p.pathUnder(paragraph, lead.labels)
	return lead
}

// leadsToLosses finds a sentence that announces a list of what goes away, or of what to do.
var leadsToLosses = lazyregexp.New(`(?i)\b(?:remov|drop|deprecat|renam|no longer|upgrading|migrat|must|need to|require)`)

var sentenceEnd = lazyregexp.New(`[.!?] +`)

// pathUnder returns the headings of a list that follows a paragraph. One that ends in a colon is the label of
// that list alone, if it has a mark or tells of a loss: "The following flags were removed:".
func (p *parser) pathUnder(paragraph []line, above path) path {
	if p.isKubernetes() || !paragraph[len(paragraph)-1].announces() {
		return above
	}
	source := dedent(paragraph[0].Body(), paragraph)
	sentences := sentenceEnd.Split(markdown.Squeeze(p.text(paragraph[0].Number, source)), -1)
	label := heading{title: strings.TrimSuffix(sentences[len(sentences)-1], ":")}
	if len(label.title) > longestCaption {
		return above
	}
	// A mark in an earlier sentence is about that one, unless it opens the paragraph.
	label.marks = slices.Concat(p.marksIn(label.title+":"), p.marksIn(calloutOpening.FindString(source)), p.meaningOf(label.title).marks)
	for i, mark := range label.marks {
		if mark == schema.MarkWarning { // the sign is for the paragraph, and the list may only explain it
			label.marks[i] = schema.MarkNotice
		}
	}
	if strings.Contains(strings.ToLower(source), "known issue") {
		label.kind = schema.KindKnownIssue
	}
	if !label.isKnown() && !leadsToLosses.MatchString(label.title) {
		return above
	}
	return append(slices.Clip(above), label)
}

var namesChanges = lazyregexp.New(`(?i)\b(?:changes|features|improvements|fixes|notes|highlights)\b[^.]*$`)

// leadsToDetails reports whether a paragraph that may ask for action announces its own conditions, reasons
// or names. Cut off from it, each would be an action of its own: "You use a gas stove".
func (p *parser) leadsToDetails(paragraph []line, above path) bool {
	source := join(paragraph)
	isMarked := p.readsGuide || callsForAttention(above.marks()) || calloutOpening.MatchString(lookAhead(source))
	leadsToNotes := namesChanges.MatchString(source) || turnsToOtherNews.MatchString(source)
	return isMarked && paragraph[len(paragraph)-1].announces() && !leadsToNotes
}

// turnsToOtherNews finds a paragraph that leaves a label's list for another: "This release also brings:".
var turnsToOtherNews = lazyregexp.New(`(?i)\b(?:also|other|following new|addition(?:al|ally)?|besides|apart from|rest of|remaining)\b[^.]*:\W*$`)

// withoutLabels returns the headings that are more than the label of a list.
func (p path) withoutLabels() path {
	return slices.DeleteFunc(slices.Clone(p), func(h heading) bool { return h.level >= markdown.CaptionLevel && callsForAttention(h.marks) })
}

var capitalTag = opening(`\[[A-Z/]+] `)

// startsOtherList reports whether an item opens the tagged list of all changes, below
// the untagged prose or list that their heading is about.
func startsOtherList(above []line, item, lastItem line) bool {
	written := trimBlank(above)
	if len(written) == 0 || !above[len(above)-1].isBlank() || written[len(written)-1].announces() {
		return false
	}
	return capitalTag.MatchString(item.Body()) && !capitalTag.MatchString(lastItem.Body())
}

// unmarked returns the headings without their calls for attention.
func (p path) unmarked() path {
	p = slices.Clone(p)
	for i := range p {
		p[i].marks = withoutCalls(p[i].marks)
	}
	return p
}

// calloutOpening is the sign or the label that sets a paragraph apart.
var calloutOpening = opening(`(?i)[ >*_]*(?:⚠|:warning:|\[!(?:warning|caution|important)]|(?:` + breakingLabel + `|` + calloutLabel + `)[*_]*:)`)

// splitAtCallouts returns the notes in a section's prose. A callout starts a new one, so
// that its mark does not reach the introduction above it.
func (p *parser) splitAtCallouts(prose []line, above path) (notes [][]line) {
	start := 0
	if !p.isKubernetes() && !callsForAttention(above.marks()) {
		for i, l := range prose {
			if i > 0 && startsParagraph(prose, i) && calloutOpening.MatchString(lookAhead(l.Text)) {
				notes, start = append(notes, trimBlank(prose[start:i])), i
			}
		}
	}
	if len(prose) > 0 {
		notes = append(notes, prose[start:])
	}
	return notes
}

// isTopic reports whether a section of a guide, or below a heading of breaking changes, tells of one change, which
// its own heading names. It is then one note, however many steps and reasons it lists. A list right below a heading is several.
func (p *parser) isTopic(s section) bool {
	lines := trimBlank(s.lines)
	if p.isKubernetes() || len(lines) == 0 || len(s.path) == 0 || s.title == "" || s.path.last().isKnown() {
		return false
	}
	isMarked := callsForAttention(s.path.marks()) && !anyCredited(lines)
	return (p.readsGuide || isMarked) && (!lines[0].isBullet() || lines[0].isLinkOnly())
}
