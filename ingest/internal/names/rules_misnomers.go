package names

import (
	"maps"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

// respellAsListed gives a name that only notes have the spelling of the one listed name that they must mean.
func (w *weighing) respellAsListed() {
	listed := w.listedNames()
	// meaning returns the listed name that a note of some release means, or nothing.
	meaning := func(t Thing, in Release) string {
		if listed[t.Type][strings.ToLower(t.Name)] != "" {
			return ""
		}
		// Before any page listed it, a name may really have had another spelling.
		isInAListedMinor := t.Type == schema.TypeFeatureGate || w.coverageOf(itemOf(t)).minors.upTo(in.MinorOrder) != 0
		var meant []string
		for _, name := range listed[t.Type] {
			if t.Type == schema.TypeMetric && lacksOnlyPrefix(t.Name, name) || isInAListedMinor && isTypingError(t.Name, name) {
				meant = append(meant, name)
			}
		}
		if len(meant) != 1 {
			return ""
		}
		return meant[0]
	}

	for _, e := range w.events {
		if meant := meaning(e.Thing, e.Release); meant != "" && !w.Profile.Program(e.Program).HasOwnGates {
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

// listedNames returns, by type and in lower case, the spelling of each distinctive name that a list has.
func (w *weighing) listedNames() map[string]map[string]string {
	listed := map[string]map[string]string{}
	for _, typ := range schema.NameTypes {
		if typ.IsDistinctive {
			listed[typ.Name] = map[string]string{}
		}
	}
	for it, h := range w.items {
		if names := listed[it.typ]; names != nil {
			names[it.name] = h.Name
		}
	}
	return listed
}

// moveMentions forgets a wrong spelling, and counts its notes for the right one.
func (w *weighing) moveMentions(wrong, right nameKey) {
	delete(w.spellings, lowerKey(wrong.typ, wrong.name))
	if lacksOnlyPrefix(wrong.name, right.name) {
		w.shortNames[right.name] = wrong.name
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
		return m.Type == "component" && w.Profile.Program(m.Name).HasOwnGates
	})
}

// dropMisnomers forgets the gates and metrics that only notes have, though a list would have them: a note
// often has the name from before its PR was reviewed. One that a note takes away did exist, so it stays.
func (w *weighing) dropMisnomers() {
	wouldBeListed := map[string]func(name string, n *Note) bool{schema.TypeMetric: w.pageWouldHave}
	if w.gateListsAreWhole() {
		wouldBeListed[schema.TypeFeatureGate] = w.gateListWouldHave
	}
	isMisnomer := map[nameKey]bool{}
	exists := map[nameKey]bool{}
	for key, notes := range w.notesWith {
		if lower, wouldHave := lowerKey(key.typ, key.name), wouldBeListed[key.typ]; wouldHave != nil {
			isMisnomer[lower] = true
			mayBeUnlisted := func(n *Note) bool { return !wouldHave(key.name, n) }
			exists[lower] = exists[lower] || w.isInSomeList[lower] || slices.ContainsFunc(notes, mayBeUnlisted)
		}
	}
	for _, e := range w.events {
		isOldMetric := e.Says == Renamed && e.Type == schema.TypeMetric
		if e.Says == Removed || e.Says == Deprecated || isOldMetric || w.Profile.Program(e.Program).HasOwnGates {
			exists[lowerKey(e.Type, e.Name)] = true
		}
	}
	maps.DeleteFunc(isMisnomer, func(key nameKey, _ bool) bool { return exists[key] })

	w.drop(func(e *Event) bool { return isMisnomer[lowerKey(e.Type, e.Name)] })
	maps.DeleteFunc(w.spellings, func(key nameKey, _ string) bool { return isMisnomer[key] })
}

// gateListsAreWhole reports whether the lists and pages have nearly every gate there ever was. One that went is on its page alone.
func (w *weighing) gateListsAreWhole() bool {
	went := filter(w.events, func(e *Event) bool {
		return e.Type == schema.TypeFeatureGate && e.Says == Removed && !w.Profile.Program(e.Program).HasOwnGates
	})
	listed := filter(went, func(e *Event) bool { return w.isInSomeList[lowerKey(e.Type, e.Name)] })
	const wholeShare = 0.9
	return w.gates != nil && went != nil && float64(len(listed)) >= wholeShare*float64(len(went))
}

func (w *weighing) gateListWouldHave(gate string, n *Note) bool {
	return n.Release.MinorOrder < w.gates[0].reaches && !w.Profile.IsUnlistedGate(gate) && !w.namesProgramWithOwnGates(n)
}

// pageWouldHave reports whether the page of a note's minor would have a metric by that name. A patch
// comes after its page, and the last page may be of the minor before.
func (w *weighing) pageWouldHave(metric string, n *Note) bool {
	pages, minor := w.coverageOf(item{typ: schema.TypeMetric}), n.Release.MinorOrder
	if !pages.minors.has(minor) || pages.whole.last() < minor || n.Release.IsPatch || w.Profile.IsUnlistedMetric(metric) {
		return false
	}
	for key := range w.isInSomeList {
		if strings.HasSuffix(key.name, "_"+metric) || slices.Contains(histogramSeries, strings.TrimPrefix(metric, key.name)) {
			return false // it is the end of a listed name, or a series of one
		}
	}
	return true
}

var histogramSeries = []string{"_bucket", "_count", "_sum"}

// lacksOnlyPrefix is true of sync_total and job_controller_sync_total, but not of a name that a second prefix makes another.
func lacksOnlyPrefix(short, full string) bool {
	prefix, found := strings.CutSuffix(full, short)
	return found && strings.HasSuffix(prefix, "_") && strings.Count(short, "_") > 1 && !strings.HasPrefix(short, prefix)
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
