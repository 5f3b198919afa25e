package fetch

import (
	"cmp"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/source"
)

// A Batch is what a load has to work with: the inputs that it could get, and the others.
type Batch struct {
	Inputs   []*source.Input
	Failures []source.Failure
}

func (b Batch) plus(other Batch) Batch {
	return Batch{Inputs: slices.Concat(b.Inputs, other.Inputs), Failures: slices.Concat(b.Failures, other.Failures)}
}

// WithoutStaged returns the batch less the inputs that were refused after they were staged.
func (b Batch) WithoutStaged(failures []source.Failure) Batch {
	rest := Batch{Inputs: slices.Clone(b.Inputs), Failures: slices.Clone(b.Failures)}
	for _, f := range failures {
		if f.Staged {
			f.Staged = false
			rest.Failures = append(rest.Failures, f)
			rest.Inputs = slices.DeleteFunc(rest.Inputs, func(in *source.Input) bool { return in.Kind == f.Kind && in.Name == f.Name })
		}
	}
	return rest
}

// withoutRepeats sorts the inputs, so that their order on the command line decides
// nothing, and keeps one of each name.
func (b Batch) withoutRepeats() Batch {
	slices.SortStableFunc(b.Inputs, func(x, y *source.Input) int {
		return cmp.Or(cmp.Compare(x.Kind, y.Kind), cmp.Compare(x.Name, y.Name))
	})
	b.Inputs = slices.CompactFunc(b.Inputs, func(later, earlier *source.Input) bool {
		repeated := later.IsSameSource(earlier)
		if repeated && later.SHA256 != earlier.SHA256 {
			b.Failures = append(b.Failures, later.Fail(earlier.Refuse(
				"it is named twice, and gave different content each time; addresses that differ only in their query are one source")))
		}
		return repeated
	})
	return b
}
