// Package lifecycle reads from one note which names it uses, and what it says
// happened to each: that a flag is removed, or that a feature gate is now beta.
//
// An event belongs to the name that its clause is about, so the package knows a
// little grammar. It splits a note into sentences of words (word.go), finds the
// noun phrases that hold names (phrase.go), and pairs them with the verbs of
// rules.go (clause.go). What takes more than one note is left to SQL.
package lifecycle

import (
	"cmp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

// A Type says what a name is the name of.
type Type string

// The types.
const (
	Unknown         Type = "" // the note does not say, as in "Promoted BigGongs to beta"; another may
	FeatureGate     Type = "feature-gate"
	Flag            Type = "flag"
	Metric          Type = "metric"
	API             Type = "api"
	AdmissionPlugin Type = "admission-plugin"
	Field           Type = "field" // a key of a configuration file
	Value           Type = "value" // a value of such a key, a scheduler plugin included

	other Type = "other" // a label, a function or anything else that we do not follow
)

// What happened to a name.
type What string

// The things that happen.
const (
	Added      What = "added" // new, or brought back
	Beta       What = "beta"
	Stable     What = "stable"
	DefaultOn  What = "default-on"
	DefaultOff What = "default-off"
	Locked     What = "locked"
	Deprecated What = "deprecated" // or its removal is announced
	Renamed    What = "renamed"
	Removed    What = "removed"

	// replaced becomes the replacement of a name that the note deprecates or removes, and else Renamed.
	replaced What = "replaced"
)

// takesAway reports whether a name is not to be used after this.
func (w What) takesAway() bool {
	return w == Deprecated || w == Renamed || w == replaced || w == Removed
}

// An Event is one thing that a note says happened to one name.
type Event struct {
	What        What
	Type        Type
	Name        string // a flag with its two dashes; an API as group/version
	Kind        string // of an API; empty for the whole version
	Component   string // empty where the note does not say
	Command     string // of a flag of kubectl or kubeadm: "run", "upgrade apply"
	Replacement string
	LockedTo    string // "true" or "false"; empty where the note does not say
}

// A Reading is what one note says of names. Each list is sorted and has no repeats.
type Reading struct {
	Events   []Event
	Mentions []schema.Mention // components, and the names whose type the note shows
	Names    []string         // the names of both, and every other word that looks like an identifier
}

// Read reads a note. The release that lists it, which may be the zero Version,
// tells "is removed in 1.72" from "is removed in 1.74".
func Read(entry *schema.Entry, release schema.Version) Reading {
	splitter := splitters.Get().(*splitter)
	defer splitters.Put(splitter)
	sentences := splitter.split(entry.Text)
	reading := Reading{Names: identifiers(sentences), Mentions: mentions(sentences)}

	// Most notes name nothing, and are spared the grammar. A known issue changes nothing.
	if hasWord(sentences, (*word).hintsAtName) && entry.Kind != schema.KindKnownIssue {
		n := note{sentences: sentences, release: release}
		n.read()
		if len(n.events) == 0 {
			n.readUnderHeading(headingSays(entry))
		}
		n.findReplacements()
		reading.Events = settle(n.events)
	}

	for _, e := range reading.Events {
		reading.Names = append(reading.Names, e.Name)
		if isMentioned(e.Type) {
			reading.Mentions = append(reading.Mentions, schema.Mention{Type: string(e.Type), Name: e.Name})
		}
	}
	for _, m := range reading.Mentions {
		if isMentioned(Type(m.Type)) {
			reading.Names = append(reading.Names, m.Name)
		}
	}
	slices.Sort(reading.Names)
	reading.Names = slices.Compact(reading.Names)
	reading.Mentions = sortMentions(reading.Mentions)
	return reading
}

// Withdraws reports whether the note takes a name away, or says that it will.
func (r Reading) Withdraws() bool {
	return slices.ContainsFunc(r.Events, func(e Event) bool {
		return e.Type != Unknown && e.What == Renamed || e.What == Removed || e.What == Deprecated || e.What == DefaultOff
	})
}

// headingSays returns what the heading above a note says happened, or "".
func headingSays(entry *schema.Entry) What {
	// "Removed and deprecated metrics / Removed metrics" is of the kind deprecation.
	nearest := strings.ToLower(entry.Section[strings.LastIndex(entry.Section, "/")+1:])
	saysRemoved := strings.Contains(nearest, "removed") && !strings.Contains(nearest, "deprecat")
	switch {
	case slices.Contains(entry.Marks, schema.MarkRemoval), saysRemoved:
		return Removed
	case slices.Contains(entry.Marks, schema.MarkDeprecation), entry.Kind == schema.KindDeprecation:
		return Deprecated
	}
	return ""
}

// settle makes the events of one note agree with each other.
func settle(events []Event) []Event {
	type key struct {
		name, kind string
		what       What
	}
	said, hasOwner := map[key]bool{}, map[key]bool{}
	types := map[string]Type{}
	replacements := map[string]string{}
	for _, e := range events {
		said[key{e.Name, e.Kind, e.What}] = true
		if e.Component != "" {
			hasOwner[key{e.Name, e.Kind, e.What}] = true
		}
		types[e.Name] = cmp.Or(types[e.Name], e.Type)
		replacements[e.Name] = cmp.Or(replacements[e.Name], e.Replacement)
	}

	var settled []Event
	for _, e := range events {
		also := func(what What) bool { return said[key{e.Name, e.Kind, what}] }
		if e.What == replaced && !also(Deprecated) {
			e.What = Renamed
		}
		// The rest of a note that removes a name is its history: "it was locked to true".
		isHistory := also(Removed) && e.What != Removed
		// A second sentence often repeats the first without saying whose name it is.
		isVaguer := e.Component == "" && hasOwner[key{e.Name, e.Kind, e.What}]
		if isHistory || isVaguer || e.What == replaced {
			continue
		}
		e.Type = cmp.Or(e.Type, types[e.Name])
		if e.What == Removed || e.What == Deprecated {
			e.Replacement = replacements[e.Name]
		}
		if e.What == Locked && e.LockedTo == "" && also(Stable) {
			e.LockedTo = "true"
		}
		settled = append(settled, e)
	}

	slices.SortStableFunc(settled, compareEvents)
	return slices.CompactFunc(settled, func(a, b Event) bool { return compareEvents(a, b) == 0 })
}

func compareEvents(a, b Event) int {
	return cmp.Or(
		cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.What, b.What),
		cmp.Compare(a.Type, b.Type), cmp.Compare(a.Component, b.Component), cmp.Compare(a.Command, b.Command),
	)
}
