package fetch

import (
	"encoding/hex"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/source"
)

// assumeEndedUnchanged takes the files of a minor that has long ended to be their stored copies, while their last
// check is recent. Upstream limits the rate, and hardly ever edits them. The inputs have the oldest minor first.
// The newest stored file of each kind never rests, since its check says how old the kind is.
func (f Fetcher) assumeEndedUnchanged(inputs []*source.Input) {
	hasNewer := map[string]bool{} // by kind
	for _, in := range slices.Backward(inputs) {
		stored := f.Known.Stored(in)
		if in.Minor == "" || len(stored.Owned)+stored.Records == 0 {
			continue
		}
		mayRest := hasNewer[in.Kind] && slices.Contains(f.EndedMinors, in.Minor) && stored.IsLatelyChecked
		if mayRest && f.Known.IsIntact(in) && stored.Location == in.Place() {
			in.SHA256, _ = hex.DecodeString(stored.SHA256) // Postgres encoded it
			in.IsAssumed = true
		}
		hasNewer[in.Kind] = true
	}
}
