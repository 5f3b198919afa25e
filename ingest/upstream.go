package ingest

import (
	"context"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
)

// upstreamInputs returns all that a plain load of Kubernetes takes. Only the index is fetched yet.
func (f fetcher) upstreamInputs(ctx context.Context, mirror source.Mirror) (b batch) {
	if _, err := mirror.Input(kubernetes.IndexURL); err != nil {
		return batch{failures: []failure{{kind: kindIndex, name: "(upstream)", err: err}}}
	}
	add := func(kind, address string) *input {
		in := upstreamInput(mirror, kind, address)
		b.inputs = append(b.inputs, in)
		return in
	}

	index := upstreamInput(mirror, kindIndex, kubernetes.IndexURL)
	if err := f.list(ctx, index, kubernetes.Changelogs); err != nil {
		return batch{failures: []failure{index.fail(err)}}
	}
	b.inputs = append(b.inputs, index)

	for i, name := range index.lists {
		add(kindChangelog, kubernetes.ChangelogURL(name))
		if address := kubernetes.DraftLabelsURL(name); address != "" {
			// The newest minor has no labels until its release team starts the draft.
			add(facts.Labels, address).mayBeAbsent = i == len(index.lists)-1
		}
	}
	for _, kind := range facts.Kinds {
		if kind.Upstream != "" {
			add(kind.Name, kind.Upstream)
		}
	}
	return b
}

func upstreamInput(mirror source.Mirror, kind, address string) *input {
	file, _ := mirror.Input(address) // a mirror that gives one valid address gives all
	in := newInput(kind, file)
	in.fromUpstream = true
	return in
}

// list fetches an index, and fills in what it lists: by read, or as before if it is unchanged.
func (f fetcher) list(ctx context.Context, index *input, read func(text string) ([]string, error)) error {
	index.lists = f.known.stored(index).Held
	if err := f.get(ctx, index); err != nil || !index.HasBytes() {
		return err
	}
	text, err := index.Text()
	if err != nil {
		return err
	}
	names, err := read(text)
	if err != nil {
		return index.Refuse("%v", err)
	}
	index.lists = names
	return nil
}
