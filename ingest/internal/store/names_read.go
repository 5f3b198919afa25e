package store

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/ingest/internal/names"
	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

// storedNames is all that is stored of the names of the run's project.
type storedNames struct {
	names.Project
	projectID int32
	notes     map[int64]*names.Note
	inferred  map[names.Mention]bool
}

func (tx *Tx) readNames(ctx context.Context) (*storedNames, error) {
	s := &storedNames{notes: map[int64]*names.Note{}, inferred: map[names.Mention]bool{}}
	for _, read := range []func(context.Context, *Tx) error{s.readProject, s.readNotes, s.readMentions, s.readNoteEvents, s.readLists, s.readMinors} {
		if err := read(ctx, tx); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// forEach scans each row of a statement into the same places, and calls use.
func (tx *Tx) forEach(ctx context.Context, name string, places []any, use func()) error {
	rows, _ := tx.Query(ctx, sql(name)) // the rows report the error
	_, err := pgx.ForEachRow(rows, places, func() error { use(); return nil })
	return databaseError(err)
}

func (s *storedNames) readProject(ctx context.Context, tx *Tx) error {
	var name string
	return tx.forEach(ctx, "names/project", []any{&s.projectID, &name, &s.HasBranches}, func() { s.Profile = profile.Of(name) })
}

func (s *storedNames) readNotes(ctx context.Context, tx *Tx) error {
	releases, err := collect[struct {
		ID int32
		names.Release
	}](ctx, tx, "names/releases", args{})
	if err != nil {
		return err
	}
	byID := map[int32]names.Release{}
	for _, r := range releases {
		byID[r.ID] = r.Release
	}

	var row names.Note
	var versionID int32
	return tx.forEach(ctx, "names/notes", []any{&row.EntryID, &row.ChangeID, &row.Identity, &versionID, &row.SIGs, &row.Words}, func() {
		note := row
		note.Release = byID[versionID]
		s.notes[note.EntryID] = &note
		s.Notes = append(s.Notes, &note)
	})
}

func (s *storedNames) readMentions(ctx context.Context, tx *Tx) error {
	var m names.Mention
	var isInferred bool
	return tx.forEach(ctx, "names/mentions", []any{&m.EntryID, &m.Type, &m.Name, &isInferred}, func() {
		if note := s.notes[m.EntryID]; isInferred {
			s.inferred[m] = true
		} else {
			note.Mentions = append(note.Mentions, schema.Mention{Type: m.Type, Name: m.Name})
		}
	})
}

func (s *storedNames) readNoteEvents(ctx context.Context, tx *Tx) error {
	var entryID int64
	var o names.Observation
	places := []any{&entryID, &o.Type, &o.Name, &o.Kind, &o.Program, &o.Command, &o.Says, &o.Replacement, &o.LockedTo}
	return tx.forEach(ctx, "names/said_by_notes", places, func() {
		if note := s.notes[entryID]; note != nil {
			note.Observations = append(note.Observations, o)
		}
	})
}

func (s *storedNames) readLists(ctx context.Context, tx *Tx) error {
	var source string
	var o names.Observation
	said := map[string][]names.Observation{}
	places := []any{&source, &o.Type, &o.Name, &o.Kind, &o.Program, &o.Command, &o.Says, &o.Replacement, &o.LockedTo, &o.Minor, &o.Evidence}
	err := tx.forEach(ctx, "names/said_by_lists", places, func() { said[source] = append(said[source], o) })
	for source, observations := range said {
		s.Lists = append(s.Lists, names.List{Name: source, Observations: observations})
	}
	return err
}

func (s *storedNames) readMinors(ctx context.Context, tx *Tx) error {
	s.Minors = map[schema.Minor]names.Release{}
	inUse := []string{} // with no prepared statement, pgx cannot send a list of a type of ours
	for _, minor := range s.MinorsInUse() {
		inUse = append(inUse, string(minor))
	}
	zeros, err := collect[names.Release](ctx, tx, "names/minors", args{"minors": inUse})
	for _, zero := range zeros {
		s.Minors[zero.Minor] = zero
	}
	return err
}
