package names

import (
	"maps"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

// respellAsListed gives a name that only notes have the spelling of the one listed name that they must mean.
func (w *weighing) respellAsListed() {
	listed := map[string][]string{} // by type
	isListed := map[nameKey]bool{}
	for it, h := range w.items {
		if key := (nameKey{it.typ, it.name}); schema.NameTypeOf(it.typ).IsDistinctive && !isListed[key] {
			isListed[key], listed[it.typ] = true, append(listed[it.typ], h.Name)
		}
	}
	// meaning returns the listed name that a note of some release means, or nothing.
	meaning := func(t Thing, in Release) string {
		if isListed[lowerKey(t.Type, t.Name)] {
			return ""
		}
		isInAListedMinor := t.Type == schema.TypeFeatureGate || w.coverageOf(itemOf(t)).minors.upTo(in.MinorOrder) != 0
		meant := filter(listed[t.Type], func(name string) bool {
			return t.Type == schema.TypeMetric && lacksOnlyPrefix(t.Name, name) || isInAListedMinor && isTypingError(t.Name, name)
		})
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
	// Only a gate's wrong spelling is forgotten. A metric's may be the name that it had before any page listed it.
	for _, key := range slices.SortedFunc(maps.Keys(w.notesWith), compareKeys) {
		if key.typ != schema.TypeFeatureGate || slices.ContainsFunc(w.notesWith[key], w.namesProgramWithOwnGates) {
			continue
		}
		if meant := meaning(Thing{Type: key.typ, Name: key.name}, Release{}); meant != "" {
			w.moveMentions(key, nameKey{key.typ, meant})
		}
	}
}

// moveMentions forgets a wrong spelling, and counts its notes for the right one.
func (w *weighing) moveMentions(wrong, right nameKey) {
	delete(w.spellings, lowerKey(wrong.typ, wrong.name))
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

// dropMisnomers forgets the gates that only notes have, such as one that got another name before its release.
// That takes lists with nearly every gate there ever was. A gate that a note takes away did exist, so it stays.
func (w *weighing) dropMisnomers() {
	if len(w.gates) == 0 {
		return
	}
	isListed := map[string]bool{}
	for _, list := range w.Lists {
		for _, o := range filter(list.Observations, Observation.tellsAGatesPast) {
			isListed[strings.ToLower(o.Name)] = true
		}
	}
	isNoted, mayExist := map[string]bool{}, map[string]bool{}
	for key, notes := range w.notesWith {
		if gate := strings.ToLower(key.name); key.typ == schema.TypeFeatureGate {
			isNoted[gate] = true
			mayExist[gate] = mayExist[gate] || w.Profile.IsUnlistedGate(gate) || slices.ContainsFunc(notes, func(n *Note) bool {
				return n.Release.MinorOrder >= w.gates[0].reaches || w.namesProgramWithOwnGates(n)
			})
		}
	}
	for _, e := range w.events {
		if e.Type == schema.TypeFeatureGate && (e.Says == Removed || e.Says == Deprecated || w.Profile.Program(e.Program).HasOwnGates) {
			mayExist[strings.ToLower(e.Name)] = true
		}
	}

	// A gate that went is on its page alone, so lists that lack many of those are not whole.
	went := filter(w.events, func(e *Event) bool {
		return e.Type == schema.TypeFeatureGate && e.Says == Removed && !w.Profile.Program(e.Program).HasOwnGates
	})
	wentAndListed := filter(went, func(e *Event) bool { return isListed[strings.ToLower(e.Name)] })
	const wholeShare = 0.9
	if len(went) == 0 || float64(len(wentAndListed)) < wholeShare*float64(len(went)) {
		return
	}

	isMisnomer := func(gate string) bool { return isNoted[gate] && !isListed[gate] && !mayExist[gate] }
	w.drop(func(e *Event) bool { return e.Type == schema.TypeFeatureGate && isMisnomer(strings.ToLower(e.Name)) })
	maps.DeleteFunc(w.spellings, func(key nameKey, _ string) bool { return key.typ == schema.TypeFeatureGate && isMisnomer(key.name) })
}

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
