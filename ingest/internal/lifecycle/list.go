package lifecycle

import (
	"cmp"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/names"
)

// An openList is an event that waits for its names: "Removed the following flags:".
type openList struct {
	event    names.Observation
	of       phrase // "the following flags"
	sentence int    // the index of the sentence that announces it
	depth    int    // the indent of that sentence if it is a list item, else -1

	// isLoose says that "Remove deprecated metrics" announced nothing. Any later item that is a name alone is then of the list.
	isLoose bool
}

// openList looks for the names that a phrase promises, after word i or in the list items that follow.
func (c *clauses) openList(event names.Observation, ph phrase, i int) {
	ws := c.words
	ph.command = cmp.Or(ph.command, c.commandsOf(ph.noun, c.program, ph)[0])
	list := &openList{event: event, of: ph, sentence: c.index, depth: -1}
	if c.isItem {
		list.depth = c.indent
	}

	for ; i < len(ws); i++ {
		if ws.is(i-1, ":") || (ph.saysFollowing && ws[i].shape == dashes) {
			c.addListed(list, readPhrase(ws, i, ph.noun))
			return
		}
	}
	list.isLoose = !ph.saysFollowing && !ws.is(len(ws)-1, ":")
	if !list.isLoose || c.isAddOn && c.index == 0 && isMentioned(ph.noun) {
		c.list = list
	}
}

// readAsListItem gives the event of an open list to the names that open an item.
func (c *clauses) readAsListItem() bool {
	if c.list == nil || !c.isItem || c.indent <= c.list.depth {
		return false
	}
	first := c.words.at(0)
	if isSentence := len(c.words) > 1 && (first.shape == plain || c.list.isLoose); isSentence {
		return false
	}
	item := readPhrase(c.words, 0, c.list.of.noun)
	// Flags of one word are listed without their dashes too.
	if first.shape == plain && c.list.of.noun == Flag && !c.list.isLoose && flagPattern.MatchString("--"+first.text) {
		item.names = []name{{text: "--" + first.text, typ: Flag}}
	}
	if len(item.names) == 0 {
		return false
	}
	c.addListed(c.list, item)
	c.setSubject(item)
	c.readPredicate(item.end) // "gong_total replaced by bell_total"
	return true
}

func (c *clauses) addListed(list *openList, item phrase) {
	item.names = slices.DeleteFunc(item.names, func(n name) bool {
		return list.of.noun != Unknown && list.of.noun != option && n.typ != list.of.noun
	})
	if len(list.of.components) > 0 {
		item.components = list.of.components
	}
	item.command = cmp.Or(list.of.command, item.command)
	c.add(list.event, item)
}

// goesOnAfter reports whether more items may follow a sentence.
func (l *openList) goesOnAfter(s sentence) bool {
	if l.isLoose || !s.opensLine { // which is an item's second sentence
		return true
	}
	// An item such as "New metrics:" heads a list of something else. "Their replacements are from 1.70:" does not.
	isHeading := s.words.is(len(s.words)-1, ":") && !s.words.contain("replacement")
	return s.isItem && s.indent > l.depth && !isHeading
}
