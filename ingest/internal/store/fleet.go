package store

import (
	"context"
	"encoding/json"

	"github.com/changelogdb/changelogdb/ingest/internal/fleet"
)

// KnownToFleet returns what a fleet's files are read by.
func KnownToFleet(ctx context.Context, db Querier) (fleet.Known, error) {
	rows, err := collect[fleet.Known](ctx, db, "fleet/known", args{})
	if err != nil {
		return fleet.Known{}, err
	}
	return rows[0], nil
}

// FleetFiles returns the stored fleet files.
func (tx *Tx) FleetFiles(ctx context.Context) ([]fleet.Stored, error) {
	return collect[fleet.Stored](ctx, tx, "fleet/files", args{})
}

// EditFleet carries out the edits, and returns the id of each one's file.
func (tx *Tx) EditFleet(ctx context.Context, edits []fleet.Edit) (ids []int32, err error) {
	for _, edit := range edits {
		clusters, err := json.Marshal(append([]fleet.Cluster{}, edit.Add...))
		if err != nil {
			return nil, err
		}
		var id int32
		tx.scan(ctx, "fleet/save_file", args{"id": edit.ID, "location": edit.Location}, &id)
		tx.exec(ctx, "fleet/remove_clusters", args{"names": texts(edit.Remove)})
		tx.exec(ctx, "fleet/add_clusters", args{"file_id": id, "clusters": string(clusters)})
		ids = append(ids, id)
	}
	tx.run(ctx, "fleet/remove_empty_files")
	return ids, tx.err
}

// A Cause is what a run has changed, of all that the fleet's findings depend on besides time and our rules.
type Cause struct {
	Project  string // whose rows were written, if any
	Fleet    bool
	IsForget bool
}

// JudgeFleet brings the fleet's findings and their history up to date, and returns how much news that gave.
func (tx *Tx) JudgeFleet(ctx context.Context, cause Cause) (news int, err error) {
	var exists, anyTouched bool
	if tx.scan(ctx, "fleet/exists", args{}, &exists); !exists {
		return 0, tx.err
	}
	tx.exec(ctx, "fleet/start", args{"changed_project": cause.Project, "fleet_changed": cause.Fleet, "is_forget": cause.IsForget})
	tx.run(ctx, "fleet/touched")
	if tx.scan(ctx, "fleet/any_touched", args{}, &anyTouched); anyTouched {
		tx.run(ctx, "fleet/releases")
	}
	tx.run(ctx, "fleet/versions", "fleet/findings", "fleet/reminders")
	if anyTouched {
		tx.run(ctx, "fleet/analyze")
	}
	tx.scan(ctx, "fleet/count_news", args{}, &news)
	return news, tx.err
}
