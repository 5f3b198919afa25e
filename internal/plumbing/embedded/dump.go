package embedded

import (
	"context"
	_ "embed"
	"fmt"

	"github.com/jackc/pgx/v5"
)

//go:embed sql/allow_dump.sql
var allowDumpSQL string

// AllowDump lets Reader run pg_dump, whichever release made the folder.
func (s *Server) AllowDump(ctx context.Context) error {
	conn, err := pgx.Connect(ctx, s.URL(Owner, Database))
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, allowDumpSQL); err != nil {
		return fmt.Errorf("letting %s read sequences: %w", Reader, err)
	}
	return nil
}
