package lifecycle

import (
	"cmp"
	"slices"
)

// resolve gives "the feature gate" or "this flag" the names that were last spoken of.
func (c *clauses) resolve(ph phrase) phrase {
	if !refersBack(c.words, ph) {
		return ph
	}
	for _, n := range c.topic.names {
		if n.mayBeCalled(ph.noun) {
			n.typ = cmp.Or(n.typ, ph.noun)
			ph.names = append(ph.names, n)
			ph.kinds, ph.components, ph.command = c.topic.kinds, c.topic.components, c.topic.command
		}
	}
	if len(ph.names) == 0 && ph.noun == FeatureGate && c.index > 0 {
		ph.names = onlyGate(c.sentences[c.index-1])
	}
	return ph
}

// onlyGate returns the gate that a sentence names, if it names just one.
func onlyGate(s sentence) (gates []name) {
	for _, m := range sortMentions(mentions([]sentence{s})) {
		if m.Type == FeatureGate {
			gates = append(gates, name{text: m.Name, typ: FeatureGate})
		}
	}
	if len(gates) > 1 {
		return nil
	}
	return gates
}

// refersBack reports whether a phrase is no more than a noun, with nothing after it to say which is meant.
func refersBack(ws words, ph phrase) bool {
	if len(ph.names) > 0 || !ph.hasNoun || ph.noun == other || ws.is(ph.end, "for", "of", ":") {
		return false
	}
	if ws.is(ph.start, "this", "these") { // "this temporary gate"
		return ws.is(ph.start, "this") || !ws[ph.start:].contain(":") // "These flags are removed:" looks forward
	}
	return !slices.ContainsFunc(ph.words(ws), func(w word) bool {
		return w.role != noun && !slices.Contains([]string{"the", "its", "corresponding", "associated"}, w.lower)
	})
}

// calledIt returns the phrase as the "it" or "they" at word i stands for it.
func (ph phrase) calledIt(i int) phrase {
	ph.start, ph.end = i, i+1
	return ph
}

// setSubject makes a phrase what the next verb, or "it", is about.
func (c *clauses) setSubject(ph phrase) {
	c.subject, c.isFuture = ph, false
	if len(ph.names) > 0 {
		c.topic = ph
	}
}
