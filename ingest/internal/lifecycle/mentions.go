package lifecycle

import (
	"cmp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

// identifiers returns the words that a user's files might hold too.
func identifiers(sentences []sentence) []string {
	var found []string
	for _, s := range sentences {
		for i := range s.words {
			switch w := &s.words[i]; w.shape {
			case dashes, snakeCase, upperCamel, lowerCamel:
				found = append(found, w.text)
			case fieldPath:
				found = append(found, lastKey(w.text))
			case groupVersion:
				api, _ := cutKind(w.text)
				found = append(found, api)
			case hyphenated:
				// It may be a flag without its dashes. Shorter ones are mostly English: "read-only".
				if strings.Count(w.text, "-") > 1 || strings.Contains(w.text, ".") {
					found = append(found, "--"+w.text)
				}
			}
		}
	}
	return found
}

// mentions returns the components that a note names, and the names whose type it shows.
func mentions(sentences []sentence) []schema.Mention {
	var found []schema.Mention
	add := func(typ Type, name string) {
		found = append(found, schema.Mention{Type: typ, Name: name})
	}
	setsGates := hasWord(sentences, func(w *word) bool { return w.noun == FeatureGate || w.lower == "--feature-gates" })

	for _, s := range sentences {
		hasNoun := false
		for i := range s.words {
			switch w := &s.words[i]; {
			case w.component != "":
				add("component", w.component)
			case w.shape == dashes:
				add(Flag, w.text)
			case w.shape == snakeCase && w.amongMetrics && looksLikeMetric(w.text) && !s.words.is(i+1, "label"):
				add(Metric, w.text)
			case w.shape == upperCamel && setsGates && (w.value == "true" || w.value == "false"):
				add(FeatureGate, w.text)
			case w.shape == groupVersion:
				if n, ok := newName(w, API); ok {
					add(API, n.text)
				}
			case isMentioned(w.noun) && w.noun != API:
				hasNoun = true
			}
		}
		for i := 0; hasNoun && i < len(s.words); {
			ph := readPhrase(s.words, i, Unknown)
			for _, n := range ph.names {
				if isMentioned(n.typ) && n.typ != API {
					add(n.typ, n.text)
				}
			}
			i = max(ph.end, i+1)
		}
	}
	return found
}

// isMentioned reports whether names of a type count as mentions. Fields and values are too many, and too alike.
func isMentioned(typ Type) bool {
	return typ == FeatureGate || typ == Flag || typ == Metric || typ == API || typ == AdmissionPlugin
}

// sortMentions sorts mentions by type and name, and drops repeats.
func sortMentions(mentions []schema.Mention) []schema.Mention {
	slices.SortFunc(mentions, func(a, b schema.Mention) int {
		return cmp.Or(cmp.Compare(a.Type, b.Type), cmp.Compare(a.Name, b.Name))
	})
	return slices.Compact(mentions)
}
