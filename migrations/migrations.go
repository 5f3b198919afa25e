// Package migrations holds the numbered SQL files that make the schema.
package migrations

import "embed"

// FS holds NNNN_name.up.sql and NNNN_name.down.sql for each migration.
//
//go:embed *.sql
var FS embed.FS
