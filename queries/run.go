package queries

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/internal/plumbing/readonly"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

// A Request says how to ask a question.
type Request struct {
	// Values holds what the user typed, by the name of its parameter or "project".
	// A list may be several values, or one with commas.
	Values map[string][]string
	// Abridged takes the place of some Values in the gaps and notices, which would each read a long one anew.
	// It must tell them the same, and is not checked.
	Abridged map[string][]string

	Limit    int  // the most rows to return; 0 for all
	Offset   int  // how many rows to skip first
	CountAll bool // count the rows past the limit, however long that takes
	DryRun   bool // check the values and write the SQL, but do not run it
}

// An Answer is what a question gave.
type Answer struct {
	Columns []string
	// A value is nil, a bool, a string, a json.Number, a json.RawMessage, or a []any of these.
	Rows [][]any

	// Total is the number of rows without the limit and the offset. Unless the request
	// has CountAll, counting gives up on a huge answer: then TotalIsLowerBound is set.
	Total             int
	TotalIsLowerBound bool
	// Failing is how many of those fail a gate: all, unless the question excuses some.
	Failing int

	// Gaps could each hide a row, and stop a gate. Notices are any other sentences that go with the rows.
	Gaps    Gaps
	Notices []string

	Project string              // the full name of the one that was asked about, or AllProjects
	Values  map[string][]string // as they were used: with defaults, and "v1.28.15" for "1.28"
	SQL     string              // with its values, to be run elsewhere
}

// A Database is a *pgx.Conn or a *pgxpool.Pool.
type Database interface {
	BeginTx(context.Context, pgx.TxOptions) (pgx.Tx, error)
}

// Begin starts the transaction that questions run in. It cannot write, and all
// of its answers come from one state of the database. End it with Rollback.
func Begin(ctx context.Context, db Database) (pgx.Tx, error) {
	return db.BeginTx(ctx, readonly.Options)
}

// Run asks the question in a transaction from [Begin]. A missing or wrong value
// is a [ParamError], after which the transaction can still be used. If ctx ends
// first, the error wraps its own, such as [context.DeadlineExceeded].
func (q *Question) Run(ctx context.Context, tx pgx.Tx, request Request) (*Answer, error) {
	answer, err := q.run(ctx, tx, request)
	if err != nil && ctx.Err() != nil { // the server's own words are "canceling statement due to user request"
		return nil, fmt.Errorf("%s was stopped: %w", q.Name, ctx.Err())
	}
	return answer, err
}

func (q *Question) run(ctx context.Context, tx pgx.Tx, request Request) (*Answer, error) {
	s, err := q.bind(request.Values)
	if err != nil {
		return nil, err
	}
	if err := migrate.Check(ctx, tx); err != nil {
		return nil, err
	}
	if err := s.resolve(ctx, tx); err != nil {
		return nil, err
	}
	answer := &Answer{Project: cmp.Or(s.project, AllProjects), Values: s.values, SQL: s.withValues(), Gaps: s.gaps, Notices: s.notices}
	if request.DryRun {
		return answer, nil
	}

	sql, args := s.numbered(q.sql)
	window := readonly.Window{Offset: max(request.Offset, 0), Limit: request.Limit, CountAll: request.CountAll}
	page, failing, err := q.queryPage(ctx, tx, sql, args, window)
	if err != nil {
		return nil, err
	}
	answer.Columns, answer.Rows, answer.Failing = page.Columns, page.Values, failing
	answer.Total, answer.TotalIsLowerBound = page.Total, page.TotalIsLowerBound

	s.values = maps.Clone(s.values) // the answer keeps the whole ones
	maps.Copy(s.values, request.Abridged)
	if err := s.runRemarks(ctx, tx, answer.Total == 0); err != nil {
		return nil, err
	}
	answer.Gaps, answer.Notices = s.gaps, s.notices
	return answer, nil
}

// queryPage also counts the rows that fail a gate: all, in the window or not, but those that have a value in the column that excuses them.
func (q *Question) queryPage(ctx context.Context, tx pgx.Tx, sql string, args [][]byte, window readonly.Window) (page readonly.Page, failing int, err error) {
	if q.excusedBy == "" {
		page, err = readonly.QueryPage(ctx, tx, sql, args, window)
		return page, page.Total, err
	}
	all, err := readonly.Query(ctx, tx, sql, args)
	if err != nil {
		return page, 0, err
	}
	excuse := slices.Index(all.Columns, q.excusedBy)
	if excuse < 0 {
		return page, 0, fmt.Errorf("%s: its rows are excused by %s, which is none of its columns", q.Name, q.excusedBy)
	}
	for _, row := range all.Values {
		if row[excuse] == nil {
			failing++
		}
	}
	return readonly.Cut(all, window), failing, nil
}
