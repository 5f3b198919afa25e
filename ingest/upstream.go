package ingest

import (
	"context"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
)

// upstreamInputs returns all that a plain load of Kubernetes takes. With keepGoing,
// the stored list of changelogs stands in for one that cannot be had.
func (f fetcher) upstreamInputs(ctx context.Context, mirror source.Mirror, keepGoing bool) batch {
	if _, err := mirror.Input(kubernetes.IndexURL); err != nil {
		return batch{failures: []failure{{kind: kindIndex, name: "--upstream", err: err}}}
	}
	index := upstreamInput(mirror, kindIndex, kubernetes.IndexURL)
	b := f.list(ctx, index, kubernetes.Changelogs)
	if len(b.failures) > 0 && !keepGoing {
		return b
	}

	for i, name := range index.lists {
		b.inputs = append(b.inputs, upstreamInput(mirror, kindChangelog, kubernetes.ChangelogURL(name)))
		if address := kubernetes.DraftLabelsURL(name); address != "" {
			draft := upstreamInput(mirror, facts.Labels, address)
			draft.mayBeAbsent = i == len(index.lists)-1 // the newest minor has none until its release team starts one
			b.inputs = append(b.inputs, draft)
		}
	}
	for _, kind := range facts.Kinds {
		if kind.Upstream != "" {
			b.inputs = append(b.inputs, upstreamInput(mirror, kind.Name, kind.Upstream))
		}
	}
	return b.plus(f.releaseLabels(ctx, mirror))
}

// releaseLabels fetches the label files of single releases that are not yet stored. They never
// change, so each is fetched once, and an idle load does not grow with history.
func (f fetcher) releaseLabels(ctx context.Context, mirror source.Mirror) batch {
	index := upstreamInput(mirror, kindLabelsIndex, kubernetes.LabelsIndexURL)
	b := f.list(ctx, index, kubernetes.LabelledTags)

	var wanted batch
	tags := map[*input]string{}
	for _, tag := range index.lists {
		in := upstreamInput(mirror, facts.Labels, kubernetes.ReleaseLabelsURL(tag))
		if !f.known.isIntact(in) {
			in.mayBeAbsent, tags[in] = true, tag
			wanted.inputs = append(wanted.inputs, in)
		}
	}
	got := f.getAll(ctx, wanted)

	// Some files that the index lists do not exist. They are asked for again only when it changes.
	for _, in := range got.absent {
		index.lists = slices.DeleteFunc(slices.Clone(index.lists), func(tag string) bool { return tag == tags[in] })
	}
	return b.plus(got)
}

func upstreamInput(mirror source.Mirror, kind, address string) *input {
	file, _ := mirror.Input(address) // a mirror that gives one valid address gives all
	file.Implied = true
	return newInput(kind, file)
}

// list fetches an index, and returns it as an input or as a failure. What it lists
// comes from read if it is new and good, and otherwise from its stored copy.
func (f fetcher) list(ctx context.Context, index *input, read func(text string) ([]string, error)) batch {
	index.lists = f.known.stored(index).Held
	failed := func(err error) batch { return batch{failures: []failure{index.fail(err)}} }
	if err := f.get(ctx, index); err != nil {
		return failed(err)
	}
	if !f.known.isUnchanged(index) {
		text, err := index.Text()
		if err != nil {
			return failed(err)
		}
		names, err := read(text)
		if err != nil {
			return failed(index.Refuse("%v", err))
		}
		index.lists = names
	}
	return batch{inputs: []*input{index}}
}
