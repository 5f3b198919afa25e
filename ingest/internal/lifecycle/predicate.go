package lifecycle

import (
	"github.com/changelogdb/changelogdb/ingest/internal/names"
	"github.com/changelogdb/changelogdb/schema"
)

// readPredicate reads "is removed" at word i, and gives the event to the subject.
func (c *clauses) readPredicate(i int) (end int, ok bool) {
	ws := c.words
	if c.subject.isEmpty() || !opensPredicate(ws, i) {
		return i, false
	}
	if ws[i].role == auxiliary {
		c.isFuture = ws.is(i, "will", "would", "may", "might", "should", "must", "could", "shall")
	}

	for r := range predicates {
		rule := &predicates[r]
		end = i + rule.match(rule.compiled.then, c.from(i))
		if end == i || (rule.isOfOneField && !c.subject.isOneField()) {
			continue
		}
		// In "and removed privileges", the verb has an object of its own.
		isBareVerb := ws[i].role == verb && end == i+1
		next := ws.at(end).role
		if isBareVerb && rule.what != names.Renamed && (next == unlisted || next == determiner || next == noun) {
			return i, false
		}
		event := rule.event()
		if event.Says = c.inThisRelease(rule, i, end); event.Says != "" {
			end = c.record(event, c.subject, end)
		}
		return end, true
	}
	return i, false
}

func opensPredicate(ws words, i int) bool {
	role := ws.at(i).role
	return role == auxiliary || role == verb || role == modifier || ws.is(i, "on", "always", "unconditionally", "thus", "going")
}

// inThisRelease returns what the predicate from start to end says of the release that lists the note, or "".
func (c *clauses) inThisRelease(rule *rule, start, end int) string {
	when := c.compareWithRelease(end)
	isPastTense := c.words.is(start, "was", "were")
	// "Is deprecated in 1.74" is a warning already.
	isLater := c.isFuture || (when > 0 && rule.what != names.Deprecated)

	switch {
	case rule.announces && isPastTense:
		return "" // "was planned to be removed"
	case rule.announces, isLater && rule.what == names.Removed:
		return names.Deprecated
	case isLater:
		return ""
	case when >= 0:
		return rule.what
	case rule.what == names.Removed && c.words.at(start).role == auxiliary && !isPastTense:
		// Notes are often written a release before they ship: "have been removed in v1.71" stands in 1.72.
		return names.Removed
	}
	return "" // it happened in an earlier release
}

// compareWithRelease is negative or positive if word i starts "in 1.70" and that is before or after the note's minor.
func (c *clauses) compareWithRelease(i int) int {
	m := saysWhen.FindStringSubmatch(c.from(i))
	if m == nil || c.release.IsZero() {
		return 0
	}
	return schema.Minor(m[1]).Compare(c.release.Minor())
}
