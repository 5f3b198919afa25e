package store

import (
	"context"

	"github.com/changelogdb/changelogdb/ingest/internal/names"
	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

// storedNames is all that is stored of the names of the run's project.
type storedNames struct {
	names.Project
	projectID int32
	inferred  map[names.Mention]bool
}

func (tx *Tx) readNames(ctx context.Context) storedNames {
	s := storedNames{inferred: map[names.Mention]bool{}}
	var project string
	tx.scan(ctx, "names/project", args{}, &s.projectID, &project, &s.HasBranches)
	s.Profile = profile.Of(project)
	s.Notes = tx.readNotes(ctx, s.inferred)
	s.Lists = tx.readLists(ctx)
	return s
}

// readNotes returns the notes that have names, and adds to inferred the mentions that the last weighing gave them.
func (tx *Tx) readNotes(ctx context.Context, inferred map[names.Mention]bool) (notes []*names.Note) {
	type storedRelease struct {
		ID int32
		names.Release
	}
	releases := map[int32]names.Release{}
	for _, r := range rowsOf[storedRelease](ctx, tx, "names/releases", args{}) {
		releases[r.ID] = r.Release
	}

	var row names.Note
	var versionID int32
	byID := map[int64]*names.Note{}
	tx.forEach(ctx, "names/notes", []any{&row.EntryID, &row.ChangeID, &row.Identity, &versionID, &row.SIGs, &row.Words}, func() {
		note := row
		note.Release = releases[versionID]
		byID[note.EntryID], notes = &note, append(notes, &note)
	})

	var m names.Mention
	var isInferred bool
	tx.forEach(ctx, "names/mentions", []any{&m.EntryID, &m.Type, &m.Name, &isInferred}, func() {
		if note := byID[m.EntryID]; isInferred {
			inferred[m] = true
		} else {
			note.Mentions = append(note.Mentions, schema.Mention{Type: m.Type, Name: m.Name})
		}
	})

	var entryID int64
	var o names.Observation
	places := []any{&entryID, &o.Type, &o.Name, &o.Kind, &o.Program, &o.Command, &o.Says, &o.Replacement, &o.LockedTo}
	tx.forEach(ctx, "names/said_by_notes", places, func() {
		if note := byID[entryID]; note != nil {
			note.Observations = append(note.Observations, o)
		}
	})
	return notes
}

func (tx *Tx) readLists(ctx context.Context) (lists []names.List) {
	var source string
	var o names.Observation
	said := map[string][]names.Observation{}
	places := []any{&source, &o.Type, &o.Name, &o.Kind, &o.Program, &o.Command, &o.Says, &o.Replacement, &o.LockedTo, &o.Minor, &o.Evidence}
	tx.forEach(ctx, "names/said_by_lists", places, func() { said[source] = append(said[source], o) })
	for source, observations := range said {
		lists = append(lists, names.List{Name: source, Observations: observations})
	}
	return lists
}
