// Package lifecycle reads from one note which names it uses, and what it says
// happened to each: that a flag is removed, or that a feature gate is now beta.
//
// An event belongs to the name that its clause is about, so the package knows a
// little grammar. A note goes through it in this order:
//
//	split.go     text into sentences of words, each with a role and a shape
//	bare.go      the names among them that are spelled as plain words
//	clause.go    a sentence into clauses, which come in two forms:
//	action.go    "Removed the --gong flag", by the rules of action_rules.go
//	subject.go   "The --gong flag ...
//	predicate.go ... is removed", by the rules of predicate_rules.go
//	phrase.go    the noun phrase that holds the names, in either form
//	record.go    an event for each name, with its program (owner.go)
//	settle.go    the events of the note, made to agree with each other
//
// What takes more than one note is left to package names.
package lifecycle

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/names"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// A Reading is what one note says of names. Each list is sorted and has no repeats.
type Reading struct {
	Events   []names.Observation
	Mentions []schema.Mention // components, and the names whose type the note shows
	Names    []string         // the names of both, and every other word that looks like an identifier
}

// Read reads a note. The release that lists it, which may be the zero Version,
// tells "is removed in 1.72" from "is removed in 1.74".
func Read(entry *schema.Entry, project string, release schema.Version) Reading {
	splitter := splitters.Get().(*splitter)
	defer splitters.Put(splitter)
	isAddOn, text := project != schema.Kubernetes, entry.Text
	if isAddOn && creditedFirstLine.MatchString(entry.Markdown) {
		text = strings.Replace(text, "\n", ".\n", 1)
	}
	sentences := splitter.split(text)
	markBareNames(sentences, entry.Markdown)
	reading := Reading{Names: identifiers(sentences), Mentions: mentions(sentences)}
	if isAddOn { // no list says what its settings are, so any may be one
		reading.Names = append(reading.Names, keys(entry)...)
	}

	// Most notes name nothing, and are spared the grammar. A known issue changes nothing.
	if hasWord(sentences, (*word).hintsAtName) && entry.Kind != schema.KindKnownIssue {
		n := note{sentences: sentences, release: release, isAddOn: isAddOn}
		reading.Events = n.read(headingSays(entry))
	}

	for _, e := range reading.Events {
		reading.Names = append(reading.Names, e.Name)
		if isMentioned(e.Type) {
			reading.Mentions = append(reading.Mentions, schema.Mention{Type: e.Type, Name: e.Name})
		}
	}
	for _, m := range reading.Mentions {
		if isMentioned(m.Type) {
			reading.Names = append(reading.Names, m.Name)
		}
	}
	slices.Sort(reading.Names)
	reading.Names = slices.Compact(reading.Names)
	reading.Mentions = sortMentions(reading.Mentions)
	return reading
}

// creditedFirstLine ends in a PR, which serves as its full stop and is cut from the text.
var creditedFirstLine = lazyregexp.New(`^.*#\d+(?:]\(\S+)?\)?\n`)

// Withdraws reports whether the note takes a name away, or says that it will.
func (r Reading) Withdraws() bool {
	return slices.ContainsFunc(r.Events, func(e names.Observation) bool {
		if e.Says == names.Renamed {
			return e.Type != Unknown // most names of no type that are renamed are Go's
		}
		return e.Says == names.Removed || e.Says == names.Deprecated || e.Says == names.DefaultOff
	})
}
