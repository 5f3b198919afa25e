package store

import (
	"context"

	"github.com/changelogdb/changelogdb/ingest/internal/advisory"
)

// judgeAdvisories stages a verdict on each of the project's records. It follows the writing of records and releases.
func (tx *Tx) judgeAdvisories(ctx context.Context) {
	var (
		sourceID  int32
		record    advisory.Record
		sourceIDs []int32
		records   []advisory.Record
		releases  []string
	)
	tx.forEach(ctx, "advisories/latest", []any{&sourceID, &record.ID, &record.CVEs, &record.Ranges}, func() {
		sourceIDs, records = append(sourceIDs, sourceID), append(records, record)
		record = advisory.Record{} // or the next row's ranges would be decoded over these
	})
	tx.scan(ctx, "advisories/releases", args{}, &releases)

	verdicts := table{name: "judged_records", columns: "source_id record_id is_ours doubt fixed_by"}
	ranges := table{name: "judged_ranges", columns: "record_id module introduced fixed last_affected below fix_is_no_release"}
	for i, v := range advisory.Judge(records, releases) {
		id := records[i].ID
		verdicts.add(sourceIDs[i], id, v.IsOurs, orNull(v.Doubt), orNull(v.FixedBy))
		for _, r := range v.Ranges {
			ranges.add(id, r.Module, orNull(r.Introduced), orNull(r.Fixed), orNull(r.LastAffected), orNull(r.Below), r.FixIsNoRelease)
		}
	}
	tx.run(ctx, "advisories/tables")
	tx.copy(ctx, verdicts, ranges)
}
