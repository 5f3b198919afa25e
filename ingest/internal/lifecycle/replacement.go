package lifecycle

import (
	"cmp"
	"slices"
	"strings"
)

// findReplacements gives what is deprecated or removed the names after "use" or "in favor of".
func (n *note) findReplacements() {
	var gone []*Event
	isGone := map[string]bool{}
	for i := range n.events {
		if e := &n.events[i]; e.What == Removed || e.What == Deprecated {
			gone = append(gone, e)
			isGone[e.Name] = true
		}
	}
	if gone == nil {
		return
	}

	// Each offer is for the names that went since the last one.
	var waiting []string
	replacements := map[string]string{}
	for index := range n.sentences {
		c := newClauses(n, index)
		if slices.ContainsFunc(c.words, func(w word) bool { return isGone[spelling(&w)] }) {
			waiting = nil
		}
		for i := range c.words {
			if name := spelling(&c.words[i]); isGone[name] && !slices.Contains(waiting, name) && len(waiting) < maxReplaced {
				waiting = append(waiting, name)
			}
			if waiting == nil || !c.words.is(i, "in", "use", "using", "migrate", "switch", "move", "replaced") {
				continue
			}
			offer := offersReplacement.FindString(c.from(i))
			if offer == "" {
				continue
			}
			offered := readPhrase(c.words, i+strings.Count(offer, " "), gone[0].Type).names
			offered = slices.DeleteFunc(offered, func(n name) bool { return isGone[n.text] || n.typ != gone[0].Type })
			if len(offered) == 0 {
				continue
			}
			for j, name := range waiting {
				if len(offered) == len(waiting) {
					replacements[name] = cmp.Or(replacements[name], offered[j].text)
				} else if len(offered) == 1 {
					replacements[name] = cmp.Or(replacements[name], offered[0].text)
				}
			}
			waiting = nil
		}
	}
	for _, e := range gone {
		e.Replacement = replacements[e.Name]
		// "gongs.k8s.io/v1beta1 is deprecated, use v1beta2"
		if group, _, ok := strings.Cut(e.Name, "/"); ok && e.Replacement != "" && !strings.Contains(e.Replacement, "/") {
			e.Replacement = group + "/" + e.Replacement
		}
	}
}

// maxReplaced is how many names one offer can be for.
const maxReplaced = 20

// spelling returns a word as an event would name it.
func spelling(w *word) string {
	switch w.shape {
	case hyphenated:
		return "--" + w.text
	case groupVersion:
		api, _ := cutKind(w.text)
		return api
	}
	return w.text
}
