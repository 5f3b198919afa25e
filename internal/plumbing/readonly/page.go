package readonly

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/changelogdb/changelogdb/internal/plumbing/render"
)

// A Window chooses some of a statement's rows. The zero Window chooses all.
type Window struct {
	Offset   int
	Limit    int  // 0 for no limit
	CountAll bool // count the rows past the limit, however long that takes
}

// A Page is the rows in a Window, and how many the statement has in all.
type Page struct {
	render.Rows
	Total             int
	TotalIsLowerBound bool // counting gave up
}

// Counting the rows past the limit is a courtesy, so it gives up at either of these.
const (
	mostRowsCounted = 100_000
	longestCount    = "1s"
)

// Postgres's error codes.
const (
	syntaxError   = "42601"
	queryCanceled = "57014"
)

// QueryPage is Query for some of the rows. The others are not sent, and those far
// past the limit are not even computed, if the statement's plan allows.
func QueryPage(ctx context.Context, tx pgx.Tx, sql string, args [][]byte, window Window) (Page, error) {
	window.Offset, window.Limit = max(window.Offset, 0), max(window.Limit, 0)
	if window.Offset > 0 || window.Limit > 0 {
		page, err := queryByCursor(ctx, tx, sql, args, window)
		// EXPLAIN and SHOW return rows, but cannot stand in a cursor. A real
		// syntax error is reported below, too, as it would be without a window.
		if !hasCode(err, syntaxError) {
			return page, err
		}
	}
	rows, err := Query(ctx, tx, sql, args)
	return Cut(rows, window), err
}

// Cut returns a page of rows that are all at hand.
func Cut(rows render.Rows, window Window) Page {
	total := len(rows.Values)
	rows.Values = rows.Values[min(window.Offset, total):]
	if window.Limit > 0 {
		rows.Values = rows.Values[:min(window.Limit, len(rows.Values))]
	}
	return Page{Rows: rows, Total: total}
}

func queryByCursor(ctx context.Context, outer pgx.Tx, sql string, args [][]byte, window Window) (page Page, err error) {
	// Rolling back to a savepoint closes the cursor, and leaves the transaction usable after an error.
	tx, err := outer.Begin(ctx)
	if err != nil {
		return Page{}, err
	}
	defer func() {
		if rollbackErr := tx.Rollback(ctx); err == nil {
			err = rollbackErr
		}
	}()

	declare := "DECLARE page NO SCROLL CURSOR FOR " + sql
	if _, err := tx.Conn().PgConn().ExecParams(ctx, declare, args, nil, nil, nil).Close(); err != nil {
		return Page{}, err
	}
	skipped := 0
	if window.Offset > 0 {
		if skipped, err = skip(ctx, tx, forward(window.Offset)); err != nil {
			return Page{}, err
		}
	}
	if page.Rows, err = Query(ctx, tx, "FETCH "+forward(window.Limit)+" FROM page", nil); err != nil {
		return Page{}, err
	}
	rest, gaveUp, err := countRest(ctx, tx, window.CountAll)
	page.Total, page.TotalIsLowerBound = skipped+len(page.Values)+rest, gaveUp
	return page, err
}

// countRest counts the rows that the cursor has left.
func countRest(ctx context.Context, tx pgx.Tx, all bool) (n int, gaveUp bool, err error) {
	if all {
		n, err = skip(ctx, tx, "ALL")
		return n, false, err
	}
	if _, err := tx.Exec(ctx, "SET LOCAL statement_timeout = '"+longestCount+"'"); err != nil {
		return 0, false, err
	}
	n, err = skip(ctx, tx, forward(mostRowsCounted))
	if tookTooLong := hasCode(err, queryCanceled) && ctx.Err() == nil; tookTooLong {
		return 0, true, nil
	}
	return n, n == mostRowsCounted, err
}

// skip moves the cursor, and returns how many rows it passed.
func skip(ctx context.Context, tx pgx.Tx, howFar string) (int, error) {
	moved, err := tx.Exec(ctx, "MOVE "+howFar+" FROM page")
	return int(moved.RowsAffected()), err
}

// forward returns the direction of a FETCH or MOVE for n rows, where 0 is all.
// Postgres reads no count above 32 bits there.
func forward(n int) string {
	if n == 0 || n > math.MaxInt32 {
		return "ALL"
	}
	return fmt.Sprint("FORWARD ", n)
}

func hasCode(err error, code string) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pgErr.Code == code
}
