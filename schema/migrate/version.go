package migrate

import (
	"context"
	"fmt"
	"io/fs"

	"github.com/changelogdb/changelogdb/migrations"
	"github.com/changelogdb/changelogdb/schema/definitions"
)

// Latest returns the version that Up migrates to.
func Latest() int {
	files, _ := fs.Glob(migrations.FS, "*.up.sql") // the pattern is valid
	return len(files)
}

// A State says which schema a database has.
type State struct {
	Version     int    // 0 if the database is empty
	definitions string // the hash of its views and functions
}

// IsCurrent reports whether the database has this program's tables, views and functions.
func (s State) IsCurrent() bool { return s.Version == Latest() && s.definitions == definitions.Hash() }

// IsNewer reports whether a later program has migrated the database.
func (s State) IsNewer() bool { return s.Version > Latest() }

// Read returns the state of a database. It takes no lock.
// A version that another tool has marked dirty is an error.
func Read(ctx context.Context, db DB) (state State, err error) {
	var exists, dirty bool
	if err = db.QueryRow(ctx, sql("exists")).Scan(&exists); err == nil && exists {
		err = db.QueryRow(ctx, sql("version")).Scan(&state.Version, &dirty, &state.definitions)
	}
	if err != nil {
		return State{}, fmt.Errorf("read the schema version: %w", err)
	}
	if dirty {
		return State{}, fmt.Errorf("the database is marked dirty at schema version %d: a migration by another tool, such as golang-migrate, "+
			"failed or was interrupted; find the last migration that did apply, and record its number with that tool: migrate force N", state.Version)
	}
	return state, nil
}

// Check returns a *VersionError unless the database is current.
func Check(ctx context.Context, db DB) error {
	state, err := Read(ctx, db)
	if err == nil && !state.IsCurrent() {
		return &VersionError{state.Version}
	}
	return err
}

// A VersionError says that a database has another schema than this program needs.
type VersionError struct{ Version int }

func (e *VersionError) Error() string {
	const cure = "upgrade it with: changelogdb migrate up (or load --migrate)"
	switch {
	case e.Version == 0:
		return "the database is empty; load it with: changelogdb load"
	case e.Version < Latest():
		return fmt.Sprintf("the database has schema version %d, and this changelogdb needs %d; %s", e.Version, Latest(), cure)
	case e.Version == Latest():
		return "the database lacks the views and functions of this changelogdb; " + cure
	}
	return fmt.Sprintf("the database is newer than this changelogdb: it has schema version %d, "+
		"and this program knows %d; install a newer changelogdb", e.Version, Latest())
}
