package store

import (
	"context"

	"github.com/changelogdb/changelogdb/ingest/internal/source"
)

// OddDates warns of the releases that a write left dated out of order. No one file need show that.
func (tx *Tx) OddDates(ctx context.Context) ([]source.Warning, error) {
	return collect[source.Warning](ctx, tx, "write/odd_dates", args{})
}
