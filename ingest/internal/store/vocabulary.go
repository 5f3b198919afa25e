package store

import (
	"context"
	"encoding/json"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

// saveVocabulary copies into the database what is declared in Go and asked in SQL: the
// project's profile, the types of name and the kinds of source. What is right is left alone.
func (tx *Tx) saveVocabulary(ctx context.Context, p profile.Profile) {
	var programs, withCommands []string
	for _, program := range p.Programs {
		programs = append(programs, program.Name)
		if program.HasCommands {
			withCommands = append(withCommands, program.Name)
		}
	}
	references, _ := json.Marshal(append([]profile.Reference{}, p.References...)) // they are plain data
	tx.exec(ctx, "stage/profile", args{
		"sources": texts(p.Sources), "programs": texts(programs), "programs_with_commands": texts(withCommands),
		"carrier_flags": texts(p.CarrierFlags), "reference_files": string(references),
	})
	tx.exec(ctx, "stage/name_types", args{
		"names":            lists.Map(schema.NameTypes, func(t schema.NameType) string { return t.Name }),
		"descriptions":     lists.Map(schema.NameTypes, func(t schema.NameType) string { return t.Description }),
		"are_keys":         lists.Map(schema.NameTypes, func(t schema.NameType) bool { return t.IsKey }),
		"are_common_words": lists.Map(schema.NameTypes, func(t schema.NameType) bool { return t.IsCommonWord }),
	})
	tx.exec(ctx, "stage/source_kinds", args{
		"names":        lists.Map(facts.Kinds, func(k facts.Kind) string { return k.Name }),
		"descriptions": lists.Map(facts.Kinds, func(k facts.Kind) string { return k.Description }),
	})
}
