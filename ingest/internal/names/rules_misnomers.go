package names

import (
	"maps"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/schema"
)

// respellAsListed gives a name that only notes have the spelling of the one listed name that they must mean.
func (w *weighing) respellAsListed() {
	// meaning returns the listed name that a note of some release means, or nothing.
	meaning := func(t Thing, in Release) string {
		if w.isInSomeList[lowerKey(t.Type, t.Name)] || !schema.NameTypeOf(t.Type).IsDistinctive {
			return ""
		}
		// Before any page listed it, a name may really have had another spelling.
		isInAListedMinor := t.Type == schema.TypeFeatureGate || w.listingOf(w.itemOf(t)).covered.upTo(in.MinorOrder) != 0
		meant := lists.Filter(w.listedNames[t.Type], func(name string) bool {
			return lacksOnlyPrefix(t.Name, name) || isInAListedMinor && isTypingError(t.Name, name)
		})
		if len(meant) != 1 {
			return ""
		}
		return meant[0]
	}

	for _, e := range w.events {
		if meant := meaning(e.Thing, e.Release); meant != "" && !w.hasOwnGates(e.Program) {
			e.Name = meant
		}
	}
	for _, key := range slices.SortedFunc(maps.Keys(w.notesWith), compareKeys) {
		notes := w.notesWith[key]
		if key.typ != schema.TypeMetric && key.typ != schema.TypeFeatureGate || slices.ContainsFunc(notes, w.namesProgramWithOwnGates) {
			continue
		}
		first := slices.MinFunc(notes, earliestFirst)
		if meant := meaning(Thing{Type: key.typ, Name: key.name}, first.Release); meant != "" {
			w.moveMentions(key, nameKey{key.typ, meant})
		}
	}
}

// moveMentions forgets a wrong spelling, and counts its notes for the right one.
func (w *weighing) moveMentions(wrong, right nameKey) {
	delete(w.spellings, lowerKey(wrong.typ, wrong.name))
	if lacksOnlyPrefix(wrong.name, right.name) {
		w.shortNames[right] = wrong.name
	}
	for _, note := range w.notesWith[wrong] {
		if !slices.Contains(w.notesWith[right], note) {
			w.notesWith[right] = append(w.notesWith[right], note)
			w.inferred = append(w.inferred, Mention{note.EntryID, right.typ, right.name})
		}
	}
}

func (w *weighing) namesProgramWithOwnGates(n *Note) bool {
	return slices.ContainsFunc(n.Mentions, func(m schema.Mention) bool {
		return m.Type == "component" && w.hasOwnGates(m.Name)
	})
}

// dropMisnomers forgets the gates and metrics that only notes have, though a list would have them: a note
// often has the name from before its PR was reviewed. One that a note takes away did exist, so it stays.
func (w *weighing) dropMisnomers() {
	wouldBeListed := map[string]func(name string, n *Note) bool{schema.TypeMetric: w.pageWouldHave}
	if w.gateListsAreWhole() {
		wouldBeListed[schema.TypeFeatureGate] = w.gateListWouldHave
	}
	exists := maps.Clone(w.isInSomeList)
	for key, notes := range w.notesWith {
		lower, wouldHave := lowerKey(key.typ, key.name), wouldBeListed[key.typ]
		mayBeUnlisted := func(n *Note) bool { return wouldHave == nil || !wouldHave(key.name, n) }
		exists[lower] = exists[lower] || slices.ContainsFunc(notes, mayBeUnlisted)
	}
	for _, e := range w.events {
		isOldMetric := e.Says == Renamed && e.Type == schema.TypeMetric
		if e.Says == Removed || e.Says == Deprecated || isOldMetric || w.hasOwnGates(e.Program) {
			exists[lowerKey(e.Type, e.Name)] = true
		}
	}
	isMisnomer := func(key nameKey, spelling string) bool { return spelling != "" && !exists[key] }
	w.drop(func(e *Event) bool {
		key := lowerKey(e.Type, e.Name)
		return isMisnomer(key, w.spellings[key])
	})
	maps.DeleteFunc(w.spellings, isMisnomer)
}

// gateListsAreWhole reports whether the lists and pages have nearly every gate there ever was. One that went is on its page alone.
func (w *weighing) gateListsAreWhole() bool {
	went := lists.Filter(w.events, func(e *Event) bool {
		return e.Type == schema.TypeFeatureGate && e.Says == Removed && !w.hasOwnGates(e.Program)
	})
	listed := lists.Filter(went, func(e *Event) bool { return w.isInSomeList[lowerKey(e.Type, e.Name)] })
	const wholeShare = 0.9
	return w.gates != nil && went != nil && float64(len(listed)) >= wholeShare*float64(len(went))
}

func (w *weighing) gateListWouldHave(gate string, n *Note) bool {
	return n.Release.MinorOrder < w.gates[0].reaches && !w.Profile.IsUnlistedGate(gate) && !w.namesProgramWithOwnGates(n)
}

// pageWouldHave reports whether the page of a note's minor would have a metric by that name. A patch
// comes after its page, and the last page may be of the minor before.
func (w *weighing) pageWouldHave(metric string, n *Note) bool {
	pages, minor := w.scopes[scope{typ: schema.TypeMetric}], n.Release.MinorOrder
	if !pages.covered.has(minor) || pages.whole.last() < minor || n.Release.IsPatch || w.Profile.IsUnlistedMetric(metric) {
		return false
	}
	return !slices.ContainsFunc(w.listedNames[schema.TypeMetric], func(listed string) bool {
		series, extendsIt := strings.CutPrefix(metric, listed)
		return isEndOf(metric, listed) || extendsIt && slices.Contains(histogramSeries, series)
	})
}

var histogramSeries = []string{"_bucket", "_count", "_sum"}

// lacksOnlyPrefix is true of sync_total and job_controller_sync_total, but not of a name that a second prefix makes another.
func lacksOnlyPrefix(short, full string) bool {
	return isEndOf(short, full) && strings.Count(short, "_") > 1 && !strings.HasPrefix(short, strings.TrimSuffix(full, short))
}

// isEndOf reports whether a metric is the last words of a longer one.
func isEndOf(short, full string) bool {
	prefix, found := strings.CutSuffix(full, short)
	return found && strings.HasSuffix(prefix, "_")
}

// isTypingError reports whether two long names differ by one letter, or by two that changed places. A digit makes another name.
func isTypingError(a, b string) bool {
	const longName = 12
	if len(a) < longName || len(a) > len(b)+1 || len(b) > len(a)+1 {
		return false
	}
	a, b = strings.ToLower(a), strings.ToLower(b)
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	areSwapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return (len(a) <= 1 && len(b) <= 1 || areSwapped) && !strings.ContainsAny(a+b, "0123456789")
}
