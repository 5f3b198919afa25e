package lifecycle

import (
	"cmp"
	"slices"
)

// settle makes the events of one note agree with each other. It sorts them, and drops repeats.
func settle(events []Event) []Event {
	said := summarize(events)
	var settled []Event
	for _, e := range events {
		if e.What == replaced && !said.has(e, Deprecated) {
			e.What = Renamed
		}
		// The rest of a note that removes a name is its history: "it was locked to true".
		isHistory := said.has(e, Removed) && e.What != Removed
		// A second sentence often repeats the first without saying whose name it is.
		isVaguer := e.Component == "" && said.withOwner[statement{e.Name, e.Kind, e.What}]
		if isHistory || isVaguer || e.What == replaced {
			continue
		}

		e.Type = cmp.Or(e.Type, said.types[e.Name])
		if e.What == Removed || e.What == Deprecated {
			e.Replacement = said.replacements[e.Name]
		}
		if e.What == Locked && e.LockedTo == "" && said.has(e, Stable) {
			e.LockedTo = "true"
		}
		settled = append(settled, e)
	}

	slices.SortStableFunc(settled, compareEvents)
	return slices.CompactFunc(settled, func(a, b Event) bool { return compareEvents(a, b) == 0 })
}

// A statement is an event without its details.
type statement struct {
	name, kind string
	what       What
}

// A summary is what the events of a note say together.
type summary struct {
	statements   map[statement]bool
	withOwner    map[statement]bool // those that are said of a component
	types        map[string]Type    // by name
	replacements map[string]string  // by name
}

func summarize(events []Event) summary {
	s := summary{map[statement]bool{}, map[statement]bool{}, map[string]Type{}, map[string]string{}}
	for _, e := range events {
		s.statements[statement{e.Name, e.Kind, e.What}] = true
		if e.Component != "" {
			s.withOwner[statement{e.Name, e.Kind, e.What}] = true
		}
		s.types[e.Name] = cmp.Or(s.types[e.Name], e.Type)
		s.replacements[e.Name] = cmp.Or(s.replacements[e.Name], e.Replacement)
	}
	return s
}

// has reports whether the note says that something happened to the name of an event.
func (s summary) has(e Event, what What) bool {
	return s.statements[statement{e.Name, e.Kind, what}]
}
