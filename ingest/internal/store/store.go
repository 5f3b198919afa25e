// Package store holds a run's transaction, and all the SQL that it runs. Input is
// copied into temporary tables, and merged from there in set-based SQL.
//
// What to skip, refuse, conclude from a note and group is handed to it. What follows
// from many rows at once is SQL here, in sql/write and sql/derive.
package store

import (
	"context"
	"embed"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
)

//go:embed sql
var files embed.FS

func sql(name string) string {
	text, err := files.ReadFile("sql/" + name + ".sql")
	if err != nil {
		panic(err) // the names are constants
	}
	return string(text)
}

// args are the values of a statement's @names.
type args = pgx.StrictNamedArgs

// A Querier is a connection or a transaction.
type Querier interface {
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
}

// collect runs a statement whose columns are named as the fields of T.
func collect[T any](ctx context.Context, db Querier, name string, values args) ([]T, error) {
	rows, _ := db.Query(ctx, sql(name), values) // the rows report the error
	found, err := pgx.CollectRows(rows, pgx.RowToStructByName[T])
	return found, databaseError(err)
}

func databaseError(err error) error {
	if err != nil {
		return fmt.Errorf("database: %w", err)
	}
	return nil
}

// A Tx is the transaction of one run. It holds the lock that runs queue on.
type Tx struct {
	pgx.Tx
	stagedReleases int  // so far, which numbers them
	madeTables     bool // so no reader can see them yet
}

// Begin starts a transaction and waits for its turn. The server enforces the
// deadline of ctx too. While another run has the lock, it calls waiting.
func Begin(ctx context.Context, conn *pgx.Conn, waiting func()) (*Tx, error) {
	inner, err := conn.BeginTx(ctx, pgx.TxOptions{BeginQuery: sql("run/begin")})
	if err != nil {
		return nil, databaseError(err)
	}
	tx := &Tx{Tx: inner}
	for {
		var milliseconds int64
		if deadline, ok := ctx.Deadline(); ok {
			milliseconds = max(1, time.Until(deadline).Milliseconds())
		}
		locked, err := value[bool](ctx, tx, "run/lock", args{"milliseconds_left": milliseconds})
		if err != nil || locked {
			return tx, err
		}
		waiting()
		if err := tx.run(ctx, "run/wait"); err != nil {
			return nil, err
		}
	}
}

// run runs scripts, in order. A script takes no values, and may have several statements.
func (tx *Tx) run(ctx context.Context, scripts ...string) error {
	for _, name := range scripts {
		if _, err := tx.Exec(ctx, sql(name)); err != nil {
			return databaseError(err)
		}
	}
	return nil
}

// exec runs one statement.
func (tx *Tx) exec(ctx context.Context, name string, values args) error {
	_, err := tx.Exec(ctx, sql(name), values)
	return databaseError(err)
}

// value runs one statement that gives one value.
func value[T any](ctx context.Context, db Querier, name string, values args) (T, error) {
	rows, _ := db.Query(ctx, sql(name), values) // the rows report the error
	found, err := pgx.CollectExactlyOneRow(rows, pgx.RowTo[T])
	return found, databaseError(err)
}

// copy adds rows to a temporary table.
func (tx *Tx) copy(ctx context.Context, table string, columns []string, rows [][]any) error {
	if len(rows) == 0 {
		return nil
	}
	_, err := tx.CopyFrom(ctx, pgx.Identifier{"pg_temp", table}, columns, pgx.CopyFromRows(rows))
	return databaseError(err)
}

func orNull(s string) any {
	if s == "" {
		return nil
	}
	return s
}

// each converts every item. Its result is never nil, which Postgres would take for NULL.
func each[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// texts returns strings of any named type as an array that is never NULL.
func texts[T ~string](items []T) []string {
	return each(items, func(item T) string { return string(item) })
}
