package lifecycle

import (
	"cmp"
	"slices"
	"strings"
)

// findReplacements gives what is deprecated or removed the names after "use" or "in favor of".
func (n *note) findReplacements() {
	var gone []*Event
	for i := range n.events {
		if e := &n.events[i]; e.What == Removed || e.What == Deprecated {
			gone = append(gone, e)
		}
	}
	if gone == nil {
		return
	}

	offers := offers{typ: gone[0].Type, isGone: map[string]bool{}, replacements: map[string]string{}}
	for _, e := range gone {
		offers.isGone[e.Name] = true
	}
	for i := range n.sentences {
		offers.read(newClauses(n, i))
	}

	for _, e := range gone {
		e.Replacement = offers.replacements[e.Name]
		// "gongs.k8s.io/v1beta1 is deprecated, use v1beta2"
		if group, _, isAPI := strings.Cut(e.Name, "/"); isAPI && bareVersionPattern.MatchString(e.Replacement) {
			e.Replacement = group + "/" + e.Replacement
		}
	}
}

// offers pairs the names that a note takes away with those that it offers instead.
type offers struct {
	typ          Type
	isGone       map[string]bool
	waiting      []string // the names that the next offer is for
	replacements map[string]string
}

func (o *offers) read(c *clauses) {
	// "Use --bell instead" is about the last sentence that named what is gone. "--horn is replaced by --bell" is not.
	namesGone := slices.ContainsFunc(c.words, func(w word) bool { return o.isGone[spelling(&w)] })
	opensWithName := c.words.at(0).shape == dashes || c.words.at(0).shape == snakeCase
	if namesGone || opensWithName {
		o.waiting = nil
	}
	for i := range c.words {
		name := spelling(&c.words[i])
		if o.isGone[name] && !slices.Contains(o.waiting, name) && len(o.waiting) < maxReplaced {
			o.waiting = append(o.waiting, name)
		}
		if o.waiting == nil {
			continue
		}
		if offerWords := countWords(offersReplacement.FindString(c.from(i))); offerWords > 0 {
			o.accept(readPhrase(c.words, i+offerWords, o.typ).names)
		}
	}
}

// accept gives the waiting names a replacement each, or one for all.
func (o *offers) accept(offered []name) {
	offered = slices.DeleteFunc(offered, func(n name) bool {
		mayBeEnglish := n.typ == FeatureGate && isLower(n.text[0]) // "the gate is gone, use dual-stack networking"
		return o.isGone[n.text] || n.typ != o.typ || mayBeEnglish
	})
	if len(offered) == 0 {
		return
	}
	for i, name := range o.waiting {
		switch len(offered) {
		case len(o.waiting):
			o.replacements[name] = cmp.Or(o.replacements[name], offered[i].text)
		case 1:
			o.replacements[name] = cmp.Or(o.replacements[name], offered[0].text)
		}
	}
	o.waiting = nil
}

// maxReplaced is how many names one offer can be for.
const maxReplaced = 20

// spelling returns a word as an event would name it.
func spelling(w *word) string {
	switch w.shape {
	case hyphenated, bareName:
		return "--" + w.text
	case groupVersion:
		api, _ := cutKind(w.text)
		return api
	}
	return w.text
}
