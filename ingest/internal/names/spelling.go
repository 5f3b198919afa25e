package names

import (
	"maps"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

func lowerKey(typ, name string) nameKey { return nameKey{typ, strings.ToLower(name)} }

// chooseSpellings gives each name one spelling: a list's, or else the commonest. Notes write runAsGroup for RunAsGroup.
func (w *weighing) chooseSpellings() {
	w.spellings, w.isInSomeList = map[nameKey]string{}, map[nameKey]bool{}
	votes := map[nameKey]int{}
	for _, list := range w.Lists {
		for _, o := range list.Observations {
			votes[nameKey{o.Type, o.Name}] = len(w.Notes) + 1
		}
	}
	for key := range votes {
		w.isInSomeList[lowerKey(key.typ, key.name)] = true
	}
	for _, note := range w.Notes {
		for _, m := range note.Mentions {
			votes[nameKey{m.Type, m.Name}]++
		}
	}
	for key, n := range votes {
		lower := lowerKey(key.typ, key.name)
		best := nameKey{key.typ, w.spellings[lower]}
		if isName := schema.NameTypeOf(key.typ).Name != ""; isName && (n > votes[best] || n == votes[best] && key.name < best.name) {
			w.spellings[lower] = key.name
		}
	}
	w.listedNames = map[string][]string{}
	for key := range w.isInSomeList {
		w.listedNames[key.typ] = append(w.listedNames[key.typ], w.spellings[key])
	}
}

// findMentions finds the notes that have each name. What one source gives as a gate is a gate in every note.
func (w *weighing) findMentions() {
	typesOf := map[string][]string{}
	for key, name := range w.spellings {
		if schema.NameTypeOf(key.typ).IsDistinctive {
			typesOf[name] = append(typesOf[name], key.typ)
		}
	}
	w.notesWith = map[nameKey][]*Note{}
	add := func(key nameKey, note *Note) { w.notesWith[key] = append(w.notesWith[key], note) }
	for _, note := range w.Notes {
		for _, m := range note.Mentions {
			add(nameKey{m.Type, m.Name}, note)
		}
		for _, word := range note.Words {
			for _, typ := range typesOf[word] {
				if !note.mentions(typ, word) {
					add(nameKey{typ, word}, note)
					w.inferred = append(w.inferred, Mention{note.EntryID, typ, word})
				}
			}
		}
	}
}

func (n *Note) mentions(typ, name string) bool {
	return slices.Contains(n.Mentions, schema.Mention{Type: typ, Name: name})
}

// findShortNames maps the full name of each metric to what a note may call it, without its program's prefix.
func (w *weighing) findShortNames() {
	for _, key := range slices.SortedFunc(maps.Keys(w.spellings), compareKeys) {
		if key.typ != schema.TypeMetric {
			continue
		}
		rest, hasPrefix := w.Profile.CutMetricPrefix(key.name)
		// Without its prefix, scheduler_scheduler_goroutines would be another metric.
		if _, hasTwo := w.Profile.CutMetricPrefix(rest); hasPrefix && !hasTwo {
			w.shortNames[key] = rest
		}
		if !hasPrefix && w.listedIn(item{typ: key.typ, name: key.name}) == nil {
			for _, full := range w.fullNames(key.name, w.lives[key]) {
				w.shortNames[nameKey{key.typ, full}] = key.name
			}
		}
	}
}

// fullNames returns what a metric may be called whose prefix a note leaves out. It has the prefix
// of the program that its notes name, or the one that some source writes it with, or else any.
func (w *weighing) fullNames(metric string, events []*Event) []string {
	var all, owned []string
	for _, program := range w.Profile.Programs {
		isOwner := slices.ContainsFunc(events, func(e *Event) bool { return e.Program == program.Name })
		for _, prefix := range program.MetricPrefixes {
			all = append(all, prefix+metric)
			if isOwner || w.spellings[nameKey{schema.TypeMetric, prefix + metric}] != "" {
				owned = append(owned, prefix+metric)
			}
		}
	}
	if owned != nil {
		return owned
	}
	return all
}
