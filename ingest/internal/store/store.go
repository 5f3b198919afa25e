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
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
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

// value runs a statement that gives one value.
func value[T any](ctx context.Context, db Querier, name string, values args) (T, error) {
	rows, _ := db.Query(ctx, sql(name), values) // the rows report the error
	found, err := pgx.CollectExactlyOneRow(rows, pgx.RowTo[T])
	return found, databaseError(err)
}

func databaseError(err error) error {
	if err != nil {
		return fmt.Errorf("database: %w", err)
	}
	return nil
}

// A Tx is the transaction of one run. It holds the lock that runs queue on.
//
// Postgres runs nothing in a transaction after an error. So a Tx keeps its first error, its
// later steps do nothing, and an exported method returns that error after its last step.
type Tx struct {
	pgx.Tx
	err                         error
	stagedReleases, stagedNotes int  // so far, which numbers them
	madeTables                  bool // so no reader can see them yet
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
		var locked bool
		tx.scan(ctx, "run/lock", args{"milliseconds_left": milliseconds}, &locked)
		if locked || tx.err != nil {
			return tx, tx.err
		}
		waiting()
		tx.run(ctx, "run/wait")
	}
}

// step does something, unless an earlier step has failed.
func (tx *Tx) step(do func() error) {
	if tx.err == nil {
		tx.err = databaseError(do())
	}
}

// run runs scripts, in order. A script takes no values, and may have several statements.
func (tx *Tx) run(ctx context.Context, scripts ...string) {
	for _, name := range scripts {
		tx.step(func() error {
			_, err := tx.Exec(ctx, sql(name))
			return err
		})
	}
}

// exec runs one statement.
func (tx *Tx) exec(ctx context.Context, name string, values args) {
	tx.step(func() error {
		_, err := tx.Exec(ctx, sql(name), values)
		return err
	})
}

// scan runs a statement that gives one row.
func (tx *Tx) scan(ctx context.Context, name string, values args, places ...any) {
	tx.step(func() error { return tx.QueryRow(ctx, sql(name), values).Scan(places...) })
}

// rowsOf is collect as a step.
func rowsOf[T any](ctx context.Context, tx *Tx, name string, values args) (found []T) {
	if tx.err == nil {
		found, tx.err = collect[T](ctx, tx, name, values)
	}
	return found
}

// forEach scans each row of a statement into the same places, and calls use.
func (tx *Tx) forEach(ctx context.Context, name string, places []any, use func()) {
	tx.step(func() error {
		// Described first, the rows come in binary, which is quicker to read.
		rows, _ := tx.Query(ctx, sql(name), pgx.QueryExecModeDescribeExec) // the rows report the error
		_, err := pgx.ForEachRow(rows, places, func() error { use(); return nil })
		return err
	})
}

// A table is rows for a temporary table.
type table struct {
	name    string
	columns string // with spaces between
	rows    [][]any
}

func (t *table) add(row ...any) { t.rows = append(t.rows, row) }

// copy adds the rows to their tables.
func (tx *Tx) copy(ctx context.Context, tables ...table) {
	for _, t := range tables {
		if len(t.rows) == 0 {
			continue
		}
		tx.step(func() error {
			_, err := tx.CopyFrom(ctx, pgx.Identifier{"pg_temp", t.name}, strings.Fields(t.columns), pgx.CopyFromRows(t.rows))
			return err
		})
	}
}

// orNull returns NULL for a zero value.
func orNull[T comparable](v T) any {
	var zero T
	if v == zero {
		return nil
	}
	return v
}

// texts returns strings of any named type as an array that is never NULL.
func texts[T ~string](items []T) []string {
	return lists.Map(items, func(item T) string { return string(item) })
}
