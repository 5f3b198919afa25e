package parse

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// A note is the lines of one entry.
type note struct {
	lines []line
	path  path
}

// readNotes returns the entries of a section: one for each note, and one for all its prose.
func (p *parser) readNotes(s section) []schema.Entry {
	if p.isTopic(s) {
		e := p.proseEntry(note{trimBlank(s.lines), s.path})
		if !strings.HasPrefix(e.Text, s.title+"\n") && e.Text != s.title {
			e.Text = strings.TrimSuffix(s.title, ":") + ": " + e.Text
		}
		return []schema.Entry{e}
	}
	notes, prose := p.splitNotes(s)
	if len(notes) > p.budget.notes { // known before the slow part, which is making their text
		p.refusal = tooManyNotes(s.line)
		return nil
	}
	var entries []schema.Entry
	for _, n := range notes {
		entries = append(entries, p.noteEntry(n))
	}
	for _, lines := range p.splitAtCallouts(prose, s.path) {
		entries = append(entries, p.proseEntry(note{lines, s.path}))
	}
	return slices.DeleteFunc(entries, func(e schema.Entry) bool { return e.Text == "" && len(e.PRs) == 0 })
}

// splitNotes sorts the paragraphs and list items of a section into notes and prose.
func (p *parser) splitNotes(s section) (notes []note, prose []line) {
	ends, story := attributionEnds(s.lines), isStory(s)
	lead := leadIn{labels: s.path, path: s.path}
	var lastItem line
	for start, end := 0, 0; start < len(s.lines); start = end {
		end = p.pieceEnd(s.lines, ends, start)
		piece, first := s.lines[start:end], s.lines[start]

		isCredited := slices.ContainsFunc(piece, line.isSurelyCredited)
		switch {
		case first.isBlank() && len(prose) == 0:
		case isCredited && len(prose) > 0 && p.signs(piece):
			notes, prose = append(notes, note{append(prose, piece...), s.path}), nil
		case isCredited && endsUncredited(notes) && p.isOnlyByline(piece):
			last := &notes[len(notes)-1]
			last.lines = slices.Concat(last.lines, []line{{}}, piece)
		case first.isBullet() && lead.hasDetails && !anyCredited(piece):
			prose = append(prose, piece...)
		case !isCredited && (story || !first.isBullet()), len(prose) > 0 && p.needsProse(piece, lead.end):
			prose = append(prose, piece...)
			lead = p.nextLeadIn(lead, trimBlank(piece), len(notes) > 0)
		case p.generated || !first.isBullet():
			notes = append(notes, note{piece, s.path})
			if p.isKubernetes() && !anyCredited(piece) && s.path.has(kubernetes.ChangesByKind) {
				p.warn(first.Number, "this note has no attribution, unlike the generated notes around it")
			}
		case !p.isKubernetes() && isListedInNote(piece, lastItem, lead.path) && endsUncredited(notes):
			last := &notes[len(notes)-1]
			last.lines = slices.Concat(last.lines, piece)
		default:
			if !p.isKubernetes() && startsOtherList(s.lines[:start], first, lastItem) {
				lead.path = lead.path.unmarked()
			}
			notes, lastItem = append(notes, p.splitItem(piece, lead.path)...), first
		}
	}
	return notes, trimBlank(prose)
}

var forDetails = opening(`(?i)(?:please )?(?:refer to|see|more (?:details|information))\b`)

// signs reports whether a credited paragraph only credits the prose above it: "(#12, @a)", "See the PR for details (#12)".
func (p *parser) signs(paragraph []line) bool {
	saysWhereToRead := paragraph[0].isText() && forDetails.MatchString(paragraph[0].Text)
	return p.isOnlyByline(paragraph) || !p.isKubernetes() && saysWhereToRead
}

