package fetch

import (
	"context"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/internal/profile"
)

// upstreamInputs returns all that a plain load of Kubernetes takes. With keepGoing,
// the stored list of changelogs stands in for one that cannot be had.
func (f Fetcher) upstreamInputs(ctx context.Context, mirror source.Mirror, keepGoing bool) Batch {
	if _, err := mirror.Input(kubernetes.IndexURL); err != nil {
		return Batch{Failures: []source.Failure{{Kind: source.Index, Name: "--upstream", Err: err}}}
	}
	index := upstreamInput(mirror, source.Index, kubernetes.IndexURL)
	b := f.list(ctx, index, kubernetes.Changelogs)
	if len(b.Failures) > 0 && !keepGoing {
		return b
	}

	for _, name := range index.Lists {
		changelog := upstreamInput(mirror, source.Changelog, kubernetes.ChangelogURL(name))
		changelog.Minor = kubernetes.MinorOf(name)
		b.Inputs = append(b.Inputs, changelog)
		if address := kubernetes.DraftLabelsURL(name); address != "" {
			draft := upstreamInput(mirror, facts.Labels, address)
			draft.Minor = changelog.Minor
			draft.MayBeAbsent = true // a minor has none unless its release team has started one
			b.Inputs = append(b.Inputs, draft)
		}
	}
	for _, kind := range facts.Kinds {
		if kind.Upstream != "" {
			b.Inputs = append(b.Inputs, upstreamInput(mirror, kind.Name, kind.Upstream))
		}
	}
	for _, vendor := range profile.Kubernetes.Vendors {
		page := upstreamInput(mirror, facts.Support, kubernetes.VendorSupportURL(vendor.Page))
		page.MayBeAbsent = true // a mirror needs only those of the vendors that its users have
		b.Inputs = append(b.Inputs, page)
	}
	return b.plus(f.releaseLabels(ctx, mirror))
}

// releaseLabels fetches the label files of single releases that are not yet stored. They never
// change, so each is fetched once, and an idle load does not grow with history.
func (f Fetcher) releaseLabels(ctx context.Context, mirror source.Mirror) Batch {
	index := upstreamInput(mirror, source.LabelsIndex, kubernetes.LabelsIndexURL)
	b := f.list(ctx, index, kubernetes.LabelledTags)

	var wanted Batch
	tags := map[*source.Input]string{}
	for _, tag := range index.Lists {
		in := upstreamInput(mirror, facts.Labels, kubernetes.ReleaseLabelsURL(tag))
		if !f.Known.IsIntact(in) {
			in.MayBeAbsent, tags[in] = true, tag
			wanted.Inputs = append(wanted.Inputs, in)
		}
	}
	got := f.GetAll(ctx, wanted)

	// Some files that the index lists do not exist. They are asked for again only when it changes.
	for _, in := range got.absent {
		index.Lists = slices.DeleteFunc(slices.Clone(index.Lists), func(tag string) bool { return tag == tags[in] })
	}
	return b.plus(got)
}

func upstreamInput(mirror source.Mirror, kind, address string) *source.Input {
	file, _ := mirror.Input(address) // a mirror that gives one valid address gives all
	file.Implied = true
	return ofKind(kind, file)
}

// list fetches an index, and returns it as an input or as a failure. What it lists
// comes from read if it is new and good, and otherwise from its stored copy.
func (f Fetcher) list(ctx context.Context, index *source.Input, read func(text string) ([]string, error)) Batch {
	index.Lists = f.Known.Stored(index).Held
	failed := func(err error) Batch { return Batch{Failures: []source.Failure{index.Fail(err)}} }
	if err := f.get(ctx, index); err != nil {
		return failed(err)
	}
	if !f.Known.IsUnchanged(index) {
		text, err := index.Text()
		if err != nil {
			return failed(err)
		}
		names, err := read(text)
		if err != nil {
			return failed(index.Refuse("%v", err))
		}
		index.Lists = names
	}
	return Batch{Inputs: []*source.Input{index}}
}
