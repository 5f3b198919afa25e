package profile

import (
	"slices"

	"github.com/changelogdb/changelogdb/schema"
)

// A Hiding says when the programs stop exposing a deprecated metric. Before
// Since, that is in the next minor. From then on, it depends on the metric's stability.
type Hiding struct {
	Since   schema.Minor
	Periods map[string]int // in minors, by stability
}

// Start returns the first minor that hides a metric.
func (h Hiding) Start(deprecated schema.Minor, stability string) schema.Minor {
	if deprecated.Next().Compare(h.Since) < 0 {
		return deprecated.Next()
	}
	end := deprecated
	for range h.Periods[stability] {
		end = end.Next()
	}
	return slices.MaxFunc([]schema.Minor{end, h.Since}, schema.Minor.Compare)
}
