package names

import (
	"cmp"
	"slices"

	"github.com/changelogdb/changelogdb/schema"
)

// replacement returns what to use in place of a name. If the one that the source names has gone too, that is the interim one.
func (t trial) replacement(e *Event) (final, interim string) {
	named := cmp.Or(e.Replacement, t.lastAdvice(e))
	if e.Type != schema.TypeAPI || named == "" {
		return named, ""
	}
	final = named
	const longestChain = 5 // which also ends a circle
	for range longestChain {
		removals := t.removalsOf(final, e.Kind)
		if removals == nil {
			break
		}
		interim = named
		final = slices.MinFunc(removals, func(a, b *Event) int { return knownFirst(a.Replacement, b.Replacement) }).Replacement
	}
	return final, interim
}

// lastAdvice returns the replacement that the name was last deprecated or renamed for.
func (t trial) lastAdvice(e *Event) string {
	advice := filter(t.reached, func(a *Event) bool {
		return a.Replacement != "" && (a.Says == Deprecated || a.Says == Renamed) && agree(a.Kind, e.Kind)
	})
	if advice == nil || e.Says != Deprecated && e.Says != Removed {
		return ""
	}
	return slices.MinFunc(advice, func(a, b *Event) int {
		return cmp.Or(cmp.Compare(b.Release.Order, a.Release.Order), cmp.Compare(a.Replacement, b.Replacement))
	}).Replacement
}

func (t trial) removalsOf(api, kind string) []*Event {
	return filter(t.lives[lowerKey(schema.TypeAPI, api)], func(e *Event) bool {
		return isFinalRemoval(e) && agree(e.Kind, kind) && t.contains(t.at, e.Since)
	})
}

// successorsOf returns the events of the APIs that replace those of some events, and of their own successors.
func (w *weighing) successorsOf(events []*Event) []*Event {
	all, isSeen := slices.Clone(events), map[string]bool{"": true}
	for i := 0; i < len(all); i++ {
		if e := all[i]; e.Type == schema.TypeAPI && !isSeen[e.Replacement] {
			isSeen[e.Replacement] = true
			all = append(all, w.lives[lowerKey(e.Type, e.Replacement)]...)
		}
	}
	return all[len(events):]
}
