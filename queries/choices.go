package queries

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
)

// Projects returns the projects that can be asked about, sorted.
func Projects(ctx context.Context, tx pgx.Tx) ([]string, error) {
	return loadedNames(ctx, tx, "projects", "")
}

// HasFleet reports whether any cluster is loaded.
func HasFleet(ctx context.Context, tx pgx.Tx) (found bool, err error) {
	err = tx.QueryRow(ctx, embedded("names/has-fleet.sql")).Scan(&found)
	return found, err
}

// Choices returns the values that the parameter can take for a project, which is
// given by its full name. Releases and minors come oldest first. It returns none
// for a parameter that takes any text, number or date.
func (p Param) Choices(ctx context.Context, tx pgx.Tx, project string) ([]string, error) {
	t, err := typeOf(p)
	if err != nil || t.names == "" {
		return t.choices, err
	}
	return loadedNames(ctx, tx, t.names, project)
}

// FixedChoices returns the values that the parameter can take, if they do not
// depend on what is loaded.
func (p Param) FixedChoices() []string {
	t, _ := typeOf(p) // a type that does not exist has none
	return t.choices
}

// LastLoad returns when the project's last accepted run of load or forget ended.
// While that stays the same, so do the project's choices.
func LastLoad(ctx context.Context, tx pgx.Tx, project string) (ended time.Time, err error) {
	err = tx.QueryRow(ctx, embedded("names/last-load.sql"), pgx.NamedArgs{"project": project}).Scan(&ended)
	return ended, err
}

// isListed reports whether [loadedNames] would give a name.
func isListed(ctx context.Context, tx pgx.Tx, file, project, name string) (found bool, err error) {
	sql := fmt.Sprintf(embedded("names/is-listed.sql"), embedded("names/"+file+".sql"))
	err = tx.QueryRow(ctx, sql, pgx.NamedArgs{"project": project, "name": name}).Scan(&found)
	return found, err
}

// loadedNames runs a file of names/.
func loadedNames(ctx context.Context, tx pgx.Tx, file, project string) ([]string, error) {
	rows, _ := tx.Query(ctx, embedded("names/"+file+".sql"), pgx.NamedArgs{"project": project}) // the rows report the error
	return pgx.CollectRows(rows, pgx.RowTo[string])
}

// FieldsAndValues returns, in lower case, those of which a project's sources say anything.
func FieldsAndValues(ctx context.Context, tx pgx.Tx, project string) ([]string, error) {
	return loadedNames(ctx, tx, "fields-and-values", project)
}
