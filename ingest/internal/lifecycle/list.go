package lifecycle

import (
	"cmp"
	"slices"
)

// An openList is an event that waits for its names: "Removed the following flags:".
type openList struct {
	event    Event
	of       phrase // "the following flags"
	sentence int    // the index of the sentence that announces it
	depth    int    // the indent of that sentence if it is a list item, else -1
}

// openList looks for the names that a phrase promises, after word i or in the list items that follow.
func (c *clauses) openList(event Event, ph phrase, i int) {
	if ph.noun == other {
		return
	}
	if ph.noun == API && event.What != Removed && event.What != Deprecated {
		return
	}
	ws := c.words
	list := &openList{event: event, of: ph, sentence: c.index, depth: -1}
	list.of.command = cmp.Or(ph.command, c.commandsOf(Event{Type: ph.noun, Component: c.program}, ph)[0])
	if c.isItem {
		list.depth = c.indent
	}

	for ; i < len(ws); i++ {
		if ws.is(i-1, ":") || (ph.saysFollowing && ws[i].shape == dashes) {
			c.addListed(list, readPhrase(ws, i, ph.noun))
			return
		}
	}
	if ph.saysFollowing || ws.is(len(ws)-1, ":") {
		c.list = list
	} else if c.listsLoosely && c.index == 0 && isMentioned(ph.noun) {
		c.looseList = list
	}
}

// readAsLooseItem gives the event of a note's first sentence to an item that is only a name.
func (c *clauses) readAsLooseItem() bool {
	if c.looseList == nil || !c.isItem || len(c.words) != 1 {
		return false
	}
	c.addListed(c.looseList, readPhrase(c.words, 0, c.looseList.of.noun))
	return true
}

// readAsListItem gives the event of an open list to the names that open an item.
func (c *clauses) readAsListItem() bool {
	if c.list == nil || !c.isItem || c.indent <= c.list.depth {
		return false
	}
	item := readPhrase(c.words, 0, c.list.of.noun)
	if first := c.words.at(0); first.shape == plain {
		if len(c.words) > 1 {
			return false // the item is a sentence
		}
		// Flags of one word are listed without their dashes too.
		if c.list.of.noun == Flag && flagPattern.MatchString("--"+first.text) {
			item.names = []name{{text: "--" + first.text, typ: Flag}}
		}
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
func (l *openList) goesOnAfter(s sentence, gaveEvents bool) bool {
	if !s.opensLine {
		return true // an item's second sentence
	}
	if !s.isItem || s.indent <= l.depth {
		return false
	}
	// An item such as "New metrics:" heads a list of something else. "Their replacements are from 1.70:" does not.
	isHeading := s.words.is(len(s.words)-1, ":") && !gaveEvents
	return !isHeading || slices.ContainsFunc(s.words, func(w word) bool { return w.lower == "replacement" })
}
