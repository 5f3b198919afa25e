package ingest

import (
	"cmp"
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/ingest/internal/store"
	"github.com/changelogdb/changelogdb/internal/plumbing/pace"
)

// A lostCommit is a commit that gave an error. It may have gone through all the same:
// the server may be waiting for a standby, or its reply may have been lost.
type lostCommit struct {
	transactionID string
	cause         error
}

func (e *lostCommit) Error() string { return e.cause.Error() }
func (e *lostCommit) Unwrap() error { return e.cause }

func commit(ctx context.Context, tx *store.Tx) error {
	id, err := tx.TransactionID(ctx)
	if err != nil {
		return err
	}
	if err := tx.Commit(ctx); err != nil {
		return &lostCommit{id, cmp.Or(context.Cause(ctx), err)}
	}
	return nil
}

// wentThrough asks the server how a commit ended, for as long as ctx lasts. With an error, that is unknown.
func (j job) wentThrough(ctx context.Context, lost *lostCommit) (bool, error) {
	conn, err := pgx.ConnectConfig(ctx, j.db)
	if err != nil {
		return false, err
	}
	defer conn.Close(ctx)
	for {
		status, err := store.Outcome(ctx, conn, lost.transactionID)
		if err != nil || status == "committed" || status == "aborted" {
			return status == "committed", err
		}
		if err := pace.Sleep(ctx, 50*time.Millisecond); err != nil {
			return false, err
		}
	}
}
