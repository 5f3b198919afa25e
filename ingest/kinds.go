package ingest

import (
	"fmt"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
)

// A SourceKind is a kind of source other than a changelog. Each is optional.
type SourceKind struct {
	Name        string // "labels"; its key in Options.Facts
	Description string // what such a source holds: "the generator's JSON"
}

// SourceKinds returns every kind.
func SourceKinds() []SourceKind {
	var kinds []SourceKind
	for _, k := range facts.Kinds {
		kinds = append(kinds, SourceKind{k.Name, k.Description})
	}
	return kinds
}

// sourcesOf returns what the options name of one kind.
func (o Options) sourcesOf(kind string) []string {
	withOwnField := map[string][]string{facts.Labels: o.Labels, facts.Dates: o.Dates}
	return slices.Concat(withOwnField[kind], o.Facts[kind])
}

func (o Options) checkKinds() error {
	for name := range o.Facts {
		if _, known := factsKind(name); !known {
			return fmt.Errorf("there is no kind of source %q", name)
		}
	}
	return nil
}
