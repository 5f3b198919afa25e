package ingest

import "slices"

// A batch is what a load has to work with: the inputs that it could get, and the others.
type batch struct {
	inputs   []*input
	failures []failure
	absent   []*input // that their server does not have, and need not
}

func (b batch) plus(other batch) batch {
	return batch{inputs: slices.Concat(b.inputs, other.inputs), failures: slices.Concat(b.failures, other.failures)}
}

// withoutStaged returns the batch less the inputs that were refused after they were staged.
func (b batch) withoutStaged(failures []failure) batch {
	rest := batch{inputs: slices.Clone(b.inputs), failures: slices.Clone(b.failures)}
	for _, f := range failures {
		if f.staged {
			f.staged = false
			rest.failures = append(rest.failures, f)
			rest.inputs = slices.DeleteFunc(rest.inputs, func(in *input) bool { return in.kind == f.kind && in.Name == f.name })
		}
	}
	return rest
}

// report returns what there is to tell of getting the inputs.
func (b batch) report() report {
	rep := report{failures: slices.Clone(b.failures)}
	for _, in := range b.inputs {
		for _, message := range in.Warnings {
			rep.warn(in.Name, 0, message)
		}
	}
	return rep
}
