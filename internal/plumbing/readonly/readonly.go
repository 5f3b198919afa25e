// Package readonly runs statements that must not write, and returns their
// results exactly. It knows no table.
package readonly

import (
	"context"
	_ "embed"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgconn/ctxwatch"

	"github.com/changelogdb/changelogdb/internal/plumbing/render"
)

//go:embed begin.sql
var beginSQL string

// Options start a read-only transaction that sees one state of the database. Never commit it.
var Options = pgx.TxOptions{BeginQuery: beginSQL}

// CancelOnServer makes a connection wait, when a context ends, until the server has
// stopped the statement. By default pgx asks for that in the background, and a
// command exits first: after Ctrl-C the statement would run on, with its locks.
func CancelOnServer(config *pgx.ConnConfig) {
	const patience = 3 * time.Second // with a server that does not answer
	config.BuildContextWatcherHandler = func(conn *pgconn.PgConn) ctxwatch.Handler {
		return &pgconn.CancelRequestContextWatcherHandler{Conn: conn, DeadlineDelay: patience}
	}
}

// errNotAQuery is the error for a statement that returns no rows. COPY is one,
// and a superuser's COPY can write a file even in a read-only transaction.
var errNotAQuery = errors.New("only a statement that returns rows can run here, and it runs read-only")

// Query runs one statement; the protocol admits no second. Each argument is in
// Postgres's text form, or nil for NULL.
func Query(ctx context.Context, tx pgx.Tx, sql string, args [][]byte) (render.Rows, error) {
	conn := tx.Conn()
	statement, err := conn.PgConn().Prepare(ctx, "", sql, nil)
	if err != nil {
		return render.Rows{}, err
	}
	if len(statement.Fields) == 0 {
		return render.Rows{}, errNotAQuery
	}

	var rows render.Rows
	for _, field := range statement.Fields {
		rows.Columns = append(rows.Columns, field.Name)
	}
	result := conn.PgConn().ExecPrepared(ctx, "", args, nil, nil)
	for result.NextRow() {
		row := make([]any, len(statement.Fields))
		for i, text := range result.Values() {
			row[i] = decode(conn.TypeMap(), statement.Fields[i].DataTypeOID, text)
		}
		rows.Values = append(rows.Values, row)
	}
	_, err = result.Close()
	return rows, err
}
