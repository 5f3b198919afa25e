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
	return read(conn, conn.PgConn().ExecPrepared(ctx, "", args, nil, nil))
}

// A Statement is SQL with no final semicolon, and its arguments as [Query] takes them.
type Statement struct {
	SQL  string
	Args [][]byte
}

// QueryEach runs several statements in one round trip.
func QueryEach(ctx context.Context, tx pgx.Tx, statements []Statement) (results []render.Rows, err error) {
	var batch pgconn.Batch
	for _, s := range statements {
		batch.ExecParams("SELECT * FROM (\n"+s.SQL+"\n) AS query", s.Args, nil, nil, nil) // where COPY cannot stand
	}
	reader := tx.Conn().PgConn().ExecBatch(ctx, &batch)
	for reader.NextResult() {
		rows, _ := read(tx.Conn(), reader.ResultReader()) // Close reports the error
		results = append(results, rows)
	}
	return results, reader.Close()
}

func read(conn *pgx.Conn, result *pgconn.ResultReader) (rows render.Rows, err error) {
	fields := result.FieldDescriptions()
	for _, field := range fields {
		rows.Columns = append(rows.Columns, field.Name)
	}
	for result.NextRow() {
		row := make([]any, len(fields))
		for i, text := range result.Values() {
			row[i] = decode(conn.TypeMap(), fields[i].DataTypeOID, text)
		}
		rows.Values = append(rows.Values, row)
	}
	_, err = result.Close()
	return rows, err
}
