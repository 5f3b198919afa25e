package lifecycle

import (
	"cmp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/names"
)

// findReplacements gives what is deprecated or removed the names after "use" or "in favor of".
func (n *note) findReplacements() {
	gone := map[string][]*names.Observation{}
	for i := range n.events {
		if e := &n.events[i]; e.Says == names.Removed || e.Says == names.Deprecated {
			gone[e.Name] = append(gone[e.Name], e)
		}
	}
	isGone := func(w word) bool { return gone[w.asName()] != nil }

	var waiting []string // the names that the next offer is for
	for s := 0; len(gone) > 0 && s < len(n.sentences); s++ {
		c := newClauses(n, s)
		// "Use --bell instead" is about the last sentence that named what is gone. "--horn is replaced by --bell" is not.
		if first := c.words.at(0); slices.ContainsFunc(c.words, isGone) || first.shape == dashes || first.shape == snakeCase {
			waiting = nil
		}
		for i, w := range c.words {
			if isGone(w) && !slices.Contains(waiting, w.asName()) {
				waiting = append(waiting, w.asName())
			}
			if waiting == nil {
				continue
			}
			offered := slices.DeleteFunc(c.offeredAt(i, gone[waiting[0]][0].Type), func(n name) bool { return gone[n.text] != nil })
			for j, old := range waiting {
				if len(offered) == 1 || len(offered) == len(waiting) { // one for all, or one each
					replace(gone[old], offered[j%len(offered)].text)
				}
			}
			if len(offered) > 0 {
				waiting = nil
			}
		}
	}
}

// offeredAt returns the names of one type that follow, if word i opens "use" or "in favor of".
func (c *clauses) offeredAt(i int, typ Type) []name {
	offerWords := countWords(offersReplacement.FindString(c.from(i)))
	if offerWords == 0 {
		return nil
	}
	return slices.DeleteFunc(readPhrase(c.words, i+offerWords, typ).names, func(n name) bool {
		mayBeEnglish := n.typ == FeatureGate && isLower(n.text[0]) // "the gate is gone, use dual-stack networking"
		return n.typ != typ || mayBeEnglish
	})
}

// replace gives the events of one name a replacement, unless they have one.
func replace(events []*names.Observation, replacement string) {
	// "gongs.k8s.io/v1beta1 is deprecated, use v1beta2"
	if group, _, isAPI := strings.Cut(events[0].Name, "/"); isAPI && bareVersionPattern.MatchString(replacement) {
		replacement = group + "/" + replacement
	}
	for _, e := range events {
		e.Replacement = cmp.Or(e.Replacement, replacement)
	}
}

// asName returns a word as an event would name it.
func (w *word) asName() string {
	switch w.shape {
	case hyphenated, bareName:
		return "--" + w.text
	case groupVersion:
		api, _ := cutKind(w.text)
		return api
	}
	return w.text
}