// needsProse reports whether a list item is only a link or a name, which means
// nothing without the prose above it: "These fields are deprecated:".
func (p *parser) needsProse(item []line, above line) bool {
	first := item[0]
	switch {
	case !first.isBullet() || len(trimBlank(item)) > 1:
		return false
	case first.isLinkOnly():
		return !first.isSurelyCredited()
	case p.isKubernetes():
		return false
	}
	isListedName := first.isName() && !first.isSurelyCredited() && (above.announces() || above.isName())
	return isListedName || bareAddress.MatchString(first.Body())
}

// isListedInNote reports whether an item is a mere name below a marked note, which then lists what that note is about.
func isListedInNote(item []line, lastItem line, above path) bool {
	return item[0].isName() && !lastItem.isName() && lastItem.isBullet() && callsForAttention(above.marks()) && !continuesBelow(item)
}

func continuesBelow(item []line) bool { return len(item) > 1 && item[1].Indent > item[0].Indent }

var nameAlone = whole("(?:`[^`]+`|[\\w./:-]+)[,.;]?")

func (l line) isName() bool { return l.isBullet() && nameAlone.MatchString(l.Body()) }

// endsUncredited reports whether there is a last note, and no credit ends it.
func endsUncredited(notes []note) bool {
	if len(notes) == 0 {
		return false
	}
	lines := trimBlank(notes[len(notes)-1].lines)
	return !lines[len(lines)-1].isCredited()
}

// pieceEnd returns the end of the note, list item or paragraph that starts at lines[i].
func (p *parser) pieceEnd(lines []line, attributionEnds []int, i int) int {
	first := lines[i]
	isInList := first.isBullet() || first.Indent > 0
	switch {
	case first.isBlank():
		return i + 1
	case p.generated && isInList && attributionEnds[i] > 0:
		return withTail(lines, attributionEnds, attributionEnds[i])
	case first.isBullet():
		return itemEnd(lines, i)
	case p.isOpeningCredit(lines, i):
		return paragraphEnd(lines, i+1)
	}
	return paragraphEnd(lines, i)
}

// isOpeningCredit reports whether lines[i] is only a credit, for the rest of the paragraph that it opens.
func (p *parser) isOpeningCredit(lines []line, i int) bool {
	goesOn := i+1 < len(lines) && lines[i+1].isText() && !lines[i+1].isCredited()
	return !p.isKubernetes() && startsParagraph(lines, i) && goesOn && lines[i].isCredited() && p.isOnlyByline(lines[i:i+1])
}

// isStory reports whether a section tells one thing in prose, so that its
// bullets are part of that and not notes.
func isStory(s section) bool {
	lines := trimBlank(s.lines)
	if len(lines) == 0 || lines[0].isBullet() {
		return false
	}
	kind := s.path.kind()
	isOneKnownIssue := kind == schema.KindKnownIssue && s.path.last().kind == "" // it has a heading of its own
	return isAdvisoryHeading(s.title) || kind == schema.KindTheme || isOneKnownIssue
}

// attributionEnds returns, for each line, the end of the generated note that
// would start there: the index after its attribution, or 0 if another note or a
// paragraph starts first. The generator indents all but a note's first line by
// two spaces, and nothing else about its indentation can be trusted.
func attributionEnds(lines []line) []int {
	ends := make([]int, len(lines)+1)
	for i := len(lines) - 1; i >= 0; i-- {
		switch {
		case lines[i].credit == fullCredit:
			ends[i] = i + 1
		case i+1 < len(lines) && !startsOutermost(lines, i+1):
			ends[i] = ends[i+1]
		}
	}
	return ends
}

func startsOutermost(lines []line, i int) bool {
	isOuterBullet := lines[i].isBullet() && lines[i].Indent < 2
	return isOuterBullet || startsParagraph(lines, i)
}

// withTail extends a note past its attribution over indented lines that follow
// at once and have no attribution of their own. After a blank line they are strays.
func withTail(lines []line, ends []int, end int) int {
	isIndented := end < len(lines) && !lines[end].isBlank() && lines[end].Indent >= 2
	if !isIndented || ends[end] > 0 {
		return end
	}
	for end < len(lines) && !startsOutermost(lines, end) {
		end++
	}
	return end
}

