package store

import (
	"context"
	"encoding/json"

	"github.com/changelogdb/changelogdb/ingest/internal/advisory"
)

// judgeAdvisories stages a verdict on each of the project's records. It follows the writing of records and releases.
func (tx *Tx) judgeAdvisories(ctx context.Context) error {
	if err := tx.run(ctx, "advisories/tables"); err != nil {
		return err
	}
	stored, err := collect[struct {
		SourceID         int32
		RecordID, Ranges string
		CVEs             []string
	}](ctx, tx, "advisories/latest", args{})
	if err != nil || len(stored) == 0 {
		return err
	}
	records := make([]advisory.Record, len(stored))
	for i, s := range stored {
		records[i] = advisory.Record{ID: s.RecordID, CVEs: s.CVEs}
		if err := json.Unmarshal([]byte(s.Ranges), &records[i].Ranges); err != nil {
			return err
		}
	}
	releases, err := value[[]string](ctx, tx, "advisories/releases", args{})
	if err != nil {
		return err
	}

	var verdicts, ranges [][]any
	for i, v := range advisory.Judge(records, releases) {
		var fixedBy any
		if !v.FixedBy.IsZero() {
			fixedBy = v.FixedBy
		}
		verdicts = append(verdicts, []any{stored[i].SourceID, records[i].ID, v.IsOurs, orNull(v.Doubt), fixedBy})
		for _, r := range v.Ranges {
			ranges = append(ranges, []any{
				records[i].ID, r.Module, orNull(r.Introduced), orNull(r.Fixed), orNull(r.LastAffected), orNull(r.Below), r.FixIsNoRelease,
			})
		}
	}
	if err := tx.copy(ctx, "judged_records", []string{"source_id", "record_id", "is_ours", "doubt", "fixed_by"}, verdicts); err != nil {
		return err
	}
	return tx.copy(ctx, "judged_ranges", []string{"record_id", "module", "introduced", "fixed", "last_affected", "below", "fix_is_no_release"}, ranges)
}
