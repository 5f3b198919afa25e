package migrate_test

import (
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/golden"
)

func TestEverythingHasAComment(t *testing.T) {
	migrated(t).Want(t, `
		SELECT relname, attname FROM pg_class c JOIN pg_attribute ON attrelid = c.oid
		WHERE relnamespace = 'changelog'::regnamespace AND relkind IN ('r', 'v') AND attnum > 0
			AND (obj_description(c.oid, 'pg_class') IS NULL OR col_description(c.oid, attnum) IS NULL)
		UNION ALL
		SELECT proname, '' FROM pg_proc WHERE pronamespace = 'changelog'::regnamespace AND obj_description(oid, 'pg_proc') IS NULL`)
}

func TestBIViewsAreFlat(t *testing.T) {
	migrated(t).Want(t, `SELECT table_name, column_name FROM information_schema.columns
		WHERE table_schema = 'changelog' AND table_name LIKE 'bi\_%' AND data_type IN ('ARRAY', 'USER-DEFINED', 'jsonb', 'bytea')`)
}

func TestSchemaDocIsCurrent(t *testing.T) {
	lines := migrated(t).Exec(t, golden.Read(t, "testdata/schema_doc.sql"))
	golden.Check(t, "../../docs/schema.md", golden.Read(t, "testdata/schema_intro.md")+strings.Join(lines, "\n")+"\n")
}
