// Package store writes a load to Postgres: it copies the input into staging
// tables and reconciles in set-based SQL, all in one transaction. Each step is a
// file in sql/.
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

// A Querier is a connection or a transaction.
type Querier interface {
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
}

// collect runs a step that returns rows, with one column for each field of T.
func collect[T any](ctx context.Context, db Querier, step string, args ...any) ([]T, error) {
	rows, _ := db.Query(ctx, sql(step), args...) // the rows report the error
	found, err := pgx.CollectRows(rows, pgx.RowToStructByPos[T])
	return found, stepError(step, err)
}

func stepError(step string, err error) error {
	if err != nil {
		return fmt.Errorf("database (%s): %w", step, err)
	}
	return nil
}

// A Tx is the transaction of one run. It holds the lock that runs queue on.
type Tx struct {
	pgx.Tx
	staged int // releases so far, which numbers them
}

func (tx *Tx) exec(ctx context.Context, step string, args ...any) error {
	_, err := tx.Exec(ctx, sql(step), args...)
	return stepError(step, err)
}

func (tx *Tx) scan(ctx context.Context, step string, args []any, into ...any) error {
	return stepError(step, tx.QueryRow(ctx, sql(step), args...).Scan(into...))
}

// Begin starts a transaction and waits for its turn. The server enforces the
// deadline of ctx too. While another run has the lock, it calls waiting.
func Begin(ctx context.Context, conn *pgx.Conn, waiting func()) (*Tx, error) {
	// Each statement must see what the run before it committed, whatever the server's default.
	inner, err := conn.BeginTx(ctx, pgx.TxOptions{IsoLevel: pgx.ReadCommitted})
	if err != nil {
		return nil, stepError("begin", err)
	}
	tx := &Tx{Tx: inner}
	for {
		var milliseconds int64
		if deadline, ok := ctx.Deadline(); ok {
			milliseconds = max(1, time.Until(deadline).Milliseconds())
		}
		var locked bool
		if err := tx.scan(ctx, "lock", []any{milliseconds}, &locked); err != nil || locked {
			return tx, err
		}
		waiting()
		if err := tx.exec(ctx, "wait"); err != nil {
			return nil, err
		}
	}
}