// itemEnd returns the end of the list item that starts at lines[i].
func itemEnd(lines []line, i int) int {
	indent := lines[i].Indent
	for i++; i < len(lines); i++ {
		l := lines[i]
		isSibling := l.isBullet() && l.Indent < indent+2
		isOuterParagraph := l.isText() && l.Indent <= indent && lines[i-1].isBlank()
		if isSibling || isOuterParagraph {
			break
		}
	}
	return i
}

func paragraphEnd(lines []line, i int) int {
	for i++; i < len(lines) && lines[i-1].credit != fullCredit; i++ {
		if lines[i].isBlank() || lines[i].isBullet() {
			break
		}
	}
	return i
}

// splitItem returns the notes in a hand-written list item. A child that has
// its own attribution is a note, and so is each child of a mere caption.
func (p *parser) splitItem(item []line, above path) []note {
	item = trimBlank(item)
	caption := isCaption(item) && !p.tellsOfChange(item)
	creditedOnceAtEnd := countCredited(item) == 1 && item[len(item)-1].isCredited()
	if creditedOnceAtEnd && !caption {
		return []note{{item, above}}
	}
	var own []line
	var aboveChildren path
	if caption {
		above = append(slices.Clip(above), p.newHeading(strings.TrimSuffix(headingText(item[0].Line), ":"), 0))
		aboveChildren = above
	} else {
		own, aboveChildren = []line{item[0]}, p.pathUnder(paragraphs(item)[0], above)
	}
	var children []note
	for i, end := 1, 0; i < len(item); i = end {
		if end = i + 1; item[i].isBullet() {
			end = itemEnd(item, i)
		}
		if item[i].isBullet() && (caption || anyCredited(item[i:end])) {
			children = append(children, p.splitItem(item[i:end], aboveChildren)...)
		} else {
			own = append(own, item[i:end]...)
		}
	}
	if own = trimBlank(own); len(own) == 0 {
		return children
	}
	return slices.Insert(children, 0, note{own, above})
}

// isCaption reports whether an item's own text only names a group: "- kubelet",
// "* **Cluster Lifecycle**".
func isCaption(item []line) bool {
	rest := trimBlank(item[1:])
	leadsToList := len(rest) > 0 && rest[0].isBullet()
	if item[0].isCredited() || !leadsToList || len(item[0].Text) > longestCaption {
		return false
	}
	title := headingText(item[0].Line)
	words := len(strings.Fields(title))
	if strings.HasSuffix(title, ":") { // it may lead in to a list, which means nothing without it
		return words <= 2 || words <= 4 && countCredited(rest) > 1
	}
	listsKinds := words <= 8 && strings.HasSuffix(title, " Changes") // "Deprecations, Removals and Breaking Changes"
	return (words <= 4 || listsKinds) && !strings.ContainsAny(title, ".")
}

var opensWithVerb = lazyregexp.New(`^(?:Add(?:ed)?|Fix(?:ed)?|Removed?|Deprecated?|Renamed?|Drop(?:ped)?|Changed?|Updated?|Upgraded?|Improved?) \S`)

// tellsOfChange reports whether a bullet as short as a caption is a note, and its
// children only details: they are mere names, or it links to a PR, or is a sentence such as "Remove two flags".
func (p *parser) tellsOfChange(item []line) bool {
	if p.isKubernetes() || anyCredited(item[1:]) {
		return false
	}
	isNoName := func(l line) bool { return !l.isBlank() && !l.isName() }
	if listsNames := len(item) > 2 && !slices.ContainsFunc(item[1:], isNoName); listsNames {
		return true
	}
	title := headingText(item[0].Line)
	isSentence := opensWithVerb.MatchString(title) && !p.meaningOf(title).isKnown()
	return isSentence || len(prsInSentence(p.tokenize(item[0].Text))) > 0
}
