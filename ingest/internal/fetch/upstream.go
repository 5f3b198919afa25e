package fetch

import (
	"context"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/internal/profile"
)

// upstreamInputs returns all that a plain load of Kubernetes takes. With KeepGoing,
// the stored list of changelogs stands in for one that cannot be had.
func (f Fetcher) upstreamInputs(ctx context.Context) Batch {
	if f.Upstream == "" {
		return Batch{}
	}
	if _, err := source.Mirror(f.Upstream).Input(kubernetes.IndexURL); err != nil {
		return Batch{Failures: []source.Failure{{Kind: source.Index, Name: "--upstream", Err: err}}}
	}
	index := f.upstreamInput(source.Index, kubernetes.IndexURL)
	b := f.list(ctx, index, kubernetes.Changelogs)
	if b.Failures != nil && !f.KeepGoing {
		return b
	}

	add := func(kind, address string) *source.Input {
		in := f.upstreamInput(kind, address)
		b.Inputs = append(b.Inputs, in)
		return in
	}
	for _, name := range index.Lists {
		minor := kubernetes.MinorOf(name)
		add(source.Changelog, kubernetes.ChangelogURL(name)).Minor = minor
		if address := kubernetes.DraftLabelsURL(minor); address != "" {
			draft := add(facts.Labels, address)
			draft.Minor, draft.MayBeAbsent = minor, true // a minor has none unless its release team has started one
		}
	}
	for _, kind := range facts.Kinds {
		if kind.Upstream != "" {
			add(kind.Name, kind.Upstream)
		}
	}
	for _, vendor := range profile.Kubernetes.Vendors {
		add(facts.Support, kubernetes.SupportURL(vendor.Page)).MayBeAbsent = true // a mirror needs only those of its users' vendors
	}
	return b.plus(f.releaseLabels(ctx))
}

// releaseLabels fetches the label files of single releases that are not yet stored. They never
// change, so each is fetched once, and an idle load does not grow with history.
func (f Fetcher) releaseLabels(ctx context.Context) Batch {
	index := f.upstreamInput(source.LabelsIndex, kubernetes.LabelsIndexURL)
	b := f.list(ctx, index, kubernetes.LabelledTags)

	var wanted Batch
	files := map[string]*source.Input{} // by tag
	for _, tag := range index.Lists {
		files[tag] = f.upstreamInput(facts.Labels, kubernetes.ReleaseLabelsURL(tag))
		if files[tag].MayBeAbsent = true; !f.Known.IsIntact(files[tag]) {
			wanted.Inputs = append(wanted.Inputs, files[tag])
		}
	}
	b = b.plus(f.GetAll(ctx, wanted))

	// Some files that the index lists do not exist. They are asked for again only when it changes.
	index.Lists = slices.DeleteFunc(slices.Clone(index.Lists), func(tag string) bool { return files[tag].IsAbsent })
	return b
}

func (f Fetcher) upstreamInput(kind, address string) *source.Input {
	file, _ := source.Mirror(f.Upstream).Input(address) // a mirror that gives one valid address gives all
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

// mayRest reports whether a file that hardly ever changes need not be asked for now. Upstream limits the rate.
func (f Fetcher) mayRest(in *source.Input) bool {
	return !f.Force && f.Known.IsIntact(in) && f.Known.Stored(in).IsLatelyChecked
}

// assumeEndedUnchanged takes the files of a minor that has long ended to be their stored copies, if they may rest.
// The inputs have the oldest minor first. The newest stored file of each kind never rests, since its check says how old the kind is.
func (f Fetcher) assumeEndedUnchanged(inputs []*source.Input) {
	hasNewer := map[string]bool{} // by kind
	for _, in := range slices.Backward(inputs) {
		stored := f.Known.Stored(in)
		if in.Minor == "" || len(stored.Owned)+stored.Records == 0 {
			continue
		}
		if hasNewer[in.Kind] && slices.Contains(f.EndedMinors, in.Minor) && f.mayRest(in) && stored.Location == in.Place() {
			in.SHA256, in.IsAssumed = stored.SHA256, true
		}
		hasNewer[in.Kind] = true
	}
}
